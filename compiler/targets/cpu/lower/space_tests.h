// Whether a pointer is to shared memory, or to private memory.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_LOWER_SPACE_TESTS_H_
#define TRIPOD_COMPILER_TARGETS_CPU_LOWER_SPACE_TESTS_H_

#include "compiler/ir/forward.h"

namespace tripod::cpu {

// Answers where the pointer's origin tells, and otherwise compares its address.
void LowerSpaceTests(llvm::Module& module);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_LOWER_SPACE_TESTS_H_
