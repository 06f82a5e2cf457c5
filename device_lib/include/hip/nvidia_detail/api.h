// The host API as inline wrappers over CUDA, for HIP_PLATFORM=nvidia. The types are HIP's own but
// for the handles, and HIP numbers its errors as CUDA does.

#ifndef TRIPOD_HIP_NVIDIA_DETAIL_API_H_
#define TRIPOD_HIP_NVIDIA_DETAIL_API_H_

#include <hip/nvidia_detail/composed.h>
#include <hip/nvidia_detail/properties.h>

#include <hip/nvidia_detail/calls.def>

#define __TRIPOD_TOPIC(title)
#define __TRIPOD_API(node, state, Result, name, parameters) \
  static inline Result name parameters { return (Result)__TRIPOD_CUDA_##name; }
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
#pragma GCC diagnostic ignored "-Wunused-parameter"
#include <hip/detail/functions.def>
#pragma GCC diagnostic pop

static inline hipError_t hipCUDAErrorTohipError(cudaError_t error) { return (hipError_t)error; }
static inline hipError_t hipCUResultTohipError(CUresult error) { return (hipError_t)error; }
static inline cudaError_t hipErrorToCudaError(hipError_t error) { return (cudaError_t)error; }
static inline CUresult hipErrorToCUResult(hipError_t error) { return (CUresult)error; }
static inline enum cudaMemcpyKind hipMemcpyKindToCudaMemcpyKind(hipMemcpyKind kind) {
  return __tripod_kind(kind);
}

// Device code passes these to CUDA's own functions.
#define hipBoundaryModeClamp cudaBoundaryModeClamp
#define hipBoundaryModeTrap cudaBoundaryModeTrap
#define hipBoundaryModeZero cudaBoundaryModeZero
#define hipSurfaceBoundaryMode cudaSurfaceBoundaryMode

// These two also take CUDA's enumerations.
#ifdef __cplusplus
extern "C++" {
static inline hipError_t hipMemPoolSetAttribute(hipMemPool_t pool, cudaMemPoolAttr attribute,
                                                void* value) {
  return (hipError_t)cudaMemPoolSetAttribute(pool, attribute, value);
}
static inline hipError_t hipStreamBeginCapture(hipStream_t stream, cudaStreamCaptureMode mode) {
  return (hipError_t)cudaStreamBeginCapture(stream, mode);
}
}
#endif

#endif  // TRIPOD_HIP_NVIDIA_DETAIL_API_H_
