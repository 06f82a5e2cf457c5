// The kernel for a product of matrices. A block has a square tile of C, and steps through A and B
// in slabs. While it multiplies one slab in shared memory, the next is on its way into registers.

#ifndef TRIPOD_HIPBLAS_KERNELS_TILES_H_
#define TRIPOD_HIPBLAS_KERNELS_TILES_H_

#include "hipblas/kernels/output.h"

namespace tripod::blas {

// kSide by kSide threads have kEach by kEach elements each.
template <typename T, int kSide, int kEach, int kSlabDepth = 4 * kPack<T>>
struct Tiling {
  using Sum = T;
  static constexpr int kRun = kPack<T>;
  static constexpr int kRuns = kEach / kRun;  // Of a thread, along a side.
  static constexpr int kSideThreads = kSide;
  static constexpr int kThreads = kSide * kSide;
  static constexpr int kWidth = kSide * kEach;
  static constexpr int kDepth = kSlabDepth;

  // The extra pack spreads a column of it over the banks.
  using Slab = Pack<T>[kDepth][(kWidth / kRun) + 1];
};

// Brings slabs of A, or of B's transpose, into shared memory. A thread takes runs of elements that
// are neighbours in memory, along whichever axis that is.
template <typename In, typename Tiles>
class SlabLoader {
 public:
  __device__ SlabLoader(const Dense& matrix, int64_t item, int64_t top, int64_t rows, int64_t first)
      : matrix_(matrix), is_by_rows_(matrix.down != 1) {
    const int runs = (is_by_rows_ ? kDepth : kWidth) / kRun;
    const int along = is_by_rows_ ? threadIdx.x % (kDepth / kRun) : threadIdx.x % (kWidth / kRun);
    const int line = is_by_rows_ ? threadIdx.x / (kDepth / kRun) : threadIdx.x / (kWidth / kRun);
    row_ = is_by_rows_ ? line : along * kRun;
    depth_ = is_by_rows_ ? along * kRun : line;
    rows_ = static_cast<int>(min(rows - top, int64_t{kWidth}));
    const int64_t pitch = is_by_rows_ ? matrix.down : matrix.across;
    turn_step_ = Tiles::kThreads / runs * pitch;
    const In* corner = matrix.Start<In>(item) + (top * matrix.down) + (first * matrix.across);
    is_packed_ =
        (is_by_rows_ ? matrix.across == 1 : rows_ % kRun == 0) && HoldsPacks<kRun>(corner, pitch);
    next_ = corner + (row_ * matrix.down) + (depth_ * matrix.across);
  }

  // Reads the next slab, with zeros past the matrix's end, which is `left` columns on.
  __device__ void Fetch(int left) {
    const auto room = [&](int turn) {
      const bool has_line = is_by_rows_ ? RowOf(turn) < rows_ : DepthOf(turn) < left;
      return !has_line ? 0 : is_by_rows_ ? left - depth_ : rows_ - row_;
    };
    const bool is_inside = rows_ == kWidth && left >= kDepth;
    if (is_packed_ && is_inside) {
#pragma unroll
      for (int turn = 0; turn < kTurns; ++turn)
        held_[turn] = LoadPack<kRun>(next_ + (turn * turn_step_));
    } else if (kDepth != kWidth && is_inside && (!is_by_rows_ || matrix_.across == 1)) {
#pragma unroll
      for (int turn = 0; turn < kTurns; ++turn) {
#pragma unroll
        for (int e = 0; e < kRun; ++e) held_[turn].elements[e] = next_[(turn * turn_step_) + e];
      }
    } else if (kDepth == kWidth && is_packed_ && left % kRun == 0) {
#pragma unroll
      for (int turn = 0; turn < kTurns; ++turn)
        held_[turn] =
            room(turn) > 0 ? LoadPack<kRun>(next_ + (turn * turn_step_)) : Pack<In, kRun>();
    } else {
#pragma unroll
      for (int turn = 0; turn < kTurns; ++turn) {
#pragma unroll
        for (int e = 0; e < kRun; ++e)
          held_[turn].elements[e] =
              e < room(turn) ? next_[(turn * turn_step_) + (e * (is_by_rows_ ? matrix_.across : 1))]
                             : In();
      }
    }
    next_ += kDepth * matrix_.across;
  }

