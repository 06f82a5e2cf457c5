// Takes out of the warp's code the loops that run faster one thread at a time.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_OPTIMIZE_SERIALIZE_LOOPS_H_
#define TRIPOD_COMPILER_TARGETS_CPU_OPTIMIZE_SERIALIZE_LOOPS_H_

#include "compiler/targets/cpu/lowering.h"

namespace tripod::cpu {

// Where each thread walks through memory of its own, a vector has to gather every value. Such a
// loop becomes a function with kSerialAttribute, which each lane calls in turn. `function` has the
// form that kNormalizeControlFlow gives, and keeps it.
bool SerializeLoops(Lowering& lowering, llvm::Function& function);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_OPTIMIZE_SERIALIZE_LOOPS_H_
