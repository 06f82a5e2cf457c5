// Keeps in a register what a loop updates in memory in each iteration. Besides its own cost, such a
// store keeps the loop's reads from being hoisted or grouped.

#include "compiler/targets/cpu/optimize/accumulators.h"

#include <llvm/ADT/MapVector.h>
#include <llvm/Analysis/AliasAnalysis.h>
#include <llvm/Analysis/BasicAliasAnalysis.h>
#include <llvm/Analysis/ScalarEvolutionExpressions.h>
#include <llvm/Analysis/ScopedNoAliasAA.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>
#include <llvm/Transforms/Utils/Cloning.h>
#include <llvm/Transforms/Utils/ScalarEvolutionExpander.h>

#include "compiler/analysis/address.h"
#include "compiler/analysis/effects.h"
#include "compiler/analysis/loop_analysis.h"
#include "compiler/analysis/spaces.h"
#include "compiler/ir/llvm_passes.h"
#include "compiler/ir/type_aliases.h"

namespace tripod::cpu {
namespace {

using llvm::BasicBlock;
using llvm::Instruction;
using llvm::SCEV;
using llvm::Value;

// A shorter loop does not repay the comparisons.
constexpr unsigned kFewestIterations = 8;

Value* PointerOf(Instruction* access) { return llvm::getLoadStorePointerOperand(access); }
Value* ObjectOf(Instruction* access) { return llvm::getUnderlyingObject(PointerOf(access), 0); }

// Lanes that write to shared memory may count on running in step, so that is left alone.
bool IsAccumulation(Instruction* access, const llvm::Loop& loop) {
  return llvm::isa<llvm::StoreInst>(access) && loop.isLoopInvariant(PointerOf(access)) &&
         !SpacesOf(PointerOf(access)).is_shared;
}

class Promotion {
 public:
  Promotion(llvm::Loop& loop, LoopAnalysis& analysis)
      : loop_(loop),
        analysis_(analysis),
        evolution_(analysis.evolution, loop),
        expander_(analysis.evolution, loop.getHeader()->getDataLayout(), "reach") {}

  // Whether every accumulator of the loop can be promoted, and there is one.
  bool Plan(llvm::AAResults& aliases) {
    constexpr size_t kMostComparisons = 16;
    if (!FindAccesses() || cells_.empty()) return false;
    for (const auto& [pointer, cell] : cells_) {
      for (Instruction* other : accesses_) {
        if (PointerOf(other) == pointer) {
          if (llvm::getLoadStoreType(other) != llvm::getLoadStoreType(cell)) return false;
        } else if (!AreApart(cell, other, aliases) && !AddComparison(cell, other)) {
          return false;
        }
      }
    }
    const unsigned iterations = analysis_.evolution.getSmallConstantMaxTripCount(&loop_);
    return comparisons_.empty() || (comparisons_.size() <= kMostComparisons &&
                                    (iterations == 0 || iterations >= kFewestIterations));
  }

  // Returns the header of the loop's unchanged copy, or null if none was needed.
  BasicBlock* Apply() {
    BasicBlock* unchanged = comparisons_.empty() ? nullptr : AddUnchangedCopy();
    BasicBlock* exit = llvm::SplitEdge(loop_.getLoopLatch(), loop_.getExitBlock());
    for (const auto& [pointer, cell] : cells_) Promote(cell, exit);
    return unchanged;
  }

 private:
  // The addresses of an access in the loop's first and last iterations. The others lie between.
  struct Reach {
    const SCEV* first;
    const SCEV* last;
    int64_t bytes;

    bool operator==(const Reach&) const = default;
  };

  bool FindAccesses() {
    BasicBlock* latch = loop_.getLoopLatch();
    if (!loop_.isLoopSimplifyForm() || loop_.getExitingBlock() != latch) return false;
    for (BasicBlock* block : loop_.blocks()) {
      for (Instruction& each : *block) {
        if ((EffectsOf(each) & effect::kInteracts) != 0) return false;
        if (!each.mayReadOrWriteMemory()) continue;
        if (!PointerOf(&each)) return false;
        accesses_.push_back(&each);
        // A thread must not come to store where it did not, since another might.
        if (IsAccumulation(&each, loop_) && analysis_.dominators.dominates(block, latch))
          cells_.try_emplace(PointerOf(&each), &each);
      }
    }
    return true;
  }

