// The types and entry points of libamdhip64. docs/runtime.md describes their behaviour.

#ifndef TRIPOD_HIP_DETAIL_API_H_
#define TRIPOD_HIP_DETAIL_API_H_

#include <hip/detail/attributes.h>
#include <hip/detail/device_attributes.h>
#include <hip/detail/device_properties.h>
#include <hip/detail/error.h>
#include <hip/detail/flags.h>
#include <stddef.h>
#include <stdint.h>

typedef int hipDevice_t;
typedef void* hipDeviceptr_t;
typedef struct ihipEvent_t* hipEvent_t;
typedef struct ihipStream_t* hipStream_t;
typedef void (*hipHostFn_t)(void* user_data);
typedef void (*hipStreamCallback_t)(hipStream_t stream, hipError_t status, void* user_data);

typedef struct dim3 {
  uint32_t x, y, z;
#ifdef __cplusplus
  constexpr __host__ __device__ dim3(uint32_t nx = 1, uint32_t ny = 1, uint32_t nz = 1)
      : x(nx), y(ny), z(nz) {}
#endif
} dim3;

typedef enum hipMemoryType {
  hipMemoryTypeUnregistered = 0,
  hipMemoryTypeHost = 1,
  hipMemoryTypeDevice = 2,
  hipMemoryTypeManaged = 3,
  hipMemoryTypeArray = 10,
  hipMemoryTypeUnified = 11
} hipMemoryType;

typedef struct hipPointerAttribute_t {
  hipMemoryType type;
  int device;
  void* devicePointer;
  void* hostPointer;
  int isManaged;
  unsigned allocationFlags;
} hipPointerAttribute_t;

typedef struct hipFuncAttributes {
  int binaryVersion;
  int cacheModeCA;
  size_t constSizeBytes;
  size_t localSizeBytes;
  int maxDynamicSharedSizeBytes;
  int maxThreadsPerBlock;
  int numRegs;
  int preferredShmemCarveout;
  int ptxVersion;
  size_t sharedSizeBytes;
} hipFuncAttributes;

typedef enum hipFuncAttribute {
  hipFuncAttributeMaxDynamicSharedMemorySize = 8,
  hipFuncAttributePreferredSharedMemoryCarveout = 9,
  hipFuncAttributeMax
} hipFuncAttribute;

