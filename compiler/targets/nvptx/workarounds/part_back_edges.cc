// Keeps two back edges of a nest of loops from meeting in one block of the PTX.

#include "compiler/targets/nvptx/workarounds/part_back_edges.h"

#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/IntrinsicsNVPTX.h>

#include "compiler/ir/llvm_passes.h"

namespace tripod::nvptx {
namespace {

// Copies between registers vanish, but a constant has to be set.
bool OnlyLeadsToHeader(const llvm::BasicBlock& block, const llvm::LoopInfo& loops) {
  const llvm::BasicBlock* next = block.getSingleSuccessor();
  return next && loops.isLoopHeader(next) && block.getFirstNonPHIIt()->isTerminator() &&
         llvm::none_of(next->phis(), [&](const llvm::PHINode& phi) {
           return llvm::isa<llvm::Constant>(phi.getIncomingValueForBlock(&block));
         });
}

}  // namespace

void PartBackEdges(llvm::Function& function) {
  RunPasses(function, "loop-simplify");
  const llvm::LoopInfo loops{llvm::DominatorTree(function)};
  for (const llvm::Loop* loop : loops.getLoopsInPreorder()) {
    if (loop->isInnermost()) continue;
    for (llvm::BasicBlock* block : {loop->getHeader(), loop->getLoopLatch()}) {
      if (!block || !block->hasNPredecessorsOrMore(2) || !OnlyLeadsToHeader(*block, loops))
        continue;
      llvm::IRBuilder<> builder(block->getTerminator());
      builder.CreateIntrinsic(llvm::Intrinsic::nvvm_pm_event_mask, {builder.getInt16(1)});
    }
  }
}

}  // namespace tripod::nvptx
