// Works around clang 21, which puts a byte into a vector of bits when `v[i] = b`.

#ifndef TRIPOD_COMPILER_FRONTEND_MEND_BOOL_VECTORS_H_
#define TRIPOD_COMPILER_FRONTEND_MEND_BOOL_VECTORS_H_

#include "compiler/ir/forward.h"

namespace llvm {
class PassBuilder;
}

namespace tripod {

void MendBoolVectors(llvm::Module& module);

// The same for the module that clang is about to optimise or write, for either side.
void AddMendBoolVectors(llvm::PassBuilder& builder);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_FRONTEND_MEND_BOOL_VECTORS_H_
