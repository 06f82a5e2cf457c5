// The order is a preorder walk of the dominator tree, with each loop's exits moved to its header.

#include "compiler/analysis/block_order.h"

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/IR/CFG.h>
#include <llvm/IR/Instructions.h>

#include <algorithm>

namespace tripod {

using llvm::BasicBlock;

BlockOrder::BlockOrder(llvm::Function& function, const LoopAnalysis& analysis)
    : dominators_(analysis.dominators), loops_(analysis.loops) {
  llvm::DenseMap<BasicBlock*, llvm::SmallVector<BasicBlock*, 4>> children;
  for (BasicBlock* block : llvm::ReversePostOrderTraversal<llvm::Function*>(&function)) {
    if (!block->isEntryBlock()) children[Parent(block)].push_back(block);
  }

  std::vector<BasicBlock*> stack = {&function.getEntryBlock()};
  while (!stack.empty()) {
    BasicBlock* block = stack.back();
    stack.pop_back();
    index_[block] = size();
    blocks_.push_back(block);

    // Deeper blocks come first, which puts a loop's body before its exits. Among equals a failed
    // check comes first, so that it leaves no lanes waiting while the others go on.
    const auto rank = [&](const BasicBlock* child) {
      const bool dead_end = child->getSinglePredecessor() == block &&
                            llvm::isa<llvm::UnreachableInst>(child->getTerminator());
      const llvm::Loop* loop = loops_.getLoopFor(block);
      return std::pair(loop && !loop->contains(child), !dead_end);
    };
    auto& next = children[block];
    std::ranges::stable_sort(next, {}, rank);
    stack.insert(stack.end(), next.rbegin(), next.rend());
  }

  for (const BasicBlock* block : llvm::drop_begin(blocks_)) {
    equivalent_[block] = FindEquivalent(block);
  }
}

// The immediate dominator or, if `block` has left loops around that, the outermost one's header.
BasicBlock* BlockOrder::Parent(const BasicBlock* block) const {
  BasicBlock* parent = dominators_.getNode(block)->getIDom()->getBlock();
  for (const llvm::Loop* loop = loops_.getLoopFor(parent); loop && !loop->contains(block);
       loop = loop->getParentLoop()) {
    parent = loop->getHeader();
  }
  return parent;
}

BasicBlock* BlockOrder::FindEquivalent(const BasicBlock* block) const {
  if (loops_.isLoopHeader(block)) return nullptr;
  BasicBlock* start = Parent(block);
  if (loops_.getLoopFor(start) != loops_.getLoopFor(block)) start = Parent(start);

  const int end = IndexOf(block);
  for (int i = IndexOf(start); i < end; ++i) {
    if (llvm::isa<llvm::ReturnInst>(blocks_[i]->getTerminator())) return nullptr;
    for (const BasicBlock* successor : llvm::successors(blocks_[i])) {
      if (IndexOf(successor) > end) return nullptr;
    }
  }
  return start;
}

}  // namespace tripod
