// The lane, barrier and coordinate builtins of AMD GPUs that libraries commonly use, for every
// target. __builtin_amdgcn_fence and the atomic ones are portable as clang gives them.

#ifndef TRIPOD_HIP_DETAIL_AMD_BUILTINS_H_
#define TRIPOD_HIP_DETAIL_AMD_BUILTINS_H_

#include <hip/detail/warp.h>

template <typename T>
__TRIPOD_DEVICE T __hip_readfirstlane(T value) {
  return __tripod_read_lane(value, __builtin_ctzll(__activemask()));
}

// Reads from the lane `address` / 4.
__TRIPOD_DEVICE unsigned __hip_ds_bpermute(int address, unsigned value) {
  return __tripod_shuffle(value, (unsigned)address / 4);
}

// Writes to the lane `address` / 4. The highest writer wins, and a lane with none gets 0.
__TRIPOD_DEVICE unsigned __hip_ds_permute(int address, unsigned value) {
  unsigned received = 0;
  for (unsigned long long left = __activemask(); left != 0; left &= left - 1) {
    const unsigned writer = __builtin_ctzll(left);
    const unsigned sent = __tripod_shuffle(value, writer);
    if (__tripod_shuffle(address, writer) / 4 % warpSize == __lane_id()) received = sent;
  }
  return received;
}

// Another lane's `value`, or `fallback` if `source` is not an active lane.
template <typename T>
__TRIPOD_DEVICE T __tripod_read_active(T value, int source, T fallback) {
  const bool active = (__activemask() >> (source & 63) & 1) != 0 && (unsigned)source < 64;
  const T read = __tripod_read_lane(value, source);
  return active ? read : fallback;
}

// The lane of this one's four that two bits of `pattern` choose.
__TRIPOD_DEVICE int __tripod_lane_in_quad(int pattern) {
  return (int)(__lane_id() & ~3U) + (pattern >> __lane_id() % 4 * 2 & 3);
}

template <int kPattern>
__TRIPOD_DEVICE unsigned __hip_ds_swizzle_N(unsigned value) {
  static_assert(kPattern < 0xc000, "ds_swizzle's rotating and FFT modes are not supported");
  const int masked =
      ((__lane_id() & (kPattern | 32)) | (kPattern >> 5 & 31)) ^ (kPattern >> 10 & 31);
  return __tripod_read_active(value, kPattern >= 0x8000 ? __tripod_lane_in_quad(kPattern) : masked,
                              0U);
}

// The lane that a DPP control reads, or a negative number for none. A row is 16 lanes.
template <int kControl>
__TRIPOD_DEVICE int __tripod_dpp_source() {
  static_assert(kControl < 0x130 || (kControl < 0x140 && kControl % 4 == 0) ||
                    (kControl >= 0x140 && kControl <= 0x143) ||
                    (kControl >= 0x150 && kControl < 0x170),
                "unknown DPP control");
  const int lane = __lane_id();
  const int row = lane & ~15;
  const int n = kControl & 15;
  if (kControl < 0x100) return __tripod_lane_in_quad(kControl);
  if (kControl < 0x110) return lane % 16 + n < 16 ? lane + n : -1;
  if (kControl < 0x120) return lane % 16 >= n ? lane - n : -1;
  if (kControl < 0x130) return row + ((lane - n) & 15);
  if (kControl == 0x130) return lane + 1;
  if (kControl == 0x134) return (lane + 1) % warpSize;
  if (kControl == 0x138) return lane - 1;
  if (kControl == 0x13c) return (lane - 1) & (warpSize - 1);
  if (kControl == 0x140) return lane ^ 15;
  if (kControl == 0x141) return lane ^ 7;
  if (kControl == 0x142) return row - 1;
  if (kControl == 0x143) return lane < 32 ? -1 : 31;
  return kControl < 0x160 ? row + n : lane ^ n;
}

template <int kControl, int kRows, int kBanks, bool kZeroIfInvalid, typename Old, typename T>
__TRIPOD_DEVICE T __tripod_update_dpp(Old old, T value) {
  const T read =
      __tripod_read_active(value, __tripod_dpp_source<kControl>(), kZeroIfInvalid ? T() : (T)old);
  return (kRows >> __lane_id() / 16 & kBanks >> __lane_id() / 4 % 4 & 1) != 0 ? read : (T)old;
}

