// asum, dot and nrm2.

#include "hipblas/level1/reduce.h"

namespace tripod::blas {
namespace {

template <typename S, typename Result = S>
struct Sum {
  using Slot = S;
  using Total = S;

  __device__ static S Close(S slot, int64_t /*first*/, int64_t /*step*/) { return slot; }
  __device__ static S Join(S a, S b) { return a + b; }
  __device__ static void Store(void* results, int64_t item, S total) {
    static_cast<Result*>(results)[item] = Convert<Result>(total);
  }
};

template <typename T>
struct SumOfSizes : Sum<Real<T>> {
  __device__ static void Add(Real<T>& sum, T x, T /*y*/, unsigned /*row*/) { sum += Size(x); }
};

template <typename T, typename Result, bool kConjugates>
struct SumOfProducts : Sum<Wide<Result>, Result> {
  __device__ static void Add(Wide<Result>& sum, T x, T y, unsigned /*row*/) {
    sum = Fma(Convert<Wide<Result>>(ConjugateIf(kConjugates, x)), Convert<Wide<Result>>(y), sum);
  }
};

// No float's square overflows or underflows a double.
struct FloatSquares {
  __device__ void Add(double x) { sum = Fma(x, x, sum); }
  __device__ FloatSquares operator+(FloatSquares other) const { return {sum + other.sum}; }
  [[nodiscard]] __device__ float Root() const { return static_cast<float>(sqrt(sum)); }

  double sum;
};

// Blue's three sums: large and small numbers are scaled before they are squared.
struct DoubleSquares {
  static constexpr double kLarge = 0x1p470;
  static constexpr double kSmall = 0x1p-480;
  static constexpr double kDown = 0x1p-550;
  static constexpr double kUp = 0x1p600;

  __device__ void Add(double x) {
    const double down = Size(x) > kLarge ? x * kDown : 0;
    const double up = Size(x) < kSmall ? x * kUp : 0;
    const double plain = Size(x) > kLarge || Size(x) < kSmall ? 0 : x;
    large = Fma(down, down, large);
    small = Fma(up, up, small);
    middle = Fma(plain, plain, middle);
  }
  __device__ DoubleSquares operator+(DoubleSquares other) const {
    return {small + other.small, middle + other.middle, large + other.large};
  }
  [[nodiscard]] __device__ double Root() const {
    if (large != 0) return sqrt(large + (middle * kDown * kDown)) / kDown;
    return middle != 0 ? sqrt(middle + (small / kUp / kUp)) : sqrt(small) / kUp;
  }

  double small;
  double middle;
  double large;
};

template <typename T,
          typename Squares = std::conditional_t<sizeof(Real<T>) <= 4, FloatSquares, DoubleSquares>>
struct Norm : Sum<Squares> {
  __device__ static void Add(Squares& sum, T x, T /*y*/, unsigned /*row*/) {
    if constexpr (kIsComplex<T>) {
      sum.Add(x.re);
      sum.Add(x.im);
    } else {
      sum.Add(Widen(x));
    }
  }
  __device__ static void Store(void* results, int64_t item, Squares total) {
    static_cast<Real<T>*>(results)[item] = Convert<Real<T>>(total.Root());
  }
};

}  // namespace

hipblasStatus_t Asum(const Call& call, Operand x, void* result) {
  return ForNumber(call.element, [&]<typename T>(T) {
    return Reduce<T>(OnlyForwards(call, x), x, x, SumOfSizes<T>(), result, sizeof(Real<T>));
  });
}

// The call's scalar is its result, which may be wider than the elements.
hipblasStatus_t Dot(const Call& call, Operand x, Operand y, void* result) {
  return ForNumber<Half, Bfloat>(call.element, [&]<typename T>(T) {
    if constexpr (kIsComplex<T>) {
      if (call.conjugates)
        return Reduce<T>(call, x, y, SumOfProducts<T, T, true>(), result, sizeof(T));
    } else if constexpr (sizeof(T) < sizeof(double)) {
      using Wider = std::conditional_t<sizeof(T) == sizeof(float), double, float>;
      if (call.scalar != call.element)
        return Reduce<T>(call, x, y, SumOfProducts<T, Wider, false>(), result, sizeof(Wider));
    }
    return Reduce<T>(call, x, y, SumOfProducts<T, T, false>(), result, sizeof(T));
  });
}

hipblasStatus_t Nrm2(const Call& call, Operand x, void* result) {
  return ForNumber<Half, Bfloat>(call.element, [&]<typename T>(T) {
    return Reduce<T>(call, x, x, Norm<T>(), result, sizeof(Real<T>));
  });
}

}  // namespace tripod::blas
