// Keeps the constants of double arithmetic in the constant bank.

#ifndef TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_POOL_DOUBLES_H_
#define TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_POOL_DOUBLES_H_

#include "compiler/ir/forward.h"

namespace tripod::nvptx {

// An instruction holds only the high word of a double. From sm_90 on, ptxas builds any other with
// two moves at each use, which triples a polynomial. One from the bank takes a single load, and
// that leaves the loop. Constants for which the program's own variables leave no room stay as they
// are.
bool PoolDoubles(llvm::Module& module);

}  // namespace tripod::nvptx

#endif  // TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_POOL_DOUBLES_H_
