// Moves flat amdgcn IR to another target.

#ifndef TRIPOD_COMPILER_PASSES_RETARGET_H_
#define TRIPOD_COMPILER_PASSES_RETARGET_H_

#include <string_view>

#include "compiler/ir/forward.h"

namespace tripod {

// Sets the triple and data layout, and drops amdgcn's calling conventions and attributes.
void Retarget(llvm::Module& module, const llvm::TargetMachine& machine);

// Gives every function the machine's processor, so that any of them can be inlined into another.
void SetProcessor(llvm::Module& module, const llvm::TargetMachine& machine);

// Renames amdgcn's scopes: those up to the block to `block`, and the device's to `device`.
void RenameSyncScopes(llvm::Module& module, std::string_view block, std::string_view device);

// Gives a value to a variable that the module may declare, such as warpSize.
void DefineConstant(llvm::Module& module, const char* name, unsigned value);

// Fuses what the front end chose to contract, so that no target chooses for itself.
void FuseContractions(llvm::Module& module);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_PASSES_RETARGET_H_
