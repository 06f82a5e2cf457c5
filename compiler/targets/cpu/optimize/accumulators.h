// Keeps in a register what a loop updates in memory in each iteration, as in `y[i] += a[k] * x[k]`.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_OPTIMIZE_ACCUMULATORS_H_
#define TRIPOD_COMPILER_TARGETS_CPU_OPTIMIZE_ACCUMULATORS_H_

#include <llvm/IR/Function.h>

namespace tripod::cpu {

// Where the loop's other accesses might reach the same place, a thread first compares their
// addresses, and takes the loop as it was if they do. Runs while kernels still have parameters.
bool PromoteAccumulators(llvm::Function& function);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_OPTIMIZE_ACCUMULATORS_H_
