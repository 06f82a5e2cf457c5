// What hipBLAS's tests share: a handle, vectors, and each routine by the type of its elements.

#ifndef TRIPOD_CONFORMANCE_BLAS_FIXTURE_H_
#define TRIPOD_CONFORMANCE_BLAS_FIXTURE_H_

#include <hipblas/hipblas.h>

#include <complex>
#include <limits>
#include <random>
#include <tuple>

#include "conformance/host.h"

#define EXPECT_BLAS(call) EXPECT_EQ((call), HIPBLAS_STATUS_SUCCESS)

// The routine of this name for the type T.
#define ROUTINE(name) For<T>(hipblasS##name, hipblasD##name, hipblasC##name, hipblasZ##name)

namespace tripod::conformance {

inline constexpr hipblasOperation_t kPlain = HIPBLAS_OP_N;
inline constexpr hipblasOperation_t kTransposed = HIPBLAS_OP_T;
inline constexpr hipblasOperation_t kAdjoint = HIPBLAS_OP_C;
inline constexpr hipblasFillMode_t kUpper = HIPBLAS_FILL_MODE_UPPER;
inline constexpr hipblasFillMode_t kLower = HIPBLAS_FILL_MODE_LOWER;

using Exact = std::complex<long double>;

template <typename T>
using Real = decltype(std::abs(T()));
template <typename T>
inline constexpr bool kIsComplex = !std::is_same_v<T, Real<T>>;
template <typename T>
inline constexpr long double kEpsilon = std::numeric_limits<Real<T>>::epsilon();

using Elements = testing::Types<float, double, std::complex<float>, std::complex<double>>;

// The one of four things that belongs to T.
template <typename T, typename... Choices>
auto For(Choices... choices) {
  return std::get<(kIsComplex<T> ? 2 : 0) + (sizeof(Real<T>) / 8)>(std::tuple(choices...));
}

// Seeded numbers between -1 and 1, which are the same with every standard library.
template <typename T>
std::vector<T> Numbers(size_t count, unsigned seed) {
  std::mt19937_64 engine(seed);
  std::vector<T> values(count);
  auto* parts = reinterpret_cast<Real<T>*>(values.data());
  for (size_t i = 0; i < count * (kIsComplex<T> ? 2 : 1); ++i)
    parts[i] = static_cast<Real<T>>(static_cast<int64_t>(engine())) * Real<T>{0x1p-63};
  return values;
}

// Where element `i` of a vector of `n` lies.
inline size_t Place(int i, int n, int step) {
  return static_cast<size_t>(step < 0 ? n - 1 - i : i) * std::abs(step);
}

template <typename T>
void ExpectNear(const std::vector<T>& got, const std::vector<Exact>& wanted, long double bound) {
  ASSERT_EQ(got.size(), wanted.size());
  for (size_t i = 0; i < got.size(); ++i)
    ASSERT_LE(std::abs(Exact(got[i]) - wanted[i]), bound) << "at " << i;
}

template <typename T>
std::vector<Exact> Widen(const std::vector<T>& values) {
  return {values.begin(), values.end()};
}

template <typename T>
T Narrow(Exact value) {
  if constexpr (kIsComplex<T>) {
    return T(value);
  } else {
    return static_cast<T>(value.real());
  }
}

class Blas : public testing::Test {
 protected:
  Blas() { EXPECT_BLAS(hipblasCreate(&handle_)); }
  ~Blas() override { EXPECT_BLAS(hipblasDestroy(handle_)); }

  // Calls a routine on the handle, with std::complex for hipComplex.
  template <typename... Parameters, typename... Arguments>
  void Call(hipblasStatus_t (*routine)(hipblasHandle_t, Parameters...), Arguments... arguments) {
    EXPECT_BLAS(routine(handle_, Convert<Parameters>(arguments)...));
  }

  // Once with the library that is made for the device, and once with our own kernels alone.
  template <typename Function>
  void InBothMathModes(Function function) {
    for (const hipblasMath_t mode : {HIPBLAS_PEDANTIC_MATH, HIPBLAS_DEFAULT_MATH}) {
      SCOPED_TRACE(mode == HIPBLAS_PEDANTIC_MATH ? "pedantic" : "default");
      Call(hipblasSetMathMode, mode);
      function();
    }
  }

  hipblasHandle_t handle_ = nullptr;

 private:
  template <typename To, typename From>
  static To Convert(From value) {
    if constexpr (std::is_pointer_v<To>) {
      return reinterpret_cast<To>(value);
    } else {
      return static_cast<To>(value);
    }
  }
};

}  // namespace tripod::conformance

#endif  // TRIPOD_CONFORMANCE_BLAS_FIXTURE_H_
