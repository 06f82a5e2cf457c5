// A kernel's parameters on the CPU.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_LOWER_KERNEL_ARGUMENTS_H_
#define TRIPOD_COMPILER_TARGETS_CPU_LOWER_KERNEL_ARGUMENTS_H_

#include "compiler/ir/forward.h"

namespace tripod::cpu {

// Replaces `kernel` with one that has no parameters and reads the Block's packed arguments.
llvm::Function* LowerKernelArguments(llvm::Function& kernel);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_LOWER_KERNEL_ARGUMENTS_H_
