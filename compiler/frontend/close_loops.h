// Records where each loop of the source ends, in the order of the blocks.

#ifndef TRIPOD_COMPILER_FRONTEND_CLOSE_LOOPS_H_
#define TRIPOD_COMPILER_FRONTEND_CLOSE_LOOPS_H_

#include "compiler/ir/forward.h"

namespace tripod {

// Clang lays blocks out as the source reads, so a loop's body runs from its header to its last back
// edge. But in `while (true) { if (c) continue; Last(); break; }` the body goes on after that, and
// only the names of the blocks say so. This gives such a loop a last block that leads back, and
// then drops the names.
void CloseLoops(llvm::Function& function);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_FRONTEND_CLOSE_LOOPS_H_
