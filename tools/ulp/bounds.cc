// The errors that rows allow.

#include "tools/ulp/bounds.h"

#include <cmath>
#include <format>
#include <numbers>

#include "tools/ulp/values.h"

namespace tripod::ulp {
namespace {

Bound Ulps(Real count, std::string text) {
  return {[count](const Arguments&, Real exact, Type type) { return count * UlpOf(exact, type); },
          std::move(text)};
}

// The correctly rounded result is half a unit from the exact one.
Real WhereNormal(Real count, Real exact) {
  const bool normal = std::abs(exact) >= 0x1p-126L && std::abs(exact) < 0x1.fp127L;
  return normal ? (count + 0.5L) * UlpOf(exact, Type::kFloat) : INFINITY;
}

}  // namespace

Bound OneUlp() { return Ulps(1, "1 ULP"); }
Bound HalfUlp() { return Ulps(0.5, "correctly rounded"); }

Bound FromFloat() {
  return {[](const Arguments&, Real exact, Type type) {
            return UlpOf(exact, type) / 2 + UlpOf(exact, Type::kFloat);
          },
          "half an ULP and a float's"};
}

Bound AnyOrderInDouble() {
  return {[](const Arguments& a, Real exact, Type type) {
            const Real x = std::abs(a[1]);
            const Real amplitude =
                x > std::abs(a[0]) + 0.5L ? std::sqrt(2 / (std::numbers::pi_v<Real> * x)) : 0;
            return UlpOf(std::fmax(std::abs(exact), 0x1p-32L * amplitude), type);
          },
          "1 ULP of the value, or of 2^-32 of the amplitude"};
}

Bound Cuda(int ulps) { return Ulps(ulps + 0.5L, std::format("{}.5 ULP", ulps)); }

Bound CudaBessel() {
  return {[](const Arguments& a, Real exact, Type type) {
            return std::abs(a[0]) < 8 ? 9.5L * UlpOf(exact, type) : 2.2e-6L;
          },
          "9.5 ULP below 8, and 2.2e-6 from there on"};
}

Bound FastCircular(double bits) {
  return {[bits](const Arguments& a, Real, Type) -> Real {
            return std::abs(a[0]) <= std::numbers::pi ? std::exp2(-bits) : INFINITY;
          },
          std::format("2^-{} within ±π", bits)};
}

Bound FastExponential(double growth) {
  return {[growth](const Arguments& a, Real exact, Type) {
            return WhereNormal(2 + std::floor(std::abs(growth * a[0])), exact);
          },
          std::format("2.5 + floor({} abs(x)) ULP", growth)};
}

Bound FastLogarithm(double bits, int ulps) {
  return {[=](const Arguments& a, Real exact, Type) -> Real {
            return a[0] >= 0.5L && a[0] <= 2 ? std::exp2(-bits) : WhereNormal(ulps, exact);
          },
          std::format("2^-{} from 1/2 to 2, and {}.5 ULP elsewhere", bits, ulps)};
}

Bound FastQuotient() {
  return {[](const Arguments& a, Real exact, Type) -> Real {
            const bool usual = std::abs(a[1]) >= 0x1p-126L && std::abs(a[1]) <= 0x1p126L;
            return usual ? WhereNormal(2, exact) : INFINITY;
          },
          "2.5 ULP for divisors from 2^-126 to 2^126"};
}

// These two are documented by their formulas, so errors propagate.
Bound FastTangent() {
  return {[circular = FastCircular(21.19).at](const Arguments& a, Real exact, Type type) -> Real {
            const Real cosine = std::abs(std::cos(a[0])) - circular(a, 0, type);
            if (!(cosine > 0)) return INFINITY;
            return circular(a, 0, type) * (1 + std::abs(exact)) / cosine + 3 * UlpOf(exact, type);
          },
          "that of __sinf(x) / __cosf(x)"};
}

Bound FastPower() {
  return {[of_log = FastLogarithm(22, 2).at](const Arguments& a, Real exact, Type type) -> Real {
            if (!(a[0] > 0) || !std::isfinite(a[0] * a[1])) return INFINITY;
            const Real log = std::log2(a[0]);
            const Real in_exponent =
                std::abs(a[1]) * of_log(a, log, type) + UlpOf(a[1] * log, type);
            return WhereNormal(2, exact) + std::abs(exact) * (std::exp2(in_exponent) - 1);
          },
          "that of exp2f(y __log2f(x))"};
}

}  // namespace tripod::ulp
