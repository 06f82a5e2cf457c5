// Unrolls loops about as far as nvcc does. LLVM's thresholds suit a processor that looks ahead.

#ifndef TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_UNROLL_FURTHER_H_
#define TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_UNROLL_FURTHER_H_

#include "compiler/registry/pipeline.h"

namespace tripod::nvptx {

// Before optimisation: leaves loops of unknown length to UnrollFurther, unless they have a pragma.
bool DeferUnrolling(llvm::Function& function);

// A short loop is unrolled in full, above all if that lets a private array live in registers.
// Others are unrolled by 2 or 4, and the smallest by 16, so that their loads overlap.
bool UnrollFurther(Pipeline& pipeline, llvm::Function& function);

}  // namespace tripod::nvptx

#endif  // TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_UNROLL_FURTHER_H_
