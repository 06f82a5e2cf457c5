// The kernels of the reductions. The order of their operations follows from the length alone, so
// every run on every device, at any alignment and increment, gives the same bits.
//
// A vector is cut into rows of 512 bytes, and a team of 32 threads takes some rows in turn. Each
// column of those has a *slot*, and a balanced tree joins the slots in the order of their columns.
// Which thread keeps which slot depends on the layout, and changes nothing. A block joins its teams
// in order, and a second kernel joins the blocks.
//
// An operation has:
//   Slot, Total                 types whose first value stands for nothing
//   Add(slot, x, y, row)
//   Close(slot, first, step)    the total of a slot whose row r is element first + r step
//   Join(a, b)                  which commutes
//   Store(results, item, total)

#ifndef TRIPOD_HIPBLAS_LEVEL1_REDUCE_H_
#define TRIPOD_HIPBLAS_LEVEL1_REDUCE_H_

#include "hipblas/kernels/team.h"
#include "hipblas/level1/vectors.h"
#include "hipblas/results.h"
#include "hipblas/scratch.h"

namespace tripod::blas {

inline constexpr unsigned kTeams = 8;

// Gives the block's total to `finish`, in one thread.
template <typename Operation, typename Total, typename Finish>
__device__ __forceinline__ void JoinTeams(Total total, Finish finish) {
  __shared__ alignas(Total) char room[sizeof(Total[kTeams])];
  auto* totals = reinterpret_cast<Total*>(room);
  if (threadIdx.x % kTeam == 0) totals[threadIdx.x / kTeam] = total;
  __syncthreads();
  if (threadIdx.x != 0) return;
  for (unsigned team = 1; team < kTeams; ++team) total = Operation::Join(total, totals[team]);
  finish(total);
}

template <Layout kLayout, typename T, typename Operation>
__device__ __forceinline__ auto ReduceRows(const Vector<kLayout, T>& x, const Vector<kLayout, T>& y,
                                           int64_t first, int64_t n, unsigned rows) {
  constexpr bool kPacked = kLayout == Layout::kPacked;
  constexpr int64_t kRow = int64_t{kTeam} * kPack<T>;
  constexpr int kApart = kPacked ? 1 : kTeam;  // A thread's columns.
  const int64_t own = first + (threadIdx.x % kTeam * (kPacked ? kPack<T> : 1));
  const auto whole = static_cast<unsigned>(max(int64_t{0}, min(int64_t{rows}, (n - first) / kRow)));
  typename Operation::Slot slots[kPack<T>] = {};
#pragma unroll kPacked ? 8 : 1
  for (unsigned row = 0; row < whole; ++row) {
    const int64_t i = own + (row * kRow);
    if constexpr (kPacked) {
      const Pack<T> a = x.PackAt(i);
      const Pack<T> b = y.PackAt(i);
      for (int k = 0; k < kPack<T>; ++k)
        Operation::Add(slots[k], a.elements[k], b.elements[k], row);
    } else {
      for (int k = 0; k < kPack<T>; ++k)
        Operation::Add(slots[k], x[i + (k * kApart)], y[i + (k * kApart)], row);
    }
  }
  typename Operation::Total totals[kPack<T>];
#pragma unroll
  for (int k = 0; k < kPack<T>; ++k) {
    const int64_t last = own + (whole * kRow) + (k * kApart);
    if (whole < rows && last < n) Operation::Add(slots[k], x[last], y[last], whole);
    totals[k] = Operation::Close(slots[k], own + (k * kApart), kRow);
    if constexpr (!kPacked) totals[k] = JoinTeam(totals[k], Operation::Join);
  }
  const auto total = JoinAll<kPack<T>>(totals, Operation::Join);
  return kPacked ? JoinTeam(total, Operation::Join) : total;
}

// With one block for a vector there are no partial totals.
template <Layout kLayout, typename T, typename Operation>
__global__ __launch_bounds__(kTeam* kTeams) void ReduceKernel(Operation operation, Operand xs,
                                                              Operand ys, int64_t n, unsigned rows,
                                                              int64_t first_item,
                                                              typename Operation::Total* partials,
                                                              void* results) {
  const int64_t item = first_item + blockIdx.y;
  const Vector<kLayout, T> x(xs, item, n);
  const Vector<kLayout, T> y(ys, item, n);
  const int64_t team = (int64_t{blockIdx.x} * kTeams) + (threadIdx.x / kTeam);
  JoinTeams<Operation>(
      ReduceRows<kLayout, T, Operation>(x, y, team * rows * kTeam * kPack<T>, n, rows),
      [&](auto total) {
        if constexpr (requires { Operation::WithFirst(total, x[0]); }) {
          if (blockIdx.x == 0) total = Operation::WithFirst(total, x[0]);
        }
        if (partials) {
          partials[(blockIdx.y * gridDim.x) + blockIdx.x] = total;
        } else {
          operation.Store(results, item, total);
        }
      });
}

template <typename Operation>
__global__ __launch_bounds__(kTeam* kTeams) void JoinKernel(
    Operation operation, const typename Operation::Total* partials, unsigned count,
    int64_t first_item, void* results) {
  typename Operation::Total total = {};
#pragma unroll 4
  for (unsigned i = threadIdx.x; i < count; i += kTeam * kTeams)
    total = Operation::Join(total, partials[(blockIdx.x * count) + i]);
  JoinTeams<Operation>(JoinTeam(total, Operation::Join),
                       [&](auto all) { operation.Store(results, first_item + blockIdx.x, all); });
}

template <typename T, typename Operation>
hipError_t LaunchReduction(const Handle& handle, const Call& call, Operand x, Operand y,
                           const Operation& operation, void* results) {
  using Total = Operation::Total;
  constexpr int64_t kUsualRows = 32;
  constexpr int64_t kMostBlocks = 8192;
  constexpr int64_t kMostPartials = 1 << 17;
  const int64_t shares = DivideUp(call.n, int64_t{kTeams} * kTeam * kPack<T>);
  const auto rows =
      static_cast<unsigned>(std::max(std::min(shares, kUsualRows), DivideUp(shares, kMostBlocks)));
  const auto blocks = static_cast<unsigned>(DivideUp(shares, rows));
  const int64_t most_items = std::min({call.count, kMostRows, kMostPartials / blocks});
  const auto run = [&](void* scratch) {
    auto* partials = static_cast<Total*>(scratch);
    return ForEachGrid(call.count, most_items, [&](int64_t first, unsigned items) {
      const hipError_t error =
          ForLayout<T>(handle, x, y, [&]<Layout kLayout>(std::integral_constant<Layout, kLayout>) {
            return Launch(handle, ReduceKernel<kLayout, T, Operation>, dim3(blocks, items),
                          kTeam * kTeams, operation, x, y, call.n, rows, first, partials, results);
          });
      if (error != hipSuccess || !partials) return error;
      return Launch(handle, JoinKernel<Operation>, items, kTeam * kTeams, operation, partials,
                    blocks, first, results);
    });
  };
  return blocks == 1 ? run(nullptr) : WithScratch(handle, most_items * blocks * sizeof(Total), run);
}

// Checks the call and runs it. An empty vector gives zero.
template <typename T, typename Operation>
hipblasStatus_t Reduce(const Call& call, Operand x, Operand y, const Operation& operation,
                       void* results, size_t result_bytes) {
  if (!call.handle) return HIPBLAS_STATUS_NOT_INITIALIZED;
  if (call.count <= 0) return HIPBLAS_STATUS_SUCCESS;
  if (!results || (call.n > 0 && (x.is_null() || y.is_null()))) return HIPBLAS_STATUS_INVALID_VALUE;
  const Handle& handle = *static_cast<const Handle*>(call.handle);
  const size_t bytes = call.count * result_bytes;
  if (call.n <= 0) return Translate(DeliverZeros(handle, results, bytes));
  return Translate(Deliver(handle, results, bytes, [&](void* place) {
    return LaunchReduction<T>(handle, call, x, y, operation, place);
  }));
}

// The reference's asum and amax take a vector with no positive increment for an empty one.
inline Call OnlyForwards(Call call, const Operand& x) {
  if (x.increment <= 0) call.n = 0;
  return call;
}

}  // namespace tripod::blas

#endif  // TRIPOD_HIPBLAS_LEVEL1_REDUCE_H_
