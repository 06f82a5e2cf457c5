// The control flow of a warp whose lanes may take different branches.

#include "compiler/analysis/schedule.h"

#include <llvm/IR/CFG.h>
#include <llvm/IR/Instructions.h>

#include <algorithm>

namespace tripod {
namespace {

bool Insert(Schedule::BlockSet& set, int block) {
  auto* position = std::ranges::lower_bound(set, block);
  if (position != set.end() && *position == block) return false;
  set.insert(position, block);
  return true;
}

}  // namespace

Schedule::Schedule(const BlockOrder& order, llvm::function_ref<bool(const llvm::Value*)> is_uniform)
    : order_(order), states_(order.size() + 1) {
  for (int block = 0; block < order.size(); ++block) {
    const auto* branch = llvm::dyn_cast<llvm::BranchInst>(order.blocks()[block]->getTerminator());
    states_[block].diverges = Targets(block).size() == 2 && !is_uniform(branch->getCondition());
  }
  states_[0].reached = true;
  do {
    loops_changed_ = false;
    for (int block = 0; block < order.size(); ++block) {
      if (IsReached(block)) Visit(block);
    }
  } while (loops_changed_);
}

Schedule::BlockSet Schedule::Targets(int block) const {
  const llvm::Instruction* terminator = order_.blocks()[block]->getTerminator();
  if (llvm::isa<llvm::ReturnInst>(terminator)) return {exit()};
  BlockSet targets;
  for (const llvm::BasicBlock* successor : llvm::successors(terminator)) {
    const int target = order_.IndexOf(successor);
    if (!llvm::is_contained(targets, target)) targets.push_back(target);
  }
  return targets;
}

bool Schedule::MayBeEmpty(int block) const {
  return states_[block].may_be_empty && MayAnyWait(block) &&
         !order_.EquivalentTo(order_.blocks()[block]);
}

bool Schedule::MayWaitAt(int block, int other) const {
  return std::ranges::binary_search(states_[block].waiting, other);
}

int Schedule::Next(int block, const BlockSet& targets) const {
  const BlockSet waiting = WaitingAfter(block, targets);
  return waiting.empty() ? exit() : waiting.front();
}

Schedule::BlockSet Schedule::WaitingAfter(int block, const BlockSet& targets) const {
  BlockSet waiting = states_[block].waiting;
  for (const int target : targets) {
    if (target > block) Insert(waiting, target);
  }
  return waiting;
}

void Schedule::Visit(int block) {
  if (MayBeEmpty(block)) Leave(block, {}, /*together=*/false);
  const BlockSet targets = Targets(block);
  if (Diverges(block) || targets.empty()) return Leave(block, targets, /*together=*/false);
  for (const int target : targets) Leave(block, {target}, /*together=*/true);
}

void Schedule::Leave(int block, const BlockSet& targets, bool together) {
  const BlockSet waiting = WaitingAfter(block, targets);
  // A latch is its loop's last block, so every lane that stays in the loop is here.
  const auto* header = std::ranges::find_if(targets, [&](int target) { return target <= block; });
  if (header != targets.end()) {
    Arrive(block, *header, waiting, /*may_be_empty=*/false);
    if (together) return;
  }
  if (waiting.empty()) return Arrive(block, exit(), {}, /*may_be_empty=*/false);
  Arrive(block, waiting.front(), llvm::ArrayRef(waiting).drop_front(),
         !together || waiting.front() != targets.front());
}

void Schedule::Arrive(int from, int block, llvm::ArrayRef<int> waiting, bool may_be_empty) {
  State& state = states_[block];
  state.reached = true;
  state.may_be_empty |= may_be_empty;
  for (const int other : waiting) loops_changed_ |= Insert(state.waiting, other) && block <= from;
}

}  // namespace tripod
