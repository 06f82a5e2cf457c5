// Written by device_lib/math/generator. Do not edit.

#ifndef TRIPOD_DEVICE_LIB_MATH_COEFFICIENTS_BESSEL_SERIES_H_
#define TRIPOD_DEVICE_LIB_MATH_COEFFICIENTS_BESSEL_SERIES_H_

#include "device_lib/math/polynomial.h"

// clang-format off
namespace tripod::math {

// |J0 + i Y0| = sqrt(2 / (pi x)) (1 + z P(z)), with z = 1 / x^2
template <typename T>
inline constexpr auto kModulus0 = nullptr;
// The error is 2^-35.6.
template <>
inline constexpr Polynomial<float, 2, 0> kModulus0<float> = {{-0x1.ffff88p-5f, 0x1.a4fe2cp-4f}};
// The error is 2^-59.4.
template <>
inline constexpr Polynomial<double, 5, 0> kModulus0<double> = {{-0x1.fffffffffde6cp-5, 0x1.a7ffffc4f7cf1p-4, -0x1.15ef7822b671cp-1, 0x1.75c7a68ab5b6ap+2, -0x1.8b938f20b912ap+6}};

// arg(J0 + i Y0) = x - 1 pi / 4 + P(z) / x
template <typename T>
inline constexpr auto kPhase0 = nullptr;
// The error is 2^-48.4.
template <>
inline constexpr Polynomial<float, 4, 1> kPhase0<float> = {{-0x1p-3f, 0x1.0aaaa8p-4f, -0x1.ad1ffcp-3f, 0x1.967c6p+0f}, {0x1.90afp-41f}};
// The error is 2^-81.8.
template <>
inline constexpr Polynomial<double, 9, 2> kPhase0<double> = {{-0x1p-3, 0x1.0aaaaaaaaaaaap-4, -0x1.ad33333331c68p-3, 0x1.a358491ed3426p+0, -0x1.779a1942a4df5p+4, 0x1.0bcff39473052p+9, -0x1.164e7f36b9e6fp+14, 0x1.8295aafe16e3dp+19, -0x1.0d9ed34ecc1d5p+25}, {0x1.5d93617bfda39p-73, 0x1.7d80a53bd84c8p-62}};

// The same P(z) = -1 / 8 + z Q(z), for the neighbourhood of zeros
template <typename T>
inline constexpr auto kPhaseTail0 = nullptr;
// The error is 2^-120.8.
template <>
inline constexpr Polynomial<double, 16, 10> kPhaseTail0<double> = {{0x1.0aaaaaaaaaaabp-4, -0x1.ad33333333333p-3, 0x1.a358492492492p+0, -0x1.779a1f8e38e38p+4, 0x1.0bd1fc8b1738bp+9, -0x1.16b51e66bb482p+14, 0x1.8ecc3aeb281aep+19, -0x1.779dac3b563ffp+25, 0x1.c295daaa87324p+31, -0x1.4f58e90cc5743p+38, 0x1.2f034dc6adbbdp+45, -0x1.4494f6a2dee6dp+52, 0x1.8984716798939p+59, -0x1.e54267630f1cdp+66, 0x1.f15aef75f64ffp+73, -0x1.217dbd2967ab5p+80}, {-0x1.5555555560fa3p-58, -0x1.999989ab11a51p-58, 0x1.240c4775584b3p-54, -0x1.32d62c2be478ap-50, 0x1.fcf8b7f785ccfp-48, -0x1.064516c6c801ep-40, -0x1.b2c9bd2042fdep-35, -0x1.7c64876bbb9a2p-31, -0x1.0652c1e4ebf34p-25, 0x1.06f1d6533e319p-18}};

// |J1 + i Y1| = sqrt(2 / (pi x)) (1 + z P(z)), with z = 1 / x^2
template <typename T>
inline constexpr auto kModulus1 = nullptr;
// The error is 2^-35.0.
template <>
inline constexpr Polynomial<float, 2, 0> kModulus1<float> = {{0x1.7fffd4p-3f, -0x1.89c6ecp-3f}};
// The error is 2^-59.2.
template <>
inline constexpr Polynomial<double, 5, 0> kModulus1<double> = {{0x1.7fffffffff5f3p-3, -0x1.8bffffdca9c7ep-3, 0x1.9c4f5d5e34023p-1, -0x1.eeb6eec45e1d8p+2, 0x1.eccff34f1a3dfp+6}};

// arg(J1 + i Y1) = x - 3 pi / 4 + P(z) / x
template <typename T>
inline constexpr auto kPhase1 = nullptr;
// The error is 2^-47.0.
template <>
inline constexpr Polynomial<float, 4, 1> kPhase1<float> = {{0x1.8p-2f, -0x1.4ffffep-3f, 0x1.7bbeep-2f, -0x1.2672a8p+1f}, {-0x1.06229cp-40f}};
// The error is 2^-81.6.
template <>
inline constexpr Polynomial<double, 9, 2> kPhase1<double> = {{0x1.8p-2, -0x1.5p-3, 0x1.7bcccccccbffep-2, -0x1.2f486db3a0ebep+1, 0x1.e9fbeced472ecp+4, -0x1.49956c1f1fdd3p+9, 0x1.4a1e0246f09a6p+14, -0x1.bf65cd1dd8a3ap+19, 0x1.3362e6f246abap+25}, {-0x1.88e2960165f68p-73, 0x1.723384338eabep-57}};

// The same P(z) = 3 / 8 + z Q(z), for the neighbourhood of zeros
template <typename T>
inline constexpr auto kPhaseTail1 = nullptr;
// The error is 2^-120.7.
template <>
inline constexpr Polynomial<double, 16, 10> kPhaseTail1<double> = {{-0x1.5p-3, 0x1.7bccccccccccdp-2, -0x1.2f486db6db6dbp+1, 0x1.e9fbf3fffffffp+4, -0x1.4997b55945c37p+9, 0x1.4a91419519875p+14, -0x1.cd1b5378cc77dp+19, 0x1.aa4093c260299p+25, -0x1.f808d1a2d9a79p+31, 0x1.72e01bdab59f4p+38, -0x1.4c0778d9743a5p+45, 0x1.60fd12476ddfcp+52, -0x1.a96d4ea05e457p+59, 0x1.053274e4c4d5ep+67, -0x1.0afcbd93d8927p+74, 0x1.364e9ed2492a9p+80}, {0x1.8deb55f3cc126p-95, -0x1.9999a21b586bbp-57, -0x1.b693e09fa4c87p-53, 0x1.7baea54f06c06p-50, -0x1.64425258857edp-51, -0x1.c1e7ca989e045p-40, -0x1.33ac4bc5bcf63p-36, 0x1.1da19f32cdbfdp-29, 0x1.2285bc9b48f96p-24, -0x1.448979e0fac8bp-17}};

// J0(x) = 1 + z P(z), with z = x^2
template <typename T>
inline constexpr auto kJ0Small = nullptr;
// The error is 2^-38.8.
template <>
inline constexpr Polynomial<float, 3, 0> kJ0Small<float> = {{-0x1p-2f, 0x1.ffffdep-7f, -0x1.c668acp-12f}};
// The error is 2^-65.0.
template <>
inline constexpr Polynomial<double, 5, 0> kJ0Small<double> = {{-0x1p-2, 0x1.ffffffffffd89p-7, -0x1.c71c71c4ebb09p-12, 0x1.c71c5c46209d8p-18, -0x1.22ed2e20359b9p-24}};

// J1(x) = x P(z)
template <typename T>
inline constexpr auto kJ1Small = nullptr;
// The error is 2^-35.9.
template <>
inline constexpr Polynomial<float, 3, 0> kJ1Small<float> = {{0x1p-1f, -0x1.ffffbep-5f, 0x1.54a3c2p-9f}};
// The error is 2^-62.1.
template <>
inline constexpr Polynomial<double, 5, 0> kJ1Small<double> = {{0x1.ffffffffffffep-2, -0x1.ffffffffff09dp-5, 0x1.55555550b7744p-9, -0x1.c71c4bb7ce2abp-15, 0x1.6b897f9fac893p-21}};

// Y0(x) = L J0(x) + z P(z), with L = 2 / pi (ln(x / 2) + Euler's constant)
template <typename T>
inline constexpr auto kY0Small = nullptr;
// The error is 2^-34.6.
template <>
inline constexpr Polynomial<float, 3, 0> kY0Small<float> = {{0x1.45f306p-3f, -0x1.e8e9e8p-7f, 0x1.077c6ap-11f}};
// The error is 2^-65.1.
template <>
inline constexpr Polynomial<double, 5, 0> kY0Small<double> = {{0x1.45f306dc9c882p-3, -0x1.e8ec8a4aea3c3p-7, 0x1.09969d48e4c1cp-11, -0x1.2dcdfb511db39p-17, 0x1.a6d044e34fee2p-24}};

// Y1(x) = L J1(x) - 2 / (pi x) + x P(z)
template <typename T>
inline constexpr auto kY1Small = nullptr;
// The error is 2^-35.0.
template <>
inline constexpr Polynomial<float, 3, 0> kY1Small<float> = {{-0x1.45f306p-3f, 0x1.976ed8p-5f, -0x1.68e344p-9f}};
// The error is 2^-61.6.
template <>
inline constexpr Polynomial<double, 5, 0> kY1Small<double> = {{-0x1.45f306dc9c87bp-3, 0x1.976fc893c2037p-5, -0x1.6a2a795f67cfap-9, 0x1.1bb238b6eddbp-14, -0x1.f938931b88ed6p-21}};

}  // namespace tripod::math
// clang-format on

#endif  // TRIPOD_DEVICE_LIB_MATH_COEFFICIENTS_BESSEL_SERIES_H_
