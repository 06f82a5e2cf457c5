// Has a host object register its kernels and variables before any constructor can use them.

#ifndef TRIPOD_COMPILER_FRONTEND_REGISTER_FIRST_H_
#define TRIPOD_COMPILER_FRONTEND_REGISTER_FIRST_H_

#include "compiler/ir/forward.h"
#include "compiler/registry/pipeline.h"

namespace llvm {
class PassBuilder;
}

namespace tripod {

// Clang puts its own constructor after the file's others. The pass `register-first` gives it an
// earlier priority.
std::unique_ptr<Pipeline> CreateHostPipeline(Context& context, llvm::Module& module);

// Adds that pass to the start of clang's own pipeline.
void AddRegisterFirst(llvm::PassBuilder& builder);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_FRONTEND_REGISTER_FIRST_H_
