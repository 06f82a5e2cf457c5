// Finds what only an AMD GPU could run.

#ifndef TRIPOD_COMPILER_PASSES_CHECK_PORTABLE_H_
#define TRIPOD_COMPILER_PASSES_CHECK_PORTABLE_H_

#include <string_view>

#include "compiler/ir/forward.h"
#include "support/result.h"

namespace tripod {

// Fails, naming it, on an amdgcn builtin or inline assembly. This runs after optimisation, so that
// code behind a test of warpSize does not count. A target's own library starts its assembly with
// the comment "device_lib".
Status CheckPortable(const llvm::Module& module, std::string_view target);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_PASSES_CHECK_PORTABLE_H_
