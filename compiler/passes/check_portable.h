// Finds what only an AMD GPU could run.

#ifndef TRIPOD_COMPILER_PASSES_CHECK_PORTABLE_H_
#define TRIPOD_COMPILER_PASSES_CHECK_PORTABLE_H_

#include <set>
#include <string>
#include <string_view>

#include "compiler/ir/context.h"
#include "compiler/ir/forward.h"
#include "support/result.h"

namespace tripod {

// Fails, naming it, on an amdgcn builtin or inline assembly. This runs after optimisation, so that
// code behind a test of warpSize does not count. A target's own library starts its assembly with
// the comment "device_lib".
Status CheckPortable(const llvm::Module& module, std::string_view target);

// Names those of an image that lowering will leave, whether or not they can be reached.
Result<std::set<std::string>> FindOnlyOnAmd(Context& context, const llvm::Module& image);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_PASSES_CHECK_PORTABLE_H_
