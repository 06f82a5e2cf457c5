// C++ overloads of the host API for kernels, pools and textures.

#ifndef TRIPOD_HIP_DETAIL_API_OVERLOADS_H_
#define TRIPOD_HIP_DETAIL_API_OVERLOADS_H_

#ifdef __cplusplus

#include <hip/detail/texels.h>
#ifndef __HIP_PLATFORM_NVIDIA__
#include <hip/detail/texture_reference.h>
#endif

extern "C++" {

template <typename __T>
inline hipError_t hipMallocAsync(__T** pointer, size_t bytes, hipStream_t stream) {
  return hipMallocAsync((void**)pointer, bytes, stream);
}
template <typename __T>
inline hipError_t hipMallocFromPoolAsync(__T** pointer, size_t bytes, hipMemPool_t pool,
                                         hipStream_t stream) {
  return hipMallocFromPoolAsync((void**)pointer, bytes, pool, stream);
}
template <typename __T>
inline hipError_t hipMallocAsync(__T** pointer, size_t bytes, hipMemPool_t pool,
                                 hipStream_t stream) {
  return hipMallocFromPoolAsync((void**)pointer, bytes, pool, stream);
}

template <typename Kernel>
inline hipError_t hipLaunchCooperativeKernel(Kernel kernel, dim3 grid, dim3 block, void** arguments,
                                             unsigned shared_bytes, hipStream_t stream) {
  return hipLaunchCooperativeKernel((const void*)kernel, grid, block, arguments, shared_bytes,
                                    stream);
}

// Converts the arguments to the kernel's parameters, and gives `launch` their addresses.
template <typename... Parameters>
struct __tripod_arguments {
  template <typename Launch>
  static hipError_t __pass(Launch launch, Parameters... values) {
    void* addresses[] = {(void*)__builtin_addressof(values)..., nullptr};
    return launch(addresses);
  }
};

template <typename... Parameters, typename... Arguments>
inline hipError_t hipLaunchKernelEx(const hipLaunchConfig_t* config, void (*kernel)(Parameters...),
                                    Arguments&&... arguments) {
  return __tripod_arguments<Parameters...>::__pass(
      [&](void** addresses) { return hipLaunchKernelExC(config, (const void*)kernel, addresses); },
      static_cast<Arguments&&>(arguments)...);
}

template <typename Kernel>
inline hipError_t hipOccupancyAvailableDynamicSMemPerBlock(size_t* bytes, Kernel kernel, int blocks,
                                                           int threads) {
  return hipOccupancyAvailableDynamicSMemPerBlock(bytes, (const void*)kernel, blocks, threads);
}
template <typename Kernel>
inline hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, Kernel kernel,
                                                               int threads, size_t shared_bytes) {
  return hipOccupancyMaxActiveBlocksPerMultiprocessor(blocks, (const void*)kernel, threads,
                                                      shared_bytes);
}
template <typename Kernel>
inline hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* blocks, Kernel kernel,
                                                                        int threads,
                                                                        size_t shared_bytes,
                                                                        unsigned flags) {
  return hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(blocks, (const void*)kernel, threads,
                                                               shared_bytes, flags);
}
template <typename Kernel>
inline hipError_t hipOccupancyMaxPotentialBlockSize(int* blocks, int* threads, Kernel kernel,
                                                    size_t shared_bytes = 0, int most_threads = 0) {
  return hipOccupancyMaxPotentialBlockSize(blocks, threads, (const void*)kernel, shared_bytes,
                                           most_threads);
}
template <typename Kernel>
inline hipError_t hipOccupancyMaxPotentialBlockSizeWithFlags(int* blocks, int* threads,
                                                             Kernel kernel, size_t shared_bytes = 0,
                                                             int most_threads = 0, unsigned = 0) {
  return hipOccupancyMaxPotentialBlockSize(blocks, threads, kernel, shared_bytes, most_threads);
}

