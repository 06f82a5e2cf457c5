// Written by device_lib/math/generator. Do not edit.

#ifndef TRIPOD_DEVICE_LIB_MATH_COEFFICIENTS_TRIGONOMETRY_H_
#define TRIPOD_DEVICE_LIB_MATH_COEFFICIENTS_TRIGONOMETRY_H_

#include "device_lib/math/polynomial.h"

// clang-format off
namespace tripod::math {

// sin r = r + r z P(z), with z = r^2
template <typename T>
inline constexpr auto kSin = nullptr;
// The error is 2^-27.8.
template <>
inline constexpr Polynomial<float, 3, 0> kSin<float> = {{-0x1.555544p-3f, 0x1.1106b4p-7f, -0x1.99122ap-13f}};
// The error is 2^-57.6.
template <>
inline constexpr Polynomial<double, 6, 0> kSin<double> = {{-0x1.5555555555545p-3, 0x1.111111110f2a8p-7, -0x1.a01a019b58b7cp-13, 0x1.71de34d77c206p-19, -0x1.ae5de88455dc8p-26, 0x1.5d6e73faa3a06p-33}};

// cos r = 1 - z / 2 + z^2 P(z)
template <typename T>
inline constexpr auto kCos = nullptr;
// The error is 2^-32.9.
template <>
inline constexpr Polynomial<float, 3, 0> kCos<float> = {{0x1.55554ap-5f, -0x1.6c0c08p-10f, 0x1.99d83cp-16f}};
// The error is 2^-63.7.
template <>
inline constexpr Polynomial<double, 6, 0> kCos<double> = {{0x1.5555555555549p-5, -0x1.6c16c16c14baap-10, 0x1.a01a019c1df39p-16, -0x1.27e4f79db4afbp-22, 0x1.1ee9a1707f3acp-29, -0x1.8f87a3aab2746p-37}};

// r / tan r = 1 + z P(z)
template <typename T>
inline constexpr auto kCot = nullptr;
// The error is 2^-32.5.
template <>
inline constexpr Polynomial<float, 5, 0> kCot<float> = {{-0x1.555556p-2f, -0x1.6c15f4p-6f, -0x1.1590bap-9f, -0x1.b4317cp-13f, -0x1.b7044ep-16f}};
// The error is 2^-62.6.
template <>
inline constexpr Polynomial<double, 10, 0> kCot<double> = {{-0x1.5555555555555p-2, -0x1.6c16c16c16e07p-6, -0x1.1566abbff5631p-9, -0x1.bbd7794b3c5c5p-13, -0x1.66a8ecfc78436p-16, -0x1.2281362523115p-19, -0x1.d6b2e125d11b9p-23, -0x1.80042f009298p-26, -0x1.1f8c064118313p-29, -0x1.67d26b419f765p-32}};

// asin s = s + s z P(z)
template <typename T>
inline constexpr auto kAsin = nullptr;
// The error is 2^-27.6.
template <>
inline constexpr Polynomial<float, 5, 0> kAsin<float> = {{0x1.5555cap-3f, 0x1.3301acp-4f, 0x1.74808cp-5f, 0x1.8c2538p-6f, 0x1.59652cp-5f}};
// The error is 2^-59.8.
template <>
inline constexpr Polynomial<double, 13, 0> kAsin<double> = {{0x1.5555555555577p-3, 0x1.333333332e1d7p-4, 0x1.6db6db72067c3p-5, 0x1.f1c71a9a612bcp-6, 0x1.6e8bde357e3ffp-6, 0x1.1c49fd309612cp-6, 0x1.ca1e4bde65f16p-7, 0x1.759020e3f57d1p-7, 0x1.60fff6c6f49f2p-7, 0x1.e995aa7ea282cp-9, 0x1.627f8e45fcf05p-6, -0x1.5667f5d274d99p-6, 0x1.0ac783d4e1577p-5}};

// atan t = t + t z P(z)
template <typename T>
inline constexpr auto kAtan = nullptr;
// The error is 2^-27.4.
template <>
inline constexpr Polynomial<float, 5, 0> kAtan<float> = {{-0x1.55551p-2f, 0x1.997a96p-3f, -0x1.2245bap-3f, 0x1.9fdef4p-4f, -0x1.a393dap-5f}};
// The error is 2^-57.7.
template <>
inline constexpr Polynomial<double, 12, 0> kAtan<double> = {{-0x1.5555555555513p-2, 0x1.9999999990ccap-3, -0x1.249249214a0fp-3, 0x1.c71c708b3793fp-4, -0x1.745cf44eecf12p-4, 0x1.3b1136fd49c9fp-4, -0x1.10f2e0b746017p-4, 0x1.dfe674938dd62p-5, -0x1.a38c0e2ded5a2p-5, 0x1.56d59c72d6b5dp-5, -0x1.c11f4f26f7471p-6, 0x1.4b051bba8711ap-7}};

// The bits of 2 / pi, after a word for those before its point.
inline constexpr uint64_t kTwoOverPiBits[] = {0x0, 0xa2f9836e4e441529, 0xfc2757d1f534ddc0, 0xdb6295993c439041, 0xfe5163abdebbc561, 0xb7246e3a424dd2e0, 0x6492eea09d1921c, 0xfe1deb1cb129a73e, 0xe88235f52ebb4484, 0xe99c7026b45f7e41, 0x3991d639835339f4, 0x9c845f8bbdf9283b, 0x1ff897ffde05980f, 0xef2f118b5a0a6d1f, 0x6d367ecf27cb09b7, 0x4f463f669e5fea2d, 0x7527bac7ebe5f17b, 0x3d0739f78a5292ea, 0x6bfb5fb11f8d5d08, 0x56033046fc7b6bab};

}  // namespace tripod::math
// clang-format on

#endif  // TRIPOD_DEVICE_LIB_MATH_COEFFICIENTS_TRIGONOMETRY_H_
