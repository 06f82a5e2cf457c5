// Makes one access of a thread's accesses to neighbouring elements, such as those of a float4.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_OPTIMIZE_GROUP_ACCESSES_H_
#define TRIPOD_COMPILER_TARGETS_CPU_OPTIMIZE_GROUP_ACCESSES_H_

#include "compiler/targets/cpu/lowering.h"

namespace tripod::cpu {

// Whether it is a plain load or store of a number.
bool MayBeGrouped(const llvm::Instruction& instruction);

// A group becomes a vector, or an integer if it is a short one. Accesses stay apart
// where the lanes' elements lie side by side. The control flow must be normalised.
bool GroupAccesses(Lowering& lowering, llvm::Function& function);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_OPTIMIZE_GROUP_ACCESSES_H_
