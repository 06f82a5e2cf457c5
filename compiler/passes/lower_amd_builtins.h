// Replaces AMD's builtins with the functions of device_lib/amd_builtins.

#ifndef TRIPOD_COMPILER_PASSES_LOWER_AMD_BUILTINS_H_
#define TRIPOD_COMPILER_PASSES_LOWER_AMD_BUILTINS_H_

#include <string>

#include "compiler/ir/context.h"
#include "compiler/ir/forward.h"
#include "support/result.h"

namespace tripod {

// The function of that library which stands for an intrinsic. It may lack it.
std::string NameInLibrary(const llvm::Function& intrinsic);

// Those that the library lacks stay. So do most `on_amd`: all but those which processors disagree
// on, in code that was compiled for none.
Status LowerAmdBuiltins(Context& context, llvm::Module& module, bool on_amd);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_PASSES_LOWER_AMD_BUILTINS_H_
