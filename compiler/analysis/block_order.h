// An order of a function's blocks in which a warp can run them, and what follows from it.

#ifndef TRIPOD_COMPILER_ANALYSIS_BLOCK_ORDER_H_
#define TRIPOD_COMPILER_ANALYSIS_BLOCK_ORDER_H_

#include <llvm/ADT/DenseMap.h>
#include <llvm/IR/Dominators.h>

#include <vector>

#include "compiler/analysis/loop_analysis.h"

namespace tripod {

// The function passes that give a function the form that BlockOrder needs.
inline constexpr char kNormalizeControlFlow[] =
    "unreachableblockelim,lower-switch,fix-irreducible,loop-simplify,lcssa";

// Every edge but a loop's back edge goes forwards. A loop's blocks are adjacent, from its header to
// its latch, and so are the blocks that one block dominates, loop exits apart.
class BlockOrder {
 public:
  // `analysis` outlives the order.
  BlockOrder(llvm::Function& function, const LoopAnalysis& analysis);

  [[nodiscard]] const std::vector<llvm::BasicBlock*>& blocks() const { return blocks_; }
  [[nodiscard]] int size() const { return static_cast<int>(blocks_.size()); }
  [[nodiscard]] int IndexOf(const llvm::BasicBlock* block) const { return index_.at(block); }

  // The nearest earlier block that exactly the same threads reach, in the same iteration of every
  // loop around them, or null. Threads that part after that block have met again at this one.
  [[nodiscard]] llvm::BasicBlock* EquivalentTo(const llvm::BasicBlock* block) const {
    return equivalent_.lookup(block);
  }

  [[nodiscard]] const llvm::LoopInfo& loops() const { return loops_; }

 private:
  [[nodiscard]] llvm::BasicBlock* Parent(const llvm::BasicBlock* block) const;
  [[nodiscard]] llvm::BasicBlock* FindEquivalent(const llvm::BasicBlock* block) const;

  const llvm::DominatorTree& dominators_;
  const llvm::LoopInfo& loops_;
  std::vector<llvm::BasicBlock*> blocks_;
  llvm::DenseMap<const llvm::BasicBlock*, int> index_;
  llvm::DenseMap<const llvm::BasicBlock*, llvm::BasicBlock*> equivalent_;
};

}  // namespace tripod

#endif  // TRIPOD_COMPILER_ANALYSIS_BLOCK_ORDER_H_
