// Finds the atomics that need no lock on the CPU.

#include "compiler/targets/cpu/lower/scope_atomics.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Module.h>

#include "compiler/analysis/spaces.h"

namespace tripod::cpu {

void ScopeAtomics(llvm::Module& module) {
  for (llvm::Function& function : module) {
    for (llvm::Instruction& instruction : llvm::instructions(function)) {
      if (!llvm::isa<llvm::AtomicRMWInst, llvm::AtomicCmpXchgInst>(instruction)) continue;
      llvm::setAtomicSyncScopeID(&instruction, SpacesOf(instruction.getOperand(0)).OnlyShared()
                                                   ? llvm::SyncScope::SingleThread
                                                   : llvm::SyncScope::System);
    }
  }
}

}  // namespace tripod::cpu
