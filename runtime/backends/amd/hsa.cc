// ROCR, loaded at run time, and the translation of its errors.

#include "runtime/backends/amd/hsa.h"

#include <dlfcn.h>
#include <unistd.h>

#include "runtime/backends/amd/library.h"

namespace tripod::amd {
namespace {

constinit Runtime runtime;

// AMD's own values are of another enumeration.
Code Translate(int status) {
  switch (status) {
    case HSA_STATUS_ERROR_INVALID_ARGUMENT:
    case HSA_STATUS_ERROR_INCOMPATIBLE_ARGUMENTS:
      return Code::kInvalidValue;
    case HSA_STATUS_ERROR_OUT_OF_RESOURCES:
    case HSA_STATUS_ERROR_INVALID_ALLOCATION:
      return Code::kOutOfMemory;
    case HSA_STATUS_ERROR_INVALID_CODE_OBJECT:
    case HSA_STATUS_ERROR_INVALID_SYMBOL_NAME:
    case HSA_STATUS_ERROR_VARIABLE_UNDEFINED:
      return Code::kInvalidImage;
    case HSA_STATUS_ERROR_INVALID_ISA:
    case HSA_STATUS_ERROR_INVALID_ISA_NAME:
      return Code::kNoBinary;
    case HSA_STATUS_ERROR_MEMORY_APERTURE_VIOLATION:
    case HSA_STATUS_ERROR_MEMORY_FAULT:
      return Code::kIllegalAddress;
    case HSA_STATUS_ERROR_OUT_OF_REGISTERS:
      return Code::kLaunchOutOfResources;
    case HSA_STATUS_ERROR_EXCEPTION:
    case HSA_STATUS_ERROR_ILLEGAL_INSTRUCTION:
    case HSA_STATUS_ERROR_INVALID_PACKET_FORMAT:
      return Code::kLaunchFailure;
    default:
      return Code::kUnknown;
  }
}

Status Bind(void* library) {
  const char* missing = nullptr;
#define TRIPOD_BIND(name)                                                         \
  runtime.name = reinterpret_cast<decltype(runtime.name)>(dlsym(library, #name)); \
  missing = runtime.name ? missing : #name;
  TRIPOD_HSA_FUNCTIONS(TRIPOD_BIND)
  if (missing) return Fail(Code::kInsufficientDriver, "ROCR lacks {}", missing);
  TRIPOD_HSA_VIRTUAL_MEMORY_FUNCTIONS(TRIPOD_BIND)
#undef TRIPOD_BIND
  runtime.has_virtual_memory = !missing;
  return {};
}

// ROCR has one answer for no GPU and for a driver that the user may not open.
Status Start() {
  constexpr char kDriver[] = "/dev/kfd";
  const hsa_status_t status = runtime.hsa_init();
  if (status != HSA_STATUS_ERROR_OUT_OF_RESOURCES) return Check(status, "starting ROCR");
  if (access(kDriver, F_OK) == 0 && access(kDriver, R_OK | W_OK) != 0)
    return Fail(Code::kInsufficientDriver, "this user may not open {}: join the group 'render'",
                kDriver);
  return Fail(Code::kNoDevice, "ROCR finds no AMD GPU");
}

}  // namespace

const Runtime& Hsa() { return runtime; }

Status LoadHsa() {
  return OpenLibrary({"libhsa-runtime64.so.1"}).and_then(Bind).and_then(Start).and_then([] {
    runtime.hsa_system_get_info(HSA_AMD_SYSTEM_INFO_SVM_SUPPORTED, &runtime.has_svm);
    return Check(
        runtime.hsa_system_get_info(HSA_SYSTEM_INFO_TIMESTAMP_FREQUENCY, &runtime.ticks_per_second),
        "starting ROCR");
  });
}

Status Check(hsa_status_t status, const char* what) {
  if (status == HSA_STATUS_SUCCESS) return {};
  const char* text = nullptr;
  runtime.hsa_status_string(status, &text);
  return Fail(Translate(status), "{}: {} ({:#x})", what, text ? text : "an error",
              static_cast<int>(status));
}

}  // namespace tripod::amd
