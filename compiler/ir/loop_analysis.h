// A function's loops and how its values evolve in them, outside a pass manager.

#ifndef TRIPOD_COMPILER_IR_LOOP_ANALYSIS_H_
#define TRIPOD_COMPILER_IR_LOOP_ANALYSIS_H_

#include <llvm/Analysis/AssumptionCache.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/Analysis/ScalarEvolution.h>
#include <llvm/Analysis/TargetLibraryInfo.h>
#include <llvm/IR/Dominators.h>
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

  llvm::DominatorTree dominators;
  llvm::LoopInfo loops;
  llvm::AssumptionCache assumptions;
  llvm::TargetLibraryInfoImpl no_library;
  llvm::TargetLibraryInfo library;
  llvm::ScalarEvolution evolution;
};

}  // namespace tripod

#endif  // TRIPOD_COMPILER_IR_LOOP_ANALYSIS_H_
