// Written by device_lib/math/generator. Do not edit.

#ifndef TRIPOD_DEVICE_LIB_MATH_COEFFICIENTS_LOG_H_
#define TRIPOD_DEVICE_LIB_MATH_COEFFICIENTS_LOG_H_

#include "device_lib/math/polynomial.h"

// clang-format off
namespace tripod::math {

// ln(1 + f) = f - f^2 / 2 + f^3 P(f)
template <typename T>
inline constexpr auto kLog = nullptr;
// The error is 2^-27.4.
template <>
inline constexpr Polynomial<float, 8, 0> kLog<float> = {{0x1.5555a8p-2f, -0x1.000026p-2f, 0x1.9967bap-3f, -0x1.54f68cp-3f, 0x1.28ad52p-3f, -0x1.0d684p-3f, 0x1.aa0f5p-4f, -0x1.6c1ba6p-5f}};
// The error is 2^-58.9.
template <>
inline constexpr Polynomial<double, 20, 0> kLog<double> = {{0x1.5555555555548p-2, -0x1.000000000017ap-2, 0x1.999999999c902p-3, -0x1.5555555528095p-3, 0x1.249249229da2fp-3, -0x1.0000000e9f259p-3, 0x1.c71c730dd50bep-4, -0x1.999995ebbbcecp-4, 0x1.745cdd919e5b5p-4, -0x1.555559ea23f01p-4, 0x1.3b193d13f4edep-4, -0x1.249cc1bcf2ff4p-4, 0x1.10cf284b276d3p-4, -0x1.fdf2dd9e4f791p-5, 0x1.e2ecef477c81bp-5, -0x1.d9af766c6ea18p-5, 0x1.cee441cc90c2fp-5, -0x1.8043c25bd88ep-5, 0x1.ae4125588f1adp-6, -0x1.c7eaad87de54cp-8}};

// 2 atanh s = 2 s + s z P(z), with z = s^2
template <typename T>
inline constexpr auto kAtanh = nullptr;
// The error is 2^-37.6.
template <>
inline constexpr Polynomial<float, 4, 1> kAtanh<float> = {{0x1.555554p-1f, 0x1.999a7ep-2f, 0x1.243808p-2f, 0x1.e3135p-3f}, {0x1.f740bap-26f}};
// The error is 2^-66.7.
template <>
inline constexpr Polynomial<double, 8, 1> kAtanh<double> = {{0x1.5555555555555p-1, 0x1.9999999999e12p-2, 0x1.249249242a287p-2, 0x1.c71c725a001ddp-3, 0x1.745cddf3cc838p-3, 0x1.3b20b4feb5dp-3, 0x1.0f5c127c9c41bp-3, 0x1.0f68bb2e5cc25p-3}, {-0x1.8dfb4a7a2df36p-56}};

}  // namespace tripod::math
// clang-format on

#endif  // TRIPOD_DEVICE_LIB_MATH_COEFFICIENTS_LOG_H_
