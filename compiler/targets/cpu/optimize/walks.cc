// Loops in which each thread walks along memory of its own, such as its row of a matrix.

#include "compiler/targets/cpu/optimize/walks.h"

#include <llvm/Analysis/OptimizationRemarkEmitter.h>
#include <llvm/Analysis/ScalarEvolutionExpressions.h>
#include <llvm/Analysis/TargetTransformInfo.h>
#include <llvm/Transforms/Utils/UnrollLoop.h>

#include "compiler/analysis/address.h"
#include "compiler/analysis/effects.h"
#include "compiler/analysis/lane_analysis.h"
#include "compiler/targets/cpu/vectorize/memory.h"

namespace tripod::cpu {
namespace {

using llvm::Instruction;

// One that carries only integers does better in turn, where it is vectorised along its length.
bool MayBeUnrolled(const llvm::Loop& loop) {
  constexpr size_t kLongestBody = 64;
  const llvm::BasicBlock& body = *loop.getHeader();
  return loop.getNumBlocks() == 1 && body.size() <= kLongestBody &&
         llvm::any_of(
             body.phis(),
             [](const llvm::PHINode& phi) { return phi.getType()->isFloatingPointTy(); }) &&
         llvm::none_of(body, [](const Instruction& each) {
           return each.mayHaveSideEffects() || (EffectsOf(each) & effect::kInteracts) != 0;
         });
}

bool IsGatheredWalk(const Instruction& load, LaneAnalysis& lanes) {
  if (!llvm::isa<llvm::LoadInst>(load) || !IsVectorizable(load)) return false;
  const int64_t bytes = AccessBytes(load);
  const std::optional<int64_t> stride = lanes.LaneStride(load);
  if (stride && std::abs(*stride) <= kLongestStep * bytes) return false;
  const std::optional<int64_t> step = lanes.LoopStride(load);
  return step == bytes || step == -bytes;
}

bool IsWalk(const llvm::Loop& loop, LaneAnalysis& lanes) {
  const auto* branch = llvm::dyn_cast<llvm::BranchInst>(loop.getHeader()->getTerminator());
  return MayBeUnrolled(loop) && branch && branch->isConditional() &&
         lanes.divergence().Of(branch->getCondition()).IsUniform() &&
         llvm::any_of(*loop.getHeader(),
                      [&](const Instruction& each) { return IsGatheredWalk(each, lanes); });
}

}  // namespace

bool UnrollWalks(Lowering& lowering, llvm::Function& function) {
  constexpr llvm::UnrollLoopOptions kOptions = {
      .Count = 8, .Runtime = true, .AllowExpensiveTripCount = true, .SCEVExpansionBudget = 16};
  LaneAnalysis& lanes = lowering.Lanes(function);
  LoopAnalysis& analysis = lanes.loop_analysis();
  auto loops = analysis.loops.getLoopsInPreorder();
  llvm::erase_if(loops, [&](const llvm::Loop* loop) { return !IsWalk(*loop, lanes); });
  if (loops.empty()) return false;

  const llvm::TargetTransformInfo costs(function.getDataLayout());
  llvm::OptimizationRemarkEmitter remarks(&function);
  bool any = false;
  for (llvm::Loop* loop : loops) {
    any |= llvm::UnrollLoop(loop, kOptions, &analysis.loops, &analysis.evolution,
                            &analysis.dominators, &analysis.assumptions, &costs, &remarks,
                            /*PreserveLCSSA=*/true) != llvm::LoopUnrollResult::Unmodified;
  }
  lowering.Normalize(function);
  return any;
}

}  // namespace tripod::cpu
