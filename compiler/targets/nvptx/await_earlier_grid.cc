// Lets a kernel's launch overlap the end of the kernel before it.

#include "compiler/targets/nvptx/await_earlier_grid.h"

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicsNVPTX.h>
#include <llvm/IR/Module.h>

#include "compiler/bundle/unit.h"
#include "compiler/ir/conventions.h"
#include "compiler/targets/nvptx/interface.h"

namespace tripod::nvptx {
namespace {

bool MayBeGlobal(const llvm::Value* object) {
  return !llvm::isa<llvm::AllocaInst>(object) &&
         object->getType()->getPointerAddressSpace() != kSharedSpace;
}

template <typename Access>
bool Touches(const llvm::Instruction& instruction, bool (*is_of_kind)(const llvm::Value*)) {
  const auto* access = llvm::dyn_cast<Access>(&instruction);
  if (!access) return false;
  llvm::SmallVector<const llvm::Value*> objects;
  llvm::getUnderlyingObjects(access->getPointerOperand(), objects, nullptr, /*MaxLookup=*/0);
  return llvm::any_of(objects, is_of_kind);
}

// Loops are as unrolled as they will be, so the next turn of one does not count.
bool GainsFromReadOnlyLoads(llvm::Function& kernel) {
  llvm::SmallPtrSet<const llvm::BasicBlock*, 16> after_store;
  for (const llvm::BasicBlock* block : llvm::ReversePostOrderTraversal(&kernel)) {
    bool stored = after_store.contains(block);
    for (const llvm::Instruction& instruction : *block) {
      if (stored && Touches<llvm::LoadInst>(instruction, IsReadOnly)) return true;
      stored |= Touches<llvm::StoreInst>(instruction, MayBeGlobal) ||
                Touches<llvm::AtomicRMWInst>(instruction, MayBeGlobal);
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

void AwaitEarlierGrid(llvm::Module& module) {
  if (llvm::any_of(module, NeedsUnorderedLoads) || llvm::any_of(module.globals(), IsUsersConstant))
    return;
  for (llvm::Function& kernel : module) {
    if (!IsKernel(kernel)) continue;
    kernel.removeFnAttr(llvm::Attribute::Memory);
    for (llvm::Argument& argument : kernel.args()) {
      if (IsReadOnly(&argument)) argument.removeAttr(llvm::Attribute::NoAlias);
    }
    llvm::IRBuilder<>(&*kernel.getEntryBlock().getFirstNonPHIOrDbgOrAlloca())
        .CreateIntrinsic(llvm::Intrinsic::nvvm_griddepcontrol_wait, {});
  }
  module.appendModuleInlineAsm(kAwaitsEarlierGrid);
}

}  // namespace tripod::nvptx
