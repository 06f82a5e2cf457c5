// A function's loops and how its values evolve in them, outside a pass manager.

#ifndef TRIPOD_COMPILER_ANALYSIS_LOOP_ANALYSIS_H_
#define TRIPOD_COMPILER_ANALYSIS_LOOP_ANALYSIS_H_

#include <llvm/Analysis/AssumptionCache.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/Analysis/ScalarEvolution.h>
#include <llvm/Analysis/ScalarEvolutionExpressions.h>
#include <llvm/Analysis/TargetLibraryInfo.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Module.h>

namespace tripod {

struct LoopAnalysis {
  explicit LoopAnalysis(llvm::Function& function)
      : dominators(function),
        loops(dominators),
        assumptions(function),
        no_library(function.getParent()->getTargetTriple()),
        library(no_library),
        evolution(function, library, assumptions, dominators, loops) {}
  LoopAnalysis(const LoopAnalysis&) = delete;

  // The address of a load or store, if it moves by a constant in each iteration of its own loop.
  const llvm::SCEVAddRecExpr* WalkOf(const llvm::Instruction& access) {
    auto* pointer = const_cast<llvm::Value*>(llvm::getLoadStorePointerOperand(&access));
    const auto* walk =
        pointer ? llvm::dyn_cast<llvm::SCEVAddRecExpr>(evolution.getSCEV(pointer)) : nullptr;
    return walk && walk->getLoop() == loops.getLoopFor(access.getParent()) &&
                   llvm::isa<llvm::SCEVConstant>(walk->getStepRecurrence(evolution))
               ? walk
               : nullptr;
  }

  llvm::DominatorTree dominators;
  llvm::LoopInfo loops;
  llvm::AssumptionCache assumptions;
  llvm::TargetLibraryInfoImpl no_library;
  llvm::TargetLibraryInfo library;
  llvm::ScalarEvolution evolution;
};

}  // namespace tripod

#endif  // TRIPOD_COMPILER_ANALYSIS_LOOP_ANALYSIS_H_
