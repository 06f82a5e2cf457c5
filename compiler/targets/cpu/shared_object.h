// Links CPU code into a form that the runtime can load without LLVM.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_SHARED_OBJECT_H_
#define TRIPOD_COMPILER_TARGETS_CPU_SHARED_OBJECT_H_

#include <string>
#include <string_view>

#include "support/result.h"

namespace tripod::cpu {

Result<std::string> LinkSharedObject(std::string_view object);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_SHARED_OBJECT_H_
