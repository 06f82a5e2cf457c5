// The abstract functions of hip/detail/builtins.h on AMD GPUs.

#include "device_lib/targets/amdgpu.h"

using tripod::amdgpu::Assertion;
using tripod::amdgpu::Hidden;

// Clang's builtin wants to know the wave's size, and the intrinsic serves both.
unsigned long long WideBallot(bool predicate) __asm__("llvm.amdgcn.ballot.i64");

namespace {

unsigned Pick(int dimension, unsigned x, unsigned y, unsigned z) {
  if (dimension == 0) return x;
  return dimension == 1 ? y : z;
}

template <unsigned kRegister, unsigned kFirstBit, unsigned kBits>
unsigned HardwareField() {
  return __builtin_amdgcn_s_getreg((kBits - 1) << 11 | kFirstBit << 6 | kRegister);
}

void CopyText(char* to, const char* from) {
  for (unsigned i = 0; i + 1 < Assertion::kLongestText && from[i] != '\0'; ++i) to[i] = from[i];
}

[[clang::loader_uninitialized]] __attribute__((address_space(3))) unsigned barrier_count;

}  // namespace

extern "C" {

unsigned __tripod_thread_id(int dimension) {
  return Pick(dimension, __builtin_amdgcn_workitem_id_x(), __builtin_amdgcn_workitem_id_y(),
              __builtin_amdgcn_workitem_id_z());
}

unsigned __tripod_block_id(int dimension) {
  return Pick(dimension, __builtin_amdgcn_workgroup_id_x(), __builtin_amdgcn_workgroup_id_y(),
              __builtin_amdgcn_workgroup_id_z());
}

unsigned __tripod_block_size(int dimension) { return Hidden().group_size[dimension]; }
unsigned __tripod_grid_size(int dimension) { return Hidden().block_count[dimension]; }

unsigned __tripod_lane_id() {
  const unsigned low = __builtin_amdgcn_mbcnt_lo(~0U, 0);
  const unsigned lane = __tripod_warp_size == 32 ? low : __builtin_amdgcn_mbcnt_hi(~0U, low);
  __builtin_assume(lane < __tripod_warp_size);
  return lane;
}

void __tripod_barrier() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}

// Any wave may have returned, so every one clears the count.
unsigned __tripod_counting_barrier(bool predicate) {
  __tripod_barrier();
  barrier_count = 0;
  __tripod_barrier();
  if (predicate)
    __scoped_atomic_fetch_add(&barrier_count, 1, __ATOMIC_RELAXED, __MEMORY_SCOPE_WRKGRP);
  __tripod_barrier();
  return barrier_count;
}

// The unit's place in its shader array, that array, its engine and its die. There are gaps.
unsigned __tripod_unit_id() {
  constexpr unsigned kId = 4;
  constexpr unsigned kDieId = 20;
  constexpr unsigned kRdnaId = 23;
  if (__tripod_amd_version >= 0x1000) {
    return HardwareField<kRdnaId, 10, 4>() | HardwareField<kRdnaId, 16, 1>() << 4 |
           HardwareField<kRdnaId, 18, 3>() << 5;
  }
  if (__tripod_amd_version < 0x942) return HardwareField<kId, 8, 8>();
  return HardwareField<kId, 8, 7>() | HardwareField<kDieId, 0, 4>() << 7;
}

unsigned* __tripod_grid_counter() {
  return Hidden().grid_sync ? Hidden().grid_sync->counters : nullptr;
}

unsigned long long __tripod_ballot(bool predicate) { return WideBallot(predicate); }

unsigned __tripod_shuffle(unsigned value, unsigned source_lane) {
  return __builtin_amdgcn_ds_bpermute(static_cast<int>(source_lane % __tripod_warp_size * 4),
                                      static_cast<int>(value));
}

void __tripod_warp_barrier() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
  __builtin_amdgcn_wave_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}

// A trap stops every wave of the queue, so none traps before the first failure is written down.
[[gnu::noinline, gnu::cold]] void __tripod_assert_fail(const char* condition, const char* file,
                                                       unsigned line, const char* function) {
  tripod::amdgpu::Services& services = *Hidden().services;
  Assertion& assertion = *services.assertion;
  if (__scoped_atomic_fetch_add(&services.failures, 1, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE) ==
      0) {
    assertion.line = line;
    for (int i = 0; i < 3; ++i) {
      assertion.block[i] = __tripod_block_id(i);
      assertion.thread[i] = __tripod_thread_id(i);
    }
    CopyText(assertion.condition, condition);
    CopyText(assertion.file, file);
    CopyText(assertion.function, function);
    __atomic_store_n(&assertion.complete, 1, __ATOMIC_RELEASE);
  }
  __builtin_amdgcn_wave_barrier();
  while (__atomic_load_n(&assertion.complete, __ATOMIC_ACQUIRE) == 0) __builtin_amdgcn_s_sleep(8);
  __builtin_trap();
}

}  // extern "C"
