// Links objects into a form that the runtime can load without LLVM.

#ifndef TRIPOD_COMPILER_TARGETS_SHARED_OBJECT_H_
#define TRIPOD_COMPILER_TARGETS_SHARED_OBJECT_H_

#include <span>
#include <string>
#include <string_view>

#include "support/result.h"

namespace tripod {

Result<std::string> LinkSharedObject(std::span<const std::string> objects);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_TARGETS_SHARED_OBJECT_H_