  __device__ void Store(Tiles::Slab& slab) const {
    Pack<Sum> runs[kTurns];
#pragma unroll
    for (int turn = 0; turn < kTurns; ++turn) {
#pragma unroll
      for (int e = 0; e < kRun; ++e)
        runs[turn].elements[e] = ConjugateIf(matrix_.is_conjugated, Widen(held_[turn].elements[e]));
    }
    if (is_by_rows_) {
#pragma unroll
      for (int turn = 0; turn < kTurns; ++turn) {
#pragma unroll
        for (int e = 0; e < kRun; ++e)
          reinterpret_cast<Sum*>(slab[depth_ + e])[RowOf(turn)] = runs[turn].elements[e];
      }
    } else {
#pragma unroll
      for (int turn = 0; turn < kTurns; ++turn)
        slab[DepthOf(turn)][static_cast<unsigned>(row_) / kRun] = runs[turn];
    }
  }

 private:
  using Sum = Tiles::Sum;
  static constexpr int kRun = Tiles::kRun;
  static constexpr int kWidth = Tiles::kWidth;
  static constexpr int kDepth = Tiles::kDepth;
  static constexpr int kTurns = kWidth * kDepth / kRun / Tiles::kThreads;

  // The first is for a matrix that is stored by rows, and the second for one that is not.
  [[nodiscard]] __device__ int RowOf(int turn) const { return row_ + (turn * (kWidth / kTurns)); }
  [[nodiscard]] __device__ int DepthOf(int turn) const {
    return depth_ + (turn * (kDepth / kTurns));
  }

  const Dense& matrix_;
  bool is_by_rows_;
  bool is_packed_;  // Its runs are aligned, and none straddles the last row.
  int row_;         // Of the thread's first run, within the slab.
  int depth_;
  int rows_;
  int64_t turn_step_;
  const In* next_;
  Pack<In, kRun> held_[kTurns];
};

// A thread's runs lie a whole row of threads apart, so that a warp reads shared memory densely.
template <typename Tiles>
class TileSums {
 public:
  // Adds the terms of kCount columns of the slabs.
  template <int kCount = Tiles::kDepth>
  __device__ void Add(const Tiles::Slab& a, const Tiles::Slab& b, int first = 0) {
#pragma unroll
    for (int step = 0; step < kCount; ++step) {
      const int depth = first + step;
      Pack<Sum> column[kRuns];
      Pack<Sum> row[kRuns];
#pragma unroll
      for (int run = 0; run < kRuns; ++run) {
        column[run] = a[depth][down_ + (run * kSide)];
        row[run] = b[depth][across_ + (run * kSide)];
      }
#pragma unroll
      for (int j = 0; j < kEach; ++j) {
#pragma unroll
        for (int i = 0; i < kEach; ++i)
          sums_[j][i] = Fma(column[i / kRun].elements[i % kRun], row[j / kRun].elements[j % kRun],
                            sums_[j][i]);
      }
    }
  }

  template <typename Out>
  __device__ void Put(const Output<Out>& output, int64_t top, int64_t left) const {
    const bool is_packed = !output.parts &&
                           (top + Tiles::kWidth <= output.m || output.m % kRun == 0) &&
                           output.c.down == 1 && HoldsPacks<kRun>(output.start, output.c.across);
    if (is_packed) {
      ForEachRun(top, left, [&](int64_t i, int64_t j, const Sum* sums) {
        if (i >= output.m || j >= output.n) return;
        Pack<Out, kRun> run = {};
        if (!Equals(output.beta.value, 0)) run = LoadPack<kRun>(&output.At(i, j));
#pragma unroll
        for (int e = 0; e < kRun; ++e) run.elements[e] = output.Finish(sums[e], run.elements[e]);
        reinterpret_cast<Pack<Out, kRun>&>(output.At(i, j)) = run;
      });
    } else {
      ForEachRun(top, left, [&](int64_t i, int64_t j, const Sum* sums) {
#pragma unroll
        for (int e = 0; e < kRun; ++e) {
          if (i + e < output.m && j < output.n) output.Put(i + e, j, sums[e]);
        }
      });
    }
  }

 private:
  using Sum = Tiles::Sum;
  static constexpr int kRun = Tiles::kRun;
  static constexpr int kRuns = Tiles::kRuns;
  static constexpr int kEach = kRun * kRuns;
  static constexpr int kSide = Tiles::kSideThreads;

