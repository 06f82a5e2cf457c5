// Written by device_lib/math/generator. Do not edit.

#ifndef TRIPOD_DEVICE_LIB_MATH_COEFFICIENTS_ROUNDED_H_
#define TRIPOD_DEVICE_LIB_MATH_COEFFICIENTS_ROUNDED_H_

#include "device_lib/math/polynomial.h"

// clang-format off
namespace tripod::math {

// 2^r = 1 + r P(r)
template <typename T>
inline constexpr auto kQuickExp2 = nullptr;
// The error is 2^-43.5.
template <>
inline constexpr Polynomial<double, 9, 0> kQuickExp2<double> = {{0x1.62e42fefa39a3p-1, 0x1.ebfbdff823ec1p-3, 0x1.c6b08d706e079p-5, 0x1.3b2ab717e0d6dp-7, 0x1.5d87fe2781627p-10, 0x1.4308acfb04d39p-13, 0x1.ffccc7040de8ep-17, 0x1.63d0b0022c00ep-20, 0x1.b5064c1b34647p-24}};

// 2 atanh x = x P(x^2)
template <typename T>
inline constexpr auto kQuickLog = nullptr;
// The error is 2^-45.1.
template <>
inline constexpr Polynomial<double, 6, 0> kQuickLog<double> = {{0x1.fffffffffff11p+0, 0x1.555555567226fp-1, 0x1.9999962a1683ap-2, 0x1.249438e3a873cp-2, 0x1.c620ae86ee869p-3, 0x1.9196848ac64ebp-3}};

// sin x = x P(x^2)
template <typename T>
inline constexpr auto kQuickSin = nullptr;
// The error is 2^-43.9.
template <>
inline constexpr Polynomial<double, 7, 0> kQuickSin<double> = {{0x1.ffffffffffdcbp-1, -0x1.5555555540a6cp-3, 0x1.111111090986ap-7, -0x1.a019fce70f7e6p-13, 0x1.71dce531752abp-19, -0x1.ae00e69cde4bep-26, 0x1.52ab52b1427fdp-33}};

// asin x = x P(x^2)
template <typename T>
inline constexpr auto kQuickAsin = nullptr;
// The error is 2^-39.9.
template <>
inline constexpr Polynomial<double, 9, 0> kQuickAsin<double> = {{0x1.0000000000f1ap+0, 0x1.555555426436fp-3, 0x1.333342c7a8f8cp-4, 0x1.6db1f2f24f727p-5, 0x1.f28bf8140b882p-6, 0x1.65fa38210da6dp-6, 0x1.535a2f59ed096p-6, 0x1.e1fd9c3aebf3dp-10, 0x1.0e9f45bc7af72p-5}};

// atan x = x P(x^2)
template <typename T>
inline constexpr auto kQuickAtan = nullptr;
// The error is 2^-40.3.
template <>
inline constexpr Polynomial<double, 8, 0> kQuickAtan<double> = {{0x1.fffffffffe593p-1, -0x1.5555554badce5p-2, 0x1.9999904d00c1fp-3, -0x1.249092058590bp-3, 0x1.c6cc454fc914cp-4, -0x1.705664d56f148p-4, 0x1.1dac15635764ap-4, -0x1.347ee2feb222ep-5}};

}  // namespace tripod::math
// clang-format on

#endif  // TRIPOD_DEVICE_LIB_MATH_COEFFICIENTS_ROUNDED_H_
