// Unrolls loops that are too long for LLVM's thresholds, which suit a processor that looks ahead.

#ifndef TRIPOD_COMPILER_TARGETS_NVPTX_UNROLL_FURTHER_H_
#define TRIPOD_COMPILER_TARGETS_NVPTX_UNROLL_FURTHER_H_

#include "compiler/ir/forward.h"

namespace tripod::nvptx {

// A short loop over a private array is unrolled in full, so that the array can live in registers.
// Other counted loops are unrolled by 2 or 4, so that their loads overlap.
void UnrollFurther(llvm::Function& function, llvm::TargetMachine& machine);

}  // namespace tripod::nvptx

#endif  // TRIPOD_COMPILER_TARGETS_NVPTX_UNROLL_FURTHER_H_
