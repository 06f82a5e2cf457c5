// NVIDIA's driver API, loaded at run time.

#ifndef TRIPOD_RUNTIME_BACKENDS_NVIDIA_DRIVER_H_
#define TRIPOD_RUNTIME_BACKENDS_NVIDIA_DRIVER_H_

#include <cuda.h>

#include "support/result.h"

// The functions that the back end requires, all of which are in CUDA 11.8's driver. The
// symbols are spelled out, since newer headers map some names to symbols that it lacks.
#define TRIPOD_CUDA_FUNCTIONS(X)                                                                \
  X(cuCtxDisablePeerAccess, "cuCtxDisablePeerAccess")                                           \
  X(cuCtxEnablePeerAccess, "cuCtxEnablePeerAccess")                                             \
  X(cuCtxGetCurrent, "cuCtxGetCurrent")                                                         \
  X(cuCtxGetLimit, "cuCtxGetLimit")                                                             \
  X(cuCtxSetCurrent, "cuCtxSetCurrent")                                                         \
  X(cuCtxSetLimit, "cuCtxSetLimit")                                                             \
  X(cuCtxSynchronize, "cuCtxSynchronize")                                                       \
  X(cuDeviceCanAccessPeer, "cuDeviceCanAccessPeer")                                             \
  X(cuDeviceGet, "cuDeviceGet")                                                                 \
  X(cuDeviceGetAttribute, "cuDeviceGetAttribute")                                               \
  X(cuDeviceGetCount, "cuDeviceGetCount")                                                       \
  X(cuDeviceGetMemPool, "cuDeviceGetMemPool")                                                   \
  X(cuDeviceGetName, "cuDeviceGetName")                                                         \
  X(cuDeviceGetUuid, "cuDeviceGetUuid_v2")                                                      \
  X(cuDevicePrimaryCtxGetState, "cuDevicePrimaryCtxGetState")                                   \
  X(cuDevicePrimaryCtxRetain, "cuDevicePrimaryCtxRetain")                                       \
  X(cuDevicePrimaryCtxSetFlags, "cuDevicePrimaryCtxSetFlags_v2")                                \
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
  X(cuGraphAddEmptyNode, "cuGraphAddEmptyNode")                                                 \
  X(cuGraphAddHostNode, "cuGraphAddHostNode")                                                   \
  X(cuGraphAddMemcpyNode, "cuGraphAddMemcpyNode")                                               \
  X(cuGraphAddMemsetNode, "cuGraphAddMemsetNode")                                               \
  X(cuGraphCreate, "cuGraphCreate")                                                             \
  X(cuGraphDestroy, "cuGraphDestroy")                                                           \
  X(cuGraphExecDestroy, "cuGraphExecDestroy")                                                   \
  X(cuGraphExecHostNodeSetParams, "cuGraphExecHostNodeSetParams")                               \
  X(cuGraphExecMemcpyNodeSetParams, "cuGraphExecMemcpyNodeSetParams")                           \
  X(cuGraphExecMemsetNodeSetParams, "cuGraphExecMemsetNodeSetParams")                           \
  X(cuGraphInstantiateWithFlags, "cuGraphInstantiateWithFlags")                                 \
  X(cuGraphKernelNodeSetAttribute, "cuGraphKernelNodeSetAttribute")                             \
  X(cuGraphLaunch, "cuGraphLaunch")                                                             \
  X(cuInit, "cuInit")                                                                           \
  X(cuIpcCloseMemHandle, "cuIpcCloseMemHandle")                                                 \
  X(cuIpcGetMemHandle, "cuIpcGetMemHandle")                                                     \
  X(cuIpcOpenMemHandle, "cuIpcOpenMemHandle_v2")                                                \
  X(cuLaunchCooperativeKernel, "cuLaunchCooperativeKernel")                                     \
  X(cuLaunchKernelEx, "cuLaunchKernelEx")                                                       \
  X(cuLinkAddData, "cuLinkAddData_v2")                                                          \
  X(cuLinkComplete, "cuLinkComplete")                                                           \
  X(cuLinkCreate, "cuLinkCreate_v2")                                                            \
  X(cuLinkDestroy, "cuLinkDestroy")                                                             \
  X(cuMemAddressFree, "cuMemAddressFree")                                                       \
  X(cuMemAddressReserve, "cuMemAddressReserve")                                                 \
  X(cuMemAlloc, "cuMemAlloc_v2")                                                                \
  X(cuMemAllocAsync, "cuMemAllocAsync")                                                         \
  X(cuMemAllocManaged, "cuMemAllocManaged")                                                     \
  X(cuMemCreate, "cuMemCreate")                                                                 \
  X(cuMemExportToShareableHandle, "cuMemExportToShareableHandle")                               \
  X(cuMemFree, "cuMemFree_v2")                                                                  \
  X(cuMemFreeAsync, "cuMemFreeAsync")                                                           \
  X(cuMemFreeHost, "cuMemFreeHost")                                                             \
  X(cuMemGetAddressRange, "cuMemGetAddressRange_v2")                                            \
  X(cuMemGetAllocationGranularity, "cuMemGetAllocationGranularity")                             \
  X(cuMemGetInfo, "cuMemGetInfo_v2")                                                            \
  X(cuMemHostAlloc, "cuMemHostAlloc")                                                           \
  X(cuMemHostGetDevicePointer, "cuMemHostGetDevicePointer_v2")                                  \
  X(cuMemHostRegister, "cuMemHostRegister_v2")                                                  \
  X(cuMemHostUnregister, "cuMemHostUnregister")                                                 \
  X(cuMemImportFromShareableHandle, "cuMemImportFromShareableHandle")                           \
  X(cuMemMap, "cuMemMap")                                                                       \
  X(cuMemPoolSetAccess, "cuMemPoolSetAccess")                                                   \
  X(cuMemRelease, "cuMemRelease")                                                               \
  X(cuMemSetAccess, "cuMemSetAccess")                                                           \
  X(cuMemUnmap, "cuMemUnmap")                                                                   \
  X(cuMemcpy3DAsync, "cuMemcpy3DAsync_v2")                                                      \
  X(cuMemcpyAsync, "cuMemcpyAsync")                                                             \
  X(cuMemcpyDtoDAsync, "cuMemcpyDtoDAsync_v2")                                                  \
  X(cuMemcpyDtoHAsync, "cuMemcpyDtoHAsync_v2")                                                  \
  X(cuMemcpyHtoDAsync, "cuMemcpyHtoDAsync_v2")                                                  \
  X(cuMemsetD16Async, "cuMemsetD16Async")                                                       \
  X(cuMemsetD2D16Async, "cuMemsetD2D16Async")                                                   \
  X(cuMemsetD2D32Async, "cuMemsetD2D32Async")                                                   \
  X(cuMemsetD2D8Async, "cuMemsetD2D8Async")                                                     \
  X(cuMemsetD32Async, "cuMemsetD32Async")                                                       \
  X(cuMemsetD8Async, "cuMemsetD8Async")                                                         \
  X(cuModuleGetFunction, "cuModuleGetFunction")                                                 \
  X(cuModuleGetGlobal, "cuModuleGetGlobal_v2")                                                  \
  X(cuModuleLoadDataEx, "cuModuleLoadDataEx")                                                   \
  X(cuModuleUnload, "cuModuleUnload")                                                           \
  X(cuOccupancyMaxActiveBlocksPerMultiprocessor, "cuOccupancyMaxActiveBlocksPerMultiprocessor") \
  X(cuStreamAddCallback, "cuStreamAddCallback")                                                 \
  X(cuStreamCreateWithPriority, "cuStreamCreateWithPriority")                                   \
  X(cuStreamDestroy, "cuStreamDestroy_v2")                                                      \
  X(cuStreamQuery, "cuStreamQuery")                                                             \
  X(cuStreamSynchronize, "cuStreamSynchronize")                                                 \
  X(cuStreamWaitEvent, "cuStreamWaitEvent")