  template <typename Function>
  __device__ __forceinline__ void ForEachRun(int64_t top, int64_t left, Function function) const {
#pragma unroll
    for (int j = 0; j < kEach; ++j) {
#pragma unroll
      for (int run = 0; run < kRuns; ++run)
        function(top + ((down_ + (run * kSide)) * kRun),
                 left + ((across_ + (j / kRun * kSide)) * kRun) + (j % kRun),
                 &sums_[j][run * kRun]);
    }
  }

  // Each 32 threads are 8 down and 4 across, which reads the fewest different packs.
  static constexpr int kDown = std::min(kSide, 8);
  const int down_ = (threadIdx.x % kDown) + (threadIdx.x / 32 % (kSide / kDown) * kDown);
  const int across_ = (threadIdx.x / kDown % 4) + (threadIdx.x / 32 / (kSide / kDown) * 4);
  Sum sums_[kEach][kEach] = {};
};

// With sums of four bytes, two blocks have room on a GPU's unit.
template <typename In, typename Out, typename Tiles>
__global__ __launch_bounds__(Tiles::kThreads, sizeof(Wide<Out>) == 4 ? 2 : 1) void TileKernel(
    Output<Out> output, Dense a, Dense b_transposed, int64_t first_item) {
  __shared__ typename Tiles::Slab a_slabs[2];
  __shared__ typename Tiles::Slab b_slabs[2];
  const int64_t item = first_item + blockIdx.y;
  const auto part = output.Start(item, blockIdx.z);
  const auto tiles_down = static_cast<unsigned>(DivideUp(output.m, Tiles::kWidth));
  const int64_t top = int64_t{blockIdx.x % tiles_down} * Tiles::kWidth;
  const int64_t left = int64_t{blockIdx.x / tiles_down} * Tiles::kWidth;
  TileSums<Tiles> sums;
  if (auto rest = static_cast<int>(part.end - part.first); rest > 0) {
    SlabLoader<In, Tiles> from_a(a, item, top, output.m, part.first);
    SlabLoader<In, Tiles> from_b(b_transposed, item, left, output.n, part.first);
    from_a.Fetch(rest);
    from_b.Fetch(rest);
#pragma unroll 1
    for (int side = 0; rest > 0; side ^= 1) {
      from_a.Store(a_slabs[side]);
      from_b.Store(b_slabs[side]);
      __syncthreads();
      rest -= Tiles::kDepth;
      if (rest > 0) {
        from_a.Fetch(rest);
        from_b.Fetch(rest);
      }
      sums.Add(a_slabs[side], b_slabs[side]);
    }
  }
  sums.Put(output, top, left);
}

inline constexpr int kOneSlabThreads = 64;

// For items of one tile and one slab, of which a block may have several.
template <typename In, typename Out, typename Tiles>
__global__ __launch_bounds__(kOneSlabThreads) void OneSlabKernel(Output<Out> output, Dense a,
                                                                 Dense b_transposed, int64_t end,
                                                                 int64_t first_item) {
  constexpr int kItems = kOneSlabThreads / Tiles::kThreads;
  constexpr int kTogether = 8;
  __shared__ typename Tiles::Slab a_slabs[kItems];
  __shared__ typename Tiles::Slab b_slabs[kItems];
  const int64_t item = first_item + (int64_t{blockIdx.x} * kItems) + threadIdx.y;
  const int terms = item < end ? static_cast<int>(output.Start(item, 0).end) : 0;
  if (terms > 0) {
    SlabLoader<In, Tiles> from_a(a, item, 0, output.m, 0);
    SlabLoader<In, Tiles> from_b(b_transposed, item, 0, output.n, 0);
    from_a.Fetch(terms);
    from_b.Fetch(terms);
    from_a.Store(a_slabs[threadIdx.y]);
    from_b.Store(b_slabs[threadIdx.y]);
  }
  __syncthreads();
  TileSums<Tiles> sums;
#pragma unroll 1
  for (int first = 0; first < terms; first += kTogether)
    sums.template Add<kTogether>(a_slabs[threadIdx.y], b_slabs[threadIdx.y], first);
  if (item < end) sums.Put(output, 0, 0);
}

}  // namespace tripod::blas

#endif  // TRIPOD_HIPBLAS_KERNELS_TILES_H_
