// Written by device_lib/math/generator. Do not edit.

#ifndef TRIPOD_DEVICE_LIB_MATH_COEFFICIENTS_EXP_H_
#define TRIPOD_DEVICE_LIB_MATH_COEFFICIENTS_EXP_H_

#include "device_lib/math/polynomial.h"

// clang-format off
namespace tripod::math {

// e^r = 1 + r + r^2 P(r)
template <typename T>
inline constexpr auto kExp = nullptr;
// The error is 2^-28.0.
template <>
inline constexpr Polynomial<float, 5, 0> kExp<float> = {{0x1.fffff8p-2f, 0x1.55548ep-3f, 0x1.555b98p-5f, 0x1.123be4p-7f, 0x1.6851cp-10f}};
// The error is 2^-57.6.
template <>
inline constexpr Polynomial<double, 10, 0> kExp<double> = {{0x1.000000000000cp-1, 0x1.5555555555516p-3, 0x1.555555554fe51p-5, 0x1.1111111120de3p-7, 0x1.6c16c185f16ebp-10, 0x1.a01a014ee6a7bp-13, 0x1.a01995f8c07dep-16, 0x1.71ded4bc6e081p-19, 0x1.28b0be7ef3ce5p-22, 0x1.adfdbc16dc36cp-26}};

// e^r - 1 = r + r^2 / 2 + r^3 P(r)
template <typename T>
inline constexpr auto kExpm1 = nullptr;
// The error is 2^-31.0.
template <>
inline constexpr Polynomial<float, 5, 0> kExpm1<float> = {{0x1.555554p-3f, 0x1.5554fp-5f, 0x1.111308p-7f, 0x1.6d437cp-10f, 0x1.9e07cep-13f}};
// The error is 2^-61.5.
template <>
inline constexpr Polynomial<double, 10, 0> kExpm1<double> = {{0x1.5555555555559p-3, 0x1.555555555554cp-5, 0x1.111111110f651p-7, 0x1.6c16c16c1b329p-10, 0x1.a01a01b00639bp-13, 0x1.a01a018b44b09p-16, 0x1.71ddf805eadd7p-19, 0x1.27e5197a9476dp-22, 0x1.af5f40f356b63p-26, 0x1.1f10519a1dc05p-29}};

// 2^r = 1 + r P(r)
template <typename T>
inline constexpr auto kExp2 = nullptr;
// The error is 2^-28.1.
template <>
inline constexpr Polynomial<float, 6, 0> kExp2<float> = {{0x1.62e43p-1f, 0x1.ebfbd8p-3f, 0x1.c6af78p-5f, 0x1.3b30bp-7f, 0x1.5f0a66p-10f, 0x1.3f906cp-13f}};
// The error is 2^-57.3.
template <>
inline constexpr Polynomial<double, 11, 0> kExp2<double> = {{0x1.62e42fefa39efp-1, 0x1.ebfbdff82c5a5p-3, 0x1.c6b08d704a122p-5, 0x1.3b2ab6fb9ffb3p-7, 0x1.5d87fe78a111cp-10, 0x1.4309130f139cbp-13, 0x1.ffcbfc595bcf6p-17, 0x1.62bfc71ea7788p-20, 0x1.b5253f6036401p-24, 0x1.e61c1058a1947p-28, 0x1.e9471c875b804p-32}};

// cosh r = 1 + z P(z), with z = r^2
template <typename T>
inline constexpr auto kCosh = nullptr;
// The error is 2^-33.2.
template <>
inline constexpr Polynomial<float, 3, 0> kCosh<float> = {{0x1p-1f, 0x1.5554e4p-5f, 0x1.6d5162p-10f}};
// The error is 2^-70.0.
template <>
inline constexpr Polynomial<double, 6, 0> kCosh<double> = {{0x1p-1, 0x1.5555555555558p-5, 0x1.6c16c16c15002p-10, 0x1.a01a01ad7c2e7p-16, 0x1.27e4cc17e0817p-22, 0x1.1f8bd1efb46d3p-29}};

// sinh r = r + r z P(z)
template <typename T>
inline constexpr auto kSinh = nullptr;
// The error is 2^-34.1.
template <>
inline constexpr Polynomial<float, 3, 0> kSinh<float> = {{0x1.555556p-3f, 0x1.110fe2p-7f, 0x1.a28f2ap-13f}};
// The error is 2^-61.7.
template <>
inline constexpr Polynomial<double, 5, 0> kSinh<double> = {{0x1.5555555555559p-3, 0x1.111111110f645p-7, 0x1.a01a01b00da7p-13, 0x1.71ddf7eefc65ap-19, 0x1.af5f6de2239afp-26}};

}  // namespace tripod::math
// clang-format on

#endif  // TRIPOD_DEVICE_LIB_MATH_COEFFICIENTS_EXP_H_
