// Reads a structure's members together where the source updates them one by one, so that they can
// be grouped.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_OPTIMIZE_HOIST_LOADS_H_
#define TRIPOD_COMPILER_TARGETS_CPU_OPTIMIZE_HOIST_LOADS_H_

#include "compiler/targets/cpu/lowering.h"

namespace tripod::cpu {

// The control flow must be normalised.
bool HoistLoads(Lowering& lowering, llvm::Function& function);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_OPTIMIZE_HOIST_LOADS_H_
