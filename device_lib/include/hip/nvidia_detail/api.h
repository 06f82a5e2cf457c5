// The everyday host API as inline wrappers over the CUDA runtime, for HIP_PLATFORM=nvidia.

#ifndef TRIPOD_HIP_NVIDIA_DETAIL_API_H_
#define TRIPOD_HIP_NVIDIA_DETAIL_API_H_

#include <cuda_runtime_api.h>
#include <hip/detail/device_properties.h>
#include <hip/detail/error.h>
#include <hip/detail/flags.h>
#include <stdio.h>
#include <string.h>

typedef cudaEvent_t hipEvent_t;
typedef cudaHostFn_t hipHostFn_t;
typedef cudaStream_t hipStream_t;
typedef cudaGraph_t hipGraph_t;
typedef cudaGraphExec_t hipGraphExec_t;
typedef cudaMemPool_t hipMemPool_t;
typedef struct cudaPointerAttributes hipPointerAttribute_t;

#define hipMemPoolAttrReleaseThreshold cudaMemPoolAttrReleaseThreshold
#define hipStreamCaptureModeGlobal cudaStreamCaptureModeGlobal

// HIP numbers its errors as CUDA does.
#define __TRIPOD_WRAP(name, parameters, call) \
  static inline hipError_t name parameters { return (hipError_t)call; }

static inline enum cudaMemcpyKind __tripod_kind(hipMemcpyKind kind) {
  return kind == hipMemcpyDeviceToDeviceNoCU ? cudaMemcpyDeviceToDevice : (enum cudaMemcpyKind)kind;
}

static inline const char* hipGetErrorName(hipError_t error) {
  return cudaGetErrorName((cudaError_t)error);
}

static inline const char* hipGetErrorString(hipError_t error) {
  return cudaGetErrorString((cudaError_t)error);
}

// clang-format off
__TRIPOD_WRAP(hipGetLastError, (void), cudaGetLastError())
__TRIPOD_WRAP(hipPeekAtLastError, (void), cudaPeekAtLastError())

__TRIPOD_WRAP(hipDriverGetVersion, (int* version), cudaDriverGetVersion(version))
__TRIPOD_WRAP(hipRuntimeGetVersion, (int* version), cudaRuntimeGetVersion(version))
__TRIPOD_WRAP(hipGetDeviceCount, (int* count), cudaGetDeviceCount(count))
__TRIPOD_WRAP(hipGetDevice, (int* device), cudaGetDevice(device))
__TRIPOD_WRAP(hipSetDevice, (int device), cudaSetDevice(device))
__TRIPOD_WRAP(hipDeviceSynchronize, (void), cudaDeviceSynchronize())
__TRIPOD_WRAP(hipDeviceReset, (void), cudaDeviceReset())

__TRIPOD_WRAP(hipMalloc, (void** p, size_t bytes), cudaMalloc(p, bytes))
__TRIPOD_WRAP(hipMallocPitch, (void** p, size_t* pitch, size_t width, size_t height),
              cudaMallocPitch(p, pitch, width, height))
__TRIPOD_WRAP(hipMallocManaged,
              (void** p, size_t bytes, unsigned flags __TRIPOD_DEFAULT(hipMemAttachGlobal)),
              cudaMallocManaged(p, bytes, flags))
__TRIPOD_WRAP(hipFree, (void* p), cudaFree(p))
__TRIPOD_WRAP(hipHostMalloc, (void** p, size_t bytes, unsigned flags),
              cudaHostAlloc(p, bytes, flags & ~(hipHostMallocNumaUser | hipHostMallocCoherent |
                                                hipHostMallocNonCoherent)))
__TRIPOD_WRAP(hipHostFree, (void* p), cudaFreeHost(p))
__TRIPOD_WRAP(hipHostGetDevicePointer, (void** p, void* host, unsigned flags),
              cudaHostGetDevicePointer(p, host, flags))
__TRIPOD_WRAP(hipMemGetInfo, (size_t* free_bytes, size_t* total), cudaMemGetInfo(free_bytes, total))

__TRIPOD_WRAP(hipMemcpy, (void* to, const void* from, size_t bytes, hipMemcpyKind kind),
              cudaMemcpy(to, from, bytes, __tripod_kind(kind)))
__TRIPOD_WRAP(hipMemcpyAsync,
              (void* to, const void* from, size_t bytes, hipMemcpyKind kind,
               hipStream_t stream __TRIPOD_DEFAULT(0)),
              cudaMemcpyAsync(to, from, bytes, __tripod_kind(kind), stream))
