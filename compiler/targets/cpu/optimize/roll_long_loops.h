// Keeps loops rolled where unrolling them as the source asks would make a function very long.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_OPTIMIZE_ROLL_LONG_LOOPS_H_
#define TRIPOD_COMPILER_TARGETS_CPU_OPTIMIZE_ROLL_LONG_LOOPS_H_

#include "compiler/ir/forward.h"
#include "compiler/registry/pipeline.h"

namespace tripod::cpu {

// On a GPU, unrolling keeps arrays in registers. A warp's arrays outgrow a CPU's registers anyway,
// and the code would take many seconds to compile. Short inner loops are still unrolled.
void RollLongLoops(Pipeline& pipeline, llvm::Function& function);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_OPTIMIZE_ROLL_LONG_LOOPS_H_
