// Fetches ahead where the processor would not foresee a warp's next addresses.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_PREFETCH_H_
#define TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_PREFETCH_H_

#include "compiler/targets/cpu/vectorize/lane_builder.h"

namespace tripod::cpu {

// `load` is about to read `bytes` at `address`. Does nothing outside a loop that shares an array
// out among the threads.
void PrefetchLaterIteration(LaneBuilder& builder, const llvm::Instruction& load,
                            llvm::Value* address, int64_t bytes);

// The accesses that sweep an array in wide steps, block after block, and are worth fetching ahead.
llvm::DenseSet<const llvm::Instruction*> FindStreams(const LaneBuilder& builder, bool suspends);

// `access` is about to touch `bytes` at each of `rows`. Does nothing unless the blocks are narrow
// tiles of that memory, or it is one of the builder's streams.
void PrefetchLaterBlock(LaneBuilder& builder, const llvm::Instruction& access,
                        llvm::ArrayRef<llvm::Value*> rows, int64_t bytes);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_PREFETCH_H_
