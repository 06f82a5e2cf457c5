// Handles and their settings.

#include "hipblas/handle.h"

#include <memory>
#include <new>
#include <utility>

namespace tripod::blas {
namespace {

template <typename T>
hipblasStatus_t Get(hipblasHandle_t handle, T Handle::* setting, T* value) {
  if (!handle) return HIPBLAS_STATUS_NOT_INITIALIZED;
  if (!value) return HIPBLAS_STATUS_INVALID_VALUE;
  *value = static_cast<Handle*>(handle)->*setting;
  return HIPBLAS_STATUS_SUCCESS;
}

template <typename T>
hipblasStatus_t SetMode(hipblasHandle_t handle, T Handle::* setting, T value, T last) {
  if (!handle) return HIPBLAS_STATUS_NOT_INITIALIZED;
  if (static_cast<unsigned>(value) > static_cast<unsigned>(last))
    return HIPBLAS_STATUS_INVALID_ENUM;
  static_cast<Handle*>(handle)->*setting = value;
  return HIPBLAS_STATUS_SUCCESS;
}

// The default pool gives its memory back at each wait, which costs more than a long sum does.
hipError_t CreateScratch(int device, hipMemPool_t& pool) {
  hipMemPoolProps properties = {};
  properties.allocType = hipMemAllocationTypePinned;
  properties.location = {hipMemLocationTypeDevice, device};
  uint64_t kept = uint64_t{256} << 20;
  const hipError_t error = hipMemPoolCreate(&pool, &properties);
  return error != hipSuccess ? error
                             : hipMemPoolSetAttribute(pool, hipMemPoolAttrReleaseThreshold, &kept);
}

hipError_t Release(const Handle& handle) {
  const hipError_t error = hipHostFree(handle.results);
  return error != hipSuccess || !handle.scratch ? error : hipMemPoolDestroy(handle.scratch);
}

}  // namespace

hipblasStatus_t Translate(hipError_t error) {
  switch (error) {
    case hipSuccess:
      return HIPBLAS_STATUS_SUCCESS;
    case hipErrorOutOfMemory:
      return HIPBLAS_STATUS_ALLOC_FAILED;
    case hipErrorInvalidValue:
    case hipErrorInvalidHandle:
      return HIPBLAS_STATUS_INVALID_VALUE;
    case hipErrorNoDevice:
    case hipErrorInsufficientDriver:
      return HIPBLAS_STATUS_NOT_INITIALIZED;
    case hipErrorNoBinaryForGpu:
      return HIPBLAS_STATUS_ARCH_MISMATCH;
    default:
      return HIPBLAS_STATUS_EXECUTION_FAILED;
  }
}

extern "C" {

hipblasStatus_t hipblasCreate(hipblasHandle_t* handle) {
  if (!handle) return HIPBLAS_STATUS_HANDLE_IS_NULLPTR;
  std::unique_ptr<Handle> made(new (std::nothrow) Handle);
  if (!made) return HIPBLAS_STATUS_ALLOC_FAILED;
  int device = 0;
  hipDeviceProp_t properties = {};
  hipError_t error = hipGetDevice(&device);
  if (error == hipSuccess) error = hipGetDeviceProperties(&properties, device);
  if (error == hipSuccess) error = static_cast<hipError_t>(__tripod_device_traits(&made->traits));
  if (error == hipSuccess) error = hipHostMalloc(&made->results, Handle::kResultBytes, 0);
  if (error == hipSuccess) error = CreateScratch(device, made->scratch);
  if (error != hipSuccess) {
    Release(*made);
    return Translate(error);
  }
  made->compute_units = properties.multiProcessorCount;
  made->warp_size = properties.warpSize;
  *handle = made.release();
  return HIPBLAS_STATUS_SUCCESS;
}

hipblasStatus_t hipblasDestroy(hipblasHandle_t handle) {
  if (!handle) return HIPBLAS_STATUS_NOT_INITIALIZED;
  const std::unique_ptr<Handle> leaving(static_cast<Handle*>(handle));
  return Translate(Release(*leaving));
}

hipblasStatus_t hipblasSetStream(hipblasHandle_t handle, hipStream_t stream) {
  if (!handle) return HIPBLAS_STATUS_NOT_INITIALIZED;
  Handle& changed = *static_cast<Handle*>(handle);
  // The old stream may still be using the workspace.
  if (std::exchange(changed.stream, stream) != stream) changed.workspace = {};
  return HIPBLAS_STATUS_SUCCESS;
}
hipblasStatus_t hipblasSetWorkspace(hipblasHandle_t handle, void* workspace, size_t bytes) {
  if (!handle) return HIPBLAS_STATUS_NOT_INITIALIZED;
  static_cast<Handle*>(handle)->workspace = {static_cast<std::byte*>(workspace),
                                             workspace ? bytes : 0};
  return HIPBLAS_STATUS_SUCCESS;
}
hipblasStatus_t hipblasSetPointerMode(hipblasHandle_t handle, hipblasPointerMode_t mode) {
  return SetMode(handle, &Handle::pointer_mode, mode, HIPBLAS_POINTER_MODE_DEVICE);
}
hipblasStatus_t hipblasSetAtomicsMode(hipblasHandle_t handle, hipblasAtomicsMode_t atomics_mode) {
  return SetMode(handle, &Handle::atomics_mode, atomics_mode, HIPBLAS_ATOMICS_ALLOWED);
}
hipblasStatus_t hipblasSetMathMode(hipblasHandle_t handle, hipblasMath_t mode) {
  return SetMode(handle, &Handle::math_mode, mode, HIPBLAS_TENSOR_OP_MATH);
}

hipblasStatus_t hipblasGetStream(hipblasHandle_t handle, hipStream_t* stream) {
  return Get(handle, &Handle::stream, stream);
}
hipblasStatus_t hipblasGetPointerMode(hipblasHandle_t handle, hipblasPointerMode_t* mode) {
  return Get(handle, &Handle::pointer_mode, mode);
}
hipblasStatus_t hipblasGetAtomicsMode(hipblasHandle_t handle, hipblasAtomicsMode_t* atomics_mode) {
  return Get(handle, &Handle::atomics_mode, atomics_mode);
}
hipblasStatus_t hipblasGetMathMode(hipblasHandle_t handle, hipblasMath_t* mode) {
  return Get(handle, &Handle::math_mode, mode);
}

}  // extern "C"
}  // namespace tripod::blas
