// The steps of an LU factorisation that involve its pivots, which count from 1.

#include "hipblas/kernels/kernels.h"
#include "hipblas/kernels/launch.h"
#include "hipblas/kernels/team.h"

namespace tripod::blas {
namespace {

constexpr unsigned kMostTeams = 16;

template <typename R>
struct Candidate {
  // Of equals the first wins, and a NaN never does.
  __device__ static Candidate Better(Candidate a, Candidate b) {
    return b.size > a.size || (b.size == a.size && b.row < a.row) ? b : a;
  }

  R size;
  std::conditional_t<sizeof(R) == sizeof(int), int, int64_t> row;
};

// The row of the largest element of `column`, from its `first` on.
template <typename T>
__device__ __forceinline__ int FindPivot(const T* column, int first, int n) {
  using Best = Candidate<Real<T>>;
  __shared__ Best of_teams[kMostTeams];
  Best best = {-1, first};
  for (int i = first + threadIdx.x; i < n; i += blockDim.x)
    best = Best::Better(best, {Size(column[i]), i});
  best = JoinTeam(best, Best::Better);
  if (threadIdx.x % kTeam == 0) of_teams[threadIdx.x / kTeam] = best;
  __syncthreads();
  for (unsigned team = 0; team < blockDim.x / kTeam; ++team)
    best = Best::Better(best, of_teams[team]);
  return static_cast<int>(best.row);
}

template <typename T>
__device__ __forceinline__ void Swap(T& a, T& b) {
  const T old = a;
  a = b;
  b = old;
}

// `info` gets the first column with a zero pivot, counted from 1, or 0.
template <typename T>
__global__ __launch_bounds__(kTeam* kMostTeams) void PanelKernel(Dense matrix, int n, int first,
                                                                 int end, Operand all_pivots,
                                                                 int* info, int64_t first_item) {
  const int64_t item = first_item + blockIdx.y;
  T* a = matrix.Start<T>(item);
  const int64_t pitch = matrix.across;
  int* pivots = all_pivots.is_null() ? nullptr : all_pivots.At<int>(item);
  int singular = 0;
  for (int j = first; j < end; ++j) {
    T* column = a + (j * pitch);
    if (pivots) {
      const int row = FindPivot(column, j, n);
      if (threadIdx.x == 0) pivots[j] = row + 1;
      for (int c = threadIdx.x; c < n && row != j; c += blockDim.x)
        Swap(a[(c * pitch) + j], a[(c * pitch) + row]);
      __syncthreads();
    }
    const T pivot = column[j];
    if (Equals(pivot, 0) && singular == 0) singular = j + 1;
    for (int i = j + 1 + threadIdx.x; i < n && !Equals(pivot, 0); i += blockDim.x) {
      const T factor = column[i] / pivot;
      column[i] = factor;
      // Loads come before stores, so that they overlap.
      constexpr int kTogether = 4;
      for (int c = j + 1; c < end; c += kTogether) {
        T updated[kTogether] = {};
#pragma unroll
        for (int e = 0; e < kTogether; ++e) {
          if (c + e < end)
            updated[e] = Fma(-factor, a[((c + e) * pitch) + j], a[((c + e) * pitch) + i]);
        }
#pragma unroll
        for (int e = 0; e < kTogether; ++e) {
          if (c + e < end) a[((c + e) * pitch) + i] = updated[e];
        }
      }
    }
    __syncthreads();
  }
  if (threadIdx.x == 0 && (first == 0 || info[item] == 0)) info[item] = singular;
}

constexpr unsigned kSmallThreads = 64;

// For an order of at most kOrder. A thread keeps a row in registers, and a swap changes only the
// places that two rows will go to. The row moves left at each step, so its indices are constants.
template <typename T, int kOrder>
__global__ __launch_bounds__(kSmallThreads) void SmallFactorKernel(Dense a, int n, Operand pivots,
                                                                   int* info, int64_t end,
                                                                   int64_t first_item) {
  constexpr int kTogether = 4;
  __shared__ T finished[kOrder][kSmallThreads];
  const int64_t item = first_item + (((blockIdx.x * kSmallThreads) + threadIdx.x) / kOrder);
  const auto member = static_cast<int>(threadIdx.x % kTeam);
  const int own = member % kOrder;
  const bool has_row = item < end && own < n;
  T* start = has_row ? a.Start<T>(item) : nullptr;
  T row[kOrder + 1] = {};
#pragma unroll
  for (int c = 0; c < kOrder; ++c) {
    if (has_row && c < n) row[c] = start[(c * a.across) + own];
  }
  int place = own;
  int swapped_with = 0;
  int singular = 0;
#pragma unroll 1
  for (int j = 0; j < n; ++j) {
    int leader = member - own + j;
    if (!pivots.is_null()) {
      using Best = Candidate<Real<T>>;
      const Real<T> size = Size(row[0]);
      const Best best =
          JoinTeam<kOrder>(Best{place >= j && place < n ? (size >= 0 ? size : -1) : -2,
                                static_cast<int>(place * kTeam) + member},
                           Best::Better);
      leader = static_cast<unsigned>(best.row) % kTeam;
      const int from = static_cast<unsigned>(best.row) / kTeam;
      if (own == j) swapped_with = from;
      place = place == from ? j : place == j ? from : place;
    }
    const T pivot = ReadMember(row[0], leader);
    if (Equals(pivot, 0) && singular == 0) singular = j + 1;
    const bool changes = has_row && place > j && !Equals(pivot, 0);
    const T factor = changes ? row[0] / pivot : row[0];
    finished[j][threadIdx.x] = factor;
#pragma unroll
    for (int first = 0; first < kOrder; first += kTogether) {
      if (j + first + 1 >= n) continue;
#pragma unroll
      for (int c = first; c < first + kTogether; ++c) {
        const T above = ReadMember(row[c + 1], leader);
        row[c] = changes ? Fma(-factor, above, row[c + 1]) : row[c + 1];
      }
    }
  }
  if (!has_row) return;
#pragma unroll 4
  for (int j = 0; j < n; ++j) start[(j * a.across) + place] = finished[j][threadIdx.x];
  if (!pivots.is_null()) pivots.At<int>(item)[own] = swapped_with + 1;
  if (own == 0) info[item] = singular;
}

template <typename T, int kOrder = 4>
hipError_t FactorSmall(const Batch& batch, int64_t n, const Matrix& a, const Operand& pivots,
                       int* info) {
  if constexpr (kOrder < kTeam) {
    if (n > kOrder) return FactorSmall<T, 2 * kOrder>(batch, n, a, pivots, info);
  }
  return ForEachGrid(batch.count, INT32_MAX / kOrder, [&](int64_t first, unsigned items) {
    return Launch(batch.handle, SmallFactorKernel<T, kOrder>,
                  DivideUp(int64_t{items} * kOrder, kSmallThreads), kSmallThreads, a.dense(), n,
                  pivots, info, first + items, first);
  });
}

template <typename T>
__global__ void SwapRowsKernel(Dense b, int n, int64_t columns, Operand pivots, bool backwards,
                               int64_t first_item) {
  const int64_t item = first_item + blockIdx.y;
  const int64_t j = (int64_t{blockIdx.x} * blockDim.x) + threadIdx.x;
  if (j >= columns) return;
  T* column = b.Start<T>(item) + (j * b.across);
  for (int step = 0; step < n; ++step) {
    const int i = backwards ? n - 1 - step : step;
    Swap(column[i], column[pivots.At<int>(item)[i] - 1]);
  }
}

template <typename T>
__global__ void ZeroPivotKernel(Dense a, int n, int* info, int64_t first_item) {
  const int64_t item = first_item + blockIdx.y;
  int found = n;
  for (int i = threadIdx.x; i < found; i += kTeam) {
    if (Equals(a.Start<T>(item)[i * (a.across + 1)], 0)) found = i;
  }
  found = JoinTeam(found, [](int one, int other) { return min(one, other); });
  if (threadIdx.x == 0) info[item] = found == n ? 0 : found + 1;
}

}  // namespace

hipError_t FactorPanel(const Batch& batch, int64_t n, int64_t first, int64_t width, const Matrix& a,
                       const Operand& pivots, int* info) {
  return ForNumber(a.type, [&]<typename T>(T) {
    if (n <= kTeam) return FactorSmall<T>(batch, n, a, pivots, info);
    return LaunchBatch(batch, PanelKernel<T>, 1,
                       kTeam * std::min<int64_t>(DivideUp(n, kTeam), kMostTeams), a.dense(), n,
                       first, first + width, pivots, info);
  });
}

hipError_t SwapRows(const Batch& batch, int64_t n, int64_t columns, const Operand& pivots,
                    bool backwards, const Matrix& b) {
  if (pivots.is_null()) return hipSuccess;
  return ForNumber(b.type, [&]<typename T>(T) {
    return LaunchBatch(batch, SwapRowsKernel<T>, DivideUp(columns, kTeam), kTeam, b.dense(), n,
                       columns, pivots, backwards);
  });
}

hipError_t FindZeroPivot(const Batch& batch, int64_t n, const Matrix& a, int* info) {
  return ForNumber(a.type, [&]<typename T>(T) {
    return LaunchBatch(batch, ZeroPivotKernel<T>, 1, kTeam, a.dense(), n, info);
  });
}

}  // namespace tripod::blas
