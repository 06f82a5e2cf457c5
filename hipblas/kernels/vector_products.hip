// A matrix times a vector. Threads that are neighbours read neighbours in memory, so one kernel
// suits a matrix that is stored by columns, and another one that is stored by rows.

#include "hipblas/kernels/kernels.h"
#include "hipblas/kernels/output.h"
#include "hipblas/kernels/team.h"

namespace tripod::blas {
namespace {

constexpr int kTeams = 8;

template <typename T>
constexpr int kTeamElements = kTeam * kPack<T>;

// The elements from `first` on, with zeros past the first `count`.
template <typename T>
__device__ __forceinline__ Pack<T> Gather(const T* first, int64_t step, int64_t count) {
  Pack<T> pack = {};
#pragma unroll
  for (int e = 0; e < kPack<T>; ++e) {
    if (e < count) pack.elements[e] = first[e * step];
  }
  return pack;
}

// A thread has a pack of rows, and the teams take the columns in turn. `add` does that for one.
template <typename T, typename Function>
__device__ __forceinline__ void SumColumns(Output<T>& output, int64_t item, Function add) {
  __shared__ Pack<T> sums[kTeams][kTeam];
  const auto part = output.Start(item, blockIdx.z);
  const int64_t top = int64_t{blockIdx.x} * kTeamElements<T>;
  const int64_t i = top + (threadIdx.x * kPack<T>);
  Pack<T> own = {};
  if (i < output.m) add(own, i, part.first + threadIdx.y, part.end);
  sums[threadIdx.y][threadIdx.x] = own;
  __syncthreads();
  const unsigned row = (threadIdx.y * kTeam) + threadIdx.x;
  if (row >= kTeamElements<T> || top + row >= output.m) return;
  const auto of = [&](int team) { return reinterpret_cast<const T*>(sums[team])[row]; };
  T sum = of(0);
  for (int team = 1; team < kTeams; ++team) sum = sum + of(team);
  output.Put(top + row, 0, sum);
}

template <typename T>
__global__ __launch_bounds__(kTeam* kTeams) void ByColumnsKernel(Output<T> output, Dense a, Dense x,
                                                                 int64_t first_item) {
  const int64_t item = first_item + blockIdx.y;
  SumColumns(output, item, [&](Pack<T>& sums, int64_t i, int64_t first, int64_t end) {
    if (first >= end) return;
    const T* column = a.Start<T>(item) + (i * a.down) + (first * a.across);
    const T* factor = x.Start<T>(item) + (first * x.down);
    const auto add = [&](const Pack<T>& pack) {
      const T value = ConjugateIf(x.is_conjugated, *factor);
#pragma unroll
      for (int e = 0; e < kPack<T>; ++e)
        sums.elements[e] =
            Fma(ConjugateIf(a.is_conjugated, pack.elements[e]), value, sums.elements[e]);
      column += kTeams * a.across;
      factor += kTeams * x.down;
    };
    const auto count = static_cast<int>(DivideUp(end - first, kTeams));
    if (i + kPack<T> <= output.m && a.down == 1 && HoldsPacks(column, a.across)) {
#pragma unroll 8
      for (int j = 0; j < count; ++j) add(LoadPack(column));
    } else {
#pragma unroll 2
      for (int j = 0; j < count; ++j) add(Gather(column, a.down, output.m - i));
    }
  });
}

// Zeros that are not stored take no part, so that an infinity in x spreads no further than it
// should.
template <typename T>
__global__ __launch_bounds__(kTeam* kTeams) void StructuredKernel(Output<T> output, Matrix a,
                                                                  int64_t left, int64_t right,
                                                                  Dense x, int64_t first_item) {
  const int64_t item = first_item + blockIdx.y;
  SumColumns(output, item, [&](Pack<T>& sums, int64_t i, int64_t first, int64_t end) {
    if (first < i - left) first += (i - left - first) / kTeams * kTeams;
    end = min(end, i + kPack<T> + right);
    const T* start = first < end ? a.operand.At<T>(item) : nullptr;
    for (int64_t j = first; j < end; j += kTeams) {
      const T value = ConjugateIf(x.is_conjugated, x.Start<T>(item)[j * x.down]);
      const auto takes = [&](int e) {
        return i + e < output.m && j >= i + e - left && j <= i + e + right;
      };
      // Loads come before their uses, so that they overlap.
      Pack<T> pack = {};
#pragma unroll
      for (int e = 0; e < kPack<T>; ++e) {
        if (takes(e)) pack.elements[e] = a.Get(start, i + e, j);
      }
#pragma unroll
      for (int e = 0; e < kPack<T>; ++e) {
        if (takes(e)) sums.elements[e] = Fma(pack.elements[e], value, sums.elements[e]);
      }
    }
  });
}

// A team has kRows rows, and its threads take the packs of those in turn.
template <typename T, int kRows>
__global__ __launch_bounds__(kTeam* kTeams) void ByRowsKernel(Output<T> output, Dense a, Dense x,
                                                              int64_t first_item) {
  const int64_t item = first_item + blockIdx.y;
  const auto part = output.Start(item, blockIdx.z);
  const int64_t top = ((int64_t{blockIdx.x} * kTeams) + threadIdx.y) * kRows;
  if (top >= output.m) return;
  Pack<T> sums[kRows] = {};
  if (const int64_t first = part.first + (threadIdx.x * kPack<T>); first < part.end) {
    const T* corner = a.Start<T>(item) + (top * a.down) + first;
    const auto last = static_cast<int>(min(output.m - top, int64_t{kRows})) - 1;
    const T* factors = x.Start<T>(item) + (first * x.down);
    auto left = static_cast<int>(part.end - first);
    const auto add = [&](int count, auto load) {
      const Pack<T> values = load(factors, x.down);
#pragma unroll
      for (int row = 0; row < kRows; ++row) {
        const Pack<T> pack = load(corner + (min(row, last) * a.down), 1);
#pragma unroll
        for (int e = 0; e < kPack<T>; ++e) {
          if (e < count)
            sums[row].elements[e] =
                Fma(ConjugateIf(a.is_conjugated, pack.elements[e]),
                    ConjugateIf(x.is_conjugated, values.elements[e]), sums[row].elements[e]);
        }
      }
      corner += kTeamElements<T>;
      factors += kTeamElements<T> * x.down;
      left -= kTeamElements<T>;
    };
    if (x.down == 1 && HoldsPacks(corner, last == 0 ? 0 : a.down) && HoldsPacks(factors, 0)) {
#pragma unroll kRows == 1 ? 4 : 1
      while (left >= kPack<T>) add(kPack<T>, [](const T* at, int64_t) { return LoadPack(at); });
    }
#pragma unroll kRows == 1 ? 2 : 1
    while (left > 0) add(left, [&](const T* at, int64_t step) { return Gather(at, step, left); });
  }
  const auto plus = [](T one, T other) { return one + other; };
  T own = {};
#pragma unroll
  for (int row = 0; row < kRows; ++row) {
    const T sum = JoinTeam(JoinAll<kPack<T>>(sums[row].elements, plus), plus);
    if (threadIdx.x == static_cast<unsigned>(row)) own = sum;
  }
  if (threadIdx.x < kRows && top + threadIdx.x < output.m) output.Put(top + threadIdx.x, 0, own);
}

template <typename T>
hipError_t LaunchVectorProduct(const Batch& batch, const Product& product) {
  // So many blocks fill a large GPU, and several times as many also end together.
  constexpr int64_t kEnoughBlocks = 1024;
  constexpr int64_t kWantedBlocks = 4 * kEnoughBlocks;
  constexpr int64_t kMostParts = 256;
  const Matrix& a = product.a;
  const bool is_by_rows = a.is_dense() && a.is_transposed && a.row_step == 1;
  // One short row would not keep enough loads in flight.
  constexpr int kShortRows = 4;
  const bool has_short_rows =
      product.k <= 4 * kTeamElements<T> && product.m * batch.count >= kTeams * kWantedBlocks;
  const int64_t blocks = DivideUp(
      product.m, is_by_rows ? kTeams * (has_short_rows ? kShortRows : 1) : kTeamElements<T>);
  const int64_t unit = is_by_rows ? 16 * kTeamElements<T> : 8 * kTeams;
  const int64_t terms = std::min(product.k, a.reach_left() + a.reach_right());
  const bool stays_whole =
      blocks * batch.count >= kEnoughBlocks || terms <= (is_by_rows ? 2 : 4) * unit;
  const int64_t parts =
      stays_whole ? 1 : std::min(kMostParts, kWantedBlocks / (blocks * batch.count));
  return WithOutput<T>(batch, product, parts, unit, [&](const Output<T>& output) {
    const dim3 grid(blocks, 1, output.part_count);
    const dim3 block(kTeam, kTeams);
    const Dense x = product.b.dense();
    if (!a.is_dense())
      return LaunchBatch(batch, StructuredKernel<T>, grid, block, output, a, a.reach_left(),
                         a.reach_right(), x);
    const auto by_rows = has_short_rows ? ByRowsKernel<T, kShortRows> : ByRowsKernel<T, 1>;
    return LaunchBatch(batch, is_by_rows ? by_rows : ByColumnsKernel<T>, grid, block, output,
                       a.dense(), x);
  });
}

}  // namespace

hipError_t MultiplyVector(const Batch& batch, const Product& product) {
  constexpr int64_t kShortRow = 32;
  if (product.a.is_dense() && product.k <= kShortRow) return MultiplyMatrices(batch, product);
  return ForNumber(product.c.type,
                   [&]<typename T>(T) { return LaunchVectorProduct<T>(batch, product); });
}

}  // namespace tripod::blas
