// Loops in which each thread walks along memory of its own, such as its row of a matrix.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_WALKS_H_
#define TRIPOD_COMPILER_TARGETS_CPU_WALKS_H_

#include "compiler/ir/loop_analysis.h"
#include "compiler/targets/cpu/vectorize/likely_strides.h"

namespace tripod::cpu {

// How many bytes the address of `access` moves each time round its loop, if that is a constant.
std::optional<int64_t> StepOf(const llvm::Instruction& access, LoopAnalysis& analysis);

// Unrolls the loops that only read, so that the reads of several rounds can become one record.
// The control flow must be normalised, and stays so.
void UnrollWalks(llvm::Function& function, WarpGeometry geometry);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_WALKS_H_