// `shared_bytes_for` gives the dynamic shared memory that a block of so many threads needs.
template <typename Function, typename Kernel>
inline hipError_t hipOccupancyMaxPotentialBlockSizeVariableSMemWithFlags(int* blocks, int* threads,
                                                                         Kernel kernel,
                                                                         Function shared_bytes_for,
                                                                         int most_threads = 0,
                                                                         unsigned flags = 0) {
  if (!blocks || !threads || !(const void*)kernel) return hipErrorInvalidValue;
  int device = 0;
  hipDeviceProp_t properties;
  hipFuncAttributes attributes;
  hipError_t error = hipGetDevice(&device);
  if (error == hipSuccess) error = hipGetDeviceProperties(&properties, device);
  if (error == hipSuccess) error = hipFuncGetAttributes(&attributes, (const void*)kernel);
  if (error != hipSuccess) return error;
  if (most_threads <= 0 || most_threads > attributes.maxThreadsPerBlock)
    most_threads = attributes.maxThreadsPerBlock;
  *blocks = *threads = 0;
  for (int size = most_threads; size > 0 && error == hipSuccess;
       size = (size - 1) / properties.warpSize * properties.warpSize) {
    int each = 0;
    error = hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(&each, kernel, size,
                                                                  shared_bytes_for(size), flags);
    each *= properties.multiProcessorCount;
    if (each * size > *blocks * *threads) *blocks = each, *threads = size;
  }
  return error;
}
template <typename Function, typename Kernel>
inline hipError_t hipOccupancyMaxPotentialBlockSizeVariableSMem(int* blocks, int* threads,
                                                                Kernel kernel,
                                                                Function shared_bytes_for,
                                                                int most_threads = 0) {
  return hipOccupancyMaxPotentialBlockSizeVariableSMemWithFlags(blocks, threads, kernel,
                                                                shared_bytes_for, most_threads);
}

#ifndef __HIP_PLATFORM_NVIDIA__
#define __TRIPOD_OF_TEXTURE                                       \
  template <typename __T, int __Shape, hipTextureReadMode __Mode> \
  inline hipError_t
#define __TRIPOD_TEXTURE const texture<__T, __Shape, __Mode>& reference

__TRIPOD_OF_TEXTURE hipBindTexture(size_t* offset, __TRIPOD_TEXTURE, const void* pointer,
                                   const hipChannelFormatDesc& format, size_t bytes = ~0U) {
  return hipBindTexture(offset, &reference, pointer, &format, bytes);
}
__TRIPOD_OF_TEXTURE hipBindTexture(size_t* offset, __TRIPOD_TEXTURE, const void* pointer,
                                   size_t bytes = ~0U) {
  return hipBindTexture(offset, reference, pointer, reference.channelDesc, bytes);
}
__TRIPOD_OF_TEXTURE hipBindTexture2D(size_t* offset, __TRIPOD_TEXTURE, const void* pointer,
                                     const hipChannelFormatDesc& format, size_t width,
                                     size_t height, size_t pitch) {
  return hipBindTexture2D(offset, &reference, pointer, &format, width, height, pitch);
}
__TRIPOD_OF_TEXTURE hipBindTexture2D(size_t* offset, __TRIPOD_TEXTURE, const void* pointer,
                                     size_t width, size_t height, size_t pitch) {
  return hipBindTexture2D(offset, reference, pointer, reference.channelDesc, width, height, pitch);
}
__TRIPOD_OF_TEXTURE hipBindTextureToArray(__TRIPOD_TEXTURE, hipArray_const_t array,
                                          const hipChannelFormatDesc& format) {
  return hipBindTextureToArray(&reference, array, &format);
}
__TRIPOD_OF_TEXTURE hipBindTextureToArray(__TRIPOD_TEXTURE, hipArray_const_t array) {
  hipChannelFormatDesc format;
  const hipError_t error = hipGetChannelDesc(&format, array);
  return error == hipSuccess ? hipBindTextureToArray(reference, array, format) : error;
}
__TRIPOD_OF_TEXTURE hipBindTextureToMipmappedArray(
    __TRIPOD_TEXTURE, hipMipmappedArray_const_t array,
    const hipChannelFormatDesc& format = hipChannelFormatDesc()) {
  return hipBindTextureToMipmappedArray(&reference, array, &format);
}
__TRIPOD_OF_TEXTURE hipUnbindTexture(__TRIPOD_TEXTURE) { return hipUnbindTexture(&reference); }

#undef __TRIPOD_TEXTURE
#undef __TRIPOD_OF_TEXTURE
#endif

}  // extern "C++"

#endif  // __cplusplus

#endif  // TRIPOD_HIP_DETAIL_API_OVERLOADS_H_
