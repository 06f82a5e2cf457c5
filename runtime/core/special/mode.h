// What TRIPOD_SPECIALIZE asks for.

#ifndef TRIPOD_RUNTIME_CORE_SPECIAL_MODE_H_
#define TRIPOD_RUNTIME_CORE_SPECIAL_MODE_H_

#include <cstdint>

#include "support/result.h"

namespace tripod {

enum class Specializing : uint8_t {
  kNever,
  kWhenHot,
  kAlways,  // From the first launch on, which waits for the compiler. Nothing is dropped.
};

// Fails, naming the choices, if the variable is none of them.
Status CheckSpecializeMode();
Specializing SpecializeMode();

// The general code still serves, so only one who has asked for special code is told.
void ReportFailure(const Error& error);

}  // namespace tripod

#endif  // TRIPOD_RUNTIME_CORE_SPECIAL_MODE_H_
