// The whole-function vectoriser: rewrites each function of one thread as a function of one warp.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_VECTORIZE_H_
#define TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_VECTORIZE_H_

#include "compiler/targets/cpu/lowering.h"

namespace tripod::cpu {

// Replaces every function, keeping its name, with one that takes the HiddenParameters of calls.h.
// Control flow is normalised, and private memory is lowered. The result keeps its variables in
// memory, for SROA to promote.
void Vectorize(Lowering& lowering);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_VECTORIZE_H_
