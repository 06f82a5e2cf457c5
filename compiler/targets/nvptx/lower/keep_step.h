// Lets lanes hand values to each other through shared memory with no barrier, as on AMD GPUs.

#ifndef TRIPOD_COMPILER_TARGETS_NVPTX_LOWER_KEEP_STEP_H_
#define TRIPOD_COMPILER_TARGETS_NVPTX_LOWER_KEEP_STEP_H_

#include "compiler/ir/forward.h"

namespace tripod::nvptx {

// Where a load from shared memory may follow another lane's store with no barrier of the block in
// between, puts barriers of the warp there. Without them ptxas moves the load up, and lanes that
// have parted need not have met.
void KeepStep(llvm::Function& function);

}  // namespace tripod::nvptx

#endif  // TRIPOD_COMPILER_TARGETS_NVPTX_LOWER_KEEP_STEP_H_
