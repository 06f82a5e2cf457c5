// Makes a thread's code track which bits were never set, and report where they matter.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_OBSERVE_UNSET_VALUES_H_
#define TRIPOD_COMPILER_TARGETS_CPU_OBSERVE_UNSET_VALUES_H_

#include "compiler/ir/forward.h"

namespace tripod::cpu {

// Before optimising, which would choose a value for what is unset: fills each local variable with a
// byte that stands for that.
void MarkUnsetVariables(llvm::Function& function);

// After optimising, and before the other observations. What a function that is not inlined gets
// or gives counts as set, and so does a local variable whose address escapes.
void ObserveUnsetValues(llvm::Module& module);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_OBSERVE_UNSET_VALUES_H_
