// The warp functions of hip/detail/builtins.h on NVIDIA GPUs.

#include <hip/detail/reductions.h>

using Lanes = unsigned long long;

// The lanes that took the same path to the call. The compiler works them out.
extern "C" unsigned __tripod_converged_lanes();

namespace {

constexpr unsigned kLanes = 32;

// The operand of shfl that holds the segments' size, and their `last` lane or 0.
constexpr unsigned Segments(unsigned width, unsigned last) { return (kLanes - width) << 8 | last; }

// The instruction would take a larger distance modulo 32.
constexpr unsigned Distance(unsigned distance) { return distance < kLanes ? distance : 0; }

unsigned Members(Lanes lanes) { return static_cast<unsigned>(lanes) & __tripod_converged_lanes(); }

}  // namespace

extern "C" {

Lanes __tripod_ballot(bool predicate) {
  return __nvvm_vote_ballot_sync(__tripod_converged_lanes(), predicate);
}

unsigned __tripod_shuffle_index(unsigned value, unsigned index, unsigned width) {
  return __nvvm_shfl_sync_idx_i32(__tripod_converged_lanes(), value, index,
                                  Segments(width, kLanes - 1));
}

unsigned __tripod_shuffle(unsigned value, unsigned source_lane) {
  return __tripod_shuffle_index(value, source_lane, kLanes);
}

unsigned __tripod_shuffle_up(unsigned value, unsigned delta, unsigned width) {
  return __nvvm_shfl_sync_up_i32(__tripod_converged_lanes(), value, Distance(delta),
                                 Segments(width, 0));
}

unsigned __tripod_shuffle_down(unsigned value, unsigned delta, unsigned width) {
  return __nvvm_shfl_sync_down_i32(__tripod_converged_lanes(), value, Distance(delta),
                                   Segments(width, kLanes - 1));
}

unsigned __tripod_shuffle_xor(unsigned value, unsigned mask, unsigned width) {
  return __nvvm_shfl_sync_bfly_i32(__tripod_converged_lanes(), value, Distance(mask),
                                   Segments(width, kLanes - 1));
}

void __tripod_warp_barrier() { __nvvm_bar_warp_sync(__tripod_converged_lanes()); }

Lanes __tripod_match_any(Lanes lanes, unsigned long long value, bool wide) {
  return wide ? __nvvm_match_any_sync_i64(Members(lanes), value)
              : __nvvm_match_any_sync_i32(Members(lanes), static_cast<unsigned>(value));
}

bool __tripod_match_all(Lanes lanes, unsigned long long value, bool wide) {
  int all = 0;
  if (wide) {
    __nvvm_match_all_sync_i64p(Members(lanes), value, &all);
  } else {
    __nvvm_match_all_sync_i32p(Members(lanes), static_cast<unsigned>(value), &all);
  }
  return all != 0;
}

#define TRIPOD_REDUX(operation, instruction)                               \
  case __tripod_reduce_##operation:                                        \
    asm volatile("/* device_lib */ redux.sync." instruction " %0, %0, %1;" \
                 : "+r"(*value)                                            \
                 : "r"(Members(lanes)));                                   \
    return true

// The instruction came with sm_80.
bool __tripod_try_reduce(Lanes lanes, unsigned* value, int operation) {
  if (__nvvm_reflect("__CUDA_ARCH") < 800) return false;
  // NOLINTBEGIN(bugprone-branch-clone): the check does not read assembly.
  switch (operation) {
    TRIPOD_REDUX(add, "add.s32");
    TRIPOD_REDUX(min, "min.s32");
    TRIPOD_REDUX(max, "max.s32");
    TRIPOD_REDUX(umin, "min.u32");
    TRIPOD_REDUX(umax, "max.u32");
    TRIPOD_REDUX(and, "and.b32");
    TRIPOD_REDUX(or, "or.b32");
    TRIPOD_REDUX(xor, "xor.b32");
    default:
      return false;
  }
  // NOLINTEND(bugprone-branch-clone)
}

}  // extern "C"
