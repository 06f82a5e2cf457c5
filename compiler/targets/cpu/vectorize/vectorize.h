// The whole-function vectoriser: rewrites each function of one thread as a function of one warp.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_VECTORIZE_H_
#define TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_VECTORIZE_H_

#include "compiler/ir/forward.h"
#include "compiler/targets/cpu/primitives.h"

namespace tripod::cpu {

// Replaces every function, keeping its name, with one that takes the HiddenParameters of calls.h.
// Control flow is normalised, and private memory is lowered. With `whole_warps`, every lane enters
// the kernel. The result keeps its variables in memory, for SROA to promote.
void Vectorize(llvm::Module& module, WarpGeometry geometry, const VectorFeatures& features,
               bool whole_warps);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_VECTORIZE_H_
