// Recognises loops that make an atomic update out of compare-and-swap.

#include "compiler/analysis/retry_loops.h"

#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/PatternMatch.h>

namespace tripod {
namespace {

namespace pm = llvm::PatternMatch;
using llvm::AtomicCmpXchgInst;
using llvm::Value;

const Value* Bits(const Value* value) {
  while (const auto* cast = llvm::dyn_cast<llvm::BitCastInst>(value)) value = cast->getOperand(0);
  return value;
}

bool IsSeen(const Value* value, const AtomicCmpXchgInst& swap) {
  return pm::match(Bits(value), pm::m_ExtractValue<0>(pm::m_Specific(&swap)));
}

// The loop's swap, if nothing else in it has an effect or depends on other threads.
const AtomicCmpXchgInst* OnlySwap(const llvm::Loop& loop) {
  const AtomicCmpXchgInst* swap = nullptr;
  for (const llvm::BasicBlock* block : loop.blocks()) {
    for (const llvm::Instruction& instruction : *block) {
      const bool calls =
          llvm::isa<llvm::CallBase>(instruction) && !llvm::isa<llvm::IntrinsicInst>(instruction);
      if (!calls && !instruction.mayHaveSideEffects() && !instruction.isAtomic()) continue;
      if (swap || !llvm::isa<AtomicCmpXchgInst>(instruction)) return nullptr;
      swap = llvm::cast<AtomicCmpXchgInst>(&instruction);
    }
  }
  return swap;
}

// Whether the swap has failed if `condition` equals `value`.
bool ShowsFailure(Value* condition, bool value, const AtomicCmpXchgInst& swap) {
  if (pm::match(condition, pm::m_ExtractValue<1>(pm::m_Specific(&swap)))) return !value;
  Value* a = nullptr;
  Value* b = nullptr;
  if (pm::match(condition, pm::m_Not(pm::m_Value(a)))) return ShowsFailure(a, !value, swap);
  if (value ? pm::match(condition, pm::m_LogicalAnd(pm::m_Value(a), pm::m_Value(b)))
            : pm::match(condition, pm::m_LogicalOr(pm::m_Value(a), pm::m_Value(b)))) {
    return ShowsFailure(a, value, swap) || ShowsFailure(b, value, swap);
  }
  const auto* compare = llvm::dyn_cast<llvm::CmpInst>(condition);
  if (!compare || !compare->isEquality()) return false;
  const llvm::CmpInst::Predicate holds =
      value ? compare->getPredicate() : compare->getInversePredicate();
  if (!llvm::is_contained({llvm::CmpInst::ICMP_NE, llvm::CmpInst::FCMP_UNE}, holds)) return false;
  a = compare->getOperand(0);
  b = compare->getOperand(1);
  if (IsSeen(b, swap)) std::swap(a, b);
  return IsSeen(a, swap) && Bits(b) == Bits(swap.getCompareOperand());
}

}  // namespace

bool IsRetryLoop(const llvm::Loop& loop) {
  const AtomicCmpXchgInst* swap = loop.isInnermost() ? OnlySwap(loop) : nullptr;
  const llvm::BasicBlock* block = loop.getLoopLatch();
  if (!swap || !block || !loop.isLoopInvariant(swap->getPointerOperand())) return false;
  const auto* expected = llvm::dyn_cast<llvm::PHINode>(Bits(swap->getCompareOperand()));
  if (!expected || expected->getParent() != loop.getHeader() ||
      !IsSeen(expected->getIncomingValueForBlock(block), *swap)) {
    return false;
  }
  // Every iteration passes through the latch, and through the only ways into it.
  for (; block; block = block->getSinglePredecessor()) {
    const auto* branch = llvm::dyn_cast<llvm::BranchInst>(block->getTerminator());
    if (branch && branch->isConditional() && loop.isLoopExiting(block) &&
        ShowsFailure(branch->getCondition(), loop.contains(branch->getSuccessor(0)), *swap)) {
      return true;
    }
  }
  return false;
}

}  // namespace tripod