  static bool AreApart(Instruction* cell, Instruction* other, llvm::AAResults& aliases) {
    return SpacesOf(PointerOf(other)).OnlyShared() ||
           aliases.isNoAlias(llvm::MemoryLocation::get(cell), llvm::MemoryLocation::get(other));
  }

  // An update in place often lies within the reach of its own array's reads, so it gets no copy.
  bool AddComparison(Instruction* cell, Instruction* other) {
    if (ObjectOf(cell) == ObjectOf(other)) return false;
    const std::optional<Reach> reach = ReachOf(other);
    if (!reach) return false;
    if (!llvm::is_contained(comparisons_, std::pair(cell, *reach)))
      comparisons_.emplace_back(cell, *reach);
    return true;
  }

  std::optional<Reach> ReachOf(Instruction* access) {
    const auto is_known = [&](const SCEV* value) {
      return !llvm::isa<llvm::SCEVCouldNotCompute>(value) &&
             expander_.isSafeToExpandAt(value, loop_.getLoopPreheader()->getTerminator());
    };
    const SCEV* repeats = evolution_.getBackedgeTakenCount();
    if (!is_known(repeats)) return {};
    const SCEV* address = evolution_.getSCEV(PointerOf(access));
    Reach reach = {.first = address, .last = address, .bytes = AccessBytes(*access)};
    if (!analysis_.evolution.isLoopInvariant(address, &loop_)) {
      const llvm::SCEVAddRecExpr* walk = evolution_.getAsAddRec(PointerOf(access));
      if (!walk || !walk->isAffine() || walk->getLoop() != &loop_) return {};
      reach.first = walk->getStart();
      reach.last = walk->evaluateAtIteration(repeats, analysis_.evolution);
    }
    return is_known(reach.first) && is_known(reach.last) ? std::optional(reach) : std::nullopt;
  }

  Value* Expand(const SCEV* value, Instruction* before) {
    return expander_.expandCodeFor(value, value->getType(), before);
  }

  // Also requires that no narrow index wraps around, where a reach has counted on that.
  Value* EmitAllApart(Instruction* before) {
    llvm::IRBuilder<> builder(before);
    const auto precedes = [&](Value* low, int64_t bytes, Value* high) {
      return builder.CreateICmpULE(builder.CreatePtrAdd(low, builder.getInt64(bytes)), high);
    };
    Value* all =
        builder.CreateNot(expander_.expandCodeForPredicate(&evolution_.getPredicate(), before));
    for (const auto& [cell, reach] : comparisons_) {
      Value* below = builder.getTrue();
      Value* above = builder.getTrue();
      for (Value* end : {Expand(reach.first, before), Expand(reach.last, before)}) {
        below = builder.CreateAnd(below, precedes(PointerOf(cell), AccessBytes(*cell), end));
        above = builder.CreateAnd(above, precedes(end, reach.bytes, PointerOf(cell)));
      }
      all = builder.CreateAnd(all, builder.CreateOr(below, above));
    }
    return builder.CreateFreeze(all);
  }

  BasicBlock* AddUnchangedCopy() {
    const auto split = [&](BasicBlock* block) {
      return llvm::SplitBlock(block, block->getTerminator(), &analysis_.dominators,
                              &analysis_.loops);
    };
    BasicBlock* counting = loop_.getLoopPreheader();
    Value* repeats = Expand(evolution_.getBackedgeTakenCount(), counting->getTerminator());
    llvm::IRBuilder<> builder(counting->getTerminator());
    Value* is_long = builder.CreateICmpUGE(
        builder.CreateZExtOrTrunc(builder.CreateFreeze(repeats), builder.getInt32Ty()),
        builder.getInt32(kFewestIterations - 1));
    BasicBlock* comparing = split(counting);
    Value* apart = EmitAllApart(comparing->getTerminator());
    BasicBlock* preheader = split(comparing);

    llvm::ValueToValueMapTy copies;
    llvm::SmallVector<BasicBlock*> blocks;
    const llvm::Loop* copy =
        llvm::cloneLoopWithPreheader(preheader, counting, &loop_, copies, ".unchanged",
                                     &analysis_.loops, &analysis_.dominators, blocks);
    llvm::remapInstructionsInBlocks(blocks, copies);
    for (llvm::PHINode& phi : loop_.getExitBlock()->phis()) {
      Value* copied = copies.lookup(phi.getIncomingValue(0));
      phi.addIncoming(copied ? copied : phi.getIncomingValue(0), copy->getLoopLatch());
    }
    for (auto [block, condition] : {std::pair(counting, is_long), std::pair(comparing, apart)}) {
      llvm::ReplaceInstWithInst(
          block->getTerminator(),
          llvm::BranchInst::Create(block->getSingleSuccessor(), blocks.front(), condition));
    }
    return copy->getHeader();
  }

