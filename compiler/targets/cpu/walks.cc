// Loops in which each thread walks along memory of its own, such as its row of a matrix.

#include "compiler/targets/cpu/walks.h"

#include <llvm/Analysis/OptimizationRemarkEmitter.h>
#include <llvm/Analysis/ScalarEvolutionExpressions.h>
#include <llvm/Analysis/TargetTransformInfo.h>
#include <llvm/Transforms/Utils/UnrollLoop.h>

#include "compiler/ir/pipeline.h"
#include "compiler/targets/cpu/vectorize/calls.h"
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
           return each.mayHaveSideEffects() || IsWarpCall(each);
         });
}

bool IsGatheredWalk(const Instruction& load, const LikelyStrides& likely, LoopAnalysis& analysis) {
  if (!llvm::isa<llvm::LoadInst>(load) || !IsVectorizable(load)) return false;
  const int64_t bytes = AccessBytes(load);
  const std::optional<int64_t> stride = likely.Of(llvm::getLoadStorePointerOperand(&load));
  if (stride && std::abs(*stride) <= kLongestStep * bytes) return false;
  const std::optional<int64_t> step = StepOf(load, analysis);
  return step == bytes || step == -bytes;
}

}  // namespace

std::optional<int64_t> StepOf(const Instruction& access, LoopAnalysis& analysis) {
  auto* pointer = const_cast<llvm::Value*>(llvm::getLoadStorePointerOperand(&access));
  const auto* walk = llvm::dyn_cast<llvm::SCEVAddRecExpr>(analysis.evolution.getSCEV(pointer));
  if (!walk || walk->getLoop() != analysis.loops.getLoopFor(access.getParent())) return {};
  const auto* step =
      llvm::dyn_cast<llvm::SCEVConstant>(walk->getStepRecurrence(analysis.evolution));
  return step ? step->getAPInt().trySExtValue() : std::nullopt;
}

void UnrollWalks(llvm::Function& function, WarpGeometry geometry) {
  constexpr unsigned kRounds = 8;
  bool any = false;
  {
    LoopAnalysis analysis(function);
    auto loops = analysis.loops.getLoopsInPreorder();
    llvm::erase_if(loops, [](const llvm::Loop* loop) { return !MayBeUnrolled(*loop); });
    if (loops.empty()) return;
    const Divergence divergence(function, geometry);
    const LikelyStrides likely(divergence, geometry);
    llvm::erase_if(loops, [&](const llvm::Loop* loop) {
      const auto* branch = llvm::dyn_cast<llvm::BranchInst>(loop->getHeader()->getTerminator());
      return !branch || !branch->isConditional() ||
             !divergence.Of(branch->getCondition()).IsUniform() ||
             llvm::none_of(*loop->getHeader(), [&](const Instruction& each) {
               return IsGatheredWalk(each, likely, analysis);
             });
    });
    for (llvm::Loop* loop : loops) {
      const llvm::UnrollLoopOptions options = {.Count = kRounds,
                                               .Runtime = true,
                                               .AllowExpensiveTripCount = true,
                                               .SCEVExpansionBudget = 16};
      const llvm::TargetTransformInfo costs(function.getDataLayout());
      llvm::OptimizationRemarkEmitter remarks(&function);
      any |= llvm::UnrollLoop(loop, options, &analysis.loops, &analysis.evolution,
                              &analysis.dominators, &analysis.assumptions, &costs, &remarks,
                              /*PreserveLCSSA=*/true) != llvm::LoopUnrollResult::Unmodified;
    }
  }
  if (any) RunPasses(function, kNormalizeControlFlow, nullptr);
}

}  // namespace tripod::cpu
