// Writes an atomic operation as a loop.

#include "compiler/passes/expand_atomic.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/Transforms/Utils/LowerAtomic.h>

namespace tripod {

void ExpandToCompareExchange(llvm::AtomicRMWInst& atomic, bool may_be_idle) {
  llvm::BasicBlock* before = atomic.getParent();
  llvm::BasicBlock* loop = before->splitBasicBlock(&atomic, "swap");
  llvm::BasicBlock* after = loop->splitBasicBlock(atomic.getNextNode(), "swapped");
  llvm::IRBuilder<> builder(before->getTerminator());
  llvm::Type* bits = builder.getIntNTy(atomic.getDataLayout().getTypeSizeInBits(atomic.getType()));
  llvm::LoadInst* first =
      builder.CreateAlignedLoad(bits, atomic.getPointerOperand(), atomic.getAlign());
  first->setAtomic(llvm::AtomicOrdering::Monotonic, atomic.getSyncScopeID());

  builder.SetInsertPoint(&atomic);
  llvm::PHINode* expected = builder.CreatePHI(bits, 2);
  llvm::Value* old = builder.CreateBitOrPointerCast(expected, atomic.getType());
  llvm::Value* wanted =
      llvm::buildAtomicRMWValue(atomic.getOperation(), builder, old, atomic.getValOperand());
  wanted = builder.CreateBitOrPointerCast(wanted, bits);
  llvm::BasicBlock* latch = loop;
  if (may_be_idle && atomic.getOrdering() == llvm::AtomicOrdering::Monotonic) {
    latch = loop->splitBasicBlock(&atomic);
    loop->back().eraseFromParent();
    builder.SetInsertPoint(loop);
    builder.CreateCondBr(builder.CreateICmpEQ(wanted, expected), after, latch);
    builder.SetInsertPoint(&atomic);
  }
  llvm::Value* outcome = builder.CreateAtomicCmpXchg(
      atomic.getPointerOperand(), expected, wanted, atomic.getAlign(), atomic.getOrdering(),
      llvm::AtomicCmpXchgInst::getStrongestFailureOrdering(atomic.getOrdering()),
      atomic.getSyncScopeID());
  expected->addIncoming(first, before);
  expected->addIncoming(builder.CreateExtractValue(outcome, 0), latch);
  builder.CreateCondBr(builder.CreateExtractValue(outcome, 1), after, loop);

  atomic.replaceAllUsesWith(old);
  atomic.eraseFromParent();
  latch->back().eraseFromParent();
}

}  // namespace tripod
