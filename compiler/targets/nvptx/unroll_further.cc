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
  bool loads = false;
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
      body.loads |= llvm::isa<llvm::LoadInst>(instruction);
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
  if (!loop.isInnermost() || llvm::hasUnrollTransformation(&loop) != llvm::TM_Unspecified) return 1;
  const Body body = Inspect(loop);
  const unsigned trips = evolution.getSmallConstantTripCount(&loop);
  if (body.indexes_private && trips != 0 && trips <= kMostInFull / body.size) return trips;
  if (body.calls || !body.loads || !HasCheapCount(loop, evolution)) return 1;
  return std::clamp(llvm::bit_floor(kMostInPart / body.size), 1U, 4U);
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
