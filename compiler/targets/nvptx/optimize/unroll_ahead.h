// Unrolls a loop by testing ahead, where counting its iterations would take a division.

#ifndef TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_UNROLL_AHEAD_H_
#define TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_UNROLL_AHEAD_H_

#include <llvm/Analysis/LoopInfo.h>

#include "compiler/registry/pipeline.h"

namespace tripod::nvptx {

// Such a loop steps by the size of a block or a grid. It gets a copy of `copies` iterations without
// tests, which runs while all of those would pass. The loop itself does what is left.
//
// The loop is in simplified and LCSSA form. It stays as it is, unless it has one test, at its end,
// that depends only on sums. Analyses are not kept up to date.
void UnrollAhead(Pipeline& pipeline, llvm::Loop& loop, const llvm::LoopInfo& loops,
                 unsigned copies);

}  // namespace tripod::nvptx

#endif  // TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_UNROLL_AHEAD_H_
