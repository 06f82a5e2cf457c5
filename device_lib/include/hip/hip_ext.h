// Launches between two events.

#ifndef TRIPOD_HIP_HIP_EXT_H_
#define TRIPOD_HIP_HIP_EXT_H_

#include <hip/hip_runtime.h>

#ifdef __cplusplus

template <typename... Parameters, typename... Arguments>
inline void hipExtLaunchKernelGGL(void (*kernel)(Parameters...), const dim3& grid,
                                  const dim3& block, uint32_t shared_bytes, hipStream_t stream,
                                  hipEvent_t start, hipEvent_t stop, uint32_t flags,
                                  Arguments... arguments) {
  __tripod_arguments<Parameters...>::__pass(
      [&](void** addresses) {
        return hipExtLaunchKernel((const void*)kernel, grid, block, addresses, shared_bytes, stream,
                                  start, stop, (int)flags);
      },
      arguments...);
}

// For a template kernel, whose arguments follow from those of the launch.
template <typename... Arguments, typename Kernel = void (*)(Arguments...)>
inline void hipExtLaunchKernelGGL(Kernel kernel, const dim3& grid, const dim3& block,
                                  uint32_t shared_bytes, hipStream_t stream, hipEvent_t start,
                                  hipEvent_t stop, uint32_t flags, Arguments... arguments) {
  hipExtLaunchKernelGGL(kernel, grid, block, shared_bytes, stream, start, stop, flags,
                        arguments...);
}

#endif  // __cplusplus

#endif  // TRIPOD_HIP_HIP_EXT_H_
