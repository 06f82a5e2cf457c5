// Unrolls loops that are too long for LLVM's thresholds.

#include "compiler/targets/nvptx/unroll_further.h"

#include <llvm/Analysis/ScalarEvolutionExpressions.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Module.h>
#include <llvm/Transforms/Utils/LoopUtils.h>

#include "compiler/ir/loop_analysis.h"
#include "compiler/ir/pipeline.h"

namespace tripod::nvptx {
namespace {

struct Body {
  unsigned size = 0;
  unsigned loads = 0;
  bool stores = false;
  bool indexes_private = false;
  bool calls = false;
};

Body Inspect(const llvm::Loop& loop) {
  Body body;
  for (const llvm::BasicBlock* block : loop.blocks()) {
    body.size += block->size();
    for (const llvm::Instruction& instruction : *block) {
      const auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction);
      body.calls |= call && (call->isConvergent() || !llvm::isa<llvm::IntrinsicInst>(call));
      const llvm::Value* pointer = llvm::getLoadStorePointerOperand(&instruction);
      if (!pointer || loop.isLoopInvariant(pointer)) continue;
      body.loads += llvm::isa<llvm::LoadInst>(instruction) ? 1 : 0;
      body.stores |= llvm::isa<llvm::StoreInst>(instruction);
      body.indexes_private |= llvm::isa<llvm::AllocaInst>(llvm::getUnderlyingObject(pointer));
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

unsigned CopiesOf(const llvm::Loop& loop, llvm::ScalarEvolution& evolution) {
  // Long straight code may double the registers, which costs less than an array in memory.
  constexpr unsigned kMostInFull = 2000;
  constexpr unsigned kMostInPart = 480;
  // With more, a loop over a private array may take three times the registers.
  constexpr unsigned kMostPrivateLoads = 8;
  // A store keeps later loads from overlapping, while their addresses still take registers.
  constexpr unsigned kMostLoadsAmongStores = 32;
  if (!loop.isInnermost() || llvm::hasUnrollTransformation(&loop) != llvm::TM_Unspecified) return 1;
  const Body body = Inspect(loop);
  const unsigned trips = evolution.getSmallConstantTripCount(&loop);
  if (body.indexes_private && trips != 0 && trips <= kMostInFull / body.size) return trips;
  if (body.calls || body.loads == 0 || !HasCheapCount(loop, evolution)) return 1;
  unsigned copies = kMostInPart / body.size;
  if (body.indexes_private) copies = std::min(copies, kMostPrivateLoads / body.loads);
  if (body.stores) copies = std::min(copies, kMostLoadsAmongStores / body.loads);
  return std::clamp(llvm::bit_floor(copies), 1U, 4U);
}

bool MarkLoops(llvm::Function& function) {
  LoopAnalysis analysis(function);
  llvm::ScalarEvolution& evolution = analysis.evolution;
  bool marked = false;
  for (llvm::Loop* loop : analysis.loops.getLoopsInPreorder()) {
    const unsigned copies = CopiesOf(*loop, evolution);
    if (copies > 1) llvm::addStringMetadataToLoop(loop, "llvm.loop.unroll.count", copies);
    marked |= copies > 1;
  }
  return marked;
}

}  // namespace

void UnrollFurther(llvm::Function& function, llvm::TargetMachine& machine) {
  if (function.isDeclaration() || !MarkLoops(function)) return;
  RunPasses(function, "loop-unroll<O3;no-peeling>,sroa,early-cse,instcombine<no-verify-fixpoint>",
            &machine);
}

}  // namespace tripod::nvptx
