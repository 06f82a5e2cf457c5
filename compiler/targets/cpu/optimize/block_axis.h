// Lets blocks follow each other along y or z, if memory does.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_OPTIMIZE_BLOCK_AXIS_H_
#define TRIPOD_COMPILER_TARGETS_CPU_OPTIMIZE_BLOCK_AXIS_H_

#include "compiler/targets/cpu/lowering.h"

namespace tripod::cpu {

// Sets `lowering.block_axis`, and changes no code.
bool ChooseBlockAxis(Lowering& lowering);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_OPTIMIZE_BLOCK_AXIS_H_
