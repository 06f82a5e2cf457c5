// Where a thread's code keeps which bits of memory are unset.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_OBSERVE_SHADOW_MEMORY_H_
#define TRIPOD_COMPILER_TARGETS_CPU_OBSERVE_SHADOW_MEMORY_H_

#include <llvm/ADT/DenseMap.h>
#include <llvm/IR/Type.h>

#include "compiler/ir/forward.h"

namespace tripod::cpu {

// Hidden memory, shared memory and local variables have shadows. All other memory counts as set.
class ShadowMemory {
 public:
  // Gives each local variable whose address does not escape a twin.
  explicit ShadowMemory(llvm::Function& function);

  // Whether `access` is one to memory that may have a shadow.
  [[nodiscard]] bool Tracks(const llvm::Instruction& access) const;
  [[nodiscard]] bool IsLocal(const llvm::Instruction& access) const;

  // For the bytes of a tracked access. These insert their code ahead of `before`.
  llvm::Value* Load(llvm::Instruction& access, llvm::Instruction& before, llvm::Type* type);
  void Store(llvm::Instruction& access, llvm::Instruction& before, llvm::Value* shadow);

 private:
  // Leaves `builder` where only those lanes run whose address has a shadow.
  llvm::Value* EmitAddress(llvm::IRBuilderBase& builder, llvm::Instruction& access) const;

  llvm::DenseMap<const llvm::Value*, llvm::Value*> twins_;
};

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_OBSERVE_SHADOW_MEMORY_H_
