// The errors that rows allow. Each takes the arguments, the exact value and the result's type.

#ifndef TRIPOD_TOOLS_ULP_BOUNDS_H_
#define TRIPOD_TOOLS_ULP_BOUNDS_H_

#include <cmath>
#include <numbers>

#include "tools/ulp/values.h"

namespace tripod::ulp {

inline Real OneUlp(const Arguments& /*a*/, Real exact, Type type) { return UlpOf(exact, type); }
inline Real HalfUlp(const Arguments& /*a*/, Real exact, Type type) {
  return UlpOf(exact, type) / 2;
}

// The allowance next to zeros: 2 ULP of the value, or of 2^-20 of the amplitude if that is larger.
inline Real Allowance(Real exact, Real amplitude, Type type) {
  return 2 * UlpOf(std::fmax(std::abs(exact), 0x1p-20L * amplitude), type);
}

// For the Bessel functions of the argument with this index. Orders 0 and 1 get none in float.
template <int kArgument>
Real NearZeros(const Arguments& a, Real exact, Type type) {
  const Real x = std::abs(a[kArgument]);
  const bool oscillates = x > (kArgument == 0 ? 0.5L : std::abs(a[0]) + 0.5L);
  if (!oscillates || (kArgument == 0 && type == Type::kFloat)) return UlpOf(exact, type);
  return Allowance(exact, std::sqrt(2 / (std::numbers::pi_v<Real> * x)), type);
}

inline Real LgammaBound(const Arguments& a, Real exact, Type type) {
  return a[0] < 0 && type == Type::kDouble ? Allowance(exact, 1, type) : UlpOf(exact, type);
}

// The rest are CUDA's for its fast intrinsics, which promise nothing outside these domains. CUDA
// counts ULPs from the correctly rounded result, which is half a unit from the exact one.
inline Real CudaUlps(Real count, Real exact) {
  const bool normal = std::abs(exact) >= 0x1p-126L && std::abs(exact) < 0x1.fp127L;
  return normal ? (count + 0.5L) * UlpOf(exact, Type::kFloat) : INFINITY;
}

// An absolute error of 2^-(kHundredths / 100).
template <int kHundredths>
Real FastCircular(const Arguments& a, Real /*exact*/, Type /*type*/) {
  return std::abs(a[0]) <= std::numbers::pi ? std::exp2(-kHundredths / 100.0L) : INFINITY;
}

template <int kThousandths>
Real FastExponential(const Arguments& a, Real exact, Type /*type*/) {
  return CudaUlps(2 + std::floor(std::abs(kThousandths * a[0] / 1000)), exact);
}

template <int kHundredths, int kUlps>
Real FastLogarithm(const Arguments& a, Real exact, Type /*type*/) {
  return a[0] >= 0.5L && a[0] <= 2 ? std::exp2(-kHundredths / 100.0L) : CudaUlps(kUlps, exact);
}

inline Real FastQuotient(const Arguments& a, Real exact, Type /*type*/) {
  return std::abs(a[1]) >= 0x1p-126L && std::abs(a[1]) <= 0x1p126L ? CudaUlps(2, exact) : INFINITY;
}

// These two are documented by their formulas, sin / cos and exp2(y log2 x), so errors propagate.
inline Real FastTangent(const Arguments& a, Real exact, Type type) {
  const Real cosine = std::abs(std::cos(a[0])) - FastCircular<2119>(a, 0, type);
  if (!(cosine > 0)) return INFINITY;
  return FastCircular<2119>(a, 0, type) * (1 + std::abs(exact)) / cosine + 3 * UlpOf(exact, type);
}

inline Real FastPower(const Arguments& a, Real exact, Type type) {
  if (!(a[0] > 0) || !std::isfinite(a[0] * a[1])) return INFINITY;
  const Real log = std::log2(a[0]);
  const Real in_exponent =
      std::abs(a[1]) * FastLogarithm<2200, 2>(a, log, type) + UlpOf(a[1] * log, type);
  return CudaUlps(2, exact) + std::abs(exact) * (std::exp2(in_exponent) - 1);
}

}  // namespace tripod::ulp

#endif  // TRIPOD_TOOLS_ULP_BOUNDS_H_
