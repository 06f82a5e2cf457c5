// Lets ptxas use more registers for a grid that leaves the GPU mostly empty.

#ifndef TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_SPEND_REGISTERS_H_
#define TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_SPEND_REGISTERS_H_

#include <optional>

#include "compiler/ir/forward.h"
#include "formats/launch_facts.h"

namespace tripod::nvptx {

// ptxas saves registers so that many warps can hide each other's latency. Where there are few, each
// must overlap its own work instead. The whole grid stays resident.
bool SpendRegisters(llvm::Function& function, const std::optional<LaunchFacts>& facts);

}  // namespace tripod::nvptx

#endif  // TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_SPEND_REGISTERS_H_
