// Work-items' places, barriers, and the functions of sub-groups, which are warps.

#ifndef TRIPOD_DEVICE_LIB_OPENCL_WORK_ITEMS_H_
#define TRIPOD_DEVICE_LIB_OPENCL_WORK_ITEMS_H_

#include "device_lib/opencl/abi.h"
#include "device_lib/opencl/math.h"

// `which` is a constant LaunchValue. The compiler replaces each call with the kernel's parameter.
extern "C" __attribute__((const)) unsigned long __tripod_launch_value(int which);

namespace tripod::opencl {

#define TRIPOD_BY_DIMENSION(name, function, first, otherwise)                                  \
  inline unsigned long name(unsigned d) {                                                      \
    const unsigned long x = function(first), y = function(first + 1), z = function(first + 2); \
    return d == 0 ? x : d == 1 ? y : d == 2 ? z : otherwise;                                   \
  }

// clang-format off
TRIPOD_BY_DIMENSION(get_local_id, __tripod_thread_id, 0, 0)
TRIPOD_BY_DIMENSION(get_local_size, __tripod_block_size, 0, 1)
TRIPOD_BY_DIMENSION(get_enqueued_local_size, __tripod_block_size, 0, 1)
TRIPOD_BY_DIMENSION(get_global_offset, __tripod_launch_value, kOffset, 0)
TRIPOD_BY_DIMENSION(get_num_groups, __tripod_launch_value, kGroups, 1)
TRIPOD_BY_DIMENSION(FirstGroup, __tripod_launch_value, kFirstGroup, 0)
TRIPOD_BY_DIMENSION(BlockId, __tripod_block_id, 0, 0)
// clang-format on

inline unsigned get_work_dim() { return __tripod_launch_value(kDimensions); }
inline unsigned long get_group_id(unsigned d) { return FirstGroup(d) + BlockId(d); }
inline unsigned long get_global_size(unsigned d) { return get_num_groups(d) * get_local_size(d); }
inline unsigned long FromOffset(unsigned d) {
  return get_group_id(d) * get_local_size(d) + get_local_id(d);
}
inline unsigned long get_global_id(unsigned d) { return get_global_offset(d) + FromOffset(d); }
inline unsigned long get_global_linear_id() {
  return (FromOffset(2) * get_global_size(1) + FromOffset(1)) * get_global_size(0) + FromOffset(0);
}
inline unsigned long get_local_linear_id() {
  return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
}
inline unsigned GroupSize() { return blockDim.x * blockDim.y * blockDim.z; }

inline void barrier(unsigned) { __tripod_barrier(); }
inline void work_group_barrier(unsigned, int = 0) { __tripod_barrier(); }
inline void sub_group_barrier(unsigned, int = 0) { __tripod_warp_barrier(); }

inline void mem_fence(unsigned flags) {
  constexpr unsigned kLocalFence = 1;
  flags == kLocalFence ? __threadfence_block() : __threadfence();
}
inline void read_mem_fence(unsigned flags) { mem_fence(flags); }
inline void write_mem_fence(unsigned flags) { mem_fence(flags); }

inline unsigned get_sub_group_local_id() { return __tripod_lane_id(); }
inline unsigned get_sub_group_id() { return get_local_linear_id() / warpSize; }
inline unsigned get_max_sub_group_size() { return min(GroupSize(), unsigned(warpSize)); }
inline unsigned get_sub_group_size() {
  return min(GroupSize() - get_sub_group_id() * warpSize, unsigned(warpSize));
}
inline unsigned get_num_sub_groups() { return (GroupSize() + warpSize - 1) / warpSize; }
inline unsigned get_enqueued_num_sub_groups() { return get_num_sub_groups(); }

inline int sub_group_all(int holds) { return __all(holds); }
inline int sub_group_any(int holds) { return __any(holds); }
template <typename T>
T sub_group_broadcast(T x, unsigned lane) {
  return __shfl(x, lane);
}
template <typename T>
T sub_group_shuffle(T x, unsigned lane) {
  return __shfl(x, lane);
}
template <typename T>
T sub_group_shuffle_xor(T x, unsigned flipped) {
  return __shfl_xor(x, flipped);
}
template <typename T>
T sub_group_shuffle_up(T x, unsigned distance) {
  return __shfl_up(x, distance);
}
template <typename T>
T sub_group_shuffle_down(T x, unsigned distance) {
  return __shfl_down(x, distance);
}

template <typename T>
T Sum(T x, T y) {
  if constexpr (__is_integral(T)) {
    return BitsOf(x) + BitsOf(y);
  } else {
    return x + y;
  }
}

template <typename T>
T Extreme(bool most) {
  if constexpr (__is_integral(T)) {
    return most ? kMost<T> : kLeast<T>;
  } else {
    return most ? __builtin_inf() : -__builtin_inf();
  }
}

#define TRIPOD_COLLECTIVES(name, combine, identity)                              \
  template <typename T>                                                          \
  T sub_group_scan_inclusive_##name(T x) {                                       \
    for (unsigned step = 1; step < warpSize; step *= 2) {                        \
      const T before = __shfl_up(x, step);                                       \
      x = __tripod_lane_id() >= step ? combine(before, x) : x;                   \
    }                                                                            \
    return x;                                                                    \
  }                                                                              \
  template <typename T>                                                          \
  T sub_group_scan_exclusive_##name(T x) {                                       \
    const T before = __shfl_up(sub_group_scan_inclusive_##name(x), 1);           \
    return __tripod_lane_id() == 0 ? identity : before;                          \
  }                                                                              \
  template <typename T>                                                          \
  T sub_group_reduce_##name(T x) {                                               \
    return __shfl(sub_group_scan_inclusive_##name(x), get_sub_group_size() - 1); \
  }

TRIPOD_COLLECTIVES(add, Sum, T{0})
TRIPOD_COLLECTIVES(min, min, Extreme<T>(true))
TRIPOD_COLLECTIVES(max, max, Extreme<T>(false))

}  // namespace tripod::opencl

#endif  // TRIPOD_DEVICE_LIB_OPENCL_WORK_ITEMS_H_
