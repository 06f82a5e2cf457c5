// Calls into CUDA's driver, for what its runtime lacks. The driver is found when it is first
// needed, so a program links no library for it, and starts on a machine without one.

#ifndef TRIPOD_HIP_NVIDIA_DETAIL_DRIVER_H_
#define TRIPOD_HIP_NVIDIA_DETAIL_DRIVER_H_

#include <cuda.h>
#include <cuda_runtime_api.h>
#include <dlfcn.h>
#include <hip/detail/error.h>

static inline void* __tripod_driver_entry(void** kept, const char* name) {
  void* entry = __atomic_load_n(kept, __ATOMIC_ACQUIRE);
  if (entry) return entry;
  void* driver = dlopen("libcuda.so.1", RTLD_NOW);
  CUresult (*start)(unsigned) = driver ? (CUresult (*)(unsigned))dlsym(driver, "cuInit") : NULL;
  if (!start) return NULL;
  start(0);
  entry = dlsym(driver, name);
  __atomic_store_n(kept, entry, __ATOMIC_RELEASE);
  return entry;
}

// The second step lets cuda.h turn a name into that of the function's current version.
#define __TRIPOD_CU_AS_IS(name, ...) __TRIPOD_CU_VERSIONED(name, __VA_ARGS__)
#define __TRIPOD_CU_VERSIONED(name, ...)                                                  \
  __extension__({                                                                         \
    static void* __kept;                                                                  \
    __typeof__(name)* __entry = (__typeof__(name)*)__tripod_driver_entry(&__kept, #name); \
    __entry ? (int)__entry(__VA_ARGS__) : (int)hipErrorInsufficientDriver;                \
  })

// HIP's calls need no context, but the driver's do.
static inline void __tripod_enter_context(void) {
  CUcontext context = NULL;
  int device = 0;
  if (__TRIPOD_CU_AS_IS(cuCtxGetCurrent, &context) == 0 && !context &&
      cudaGetDevice(&device) == cudaSuccess)
    cudaSetDevice(device);
}

#define __TRIPOD_CU(name, ...) (__tripod_enter_context(), __TRIPOD_CU_AS_IS(name, __VA_ARGS__))

#endif  // TRIPOD_HIP_NVIDIA_DETAIL_DRIVER_H_