template <int kControl, int kRows, int kBanks, bool kZeroIfInvalid>
__TRIPOD_DEVICE int __hip_move_dpp_N(int value) {
  return __tripod_update_dpp<kControl, kRows, kBanks, kZeroIfInvalid>(0, value);
}

#define __TRIPOD_ON_FLOAT(call) \
  __builtin_bit_cast(float, call(address, __builtin_bit_cast(unsigned, value)))
__TRIPOD_DEVICE float __hip_ds_bpermutef(int address, float value) {
  return __TRIPOD_ON_FLOAT(__hip_ds_bpermute);
}
__TRIPOD_DEVICE float __hip_ds_permutef(int address, float value) {
  return __TRIPOD_ON_FLOAT(__hip_ds_permute);
}
#undef __TRIPOD_ON_FLOAT

#define __hip_ds_swizzle(value, pattern) __hip_ds_swizzle_N<(pattern)>(value)
#define __hip_ds_swizzlef(value, pattern) \
  __builtin_bit_cast(float, __hip_ds_swizzle(__builtin_bit_cast(unsigned, (float)(value)), pattern))
#define __hip_move_dpp(value, control, rows, banks, zero) \
  __hip_move_dpp_N<(control), (rows), (banks), (zero)>(value)

// Function-like, so that __has_builtin still sees the names.
#define __builtin_amdgcn_ballot_w32(predicate) ((unsigned)__tripod_ballot(predicate))
#define __builtin_amdgcn_ballot_w64(predicate) ((unsigned long)__tripod_ballot(predicate))
#define __builtin_amdgcn_read_exec() ((unsigned long)__activemask())
#define __builtin_amdgcn_read_exec_lo() ((unsigned)__activemask())
#define __builtin_amdgcn_read_exec_hi() ((unsigned)(__activemask() >> 32))
#define __builtin_amdgcn_mbcnt_lo(...) __mbcnt_lo(__VA_ARGS__)
#define __builtin_amdgcn_mbcnt_hi(...) __mbcnt_hi(__VA_ARGS__)
#define __builtin_amdgcn_readfirstlane(...) __hip_readfirstlane<int>(__VA_ARGS__)
#define __builtin_amdgcn_readlane(...) __tripod_read_lane<int>(__VA_ARGS__)
#define __builtin_amdgcn_ds_bpermute(...) ((int)__hip_ds_bpermute(__VA_ARGS__))
#define __builtin_amdgcn_ds_permute(...) ((int)__hip_ds_permute(__VA_ARGS__))
#define __builtin_amdgcn_ds_swizzle(value, pattern) ((int)__hip_ds_swizzle(value, pattern))
#define __builtin_amdgcn_update_dpp(old, value, control, rows, banks, zero) \
  __tripod_update_dpp<(control), (rows), (banks), (zero)>(old, value)
#define __builtin_amdgcn_mov_dpp(...) __builtin_amdgcn_update_dpp(0, __VA_ARGS__)
#define __builtin_amdgcn_wavefrontsize() ((unsigned)warpSize)

#define __builtin_amdgcn_s_barrier() __tripod_barrier()
#define __builtin_amdgcn_wave_barrier() __tripod_warp_barrier()
// Elsewhere, memory needs no waiting for, and the scheduler takes no hints.
#define __builtin_amdgcn_s_waitcnt(counts) __atomic_signal_fence(__ATOMIC_SEQ_CST)
#define __builtin_amdgcn_s_sleep(time) ((void)(time))
#define __builtin_amdgcn_s_setprio(priority) ((void)(priority))
#define __builtin_amdgcn_sched_barrier(mask) ((void)(mask))

#define __builtin_amdgcn_workitem_id_x() __tripod_thread_id(0)
#define __builtin_amdgcn_workitem_id_y() __tripod_thread_id(1)
#define __builtin_amdgcn_workitem_id_z() __tripod_thread_id(2)
#define __builtin_amdgcn_workgroup_id_x() __tripod_block_id(0)
#define __builtin_amdgcn_workgroup_id_y() __tripod_block_id(1)
#define __builtin_amdgcn_workgroup_id_z() __tripod_block_id(2)

#endif  // TRIPOD_HIP_DETAIL_AMD_BUILTINS_H_
