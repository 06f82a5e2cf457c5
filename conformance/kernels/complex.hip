// hipComplex and std::complex, against the host's complex numbers in long double.

#include <hip/hip_complex.h>

#include <array>
#include <complex>
#include <limits>

#include "conformance/records.h"

namespace tripod::conformance {
namespace {

using Exact = std::complex<long double>;

template <typename T>
__host__ __device__ T Part(unsigned i, unsigned which) {
  return static_cast<T>(static_cast<int>(Hash(6 * i + which) % 4001) - 2000) / 701 + T{0.0001};
}

template <typename T, size_t kCount, typename Function, typename Model>
void ExpectClose(Function function, Model model, int ulps) {
  const auto results = OnDevice<std::array<std::complex<T>, kCount>>(2, 100, function);
  for (unsigned i = 0; i < results.size(); ++i) {
    const auto input = [&](unsigned which) {
      return Exact(Part<T>(i, 2 * which), Part<T>(i, 2 * which + 1));
    };
    const std::array<Exact, kCount> exact = model(input(0), input(1), input(2));
    for (size_t k = 0; k < kCount; ++k) {
      ASSERT_LE(std::abs(Exact(results[i][k]) - exact[k]),
                ulps * std::numeric_limits<T>::epsilon() * std::max(std::abs(exact[k]), 4.0L))
          << "result " << k << " of thread " << i;
    }
  }
}

// The last quotient's divisor is too large to square.
#define TRIPOD_HIP_COMPLEX(T, Name, f, other)                                                    \
  ExpectClose<T, 11>(                                                                            \
      [](unsigned i) {                                                                           \
        const auto input = [&](unsigned k) {                                                     \
          return make_hip##Name##Complex(Part<T>(i, 2 * k), Part<T>(i, 2 * k + 1));              \
        };                                                                                       \
        const auto out = [](hip##Name##Complex z) {                                              \
          return std::complex(hipCreal##f(z), hipCimag##f(z));                                   \
        };                                                                                       \
        const auto a = input(0);                                                                 \
        const auto b = input(1);                                                                 \
        const T huge = std::numeric_limits<T>::max() / 16;                                       \
        return std::array<std::complex<T>, 11>{out(hipConj##f(a)),                               \
                                               out(hipCadd##f(a, b)),                            \
                                               out(hipCsub##f(a, b)),                            \
                                               out(hipCmul##f(a, b)),                            \
                                               out(hipCdiv##f(a, b)),                            \
                                               out(hipCfma##f(a, b, input(2))),                  \
                                               hipCabs##f(a),                                    \
                                               hipCsqabs##f(a),                                  \
                                               out(other),                                       \
                                               hipCabs##f(a * huge) / huge,                      \
                                               out(hipCdiv##f(a * huge, b * huge))};             \
      },                                                                                         \
      [](Exact a, Exact b, Exact c) {                                                            \
        return std::array<Exact, 11>{conj(a), a + b,   a - b,          a * b,  a / b, a * b + c, \
                                     abs(a),  norm(a), Exact(1.5, -2), abs(a), a / b};           \
      },                                                                                         \
      3)

TEST(HipComplex, Floats) {
  TRIPOD_HIP_COMPLEX(float, Float, f, hipComplexDoubleToFloat({1.5, -2}));
}
TEST(HipComplex, Doubles) {
  TRIPOD_HIP_COMPLEX(double, Double, , hipComplexFloatToDouble(make_hipComplex(1.5, -2)));
}

template <typename C>
__host__ __device__ std::array<C, 14> UseStd(C a, C b, C c) {
  return {a + b - c, a * b,  a / b,  c /= a,  conj(a), abs(a),  arg(a),
          norm(a),   exp(a), log(a), sqrt(a), sin(a),  cosh(a), std::polar(abs(b), a.real())};
}

template <typename T>
class StdComplex : public testing::Test {};
using Reals = testing::Types<float, double>;
TYPED_TEST_SUITE(StdComplex, Reals);

TYPED_TEST(StdComplex, ArithmeticAndFunctions) {
  using T = TypeParam;
  ExpectClose<T, 14>(
      [](unsigned i) {
        const auto input = [&](unsigned k) {
          return std::complex(Part<T>(i, 2 * k), Part<T>(i, 2 * k + 1));
        };
        return UseStd(input(0), input(1), input(2));
      },
      [](Exact a, Exact b, Exact c) { return UseStd(a, b, c); }, 4);
}

// Annex G of C says only whether a result is infinite, and the host's compiler follows it.
TYPED_TEST(StdComplex, InfinitiesAreKept) {
  using T = TypeParam;
  const auto classify = [](unsigned i) {
    const T parts[] = {0, 2, -INFINITY, NAN};
    const std::complex a(parts[i % 4], parts[i / 4 % 4]);
    const std::complex b(parts[i / 16 % 4], parts[i / 64 % 4]);
    const auto kind = [](std::complex<T> z) {
      if (std::isinf(z.real()) || std::isinf(z.imag())) return 1;
      return z == T{0} ? 2 : z == z ? 3 : 4;
    };
    return 10 * kind(a * b) + kind(a / b);
  };
  ExpectSameAsHost(classify);
}

}  // namespace
}  // namespace tripod::conformance