  // Leaves a private variable for SROA.
  void Promote(Instruction* cell, BasicBlock* exit) {
    Value* pointer = PointerOf(cell);
    llvm::Type* type = llvm::getLoadStoreType(cell);
    const llvm::Align alignment = llvm::getLoadStoreAlignment(cell);
    llvm::IRBuilder<> builder(&cell->getFunction()->getEntryBlock().front());
    Value* variable = builder.CreateAlloca(type);
    builder.SetInsertPoint(loop_.getLoopPreheader()->getTerminator());
    builder.SetCurrentDebugLocation(cell->getDebugLoc());
    builder.CreateStore(builder.CreateAlignedLoad(type, pointer, alignment), variable);
    builder.SetInsertPoint(exit, exit->getFirstInsertionPt());
    builder.SetCurrentDebugLocation(cell->getDebugLoc());
    builder.CreateAlignedStore(builder.CreateLoad(type, variable), pointer, alignment);
    for (Instruction* access : accesses_) {
      if (PointerOf(access) != pointer) continue;
      access->setOperand(llvm::isa<llvm::StoreInst>(access) ? 1 : 0, variable);
      llvm::setLoadStoreAlignment(access, llvm::Align(1));
    }
  }

  llvm::Loop& loop_;
  LoopAnalysis& analysis_;
  llvm::PredicatedScalarEvolution evolution_;
  llvm::SCEVExpander expander_;
  std::vector<Instruction*> accesses_;
  llvm::SmallMapVector<Value*, Instruction*, 4> cells_;  // A store to each accumulator.
  std::vector<std::pair<Instruction*, Reach>> comparisons_;
};

// Changes the first loop that it can, of those whose headers are not yet in `seen`.
bool PromoteNext(llvm::Function& function, llvm::SmallPtrSetImpl<const BasicBlock*>& seen) {
  LoopAnalysis analysis(function);
  llvm::BasicAAResult by_address(function.getDataLayout(), function, analysis.library,
                                 analysis.assumptions, &analysis.dominators);
  llvm::ScopedNoAliasAAResult by_scope;
  TypeAliases by_type;
  llvm::AAResults aliases(analysis.library);
  aliases.addAAResult(by_address);
  aliases.addAAResult(by_scope);
  aliases.addAAResult(by_type);
  for (llvm::Loop* loop : analysis.loops.getLoopsInPreorder()) {
    if (!loop->isInnermost() || !seen.insert(loop->getHeader()).second) continue;
    Promotion promotion(*loop, analysis);
    if (!promotion.Plan(aliases)) continue;
    seen.insert(promotion.Apply());
    return true;
  }
  return false;
}

bool HasAccumulation(llvm::Function& function) {
  const llvm::DominatorTree dominators(function);
  const llvm::LoopInfo loops(dominators);
  return llvm::any_of(llvm::instructions(function), [&](Instruction& each) {
    const llvm::Loop* loop = loops.getLoopFor(each.getParent());
    return loop && loop->isInnermost() && IsAccumulation(&each, *loop);
  });
}

}  // namespace

bool PromoteAccumulators(llvm::Function& function) {
  // Each has the function analysed again.
  constexpr int kMostLoops = 16;
  if (!HasAccumulation(function)) return false;
  llvm::SmallPtrSet<const BasicBlock*, 16> seen;
  int promoted = 0;
  for (; promoted < kMostLoops; ++promoted) {
    RunPasses(function, "loop-simplify,lcssa");
    if (!PromoteNext(function, seen)) break;
  }
  if (promoted != 0) RunPasses(function, "sroa,early-cse,loop-mssa(licm),instsimplify");
  return promoted != 0;
}

}  // namespace tripod::cpu
