// Lowers a unit of a portable image for an NVIDIA GPU.

#ifndef TRIPOD_COMPILER_TARGETS_NVPTX_LOWER_H_
#define TRIPOD_COMPILER_TARGETS_NVPTX_LOWER_H_

#include <string>

#include "compiler/bundle/unit.h"
#include "compiler/ir/context.h"
#include "support/result.h"

namespace tripod::nvptx {

// Turns `module`, a lazily loaded image, into the unit, and returns it as PTX.
Result<std::string> Lower(Context& context, llvm::Module& module, const Unit& unit);

}  // namespace tripod::nvptx

#endif  // TRIPOD_COMPILER_TARGETS_NVPTX_LOWER_H_
