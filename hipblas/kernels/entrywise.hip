// The kernels in which each element of the result stands alone.

#include <bit>

#include "hipblas/kernels/kernels.h"
#include "hipblas/kernels/launch.h"

namespace tripod::blas {
namespace {

constexpr int kThreads = 256;
constexpr int kColumns = 4;  // Of a thread.

template <typename T>
struct Source {
  Source(const Matrix& given) : matrix(given) {}

  __device__ void Start(int64_t item) { start = matrix.operand.At<T>(item); }
  __device__ Wide<T> operator()(int64_t i, int64_t j) const {
    return Widen(matrix.Get(start, i, j));
  }

  Matrix matrix;
  const T* start = nullptr;
};

// `formula` reads its scalars in Start(item), which returns whether there is anything to do.
template <typename T, typename Formula>
__global__ __launch_bounds__(kThreads) void EntrywiseKernel(Formula formula, Matrix target,
                                                            int64_t m, int64_t n,
                                                            unsigned row_blocks,
                                                            int64_t first_item) {
  const int64_t item = first_item + blockIdx.y;
  const int64_t i = (int64_t{blockIdx.x % row_blocks} * blockDim.x) + threadIdx.x;
  const int64_t first = ((int64_t{blockIdx.x / row_blocks} * blockDim.y) + threadIdx.y) * kColumns;
  if (!formula.Start(item) || i >= m) return;
  T* start = target.operand.At<T>(item);
  const auto is_wanted = [&](int64_t j) { return j < n && target.Stores(i, j); };
  // All loads come before the stores, so that they overlap.
  Wide<T> values[kColumns] = {};
#pragma unroll
  for (int c = 0; c < kColumns; ++c) {
    if (is_wanted(first + c)) values[c] = formula(i, first + c);
  }
#pragma unroll
  for (int c = 0; c < kColumns; ++c) {
    if (is_wanted(first + c)) target.Set(start, i, first + c, Convert<T>(values[c]));
  }
}

// Square blocks suit a source that is read along its rows.
template <typename T, typename Formula>
hipError_t Fill(const Batch& batch, int64_t m, int64_t n, const Matrix& target,
                const Formula& formula, bool reads_across = false) {
  constexpr int64_t kSquare = 32;
  const int64_t rows = std::min<int64_t>(std::bit_ceil<uint64_t>(m),
                                         reads_across && n > kColumns ? kSquare : kThreads);
  const dim3 block(rows, std::min(kThreads / rows, DivideUp(n, kColumns)));
  const int64_t row_blocks = DivideUp(m, rows);
  return LaunchBatch(batch, EntrywiseKernel<T, Formula>,
                     row_blocks * DivideUp(n, block.y * kColumns), block, formula, target, m, n,
                     row_blocks);
}

template <typename From, typename T>
struct Sum {
  __device__ bool Start(int64_t item) {
    alpha.Load();
    beta.Load();
    a.Start(item);
    b.Start(item);
    return true;
  }
  __device__ Wide<T> operator()(int64_t i, int64_t j) const {
    if (Equals(alpha.value, 0))
      return Equals(beta.value, 0) ? Wide<T>() : Times(beta.value, b(i, j));
    const Wide<T> first = Times(alpha.value, a(i, j));
    return Equals(beta.value, 0) ? first : AddTimes(beta.value, b(i, j), first);
  }

  Factor<Wide<T>> alpha;
  Source<From> a;
  Factor<Wide<T>> beta;
  Source<T> b;
};

template <typename T>
struct ScaledIfZero {
  __device__ bool Start(int64_t item) {
    condition.Load();
    factor.Load();
    source.Start(item);
    return Equals(condition.value, 0);
  }
  __device__ Wide<T> operator()(int64_t i, int64_t j) const {
    return Equals(factor.value, 0) ? Wide<T>() : Times(factor.value, source(i, j));
  }

  Factor<Wide<T>> condition;
  Factor<Wide<T>> factor;
  Source<T> source;
};

template <typename T>
struct EntryProduct {
  __device__ bool Start(int64_t item) {
    a.Start(item);
    b.Start(item);
    return true;
  }
  __device__ T operator()(int64_t i, int64_t j) const { return a(i, j) * b(i, j); }

  Source<T> a;
  Source<T> b;
};

template <typename T>
struct OuterProduct {
  __device__ bool Start(int64_t item) {
    alpha.Load();
    x.Start(item);
    y.Start(item);
    a.Start(item);
    return !Equals(alpha.value, 0);
  }
  __device__ T operator()(int64_t i, int64_t j) const {
    const T sum = Fma(x(i, 0), alpha.value * ConjugateIf(conjugates, y(j, 0)), a(i, j));
    return both_ways ? Fma(y(i, 0), ConjugateIf(conjugates, alpha.value * x(j, 0)), sum) : sum;
  }

  Factor<T> alpha;
  Source<T> x;
  Source<T> y;
  Source<T> a;
  bool conjugates;
  bool both_ways;
};

__global__ void StoreScalarsKernel(Scalar alpha, Scalar beta, hipDataType type, void* cells) {
  ForNumber<Half, int>(type, [&]<typename T>(T) {
    static_cast<T*>(cells)[0] = Convert<T>(alpha.Get<Wide<T>>());
    static_cast<T*>(cells)[1] = Convert<T>(beta.Get<Wide<T>>());
  });
}

}  // namespace

hipError_t Add(const Batch& batch, int64_t m, int64_t n, const Scalar& alpha, const Matrix& a,
               const Scalar& beta, const Matrix& b, const Matrix& c) {
  if (c.is_transposed && n > 1)
    return Add(batch, n, m, alpha, a.Transposed(), beta, b.Transposed(), c.Transposed());
  const auto add = [&]<typename From, typename T>(From, T) {
    return Fill<T>(batch, m, n, c, Sum<From, T>{alpha, a, beta, b},
                   a.is_transposed || b.is_transposed || a.mirror != c.mirror);
  };
  if (a.type == c.type) return ForNumber(c.type, [&](auto number) { return add(number, number); });
  const bool widens = c.type == HIP_R_32F;
  return ForType<Half, Bfloat>(widens ? a.type : c.type, [&](auto narrow) {
    return widens ? add(narrow, 0.0F) : add(0.0F, narrow);
  });
}

hipError_t ScaleIfZero(const Batch& batch, int64_t m, int64_t n, const Scalar& condition,
                       const Scalar& factor, const Matrix& from, const Matrix& to) {
  return ForNumber<Half, Bfloat>(to.type, [&]<typename T>(T) {
    return Fill<T>(batch, m, n, to, ScaledIfZero<T>{condition, factor, from});
  });
}

hipError_t MultiplyEntries(const Batch& batch, int64_t m, int64_t n, const Matrix& a,
                           const Matrix& b, const Matrix& c) {
  return ForNumber(c.type,
                   [&]<typename T>(T) { return Fill<T>(batch, m, n, c, EntryProduct<T>{a, b}); });
}

hipError_t AddOuterProduct(const Batch& batch, int64_t m, int64_t n, const Scalar& alpha,
                           const Matrix& x, const Matrix& y, bool conjugates, bool both_ways,
                           const Matrix& a) {
  return ForNumber(a.type, [&]<typename T>(T) {
    return Fill<T>(batch, m, n, a, OuterProduct<T>{alpha, x, y, a, conjugates, both_ways});
  });
}

hipError_t StoreScalars(const Handle& handle, const Scalar& alpha, const Scalar& beta,
                        hipDataType type, void* cells) {
  return Launch(handle, StoreScalarsKernel, 1, 1, alpha, beta, type, cells);
}

}  // namespace tripod::blas
