// What programs from HIP's first years expect. Their kernels take a leading hipLaunchParm, and are
// launched by hipLaunchKernel(kernel, grid, block, shared_bytes, stream, arguments...).

#ifndef TRIPOD_HIP_DETAIL_EARLY_HIP_H_
#define TRIPOD_HIP_DETAIL_EARLY_HIP_H_

#include <hip/hip_runtime_api.h>

// On the NVIDIA platform, CUDA's own header may define it.
#ifdef __HIP_PLATFORM_AMD__
#define CUDA_SUCCESS hipSuccess
#endif

typedef int hipLaunchParm;

#if defined(__HIP__) || defined(__CUDACC__)

template <typename... Parameters, typename... Arguments>
inline void hipLaunchKernel(void (*kernel)(hipLaunchParm, Parameters...), dim3 grid, dim3 block,
                            size_t shared_bytes, hipStream_t stream, Arguments... arguments) {
  kernel<<<grid, block, shared_bytes, stream>>>(0, arguments...);
}

// No function can take a template kernel whose arguments are yet to be deduced, so that needs a
// macro. It leaves calls of up to six arguments to the functions, of which one is today's. And it
// is defined only from where a source first names hipLaunchParm, so that others never meet it.
#undef hipLaunchKernel
#define hipLaunchKernel(kernel, ...) \
  __TRIPOD_BY_SIXTH(__VA_ARGS__, , , , , , )((kernel), __VA_ARGS__)
#define __TRIPOD_BY_SIXTH(a, b, c, d, e, sixth, ...) __TRIPOD_CHOOSE_LAUNCH(sixth)
#define __TRIPOD_CHOOSE_LAUNCH(...) __TRIPOD_LAUNCH_BY##__VA_OPT__(_MACRO)
#define __TRIPOD_LAUNCH_BY_MACRO(kernel, grid, block, shared_bytes, stream, ...) \
  kernel<<<(grid), (block), (shared_bytes), (stream)>>>(0, __VA_ARGS__)
#pragma push_macro("hipLaunchKernel")
#undef hipLaunchKernel
#if defined(HIP_API_PER_THREAD_DEFAULT_STREAM) && defined(__HIP_PLATFORM_AMD__)
#define hipLaunchKernel hipLaunchKernel_spt
#define __TRIPOD_LAUNCH_BY hipLaunchKernel_spt
#else
#define __TRIPOD_LAUNCH_BY (hipLaunchKernel)
#endif
#define hipLaunchParm \
  _Pragma("pop_macro(\"hipLaunchKernel\")") _Pragma("push_macro(\"hipLaunchKernel\")") hipLaunchParm

#endif

#endif  // TRIPOD_HIP_DETAIL_EARLY_HIP_H_