// These have other parameters in newer headers.
#define TRIPOD_OLDER_CUDA_FUNCTIONS(X)                                                      \
  X(cuGraphAddKernelNode, "cuGraphAddKernelNode",                                           \
    (CUgraphNode*, CUgraph, const CUgraphNode*, size_t, const CUDA_KERNEL_NODE_PARAMS_v1*)) \
  X(cuGraphExecKernelNodeSetParams, "cuGraphExecKernelNodeSetParams",                       \
    (CUgraphExec, CUgraphNode, const CUDA_KERNEL_NODE_PARAMS_v1*))                          \
  X(cuMemAdvise, "cuMemAdvise", (CUdeviceptr, size_t, CUmem_advise, CUdevice))              \
  X(cuMemPrefetchAsync, "cuMemPrefetchAsync", (CUdeviceptr, size_t, CUdevice, CUstream))

namespace tripod::nvidia {

using ContextId = unsigned long long;

struct Driver {
  CUresult (*cuCtxGetId)(CUcontext, ContextId*) = nullptr;  // Optional: it came with CUDA 12.
#define TRIPOD_DECLARE(name, symbol) decltype(&::name) name = nullptr;
  TRIPOD_CUDA_FUNCTIONS(TRIPOD_DECLARE)
#undef TRIPOD_DECLARE
#define TRIPOD_DECLARE(name, symbol, parameters) CUresult(*name) parameters = nullptr;
  TRIPOD_OLDER_CUDA_FUNCTIONS(TRIPOD_DECLARE)
#undef TRIPOD_DECLARE
};

inline CUdeviceptr Address(const void* pointer) { return reinterpret_cast<CUdeviceptr>(pointer); }

// Loads and initialises the driver, or says why it cannot.
Status LoadDriver();

// Valid once LoadDriver has succeeded.
const Driver& Cuda();

// Names the thread's current context. From CUDA 12 on, a context gets another name when it is
// reset.
CUresult IdentifyContext(ContextId& id);

// Translates the driver's errors. `what` says what was being done.
Status Check(CUresult result, const char* what);

// For the calls that answer "not ready": gives false for that, and true for success.
Result<bool> CheckReady(CUresult result, const char* what);

}  // namespace tripod::nvidia

#endif  // TRIPOD_RUNTIME_BACKENDS_NVIDIA_DRIVER_H_
