// hipError_t.

#ifndef TRIPOD_HIP_DETAIL_ERROR_H_
#define TRIPOD_HIP_DETAIL_ERROR_H_

typedef enum hipError_t {
#define __TRIPOD_ERROR(name, value, text) name = value,
#include <hip/detail/errors.def>
#undef __TRIPOD_ERROR
  hipErrorTbd,
  hipErrorMemoryAllocation = hipErrorOutOfMemory,
  hipErrorInitializationError = hipErrorNotInitialized,
  hipErrorMapBufferObjectFailed = hipErrorMapFailed,
  hipErrorInvalidResourceHandle = hipErrorInvalidHandle
} hipError_t;

#endif  // TRIPOD_HIP_DETAIL_ERROR_H_
