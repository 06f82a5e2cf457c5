// Finds a table's address once for all of its columns.

#include "compiler/targets/amdgpu/optimize/share_table_addresses.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/IntrinsicsAMDGPU.h>

namespace tripod::amdgpu {

// Each block finds the address anew, so that it holds no registers in between.
bool ShareTableAddresses(llvm::Function& function) {
  const llvm::DataLayout& layout = function.getDataLayout();
  bool changed = false;
  for (llvm::BasicBlock& block : function) {
    llvm::SmallDenseMap<llvm::Value*, llvm::Value*> addresses;
    for (llvm::Instruction& instruction : block) {
      auto* element = llvm::dyn_cast<llvm::GetElementPtrInst>(&instruction);
      if (!element || !llvm::isa<llvm::Constant>(element->getPointerOperand())) continue;
      llvm::APInt offset(layout.getIndexTypeSizeInBits(element->getPointerOperandType()), 0);
      auto* table = llvm::dyn_cast<llvm::GlobalVariable>(
          element->getPointerOperand()->stripAndAccumulateConstantOffsets(layout, offset, true));
      if (!table || !table->isConstant() || table->getType() != element->getType()) continue;
      llvm::IRBuilder<> builder(element);
      llvm::Value*& address = addresses[table];
      if (!address)
        address = builder.CreateUnaryIntrinsic(llvm::Intrinsic::amdgcn_readfirstlane, table);
      element->setOperand(
          0, offset.isZero() ? address : builder.CreatePtrAdd(address, builder.getInt(offset)));
      changed = true;
    }
  }
  return changed;
}

}  // namespace tripod::amdgpu
