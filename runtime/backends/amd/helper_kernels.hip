// The kernels that the runtime launches for itself. Plain clang builds them for every processor, so
// that copying needs no compiler at run time.

#include "runtime/backends/amd/helper_arguments.h"

#define TRIPOD_KERNEL(threads) \
  extern "C" __attribute__((global, amdgpu_flat_work_group_size(1, threads))) void

using tripod::amd::kMoveBytes;
using tripod::amd::kMoveThreads;
using tripod::amd::WordArguments;

// The grid may be smaller than the box. Global memory takes unaligned accesses.
TRIPOD_KERNEL(kMoveThreads) tripod_move(const tripod::amd::MoveArguments move) {
  using Piece = uint32_t __attribute__((vector_size(kMoveBytes), aligned(1)));
  const uint64_t first =
      (__builtin_amdgcn_workgroup_id_x() * kMoveThreads) + __builtin_amdgcn_workitem_id_x();
  const uint64_t step = uint64_t{__builtin_amdgcn_grid_size_x()} * kMoveBytes;
  for (uint64_t z = __builtin_amdgcn_workgroup_id_z(); z < move.slices;
       z += __builtin_amdgcn_grid_size_z()) {
    for (uint64_t y = __builtin_amdgcn_workgroup_id_y(); y < move.rows;
         y += __builtin_amdgcn_grid_size_y()) {
      char* to = move.to + (z * move.to_slice_pitch) + (y * move.to_pitch);
      const char* from = move.from + (z * move.from_slice_pitch) + (y * move.from_pitch);
      uint64_t x = first * kMoveBytes;
      for (; x + kMoveBytes <= move.width; x += step) {
        *reinterpret_cast<Piece*>(to + x) =
            move.from ? *reinterpret_cast<const Piece*>(from + x) : Piece{} + move.pattern;
      }
      for (; x < move.width; ++x)
        to[x] = move.from ? from[x] : static_cast<char>(move.pattern >> x % 4 * 8);
    }
  }
}

TRIPOD_KERNEL(1) tripod_word(const WordArguments word) {
  auto* wide = static_cast<uint64_t*>(word.address);
  auto* narrow = static_cast<uint32_t*>(word.address);
  if (word.kind == WordArguments::kWrite) {
    word.wide ? __atomic_store_n(wide, word.value, __ATOMIC_RELEASE)
              : __atomic_store_n(narrow, word.value, __ATOMIC_RELEASE);
    return;
  }
  while (true) {
    const uint64_t cell = word.mask & (word.wide ? __atomic_load_n(wide, __ATOMIC_ACQUIRE)
                                                 : __atomic_load_n(narrow, __ATOMIC_ACQUIRE));
    if ((word.kind == WordArguments::kAtLeast && cell >= word.value) ||
        (word.kind == WordArguments::kEqual && cell == word.value) ||
        (word.kind == WordArguments::kAnd && (cell & word.value) != 0) ||
        (word.kind == WordArguments::kNor && ((cell | word.value) & word.mask) != word.mask))
      return;
    __builtin_amdgcn_s_sleep(16);
  }
}

// Before MI300 and RDNA 3, AMD's library syncs a grid with a barrier in hardware.
#if defined(__GFX10__) || (defined(__GFX9__) && !defined(__gfx942__) && !defined(__gfx950__))
TRIPOD_KERNEL(1) tripod_start_barrier(uint32_t blocks) {
  __builtin_amdgcn_ds_gws_init(blocks - 1, 0);
}
#endif
