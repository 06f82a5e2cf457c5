// Lets a kernel's launch overlap the end of the kernel before it.

#include "compiler/targets/nvptx/optimize/await_earlier_grid.h"

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicsNVPTX.h>
#include <llvm/IR/Module.h>

#include "compiler/analysis/address.h"
#include "compiler/analysis/spaces.h"
#include "compiler/ir/conventions.h"
#include "compiler/targets/nvptx/optimize/read_only.h"
#include "formats/unit.h"

namespace tripod::nvptx {
namespace {

bool MayWriteGlobal(const llvm::Instruction& instruction) {
  return llvm::isa<llvm::StoreInst, llvm::AtomicRMWInst>(instruction) &&
         SpacesOf(PointerOf(instruction)).is_global;
}

// Loops are as unrolled as they will be, so the next turn of one does not count.
bool GainsFromReadOnlyLoads(llvm::Function& kernel) {
  llvm::SmallPtrSet<const llvm::BasicBlock*, 16> after_store;
  for (const llvm::BasicBlock* block : llvm::ReversePostOrderTraversal(&kernel)) {
    bool stored = after_store.contains(block);
    for (const llvm::Instruction& instruction : *block) {
      if (stored && LoadsReadOnly(instruction)) return true;
      stored |= MayWriteGlobal(instruction);
    }
    if (stored) after_store.insert_range(llvm::successors(block));
  }
  return false;
}

bool NeedsUnorderedLoads(llvm::Function& function) {
  return llvm::any_of(llvm::instructions(function),
                      [](const llvm::Instruction& instruction) {
                        return instruction.hasMetadata(llvm::LLVMContext::MD_invariant_load);
                      }) ||
         (IsKernel(function) && GainsFromReadOnlyLoads(function));
}

// Another kernel may have written it, through its address.
bool IsUsersConstant(const llvm::GlobalVariable& variable) {
  return !variable.hasLocalLinkage() &&
         (variable.getAddressSpace() == kConstantSpace || variable.isConstant());
}

}  // namespace

bool AwaitEarlierGrid(llvm::Module& module) {
  if (llvm::any_of(module, NeedsUnorderedLoads) || llvm::any_of(module.globals(), IsUsersConstant))
    return false;
  for (llvm::Function& kernel : module) {
    if (!IsKernel(kernel)) continue;
    kernel.removeFnAttr(llvm::Attribute::Memory);
    ForgetReadOnly(kernel);
    llvm::IRBuilder<>(&*kernel.getEntryBlock().getFirstNonPHIOrDbgOrAlloca())
        .CreateIntrinsic(llvm::Intrinsic::nvvm_griddepcontrol_wait, {});
  }
  module.appendModuleInlineAsm(kAwaitsEarlierGrid);
  return true;
}

}  // namespace tripod::nvptx
