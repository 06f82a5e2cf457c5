// Reaches each array that a loop both reads and writes through one pointer.

#include "compiler/targets/nvptx/optimize/step_pointers.h"

#include <llvm/Analysis/ScalarEvolutionExpressions.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/Transforms/Utils/ScalarEvolutionExpander.h>

namespace tripod::nvptx {
namespace {

struct Access {
  llvm::Instruction* instruction;
  const llvm::SCEVAddRecExpr* walk;
};

std::vector<Access> FindWalks(const llvm::Loop& loop, LoopAnalysis& analysis) {
  std::vector<Access> accesses;
  for (llvm::BasicBlock* block : loop.blocks()) {
    for (llvm::Instruction& instruction : *block) {
      if (const llvm::SCEVAddRecExpr* walk = analysis.WalkOf(instruction))
        accesses.push_back({.instruction = &instruction, .walk = walk});
    }
  }
  return accesses;
}

}  // namespace

void StepPointers(Pipeline& pipeline, llvm::Loop& loop, LoopAnalysis& analysis) {
  llvm::ScalarEvolution& evolution = analysis.evolution;
  llvm::SCEVExpander expander(evolution, loop.getHeader()->getDataLayout(), "walk");
  llvm::Instruction* before = loop.getLoopPreheader()->getTerminator();
  const std::vector<Access> accesses = FindWalks(loop, analysis);
  llvm::SmallPtrSet<const llvm::Instruction*, 8> moved;
  for (const auto& [store, walk] : accesses) {
    if (!llvm::isa<llvm::StoreInst>(store) || moved.contains(store) ||
        !expander.isSafeToExpandAt(walk->getStart(), before))
      continue;
    llvm::SmallVector<std::pair<llvm::Instruction*, llvm::APInt>> near;
    for (const Access& other : accesses) {
      if (other.walk->getType() != walk->getType()) continue;
      if (const auto distance = evolution.computeConstantDifference(other.walk, walk))
        near.emplace_back(other.instruction, *distance);
    }
    if (llvm::none_of(llvm::make_first_range(near), llvm::IsaPred<llvm::LoadInst>) ||
        !pipeline.Chooses("step-pointers"))
      continue;

    llvm::Value* start = expander.expandCodeFor(walk->getStart(), walk->getType(), before);
    llvm::IRBuilder<> builder(&loop.getHeader()->front());
    llvm::PHINode* pointer = builder.CreatePHI(walk->getType(), 2);
    builder.SetInsertPoint(loop.getLoopLatch()->getTerminator());
    llvm::Value* step = llvm::cast<llvm::SCEVConstant>(walk->getOperand(1))->getValue();
    pointer->addIncoming(start, before->getParent());
    pointer->addIncoming(builder.CreatePtrAdd(pointer, step), loop.getLoopLatch());
    for (const auto& [access, distance] : near) {
      builder.SetInsertPoint(access);
      access->setOperand(llvm::isa<llvm::StoreInst>(access) ? 1 : 0,
                         builder.CreatePtrAdd(pointer, builder.getInt(distance)));
      moved.insert(access);
    }
  }
}

}  // namespace tripod::nvptx
