// Fetches ahead in loops that share an array out among the threads.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_PREFETCH_H_
#define TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_PREFETCH_H_

#include "compiler/targets/cpu/vectorize/lane_builder.h"

namespace tripod::cpu {

// `load` is about to read `bytes` at `address`. Does nothing outside such a loop.
void PrefetchLaterRound(LaneBuilder& builder, const llvm::Instruction& load, llvm::Value* address,
                        int64_t bytes);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_PREFETCH_H_
