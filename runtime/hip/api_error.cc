// Errors.

#include "runtime/hip/api.h"

using tripod::hip::Thread;

hipError_t hipGetLastError() { return std::exchange(Thread::Current().last_error, hipSuccess); }

hipError_t hipPeekAtLastError() { return Thread::Current().last_error; }

hipError_t hipExtGetLastError() { return std::exchange(Thread::Current().last_result, hipSuccess); }

const char* hipGetErrorName(hipError_t error) {
  switch (error) {
#define __TRIPOD_ERROR(name, value, text) \
  case name:                              \
    return #name;
#include <hip/detail/errors.def>
#undef __TRIPOD_ERROR
    default:
      return "hipErrorUnknown";
  }
}

const char* hipGetErrorString(hipError_t error) {
  switch (error) {
#define __TRIPOD_ERROR(name, value, text) \
  case name:                              \
    return text;
#include <hip/detail/errors.def>
#undef __TRIPOD_ERROR
    default:
      return "unknown error";
  }
}

namespace {

hipError_t Describe(hipError_t error, const char** text, const char* (*describe)(hipError_t)) {
  if (!text) return hipErrorInvalidValue;
  *text = describe(error);
  const bool known =
      error == hipErrorUnknown || hipGetErrorName(error) != std::string_view("hipErrorUnknown");
  return known ? hipSuccess : hipErrorInvalidValue;
}

}  // namespace

hipError_t hipDrvGetErrorName(hipError_t error, const char** name) {
  return Describe(error, name, hipGetErrorName);
}

hipError_t hipDrvGetErrorString(hipError_t error, const char** text) {
  return Describe(error, text, hipGetErrorString);
}
