// Links a GPU's kernels with the device library.

#ifndef TRIPOD_COMPILER_TARGETS_LINK_LIBRARIES_H_
#define TRIPOD_COMPILER_TARGETS_LINK_LIBRARIES_H_

#include <string_view>

#include "compiler/ir/context.h"

namespace tripod {

// Each library calls the other. Where both have a function, `of_target` has the first say: for the
// kernels' own calls, and for the common library's calls of what device_lib/math/native.h declares.
Status LinkGpuLibraries(Context& context, llvm::Module& module, std::string_view of_target);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_TARGETS_LINK_LIBRARIES_H_