__TRIPOD_WRAP(hipMemcpy2D,
              (void* to, size_t to_pitch, const void* from, size_t from_pitch, size_t width,
               size_t height, hipMemcpyKind kind),
              cudaMemcpy2D(to, to_pitch, from, from_pitch, width, height, __tripod_kind(kind)))
__TRIPOD_WRAP(hipMemset, (void* to, int value, size_t bytes), cudaMemset(to, value, bytes))
__TRIPOD_WRAP(hipMemsetAsync,
              (void* to, int value, size_t bytes, hipStream_t stream __TRIPOD_DEFAULT(0)),
              cudaMemsetAsync(to, value, bytes, stream))

__TRIPOD_WRAP(hipGetSymbolAddress, (void** p, const void* symbol), cudaGetSymbolAddress(p, symbol))
__TRIPOD_WRAP(hipGetSymbolSize, (size_t* bytes, const void* symbol),
              cudaGetSymbolSize(bytes, symbol))
__TRIPOD_WRAP(hipMemcpyToSymbol,
              (const void* symbol, const void* from, size_t bytes,
               size_t offset __TRIPOD_DEFAULT(0),
               hipMemcpyKind kind __TRIPOD_DEFAULT(hipMemcpyHostToDevice)),
              cudaMemcpyToSymbol(symbol, from, bytes, offset, __tripod_kind(kind)))
__TRIPOD_WRAP(hipMemcpyFromSymbol,
              (void* to, const void* symbol, size_t bytes, size_t offset __TRIPOD_DEFAULT(0),
               hipMemcpyKind kind __TRIPOD_DEFAULT(hipMemcpyDeviceToHost)),
              cudaMemcpyFromSymbol(to, symbol, bytes, offset, __tripod_kind(kind)))
__TRIPOD_WRAP(hipMemcpyToSymbolAsync,
              (const void* symbol, const void* from, size_t bytes, size_t offset,
               hipMemcpyKind kind, hipStream_t stream __TRIPOD_DEFAULT(0)),
              cudaMemcpyToSymbolAsync(symbol, from, bytes, offset, __tripod_kind(kind), stream))
__TRIPOD_WRAP(hipMemcpyFromSymbolAsync,
              (void* to, const void* symbol, size_t bytes, size_t offset, hipMemcpyKind kind,
               hipStream_t stream __TRIPOD_DEFAULT(0)),
              cudaMemcpyFromSymbolAsync(to, symbol, bytes, offset, __tripod_kind(kind), stream))

__TRIPOD_WRAP(hipStreamCreate, (hipStream_t* stream), cudaStreamCreate(stream))
__TRIPOD_WRAP(hipStreamCreateWithFlags, (hipStream_t* stream, unsigned flags),
              cudaStreamCreateWithFlags(stream, flags))
__TRIPOD_WRAP(hipStreamDestroy, (hipStream_t stream), cudaStreamDestroy(stream))
__TRIPOD_WRAP(hipStreamQuery, (hipStream_t stream), cudaStreamQuery(stream))
__TRIPOD_WRAP(hipStreamSynchronize, (hipStream_t stream), cudaStreamSynchronize(stream))
__TRIPOD_WRAP(hipStreamWaitEvent,
              (hipStream_t stream, hipEvent_t event, unsigned flags __TRIPOD_DEFAULT(0)),
              cudaStreamWaitEvent(stream, event, flags))
__TRIPOD_WRAP(hipLaunchHostFunc, (hipStream_t stream, hipHostFn_t function, void* user_data),
              cudaLaunchHostFunc(stream, function, user_data))

__TRIPOD_WRAP(hipEventCreate, (hipEvent_t* event), cudaEventCreate(event))
__TRIPOD_WRAP(hipEventCreateWithFlags, (hipEvent_t* event, unsigned flags),
              cudaEventCreateWithFlags(event, flags & ~(hipEventDisableSystemFence |
                                                        hipEventReleaseToDevice |
                                                        hipEventReleaseToSystem)))
__TRIPOD_WRAP(hipEventDestroy, (hipEvent_t event), cudaEventDestroy(event))
__TRIPOD_WRAP(hipEventRecord, (hipEvent_t event, hipStream_t stream __TRIPOD_DEFAULT(0)),
              cudaEventRecord(event, stream))
