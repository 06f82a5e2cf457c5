// Records where each loop of the source ends, in the order of the blocks.

#include "compiler/frontend/close_loops.h"

#include <llvm/ADT/SmallVectorExtras.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/Function.h>
#include <llvm/IR/Instructions.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>

#include "compiler/ir/join_edges.h"

namespace tripod {
namespace {

using llvm::BasicBlock;

// Without the number that makes it unique.
llvm::StringRef NameOf(const BasicBlock& block) { return block.getName().rtrim("0123456789"); }

// A `do` loop always ends with its test.
bool OpensLoop(const BasicBlock& block) {
  const BasicBlock* before = block.getSinglePredecessor();
  // `while (true)` may have no block for its test.
  return NameOf(block) == "for.cond" || NameOf(block) == "while.cond" ||
         (NameOf(block) == "while.body" && !before && !block.use_empty());
}

// The first block after the loop of `header`, or null. A loop that nothing breaks out of has no end
// block, but neither does it dominate what follows it.
BasicBlock* EndOf(BasicBlock& header, const llvm::DominatorTree& dominators) {
  llvm::SmallVector<const BasicBlock*> open = {&header};
  for (BasicBlock* block = header.getNextNode(); block; block = block->getNextNode()) {
    if (!dominators.isReachableFromEntry(block)) continue;
    while (!open.empty() && !dominators.dominates(open.back(), block)) open.pop_back();
    const llvm::StringRef name = NameOf(*block);
    if (!open.empty() && (name == "for.end" || name == "while.end")) open.pop_back();
    if (open.empty() || name == "return") return block;
    if (OpensLoop(*block)) open.push_back(block);
  }
  return nullptr;
}

void Close(BasicBlock& header, BasicBlock* end, const llvm::DominatorTree& dominators) {
  llvm::SmallVector<Edge> back_edges;
  BasicBlock* last = &header;
  for (BasicBlock* block = &header; block != end; block = block->getNextNode()) {
    if (!dominators.isReachableFromEntry(block) && block->hasName()) continue;
    last = block;
    if (llvm::is_contained(llvm::successors(block), &header))
      back_edges.push_back({.from = block, .to = &header});
  }
  if (back_edges.empty() || back_edges.back().from == last) return;
  llvm::MDNode* pragmas =
      back_edges.back().from->getTerminator()->getMetadata(llvm::LLVMContext::MD_loop);
  for (const Edge& edge : back_edges)
    edge.from->getTerminator()->setMetadata(llvm::LLVMContext::MD_loop, nullptr);
  BasicBlock* latch = JoinEdges(back_edges, end);
  latch->setName("");
  latch->getTerminator()->setMetadata(llvm::LLVMContext::MD_loop, pragmas);
}

}  // namespace

void CloseLoops(llvm::Function& function) {
  const auto headers =
      llvm::to_vector(llvm::make_pointer_range(llvm::make_filter_range(function, OpensLoop)));
  for (BasicBlock& block : llvm::make_early_inc_range(function)) {
    // Clang leaves the test of `case 1 ... 999` at the end, where it would seem to close a loop.
    if (NameOf(block) == "sw.caserange" && block.getSinglePredecessor())
      block.moveAfter(block.getSinglePredecessor());
  }
  if (!headers.empty()) {
    const llvm::DominatorTree dominators(function);
    const auto ends =
        llvm::map_to_vector(headers, [&](BasicBlock* each) { return EndOf(*each, dominators); });
    for (const auto [header, end] : llvm::reverse(llvm::zip(headers, ends)))
      Close(*header, end, dominators);
  }

  for (llvm::Argument& argument : function.args()) argument.setName("");
  for (BasicBlock& block : function) {
    block.setName("");
    for (llvm::Instruction& instruction : block) instruction.setName("");
  }
}

}  // namespace tripod
