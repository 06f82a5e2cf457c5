// Has a host object register its kernels and variables before any constructor can use them.

#ifndef TRIPOD_COMPILER_FRONTEND_REGISTER_FIRST_H_
#define TRIPOD_COMPILER_FRONTEND_REGISTER_FIRST_H_

#include "compiler/ir/forward.h"

namespace llvm {
class PassBuilder;
}

namespace tripod {

// Clang puts its own constructor after the file's others. This gives it an earlier priority.
void RegisterFirst(llvm::Module& module);

// Adds that to the start of the host's pipeline.
void AddRegisterFirst(llvm::PassBuilder& builder);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_FRONTEND_REGISTER_FIRST_H_
