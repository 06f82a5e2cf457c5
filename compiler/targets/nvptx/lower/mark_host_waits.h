// Tells the runtime which code may wait for the host.

#ifndef TRIPOD_COMPILER_TARGETS_NVPTX_LOWER_MARK_HOST_WAITS_H_
#define TRIPOD_COMPILER_TARGETS_NVPTX_LOWER_MARK_HOST_WAITS_H_

#include "compiler/ir/forward.h"

namespace tripod::nvptx {

// Marks the module with kMayAwaitHost if a loop polls global memory with a volatile load, or with
// an atomic of the system's scope. An atomic of the device's scope need not see the host's stores.
bool MarkHostWaits(llvm::Module& module);

}  // namespace tripod::nvptx

#endif  // TRIPOD_COMPILER_TARGETS_NVPTX_LOWER_MARK_HOST_WAITS_H_
