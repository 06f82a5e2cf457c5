// NVIDIA's driver API, loaded at run time.

#ifndef TRIPOD_RUNTIME_BACKENDS_NVIDIA_DRIVER_H_
#define TRIPOD_RUNTIME_BACKENDS_NVIDIA_DRIVER_H_

#include <cuda.h>

#include "support/result.h"

// Every function that the back end calls. All are required, and all are in CUDA 11.8's driver. The
// symbols are spelled out, since newer headers map some names to symbols that it lacks.
#define TRIPOD_CUDA_FUNCTIONS(X)                                                                \
  X(cuCtxSetCurrent, "cuCtxSetCurrent")                                                         \
  X(cuCtxSynchronize, "cuCtxSynchronize")                                                       \
  X(cuDeviceGet, "cuDeviceGet")                                                                 \
  X(cuDeviceGetAttribute, "cuDeviceGetAttribute")                                               \
  X(cuDeviceGetCount, "cuDeviceGetCount")                                                       \
  X(cuDeviceGetName, "cuDeviceGetName")                                                         \
  X(cuDeviceGetUuid, "cuDeviceGetUuid_v2")                                                      \
  X(cuDevicePrimaryCtxRetain, "cuDevicePrimaryCtxRetain")                                       \
  X(cuDeviceTotalMem, "cuDeviceTotalMem_v2")                                                    \
  X(cuDriverGetVersion, "cuDriverGetVersion")                                                   \
  X(cuEventCreate, "cuEventCreate")                                                             \
  X(cuEventDestroy, "cuEventDestroy_v2")                                                        \
  X(cuEventElapsedTime, "cuEventElapsedTime")                                                   \
  X(cuEventQuery, "cuEventQuery")                                                               \
  X(cuEventRecord, "cuEventRecord")                                                             \
  X(cuEventSynchronize, "cuEventSynchronize")                                                   \
  X(cuFuncGetAttribute, "cuFuncGetAttribute")                                                   \
  X(cuFuncSetAttribute, "cuFuncSetAttribute")                                                   \
  X(cuGetErrorName, "cuGetErrorName")                                                           \
  X(cuInit, "cuInit")                                                                           \
  X(cuLaunchCooperativeKernel, "cuLaunchCooperativeKernel")                                     \
  X(cuOccupancyMaxActiveBlocksPerMultiprocessor, "cuOccupancyMaxActiveBlocksPerMultiprocessor") \
  X(cuLaunchKernel, "cuLaunchKernel")                                                           \
  X(cuMemAlloc, "cuMemAlloc_v2")                                                                \
  X(cuMemAllocManaged, "cuMemAllocManaged")                                                     \
  X(cuMemFree, "cuMemFree_v2")                                                                  \
  X(cuMemFreeHost, "cuMemFreeHost")                                                             \
  X(cuMemGetInfo, "cuMemGetInfo_v2")                                                            \
  X(cuMemHostAlloc, "cuMemHostAlloc")                                                           \
  X(cuMemcpy2DAsync, "cuMemcpy2DAsync_v2")                                                      \
  X(cuMemcpyAsync, "cuMemcpyAsync")                                                             \
  X(cuMemsetD16Async, "cuMemsetD16Async")                                                       \
  X(cuMemsetD32Async, "cuMemsetD32Async")                                                       \
  X(cuMemsetD8Async, "cuMemsetD8Async")                                                         \
  X(cuModuleGetFunction, "cuModuleGetFunction")                                                 \
  X(cuModuleGetGlobal, "cuModuleGetGlobal_v2")                                                  \
  X(cuModuleLoadDataEx, "cuModuleLoadDataEx")                                                   \
  X(cuModuleUnload, "cuModuleUnload")                                                           \
  X(cuStreamAddCallback, "cuStreamAddCallback")                                                 \
  X(cuStreamCreate, "cuStreamCreate")                                                           \
  X(cuStreamDestroy, "cuStreamDestroy_v2")                                                      \
  X(cuStreamQuery, "cuStreamQuery")                                                             \
  X(cuStreamSynchronize, "cuStreamSynchronize")                                                 \
  X(cuStreamWaitEvent, "cuStreamWaitEvent")

namespace tripod::nvidia {

struct Driver {
#define TRIPOD_DECLARE(name, symbol) decltype(&::name) name = nullptr;
  TRIPOD_CUDA_FUNCTIONS(TRIPOD_DECLARE)
#undef TRIPOD_DECLARE
};

// Loads and initialises the driver, or says why it cannot.
Status LoadDriver();

// Valid once LoadDriver has succeeded.
const Driver& Cuda();

// Translates the driver's errors. `what` says what was being done.
Status Check(CUresult result, const char* what);

// For the calls that answer "not ready": gives false for that, and true for success.
Result<bool> CheckReady(CUresult result, const char* what);

}  // namespace tripod::nvidia

#endif  // TRIPOD_RUNTIME_BACKENDS_NVIDIA_DRIVER_H_
