// Written by device_lib/math/generator. Do not edit.

#ifndef TRIPOD_DEVICE_LIB_MATH_COEFFICIENTS_FAST_H_
#define TRIPOD_DEVICE_LIB_MATH_COEFFICIENTS_FAST_H_

#include "device_lib/math/polynomial.h"

// clang-format off
namespace tripod::math {

// log2(10)
template <typename T>
inline constexpr auto kLog2Of10 = nullptr;
template <>
inline constexpr Pair<float> kLog2Of10<float> = {0x1.a934fp+1f, 0x1.2f346ep-24f};
template <>
inline constexpr Pair<double> kLog2Of10<double> = {0x1.a934f0979a371p+1, 0x1.7f2495fb7fa6dp-53};

// pi / 2, as a product
inline constexpr float kHalfPiFactors[] = {0x1.001d0cp+0f, 0x1.91f21ap+0f};

// e^r - 1 = r + r^2 P(r)
template <typename T>
inline constexpr auto kFastExpm1 = nullptr;
// The error is 2^-30.3.
template <>
inline constexpr Polynomial<float, 6, 0> kFastExpm1<float> = {{0x1p-1f, 0x1.555558p-3f, 0x1.5554dp-5f, 0x1.110b0cp-7f, 0x1.6d6bdep-10f, 0x1.ab1772p-13f}};

// ln(1 + f) = f + f^2 P(f), from -0.293 to 0.4143
template <typename T>
inline constexpr auto kFastLog = nullptr;
// The error is 2^-27.7.
template <>
inline constexpr Polynomial<float, 9, 0> kFastLog<float> = {{-0x1.fffff8p-2f, 0x1.555558p-2f, -0x1.000434p-2f, 0x1.99a01ep-3f, -0x1.542234p-3f, 0x1.22b784p-3f, -0x1.0fa6b2p-3f, 0x1.06c004p-3f, -0x1.326758p-4f}};

// ln(1 + f) = f + f^2 P(f), from -0.25 to 0.5
template <typename T>
inline constexpr auto kFastLog1p = nullptr;
// The error is 2^-27.2.
template <>
inline constexpr Polynomial<float, 9, 0> kFastLog1p<float> = {{-0x1.000002p-1f, 0x1.5555aap-2f, -0x1.fffdfp-3f, 0x1.99643ep-3f, -0x1.552a0ap-3f, 0x1.292c44p-3f, -0x1.0c44e6p-3f, 0x1.a0b15p-4f, -0x1.5c5d6cp-5f}};

// sin x = x + x z P(z), with z = x^2 and |x| <= 1.58
template <typename T>
inline constexpr auto kFastSin = nullptr;
// The error is 2^-27.4.
template <>
inline constexpr Polynomial<float, 4, 0> kFastSin<float> = {{-0x1.55554cp-3f, 0x1.110edcp-7f, -0x1.9f713ap-13f, 0x1.5dc9d6p-19f}};

// tan x = x + x z P(z), with z = x^2 and |x| <= 0.795
template <typename T>
inline constexpr auto kFastTan = nullptr;
// The error is 2^-25.2.
template <>
inline constexpr Polynomial<float, 6, 0> kFastTan<float> = {{0x1.5554bep-2f, 0x1.1134p-3f, 0x1.b4c35cp-5f, 0x1.95b372p-6f, 0x1.54857ep-9f, 0x1.3d821p-7f}};

// atan x = x + x z P(z), with z = x^2 and |x| <= 1
template <typename T>
inline constexpr auto kFastAtan = nullptr;
// The error is 2^-25.7.
template <>
inline constexpr Polynomial<float, 8, 0> kFastAtan<float> = {{-0x1.5554d6p-2f, 0x1.9977dep-3f, -0x1.23022cp-3f, 0x1.b49da6p-4f, -0x1.34c87p-4f, 0x1.60b174p-5f, -0x1.0a9736p-6f, 0x1.7bafep-9f}};

// sinh x = x + x z P(z), with z = x^2 and |x| <= 1
template <typename T>
inline constexpr auto kFastSinh = nullptr;
// The error is 2^-25.2.
template <>
inline constexpr Polynomial<float, 3, 0> kFastSinh<float> = {{0x1.55559cp-3f, 0x1.10f6ap-7f, 0x1.ab631p-13f}};

// tanh x = x + x z P(z), with z = x^2 and |x| <= 0.625
template <typename T>
inline constexpr auto kFastTanh = nullptr;
// The error is 2^-27.7.
template <>
inline constexpr Polynomial<float, 5, 0> kFastTanh<float> = {{-0x1.555532p-2f, 0x1.110708p-3f, -0x1.b8395ep-5f, 0x1.521744p-6f, -0x1.75a99p-8f}};

// sin(pi r) = pi r + r z P(z), with z = r^2
template <typename T>
inline constexpr auto kFastSinPi = nullptr;
// The error is 2^-27.8.
template <>
inline constexpr Polynomial<float, 3, 0> kFastSinPi<float> = {{-0x1.4abbbep+2f, 0x1.465fc8p+1f, -0x1.2dbeaep-1f}};

// cos(pi r) = 1 + z P(z)
template <typename T>
inline constexpr auto kFastCosPi = nullptr;
// The error is 2^-31.0.
template <>
inline constexpr Polynomial<float, 4, 0> kFastCosPi<float> = {{-0x1.3bd3ccp+2f, 0x1.03c1b6p+2f, -0x1.55b684p+0f, 0x1.d61e28p-3f}};

// (1 + 2x) erfcx(x) = 1 + P((x - 2) / (x + 2))
template <typename T>
inline constexpr auto kFastErfcx = nullptr;
// The error is 2^-25.4.
template <>
inline constexpr Polynomial<float, 12, 0> kFastErfcx<float> = {{0x1.1ba03ap-2f, -0x1.7bf5dap-4f, -0x1.54083cp-3f, 0x1.4ff922p-3f, -0x1.bc17fcp-5f, -0x1.06c1e4p-7f, 0x1.1ca12p-7f, 0x1.3f01dep-10f, -0x1.6d1a7ep-10f, -0x1.76d4e2p-12f, 0x1.4efcf8p-13f, 0x1.0924bep-14f}};

// erfinv(y) = y + y P(w), with w = log2(1 - y^2)
template <typename T>
inline constexpr auto kFastErfinv = nullptr;
// The error is 2^-25.4.
template <>
inline constexpr Polynomial<float, 10, 0> kFastErfinv<float> = {{-0x1.d203bap-4f, -0x1.495bf8p-3f, 0x1.6b9096p-8f, 0x1.96af6ap-11f, -0x1.02150ep-15f, -0x1.02cc78p-17f, 0x1.3d4f04p-22f, 0x1.18e69cp-23f, 0x1.5ca8acp-27f, 0x1.2bd99ap-32f}};

// |J0 + i Y0| = P(z) / sqrt(x), with z = 1 / x^2
template <typename T>
inline constexpr auto kFastModulus0 = nullptr;
// The error is 2^-24.2.
template <>
inline constexpr Polynomial<float, 3, 0> kFastModulus0<float> = {{0x1.988452p-1f, -0x1.98222ep-5f, 0x1.2f4952p-4f}};

// arg(J0 + i Y0) = x - 1 pi / 4 + P(z) / x
template <typename T>
inline constexpr auto kFastPhase0 = nullptr;
// The error is 2^-21.5.
template <>
inline constexpr Polynomial<float, 2, 0> kFastPhase0<float> = {{-0x1.fff19p-4f, 0x1.f75f0ep-5f}};

// |J1 + i Y1| = P(z) / sqrt(x), with z = 1 / x^2
template <typename T>
inline constexpr auto kFastModulus1 = nullptr;
// The error is 2^-23.2.
template <>
inline constexpr Polynomial<float, 3, 0> kFastModulus1<float> = {{0x1.988456p-1f, 0x1.323a84p-3f, -0x1.20d878p-3f}};

// arg(J1 + i Y1) = x - 3 pi / 4 + P(z) / x
template <typename T>
inline constexpr auto kFastPhase1 = nullptr;
// The error is 2^-26.2.
template <>
inline constexpr Polynomial<float, 3, 0> kFastPhase1<float> = {{0x1.7fffdp-2f, -0x1.4f38bap-3f, 0x1.46415ap-2f}};

}  // namespace tripod::math
// clang-format on

#endif  // TRIPOD_DEVICE_LIB_MATH_COEFFICIENTS_FAST_H_
