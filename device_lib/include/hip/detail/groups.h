// Cooperative groups: what any group can do, and the groups that are larger than a warp.

#ifndef TRIPOD_HIP_DETAIL_GROUPS_H_
#define TRIPOD_HIP_DETAIL_GROUPS_H_

#include <hip/hip_runtime.h>

#define __TRIPOD_METHOD __device__ __forceinline__

// Each round flips the counter's top bit and leaves the rest at zero, so it needs no resetting.
__TRIPOD_DEVICE void __tripod_grid_barrier() {
  const unsigned top = 1U << 31;
  unsigned* counter = __tripod_grid_counter();
  if (!counter) {
    __tripod_assert_fail("the kernel was launched by hipLaunchCooperativeKernel", __FILE__,
                         __LINE__, "grid_group::sync");
  }
  __syncthreads();
  if ((threadIdx.x | threadIdx.y | threadIdx.z) == 0) {
    const unsigned others = gridDim.x * gridDim.y * gridDim.z - 1;
    const unsigned share = (blockIdx.x | blockIdx.y | blockIdx.z) == 0 ? top - others : 1;
    const unsigned before =
        __hip_atomic_fetch_add(counter, share, __ATOMIC_RELEASE, __HIP_MEMORY_SCOPE_AGENT);
    while ((before ^ __hip_atomic_load(counter, __ATOMIC_ACQUIRE, __HIP_MEMORY_SCOPE_AGENT)) <
           top) {
    }
  }
  __syncthreads();
}

using lane_mask = unsigned long long;

namespace cooperative_groups {
namespace internal {
enum group_type {
  cg_invalid,
  cg_multi_grid,
  cg_grid,
  cg_workgroup,
  cg_tiled_group,
  cg_coalesced_group
};
}

// A group of any kind. What a kernel does not ask for is optimised away.
class thread_group {
 public:
  __TRIPOD_METHOD unsigned num_threads() const { return __size; }
  __TRIPOD_METHOD unsigned size() const { return __size; }
  __TRIPOD_METHOD unsigned thread_rank() const { return __rank; }
  __TRIPOD_METHOD unsigned cg_type() const { return __type; }
  __TRIPOD_METHOD bool is_valid() const {
    return __type == internal::cg_grid ? __tripod_grid_counter() != nullptr
                                       : __type != internal::cg_multi_grid;
  }

  __TRIPOD_METHOD void sync() const {
    if (__type == internal::cg_multi_grid) {
      __tripod_assert_fail("the kernel was launched by hipLaunchCooperativeKernelMultiDevice",
                           __FILE__, __LINE__, "multi_grid_group::sync");
    }
    if (__type == internal::cg_grid) return __tripod_grid_barrier();
    if (__type == internal::cg_workgroup) return __syncthreads();
    __syncwarp();
  }

  // The rest is the implementation's.
  __TRIPOD_METHOD thread_group(internal::group_type type, unsigned threads, unsigned rank,
                               unsigned long long lanes = 0)
      : __type(type), __size(threads), __rank(rank), __lanes(lanes) {}

  internal::group_type __type;
  unsigned __size;
  unsigned __rank;
  unsigned long long __lanes;  // Of a part of a warp.
};

class thread_block : public thread_group {
 public:
  __TRIPOD_METHOD thread_block() : thread_group(internal::cg_workgroup, size(), thread_rank()) {}

  __TRIPOD_DEVICE dim3 group_index() { return blockIdx; }
  __TRIPOD_DEVICE dim3 thread_index() { return threadIdx; }
  __TRIPOD_DEVICE dim3 group_dim() { return blockDim; }
  __TRIPOD_DEVICE unsigned num_threads() { return blockDim.x * blockDim.y * blockDim.z; }
  __TRIPOD_DEVICE unsigned size() { return num_threads(); }
  __TRIPOD_DEVICE unsigned thread_rank() {
    return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  }
  __TRIPOD_DEVICE bool is_valid() { return true; }
  __TRIPOD_DEVICE void sync() { __syncthreads(); }
};

// Valid, and able to sync, only under hipLaunchCooperativeKernel.
class grid_group : public thread_group {
 public:
  __TRIPOD_METHOD grid_group()
      : thread_group(internal::cg_grid, gridDim.x * gridDim.y * gridDim.z * thread_block::size(),
                     ((blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x) *
                             thread_block::size() +
                         thread_block::thread_rank()) {}

  __TRIPOD_METHOD dim3 group_dim() const { return gridDim; }
};

// The grids of one launch on several devices. The runtime refuses such a launch, so this group is
// the kernel's own grid, and is never valid.
class multi_grid_group : public thread_group {
 public:
  __TRIPOD_METHOD multi_grid_group()
      : thread_group(internal::cg_multi_grid, grid_group().size(), grid_group().thread_rank()) {}

  __TRIPOD_METHOD unsigned num_grids() const { return 1; }
  __TRIPOD_METHOD unsigned grid_rank() const { return 0; }
};

__TRIPOD_DEVICE thread_block this_thread_block() { return {}; }
__TRIPOD_DEVICE grid_group this_grid() { return {}; }
__TRIPOD_DEVICE multi_grid_group this_multi_grid() { return {}; }
__TRIPOD_DEVICE thread_group this_thread() {
  return {internal::cg_coalesced_group, 1, 0, __lanemask_eq()};
}

template <typename Group>
__TRIPOD_DEVICE unsigned group_size(const Group& group) {
  return group.size();
}
template <typename Group>
__TRIPOD_DEVICE unsigned thread_rank(const Group& group) {
  return group.thread_rank();
}
template <typename Group>
__TRIPOD_DEVICE bool is_valid(const Group& group) {
  return group.is_valid();
}
template <typename Group>
__TRIPOD_DEVICE void sync(const Group& group) {
  group.sync();
}

}  // namespace cooperative_groups

#endif  // TRIPOD_HIP_DETAIL_GROUPS_H_
