// Finds the atomics that need no lock on the CPU.

#include "compiler/targets/cpu/scope_atomics.h"

#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Module.h>

#include "compiler/ir/conventions.h"

namespace tripod::cpu {
namespace {

bool IsInSharedMemory(const llvm::Value* pointer) {
  llvm::SmallVector<const llvm::Value*> objects;
  llvm::getUnderlyingObjects(pointer, objects);
  return llvm::all_of(objects, [](const llvm::Value* object) {
    const auto* variable = llvm::dyn_cast<llvm::GlobalVariable>(object);
    return variable && GetMark(*variable, kSharedMark);
  });
}

}  // namespace

void ScopeAtomics(llvm::Module& module) {
  for (llvm::Function& function : module) {
    for (llvm::Instruction& instruction : llvm::instructions(function)) {
      if (!llvm::isa<llvm::AtomicRMWInst, llvm::AtomicCmpXchgInst>(instruction)) continue;
      llvm::setAtomicSyncScopeID(&instruction, IsInSharedMemory(instruction.getOperand(0))
                                                   ? llvm::SyncScope::SingleThread
                                                   : llvm::SyncScope::System);
    }
  }
}

}  // namespace tripod::cpu
