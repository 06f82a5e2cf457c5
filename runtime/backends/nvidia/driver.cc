// NVIDIA's driver API, loaded at run time, and the translation of its errors.

#include "runtime/backends/nvidia/driver.h"

#include <dlfcn.h>

namespace tripod::nvidia {
namespace {

constinit Driver driver;

Code Translate(CUresult result) {
  switch (result) {
    case CUDA_ERROR_INVALID_VALUE:
      return Code::kInvalidValue;
    case CUDA_ERROR_OUT_OF_MEMORY:
      return Code::kOutOfMemory;
    case CUDA_ERROR_NO_DEVICE:
    case CUDA_ERROR_STUB_LIBRARY:
      return Code::kNoDevice;
    case CUDA_ERROR_SYSTEM_DRIVER_MISMATCH:
    case CUDA_ERROR_UNSUPPORTED_PTX_VERSION:
      return Code::kInsufficientDriver;
    case CUDA_ERROR_INVALID_IMAGE:
    case CUDA_ERROR_INVALID_PTX:
    case CUDA_ERROR_NOT_FOUND:
      return Code::kInvalidImage;
    case CUDA_ERROR_NO_BINARY_FOR_GPU:
    case CUDA_ERROR_JIT_COMPILER_NOT_FOUND:
      return Code::kNoBinary;
    case CUDA_ERROR_INVALID_HANDLE:
      return Code::kInvalidHandle;
    case CUDA_ERROR_NOT_READY:
      return Code::kNotReady;
    case CUDA_ERROR_ILLEGAL_ADDRESS:
    case CUDA_ERROR_MISALIGNED_ADDRESS:
    case CUDA_ERROR_INVALID_ADDRESS_SPACE:
      return Code::kIllegalAddress;
    case CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES:
      return Code::kLaunchOutOfResources;
    case CUDA_ERROR_LAUNCH_TIMEOUT:
      return Code::kLaunchTimeOut;
    case CUDA_ERROR_ASSERT:
      return Code::kAssert;
    case CUDA_ERROR_HARDWARE_STACK_ERROR:
    case CUDA_ERROR_ILLEGAL_INSTRUCTION:
    case CUDA_ERROR_INVALID_PC:
    case CUDA_ERROR_LAUNCH_FAILED:
      return Code::kLaunchFailure;
    case CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE:
      return Code::kCooperativeLaunchTooLarge;
    case CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED:
      return Code::kAlreadyRegistered;
    case CUDA_ERROR_UNSUPPORTED_LIMIT:
      return Code::kUnsupportedLimit;
    case CUDA_ERROR_NOT_SUPPORTED:
      return Code::kNotSupported;
    default:
      return Code::kUnknown;
  }
}

}  // namespace

const Driver& Cuda() { return driver; }

Status LoadDriver() {
  constexpr int kOldestVersion = 11080;
  void* library = dlopen("libcuda.so.1", RTLD_NOW | RTLD_LOCAL);
  if (!library) return Fail(Code::kNoDevice, "there is no NVIDIA driver: {}", dlerror());

  const char* missing = nullptr;
  const auto bind = [&]<typename Function>(Function& function, const char* symbol) {
    function = reinterpret_cast<Function>(dlsym(library, symbol));
    if (!function) missing = symbol;
  };
#define TRIPOD_BIND(name, symbol, ...) bind(driver.name, symbol);
  TRIPOD_CUDA_FUNCTIONS(TRIPOD_BIND)
  TRIPOD_OLDER_CUDA_FUNCTIONS(TRIPOD_BIND)
#undef TRIPOD_BIND
  if (missing) return Fail(Code::kInsufficientDriver, "the NVIDIA driver lacks {}", missing);

  bind(driver.cuCtxGetId, "cuCtxGetId");

  int version = 0;
  if (driver.cuDriverGetVersion(&version) == CUDA_SUCCESS && version < kOldestVersion) {
    return Fail(Code::kInsufficientDriver,
                "the NVIDIA driver is for CUDA {}.{}, and 11.8 is needed", version / 1000,
                version % 1000 / 10);
  }
  return Check(driver.cuInit(0), "starting the driver");
}

CUresult IdentifyContext(ContextId& id) {
  if (driver.cuCtxGetId) return driver.cuCtxGetId(nullptr, &id);
  CUcontext context = nullptr;
  const CUresult result = driver.cuCtxGetCurrent(&context);
  id = Address(context);
  return result;
}

Status Check(CUresult result, const char* what) {
  if (result == CUDA_SUCCESS) return {};
  const char* name = nullptr;
  driver.cuGetErrorName(result, &name);
  return Fail(Translate(result), "{}: {} ({})", what, name ? name : "an error",
              static_cast<int>(result));
}

Result<bool> CheckReady(CUresult result, const char* what) {
  if (result == CUDA_ERROR_NOT_READY) return false;
  return Check(result, what).transform([] { return true; });
}

}  // namespace tripod::nvidia
