// Written by device_lib/math/generator. Do not edit.

#ifndef TRIPOD_DEVICE_LIB_MATH_COEFFICIENTS_CONSTANTS_H_
#define TRIPOD_DEVICE_LIB_MATH_COEFFICIENTS_CONSTANTS_H_

#include "device_lib/math/polynomial.h"

// clang-format off
namespace tripod::math {

// pi
template <typename T>
inline constexpr auto kPi = nullptr;
template <>
inline constexpr Pair<float> kPi<float> = {0x1.921fb6p+1f, -0x1.777a5cp-24f};
template <>
inline constexpr Pair<double> kPi<double> = {0x1.921fb54442d18p+1, 0x1.1a62633145c07p-53};

// pi / 2
template <typename T>
inline constexpr auto kHalfPi = nullptr;
template <>
inline constexpr Triple<float> kHalfPi<float> = {0x1.921fb6p+0f, -0x1.777a5cp-25f, -0x1.ee59dap-50f};
template <>
inline constexpr Triple<double> kHalfPi<double> = {0x1.921fb54442d18p+0, 0x1.1a62633145c07p-54, -0x1.f1976b7ed8fbcp-110};

// 2 / pi
template <typename T>
inline constexpr auto kTwoOverPi = nullptr;
template <>
inline constexpr Pair<float> kTwoOverPi<float> = {0x1.45f306p-1f, 0x1.b9391p-26f};
template <>
inline constexpr Pair<double> kTwoOverPi<double> = {0x1.45f306dc9c883p-1, -0x1.6b01ec5417056p-55};

// 1 / sqrt(pi)
template <typename T>
inline constexpr auto kRsqrtPi = nullptr;
template <>
inline constexpr Pair<float> kRsqrtPi<float> = {0x1.20dd76p-1f, -0x1.f7ac92p-26f};
template <>
inline constexpr Pair<double> kRsqrtPi<double> = {0x1.20dd750429b6dp-1, 0x1.1ae3a914fed8p-57};

// sqrt(2 / pi)
template <typename T>
inline constexpr auto kSqrtTwoOverPi = nullptr;
template <>
inline constexpr Pair<float> kSqrtTwoOverPi<float> = {0x1.988454p-1f, -0x1.857936p-26f};
template <>
inline constexpr Pair<double> kSqrtTwoOverPi<double> = {0x1.9884533d43651p-1, -0x1.cbc0d30ebfd15p-55};

// sqrt(2)
template <typename T>
inline constexpr auto kSqrt2 = nullptr;
template <>
inline constexpr Pair<float> kSqrt2<float> = {0x1.6a09e6p+0f, 0x1.9fcef4p-26f};
template <>
inline constexpr Pair<double> kSqrt2<double> = {0x1.6a09e667f3bcdp+0, -0x1.bdd3413b26456p-54};

// ln(2)
template <typename T>
inline constexpr auto kLn2 = nullptr;
template <>
inline constexpr Pair<float> kLn2<float> = {0x1.62e43p-1f, -0x1.05c61p-29f};
template <>
inline constexpr Pair<double> kLn2<double> = {0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56};

// ln(10)
template <typename T>
inline constexpr auto kLn10 = nullptr;
template <>
inline constexpr Pair<float> kLn10<float> = {0x1.26bb1cp+1f, -0x1.12aabap-25f};
template <>
inline constexpr Pair<double> kLn10<double> = {0x1.26bb1bbb55516p+1, -0x1.f48ad494ea3e9p-53};

// log2(e)
template <typename T>
inline constexpr auto kLog2E = nullptr;
template <>
inline constexpr Pair<float> kLog2E<float> = {0x1.715476p+0f, 0x1.4ae0cp-26f};
template <>
inline constexpr Pair<double> kLog2E<double> = {0x1.71547652b82fep+0, 0x1.777d0ffda0d24p-56};

// log10(e)
template <typename T>
inline constexpr auto kLog10E = nullptr;
template <>
inline constexpr Pair<float> kLog10E<float> = {0x1.bcb7b2p-2f, -0x1.5b235ep-27f};
template <>
inline constexpr Pair<double> kLog10E<double> = {0x1.bcb7b1526e50ep-2, 0x1.95355baaafad3p-57};

// log10(2)
template <typename T>
inline constexpr auto kLog10Of2 = nullptr;
template <>
inline constexpr Pair<float> kLog10Of2<float> = {0x1.344136p-2f, -0x1.ec10cp-27f};
template <>
inline constexpr Pair<double> kLog10Of2<double> = {0x1.34413509f79ffp-2, -0x1.9dc1da994fd21p-59};

// Euler's constant - ln(2)
template <typename T>
inline constexpr auto kEulerLessLn2 = nullptr;
template <>
inline constexpr Pair<float> kEulerLessLn2<float> = {-0x1.dadb02p-4f, 0x1.757c2ap-29f};
template <>
inline constexpr Pair<double> kEulerLessLn2<double> = {-0x1.dadb014541eb2p-4, -0x1.be095d05c0a81p-62};

}  // namespace tripod::math
// clang-format on

#endif  // TRIPOD_DEVICE_LIB_MATH_COEFFICIENTS_CONSTANTS_H_
