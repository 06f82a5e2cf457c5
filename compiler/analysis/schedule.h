// The control flow of a warp whose lanes may take different branches.

#ifndef TRIPOD_COMPILER_ANALYSIS_SCHEDULE_H_
#define TRIPOD_COMPILER_ANALYSIS_SCHEDULE_H_

#include <llvm/ADT/STLFunctionalExtras.h>
#include <llvm/ADT/SmallVector.h>

#include <vector>

#include "compiler/analysis/block_order.h"

namespace tripod {

// A warp runs blocks in their BlockOrder. Lanes bound for a later block wait there, and the warp
// always goes on to the first block where lanes might be waiting; if none are, it skips that block.
// So no block runs without a lane, and a branch that all lanes take alike stays a branch unless
// other lanes wait before its target. This is Moll and Hack's partial linearisation (PLDI 2018).
//
// Blocks are named by index. One more, `exit()`, stands for having returned.
class Schedule {
 public:
  // Sorted block indices.
  using BlockSet = llvm::SmallVector<int, 4>;

  Schedule(const BlockOrder& order, llvm::function_ref<bool(const llvm::Value*)> is_uniform);

  [[nodiscard]] int exit() const { return order_.size(); }

  // The blocks that lanes go to from `block`, in the order of its branch.
  [[nodiscard]] BlockSet Targets(int block) const;

  [[nodiscard]] bool IsReached(int block) const { return states_[block].reached; }
  [[nodiscard]] bool Diverges(int block) const { return states_[block].diverges; }

  // Whether the warp may come to `block` with no lane for it.
  [[nodiscard]] bool MayBeEmpty(int block) const;

  // Whether lanes may be waiting, at `other` or at any block, while `block` runs.
  [[nodiscard]] bool MayWaitAt(int block, int other) const;
  [[nodiscard]] bool MayAnyWait(int block) const { return !states_[block].waiting.empty(); }

  // Where the warp goes from `block`, after sending lanes to `targets`. Back edges do not count.
  [[nodiscard]] int Next(int block, const BlockSet& targets) const;

 private:
  struct State {
    BlockSet waiting;
    bool reached = false;
    bool diverges = false;
    bool may_be_empty = false;
  };

  [[nodiscard]] BlockSet WaitingAfter(int block, const BlockSet& targets) const;
  void Visit(int block);
  void Leave(int block, const BlockSet& targets, bool together);
  void Arrive(int from, int block, llvm::ArrayRef<int> waiting, bool may_be_empty);

  const BlockOrder& order_;
  std::vector<State> states_;
  bool loops_changed_ = false;
};

}  // namespace tripod

#endif  // TRIPOD_COMPILER_ANALYSIS_SCHEDULE_H_