#ifdef __cplusplus
extern "C" {
#endif

// Errors
hipError_t hipGetLastError(void);
hipError_t hipPeekAtLastError(void);
hipError_t hipExtGetLastError(void);
const char* hipGetErrorName(hipError_t error);
const char* hipGetErrorString(hipError_t error);

// Devices
hipError_t hipInit(unsigned flags);
hipError_t hipDriverGetVersion(int* version);
hipError_t hipRuntimeGetVersion(int* version);
hipError_t hipGetDeviceCount(int* count);
hipError_t hipGetDevice(int* device);
hipError_t hipSetDevice(int device);
hipError_t hipDeviceGet(hipDevice_t* device, int ordinal);
hipError_t hipDeviceGetName(char* name, int capacity, hipDevice_t device);
hipError_t hipDeviceTotalMem(size_t* bytes, hipDevice_t device);
hipError_t hipGetDeviceProperties(hipDeviceProp_t* properties, int device);
hipError_t hipDeviceGetAttribute(int* value, hipDeviceAttribute_t attribute, int device);
hipError_t hipDeviceSynchronize(void);
hipError_t hipDeviceReset(void);

// Memory
hipError_t hipMalloc(void** pointer, size_t bytes);
hipError_t hipMallocPitch(void** pointer, size_t* pitch, size_t width, size_t height);
hipError_t hipMallocManaged(void** pointer, size_t bytes,
                            unsigned flags __TRIPOD_DEFAULT(hipMemAttachGlobal));
hipError_t hipFree(void* pointer);
hipError_t hipHostMalloc(void** pointer, size_t bytes, unsigned flags);
hipError_t hipHostAlloc(void** pointer, size_t bytes, unsigned flags);
hipError_t hipMallocHost(void** pointer, size_t bytes);
hipError_t hipHostFree(void* pointer);
hipError_t hipFreeHost(void* pointer);
hipError_t hipHostGetDevicePointer(void** device_pointer, void* host_pointer, unsigned flags);
hipError_t hipPointerGetAttributes(hipPointerAttribute_t* attributes, const void* pointer);
hipError_t hipMemGetInfo(size_t* free_bytes, size_t* total_bytes);

// Copies and fills
hipError_t hipMemcpy(void* destination, const void* source, size_t bytes, hipMemcpyKind kind);
hipError_t hipMemcpyAsync(void* destination, const void* source, size_t bytes, hipMemcpyKind kind,
                          hipStream_t stream __TRIPOD_DEFAULT(0));
hipError_t hipMemcpyWithStream(void* destination, const void* source, size_t bytes,
                               hipMemcpyKind kind, hipStream_t stream);
hipError_t hipMemcpyHtoD(hipDeviceptr_t destination, const void* source, size_t bytes);
hipError_t hipMemcpyDtoH(void* destination, hipDeviceptr_t source, size_t bytes);
hipError_t hipMemcpyDtoD(hipDeviceptr_t destination, hipDeviceptr_t source, size_t bytes);
hipError_t hipMemcpy2D(void* destination, size_t destination_pitch, const void* source,
                       size_t source_pitch, size_t width, size_t height, hipMemcpyKind kind);
hipError_t hipMemcpy2DAsync(void* destination, size_t destination_pitch, const void* source,
                            size_t source_pitch, size_t width, size_t height, hipMemcpyKind kind,
                            hipStream_t stream __TRIPOD_DEFAULT(0));
hipError_t hipMemset(void* destination, int value, size_t bytes);
hipError_t hipMemsetAsync(void* destination, int value, size_t bytes,
                          hipStream_t stream __TRIPOD_DEFAULT(0));
hipError_t hipMemsetD8(hipDeviceptr_t destination, unsigned char value, size_t count);
hipError_t hipMemsetD16(hipDeviceptr_t destination, unsigned short value, size_t count);
hipError_t hipMemsetD32(hipDeviceptr_t destination, int value, size_t count);

// Device variables
hipError_t hipGetSymbolAddress(void** pointer, const void* symbol);
hipError_t hipGetSymbolSize(size_t* bytes, const void* symbol);
hipError_t hipMemcpyToSymbol(const void* symbol, const void* source, size_t bytes,
                             size_t offset __TRIPOD_DEFAULT(0),
                             hipMemcpyKind kind __TRIPOD_DEFAULT(hipMemcpyHostToDevice));
hipError_t hipMemcpyFromSymbol(void* destination, const void* symbol, size_t bytes,
                               size_t offset __TRIPOD_DEFAULT(0),
                               hipMemcpyKind kind __TRIPOD_DEFAULT(hipMemcpyDeviceToHost));
hipError_t hipMemcpyToSymbolAsync(const void* symbol, const void* source, size_t bytes,
                                  size_t offset, hipMemcpyKind kind,
                                  hipStream_t stream __TRIPOD_DEFAULT(0));
hipError_t hipMemcpyFromSymbolAsync(void* destination, const void* symbol, size_t bytes,
                                    size_t offset, hipMemcpyKind kind,
                                    hipStream_t stream __TRIPOD_DEFAULT(0));

// Streams
hipError_t hipStreamCreate(hipStream_t* stream);
hipError_t hipStreamCreateWithFlags(hipStream_t* stream, unsigned flags);
hipError_t hipStreamDestroy(hipStream_t stream);
hipError_t hipStreamGetFlags(hipStream_t stream, unsigned* flags);
hipError_t hipStreamQuery(hipStream_t stream);
hipError_t hipStreamSynchronize(hipStream_t stream);
hipError_t hipStreamWaitEvent(hipStream_t stream, hipEvent_t event,
                              unsigned flags __TRIPOD_DEFAULT(0));
hipError_t hipStreamAddCallback(hipStream_t stream, hipStreamCallback_t callback, void* user_data,
                                unsigned flags);
hipError_t hipLaunchHostFunc(hipStream_t stream, hipHostFn_t function, void* user_data);

// Events
hipError_t hipEventCreate(hipEvent_t* event);
hipError_t hipEventCreateWithFlags(hipEvent_t* event, unsigned flags);
hipError_t hipEventDestroy(hipEvent_t event);
hipError_t hipEventRecord(hipEvent_t event, hipStream_t stream __TRIPOD_DEFAULT(0));
hipError_t hipEventQuery(hipEvent_t event);
hipError_t hipEventSynchronize(hipEvent_t event);
hipError_t hipEventElapsedTime(float* milliseconds, hipEvent_t start, hipEvent_t stop);

// Kernels
hipError_t hipLaunchKernel(const void* kernel, dim3 grid, dim3 block, void** arguments,
                           size_t shared_bytes __TRIPOD_DEFAULT(0),
                           hipStream_t stream __TRIPOD_DEFAULT(0));
hipError_t hipLaunchCooperativeKernel(const void* kernel, dim3 grid, dim3 block, void** arguments,
                                      unsigned shared_bytes, hipStream_t stream);
hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, const void* kernel,
                                                        int threads, size_t shared_bytes);
hipError_t hipFuncGetAttributes(hipFuncAttributes* attributes, const void* kernel);
hipError_t hipFuncSetAttribute(const void* kernel, hipFuncAttribute attribute, int value);

// What the compiler turns <<< >>> into.
hipError_t __hipPushCallConfiguration(dim3 grid, dim3 block,
                                      size_t shared_bytes __TRIPOD_DEFAULT(0),
                                      hipStream_t stream __TRIPOD_DEFAULT(0));
hipError_t __hipPopCallConfiguration(dim3* grid, dim3* block, size_t* shared_bytes,
                                     hipStream_t* stream);

#ifdef __cplusplus
}
#endif

#endif  // TRIPOD_HIP_DETAIL_API_H_