__TRIPOD_WRAP(hipEventQuery, (hipEvent_t event), cudaEventQuery(event))
__TRIPOD_WRAP(hipEventSynchronize, (hipEvent_t event), cudaEventSynchronize(event))
__TRIPOD_WRAP(hipEventElapsedTime, (float* milliseconds, hipEvent_t start, hipEvent_t stop),
              cudaEventElapsedTime(milliseconds, start, stop))

__TRIPOD_WRAP(hipPointerGetAttributes, (hipPointerAttribute_t* attributes, const void* p),
              cudaPointerGetAttributes(attributes, p))
__TRIPOD_WRAP(hipMallocAsync, (void** p, size_t bytes, hipStream_t stream),
              cudaMallocAsync(p, bytes, stream))
__TRIPOD_WRAP(hipFreeAsync, (void* p, hipStream_t stream), cudaFreeAsync(p, stream))
__TRIPOD_WRAP(hipDeviceGetDefaultMemPool, (hipMemPool_t* pool, int device),
              cudaDeviceGetDefaultMemPool(pool, device))
__TRIPOD_WRAP(hipMemPoolSetAttribute, (hipMemPool_t pool, enum cudaMemPoolAttr which, void* value),
              cudaMemPoolSetAttribute(pool, which, value))

__TRIPOD_WRAP(hipStreamBeginCapture, (hipStream_t stream, enum cudaStreamCaptureMode mode),
              cudaStreamBeginCapture(stream, mode))
__TRIPOD_WRAP(hipStreamEndCapture, (hipStream_t stream, hipGraph_t* graph),
              cudaStreamEndCapture(stream, graph))
__TRIPOD_WRAP(hipGraphInstantiateWithFlags,
              (hipGraphExec_t* executable, hipGraph_t graph, unsigned long long flags),
              cudaGraphInstantiateWithFlags(executable, graph, flags))
__TRIPOD_WRAP(hipGraphLaunch, (hipGraphExec_t executable, hipStream_t stream),
              cudaGraphLaunch(executable, stream))
__TRIPOD_WRAP(hipGraphDestroy, (hipGraph_t graph), cudaGraphDestroy(graph))
__TRIPOD_WRAP(hipGraphExecDestroy, (hipGraphExec_t executable), cudaGraphExecDestroy(executable))

__TRIPOD_WRAP(hipLaunchKernel,
              (const void* kernel, dim3 grid, dim3 block, void** arguments,
               size_t shared_bytes __TRIPOD_DEFAULT(0), hipStream_t stream __TRIPOD_DEFAULT(0)),
              cudaLaunchKernel(kernel, grid, block, arguments, shared_bytes, stream))
// clang-format on

#undef __TRIPOD_WRAP

// Fills the fields that describe size and shape; the others are zero.
static inline hipError_t hipGetDeviceProperties(hipDeviceProp_t* properties, int device) {
  struct cudaDeviceProp cuda;
  if (!properties) return hipErrorInvalidValue;
  const cudaError_t error = cudaGetDeviceProperties(&cuda, device);
  if (error != cudaSuccess) return (hipError_t)error;

  memset(properties, 0, sizeof(*properties));
#define __TRIPOD_COPY(field) memcpy(&properties->field, &cuda.field, sizeof(properties->field))
  __TRIPOD_COPY(name);
  __TRIPOD_COPY(uuid);
  __TRIPOD_COPY(major);
  __TRIPOD_COPY(minor);
  __TRIPOD_COPY(totalGlobalMem);
  __TRIPOD_COPY(totalConstMem);
  __TRIPOD_COPY(sharedMemPerBlock);
  __TRIPOD_COPY(sharedMemPerBlockOptin);
  __TRIPOD_COPY(sharedMemPerMultiprocessor);
  __TRIPOD_COPY(regsPerBlock);
  __TRIPOD_COPY(warpSize);
  __TRIPOD_COPY(maxThreadsPerBlock);
  __TRIPOD_COPY(maxThreadsDim);
  __TRIPOD_COPY(maxGridSize);
  __TRIPOD_COPY(multiProcessorCount);
  __TRIPOD_COPY(maxThreadsPerMultiProcessor);
  __TRIPOD_COPY(l2CacheSize);
  __TRIPOD_COPY(managedMemory);
#undef __TRIPOD_COPY
  snprintf(properties->gcnArchName, sizeof(properties->gcnArchName), "sm_%d%d", cuda.major,
           cuda.minor);
  return (hipError_t)cudaDeviceGetAttribute(&properties->clockRate, cudaDevAttrClockRate, device);
}

#endif  // TRIPOD_HIP_NVIDIA_DETAIL_API_H_
