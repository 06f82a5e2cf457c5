// Unrolls loops about as far as nvcc does. Sizes are in instructions of IR.

#include "compiler/targets/nvptx/optimize/unroll_further.h"

#include <llvm/Analysis/ScalarEvolutionExpressions.h>
#include <llvm/Analysis/TargetTransformInfo.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Module.h>
#include <llvm/Transforms/Utils/LoopUtils.h>
#include <llvm/Transforms/Utils/UnrollLoop.h>

#include "compiler/analysis/loop_analysis.h"
#include "compiler/ir/llvm_passes.h"
#include "compiler/targets/nvptx/optimize/read_only.h"
#include "compiler/targets/nvptx/optimize/step_pointers.h"
#include "compiler/targets/nvptx/optimize/unroll_ahead.h"

namespace tripod::nvptx {
namespace {

constexpr const char* kDeferred = "llvm.loop.unroll.runtime.disable";

// Unless noted, only accesses that move with the loop count.
struct Body {
  unsigned size = 0;
  unsigned loads = 0;
  bool loads_may_change = false;
  bool stores = false;
  bool stores_in_place = false;  // To an address that does not move, as a sum in memory does.
  bool indexes_private = false;
  bool calls = false;
  bool divides = false;
  bool gathers =
      false;  // An address comes from a load. ptxas overlaps its own copies of that better.
};

bool ComesFromLoad(const llvm::Value* value, const llvm::Loop& loop, int depth = 8) {
  const auto* step = llvm::dyn_cast<llvm::Instruction>(value);
  if (!step || depth == 0 || !loop.contains(step) || llvm::isa<llvm::PHINode>(step)) return false;
  return llvm::isa<llvm::LoadInst>(step) ||
         llvm::any_of(step->operands(), [&](const llvm::Value* operand) {
           return ComesFromLoad(operand, loop, depth - 1);
         });
}

Body Inspect(const llvm::Loop& loop) {
  Body body;
  for (const llvm::BasicBlock* block : loop.blocks()) {
    body.size += block->size();
    for (const llvm::Instruction& instruction : *block) {
      const auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction);
      body.calls |= call && (call->isConvergent() || !llvm::isa<llvm::IntrinsicInst>(call));
      body.divides |=
          instruction.isIntDivRem() || instruction.getOpcode() == llvm::Instruction::FDiv;
      const llvm::Value* pointer = llvm::getLoadStorePointerOperand(&instruction);
      body.stores_in_place |=
          llvm::isa<llvm::StoreInst>(instruction) && loop.isLoopInvariant(pointer);
      if (!pointer || loop.isLoopInvariant(pointer)) continue;
      llvm::SmallVector<const llvm::Value*> objects;
      llvm::getUnderlyingObjects(pointer, objects);
      const bool loads = llvm::isa<llvm::LoadInst>(instruction);
      body.loads += loads ? 1 : 0;
      body.loads_may_change |= loads && !llvm::all_of(objects, IsReadOnly);
      body.gathers |= loads && ComesFromLoad(pointer, loop);
      body.stores |= !loads;
      body.indexes_private |= llvm::any_of(objects, llvm::IsaPred<llvm::AllocaInst>);
    }
  }
  return body;
}

// A loop that strides over the grid would need a division, and often runs only once.
bool HasCheapCount(const llvm::Loop& loop, llvm::ScalarEvolution& evolution) {
  return evolution.hasLoopInvariantBackedgeTakenCount(&loop) &&
         !llvm::SCEVExprContains(
             evolution.getBackedgeTakenCount(&loop), [](const llvm::SCEV* part) {
               const auto* division = llvm::dyn_cast<llvm::SCEVUDivExpr>(part);
               return division && !llvm::isa<llvm::SCEVConstant>(division->getRHS());
             });
}

// Long straight code may double the registers. That costs less than an array in memory, or than
// waiting for the loads of each iteration in a loop that does little else.
unsigned MostInFull(const Body& body) {
  constexpr unsigned kLong = 2000;
  constexpr unsigned kShort = 500;
  if (body.indexes_private) return kLong;
  if (body.calls || body.stores) return 0;
  return body.size <= 8 * body.loads ? kLong : kShort;
}

unsigned CopiesInPart(const Body& body) {
  constexpr unsigned kMostWithLoads = 480;
  constexpr unsigned kMostWithout = 120;
  // A store keeps later loads from overlapping, while their addresses still take registers.
  constexpr unsigned kMostLoadsAmongStores = 32;
  if (body.calls) return 1;
  unsigned copies = (body.loads != 0 ? kMostWithLoads : kMostWithout) / body.size;
  if (body.stores && body.loads != 0) copies = std::min(copies, kMostLoadsAmongStores / body.loads);
  return std::clamp(llvm::bit_floor(copies), 1U, 4U);
}

// Such a loop is unrolled twice over, so that a short run still gets the first step's overlap.
// Behind a store in place no load can start early, so more copies would only take registers.
bool IsTiny(const Body& body) {
  return body.size <= 14 && (body.loads == 1 || body.loads == 2) && !body.divides &&
         !(body.stores_in_place && body.loads_may_change);
}

// ptxas moves a load up past a branch only if that is short enough to become a predicate.
bool LoadsWouldOverlap(const llvm::Loop& loop, const Body& body) {
  constexpr unsigned kMostWithBranches = 32;
  return body.loads != 0 && !(body.stores && body.loads_may_change) &&
         (loop.getNumBlocks() == 1 || body.size <= kMostWithBranches);
}

// Returns whether the loop was unrolled and is still there.
bool Unroll(llvm::Loop& loop, unsigned copies, LoopAnalysis& analysis) {
  constexpr unsigned kMostInStraightRest = 24;
  const llvm::TargetTransformInfo costs(loop.getHeader()->getDataLayout());
  const llvm::UnrollLoopOptions options = {
      .Count = copies,
      .Runtime = analysis.evolution.getSmallConstantTripCount(&loop) == 0 &&
                 analysis.evolution.getSmallConstantTripMultiple(&loop) % copies != 0,
      .AllowExpensiveTripCount = true,
      .UnrollRemainder = Inspect(loop).size <= kMostInStraightRest};
  return llvm::UnrollLoop(&loop, options, &analysis.loops, &analysis.evolution,
                          &analysis.dominators, &analysis.assumptions, &costs, nullptr,
                          /*PreserveLCSSA=*/true) == llvm::LoopUnrollResult::PartiallyUnrolled;
}

bool UnrollLoops(Pipeline& pipeline, llvm::Function& function) {
  const unsigned before = function.getInstructionCount();
  LoopAnalysis analysis(function);
  std::vector<std::pair<llvm::Loop*, unsigned>> uncounted;
  for (llvm::Loop* loop : analysis.loops.getLoopsInPreorder()) {
    if (!loop->isInnermost() || !loop->isLoopSimplifyForm() ||
        llvm::hasUnrollTransformation(loop) != llvm::TM_Unspecified)
      continue;
    const Body body = Inspect(*loop);
    const unsigned trips = analysis.evolution.getSmallConstantTripCount(loop);
    const unsigned copies = CopiesInPart(body);
    if (trips != 0 && trips <= MostInFull(body) / body.size) {
      Unroll(*loop, trips, analysis);
    } else if (copies == 1) {
      continue;
    } else if (!HasCheapCount(*loop, analysis.evolution)) {
      if (LoadsWouldOverlap(*loop, body)) uncounted.emplace_back(loop, copies);
    } else if ((trips == 0 || body.loads != 0) && !body.gathers) {
      StepPointers(pipeline, *loop, analysis);
      if (Unroll(*loop, copies, analysis) && trips == 0 && IsTiny(body))
        Unroll(*loop, copies, analysis);
    }
  }
  for (const auto& [loop, copies] : uncounted) UnrollAhead(pipeline, *loop, analysis.loops, copies);
  return function.getInstructionCount() != before;
}

}  // namespace

bool DeferUnrolling(llvm::Function& function) {
  const llvm::LoopInfo loops{llvm::DominatorTree(function)};
  for (llvm::Loop* loop : loops.getLoopsInPreorder()) {
    if (llvm::hasUnrollTransformation(loop) == llvm::TM_Unspecified)
      llvm::addStringMetadataToLoop(loop, kDeferred, 1);
  }
  return !loops.empty();
}

bool UnrollFurther(Pipeline& pipeline, llvm::Function& function) {
  const llvm::LoopInfo loops{llvm::DominatorTree(function)};
  if (loops.empty()) return false;
  for (llvm::Loop* loop : loops.getLoopsInPreorder()) {
    loop->setLoopID(llvm::makePostTransformationMetadata(function.getContext(), loop->getLoopID(),
                                                         {kDeferred}, {}));
  }
  RunPasses(function, "loop-simplify,lcssa");
  const bool unrolled = UnrollLoops(pipeline, function);
  RunPasses(function, "sroa,early-cse,instcombine<no-verify-fixpoint>,simplifycfg",
            pipeline.machine());
  return unrolled;
}

}  // namespace tripod::nvptx
