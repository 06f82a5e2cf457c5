// The kernel of the routines that change vectors element by element.
//
// An operation says which vectors it uses, reads its scalars in Start(item), which returns whether
// there is anything to do, and is then called on each pair of elements.

#ifndef TRIPOD_HIPBLAS_LEVEL1_UPDATE_H_
#define TRIPOD_HIPBLAS_LEVEL1_UPDATE_H_

#include "hipblas/level1/vectors.h"

namespace tripod::blas {

enum Use : uint8_t { kReads = 1, kWrites = 2, kChanges = 3 };

template <typename Operation, typename Piece, typename Apply>
__device__ __forceinline__ void UpdatePiece(Piece& x, Piece& y, Apply apply) {
  Piece a = {};
  Piece b = {};
  if constexpr ((Operation::kX & kReads) != 0) a = x;
  if constexpr ((Operation::kY & kReads) != 0) b = y;
  apply(a, b);
  if constexpr ((Operation::kX & kWrites) != 0) x = a;
  if constexpr ((Operation::kY & kWrites) != 0) y = b;
}

// A block takes `iterations` rows in turn, and each thread one element or one pack of a row.
template <Layout kLayout, typename T, typename Operation>
__global__ void UpdateKernel(Operation operation, Operand xs, Operand ys, int64_t n,
                             int64_t iterations, int64_t first_item) {
  constexpr int kWidth = kLayout == Layout::kPacked ? kPack<T> : 1;
  const int64_t item = first_item + blockIdx.y;
  if (!operation.Start(item)) return;
  const Vector<kLayout, T> x(xs, item, n);
  const Vector<kLayout, T> y(ys, item, n);
  const int64_t row = int64_t{blockDim.x} * kWidth;
  const int64_t own = int64_t{threadIdx.x} * kWidth;
  int64_t start = blockIdx.x * iterations * row;
  const int64_t end = min(n, start + (iterations * row));
  if constexpr (kLayout == Layout::kPacked) {
    for (int64_t i = start + own; i + kWidth <= end; i += row) {
      UpdatePiece<Operation>(x.PackAt(i), y.PackAt(i), [&](Pack<T>& a, Pack<T>& b) {
        for (int k = 0; k < kWidth; ++k) operation(a.elements[k], b.elements[k]);
      });
    }
    start = end / kWidth * kWidth;
  } else {
    for (; start + row <= end; start += row)
      UpdatePiece<Operation>(x[start + own], y[start + own], operation);
  }
  if (const int64_t i = start + threadIdx.x; i < end) UpdatePiece<Operation>(x[i], y[i], operation);
}

// Runs `count` items from `first_item` on.
template <typename T, typename Operation>
hipError_t Update(const Handle& handle, int64_t n, int64_t count, Operand x, Operand y,
                  const Operation& operation, int64_t first_item = 0) {
  // One warp streams through a CPU's memory, and a GPU likes many short blocks.
  constexpr int64_t kCpuIterations = 512;
  constexpr unsigned kGpuThreads = 1024;
  constexpr int64_t kMostBlocks = 1 << 23;
  // Where every result goes to one place, each depends on the one before.
  const bool serial = ((Operation::kX & kWrites) != 0 && x.increment == 0) ||
                      ((Operation::kY & kWrites) != 0 && y.increment == 0);
  return ForLayout<T>(handle, x, y, [&]<Layout kLayout>(std::integral_constant<Layout, kLayout>) {
    const unsigned usual = handle.traits.runs_lanes_as_vectors ? handle.warp_size : kGpuThreads;
    const unsigned threads = serial ? 1 : usual;
    const int64_t rows =
        DivideUp(n, int64_t{threads} * (kLayout == Layout::kPacked ? kPack<T> : 1));
    const int64_t least = kLayout == Layout::kPacked ? 1 : kPack<T>;
    const int64_t iterations =
        serial ? rows
               : std::max(handle.traits.runs_lanes_as_vectors ? kCpuIterations : least,
                          DivideUp(rows, kMostBlocks));
    return ForEachGrid(count, kMostRows, [&](int64_t first, unsigned items) {
      return Launch(handle, UpdateKernel<kLayout, T, Operation>,
                    dim3(DivideUp(rows, iterations), items), threads, operation, x, y, n,
                    iterations, first_item + first);
    });
  });
}

// For an operation that treats real and imaginary parts alike: a dense complex vector is then a
// real one of twice the length.
template <typename T, typename Operation>
hipError_t UpdateParts(const Handle& handle, const Call& call, Operand x, Operand y,
                       const Operation& operation) {
  if (!kIsComplex<T> || x.increment != 1 || y.increment != 1)
    return Update<T>(handle, call.n, call.count, x, y, operation);
  x.stride *= 2;
  y.stride *= 2;
  return Update<Real<T>>(handle, 2 * call.n, call.count, x, y, operation);
}

// Runs Operation<S>, where S is the real or complex type that the call's scalars are computed in.
template <typename T, template <typename> class Operation>
hipError_t UpdateWith(const Handle& handle, const Call& call, Operand x, Operand y,
                      const auto&... scalars) {
  if constexpr (kIsComplex<T>) {
    if (call.scalar == call.element)
      return Update<T>(handle, call.n, call.count, x, y, Operation<T>{scalars...});
  }
  return UpdateParts<T>(handle, call, x, y, Operation<Wide<Real<T>>>{scalars...});
}

}  // namespace tripod::blas

#endif  // TRIPOD_HIPBLAS_LEVEL1_UPDATE_H_
