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

bool IsSuccess(const Value* value, const AtomicCmpXchgInst& swap) {
  return pm::match(value, pm::m_ExtractValue<1>(pm::m_Specific(&swap)));
}

bool IsSeen(const Value* value, const AtomicCmpXchgInst& swap) {
  // C++'s compare_exchange leaves `expected` as it is on success, when that is what it saw.
  if (const auto* choice = llvm::dyn_cast<llvm::SelectInst>(Bits(value))) {
    return IsSuccess(choice->getCondition(), swap) && IsSeen(choice->getFalseValue(), swap) &&
           Bits(choice->getTrueValue()) == Bits(swap.getCompareOperand());
  }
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
  if (IsSuccess(condition, swap)) return !value;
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

// The one way into `block` by which `condition` may equal `value`, as after `a && b`; or null.
const llvm::BasicBlock* OnlyWayTo(const Value* condition, bool value,
                                  const llvm::BasicBlock* block) {
  const auto* phi = llvm::dyn_cast<llvm::PHINode>(condition);
  if (!phi || phi->getParent() != block) return nullptr;
  const llvm::BasicBlock* only = nullptr;
  for (const llvm::Use& incoming : phi->incoming_values()) {
    if (incoming == llvm::ConstantInt::getBool(phi->getContext(), !value)) continue;
    if (only) return nullptr;
    only = phi->getIncomingBlock(incoming);
  }
  return only;
}

}  // namespace

bool IsRetryLoop(const llvm::Loop& loop) {
  const AtomicCmpXchgInst* swap = loop.isInnermost() ? OnlySwap(loop) : nullptr;
  const llvm::BasicBlock* block = loop.getLoopLatch();
  if (!swap || !block || !loop.isLoopInvariant(swap->getPointerOperand())) return false;
  const auto* expected = llvm::dyn_cast<llvm::PHINode>(Bits(swap->getCompareOperand()));
  if (!expected || expected->getParent() != loop.getHeader()) return false;
  const Value* next = Bits(expected->getIncomingValueForBlock(block));
  // Every iteration passes through the latch, and through the only ways into it.
  for (; block; block = block->getSinglePredecessor()) {
    const auto* branch = llvm::dyn_cast<llvm::BranchInst>(block->getTerminator());
    if (!branch || !branch->isConditional() || !loop.isLoopExiting(block)) continue;
    const bool stays = loop.contains(branch->getSuccessor(0));
    Value* condition = branch->getCondition();
    const llvm::BasicBlock* way =
        block == loop.getHeader() ? nullptr : OnlyWayTo(condition, stays, block);
    if (way) {
      condition = condition->DoPHITranslation(block, way);
      next = next->DoPHITranslation(block, way);
    }
    if (ShowsFailure(condition, stays, *swap) && IsSeen(next, *swap)) return true;
  }
  return false;
}

}  // namespace tripod
