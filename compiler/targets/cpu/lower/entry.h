// Makes a vectorised kernel callable by the runtime.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_LOWER_ENTRY_H_
#define TRIPOD_COMPILER_TARGETS_CPU_LOWER_ENTRY_H_

#include <cstdint>

#include "compiler/ir/forward.h"
#include "compiler/targets/cpu/lower/suspension.h"
#include "formats/unit.h"

namespace tripod::cpu {

// Adds the KernelDescriptor of cpu_abi.h and its `run` function, which takes the kernel's name.
void AddEntry(llvm::Function& kernel, const Unit& unit, Suspension suspension,
              uint64_t shared_bytes, unsigned block_axis);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_LOWER_ENTRY_H_
