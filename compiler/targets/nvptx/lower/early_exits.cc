// Ends a thread as soon as it has nothing left to do.

#include "compiler/targets/nvptx/lower/early_exits.h"

#include <llvm/ADT/SmallVectorExtras.h>
#include <llvm/Analysis/ConstantFolding.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/Module.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>
#include <llvm/Transforms/Utils/Local.h>

#include "compiler/analysis/effects.h"
#include "compiler/ir/conventions.h"
#include "compiler/ir/join_edges.h"
#include "compiler/ir/llvm_passes.h"

namespace tripod::nvptx {
namespace {

using llvm::BasicBlock;
using llvm::Constant;

constexpr char kExit[] = "tripod.exit";

// Follows a thread along the flags that say which way it came.
class Walk {
 public:
  explicit Walk(Edge start) : edge_(start) {
    const auto* branch = llvm::dyn_cast<llvm::BranchInst>(start.from->getTerminator());
    if (branch && branch->isConditional()) {
      known_[branch->getCondition()] =
          llvm::ConstantInt::getBool(branch->getContext(), branch->getSuccessor(0) == start.to);
    }
  }

  bool EndsIdle() {
    for (llvm::SmallPtrSet<const BasicBlock*, 8> seen; seen.insert(edge_.to).second;) {
      BasicBlock* block = edge_.to;
      if ((EffectsOf(*block) & ~effect::kReads) != 0) return false;
      if (llvm::isa<llvm::ReturnInst>(block->getTerminator())) return true;
      Evaluate(*block);
      met_flag_ |= !block->getSingleSuccessor();
      edge_ = {.from = block, .to = Next(*block)};
      if (!edge_.to) return false;
    }
    return false;
  }

  [[nodiscard]] bool met_flag() const { return met_flag_; }

 private:
  [[nodiscard]] Constant* Of(llvm::Value* value) const {
    return llvm::isa<Constant>(value) ? llvm::cast<Constant>(value) : known_.lookup(value);
  }

  void Evaluate(BasicBlock& block) {
    const auto incoming = llvm::map_to_vector(block.phis(), [&](const llvm::PHINode& phi) {
      return Of(phi.getIncomingValueForBlock(edge_.from));
    });
    for (const auto [phi, value] : llvm::zip(block.phis(), incoming)) known_[&phi] = value;
    for (llvm::Instruction& each : llvm::make_range(block.getFirstNonPHIIt(), block.end())) {
      if (each.isTerminator() || each.mayReadOrWriteMemory()) continue;
      const auto operands =
          llvm::map_to_vector(each.operand_values(), [&](llvm::Value* value) { return Of(value); });
      known_[&each] = llvm::is_contained(operands, nullptr)
                          ? nullptr
                          : llvm::ConstantFoldInstOperands(&each, operands, each.getDataLayout());
    }
  }

  [[nodiscard]] BasicBlock* Next(BasicBlock& block) const {
    if (auto* choice = llvm::dyn_cast<llvm::SwitchInst>(block.getTerminator())) {
      const auto* value = llvm::dyn_cast_or_null<llvm::ConstantInt>(Of(choice->getCondition()));
      return value ? choice->findCaseValue(value)->getCaseSuccessor() : nullptr;
    }
    auto* branch = llvm::dyn_cast<llvm::BranchInst>(block.getTerminator());
    if (!branch || !branch->isConditional()) return block.getSingleSuccessor();
    const auto* taken = llvm::dyn_cast_or_null<llvm::ConstantInt>(Of(branch->getCondition()));
    return taken ? branch->getSuccessor(taken->isOne() ? 0 : 1) : nullptr;
  }

  Edge edge_;
  llvm::DenseMap<const llvm::Value*, Constant*> known_;
  bool met_flag_ = false;
};

void Mark(llvm::Function& kernel, bool only_by_flags) {
  std::vector<Edge> edges;
  for (BasicBlock& from : kernel) {
    for (BasicBlock* to : llvm::successors(&from)) {
      const Edge edge = {.from = &from, .to = to};
      if (to->getSinglePredecessor() || llvm::is_contained(edges, edge)) continue;
      Walk walk(edge);
      if (walk.EndsIdle() && (walk.met_flag() || !only_by_flags)) edges.push_back(edge);
    }
  }
  for (auto [from, to] : edges) {
    if (!from->getSingleSuccessor()) from = llvm::SplitEdge(from, to);
    llvm::IRBuilder<> builder(from->getTerminator());
    builder.CreateCall(kernel.getParent()->getOrInsertFunction(kExit, builder.getVoidTy()));
  }
}

}  // namespace

void MarkEarlyExits(llvm::Function& kernel) { Mark(kernel, /*only_by_flags=*/false); }

void MarkReturns(llvm::Module& module) {
  constexpr Effects kBoth = effect::kBarrier | effect::kWarp;
  const ModuleEffects effects(module);
  const auto kernels = llvm::to_vector(
      llvm::make_filter_range(llvm::make_pointer_range(module), [&](const llvm::Function* each) {
        return IsKernel(*each) && (effects.Of(*each) & kBoth) == kBoth;
      }));
  if (kernels.empty()) return;
  RunPasses(module, "always-inline,function(sroa)", nullptr);
  for (llvm::Function* kernel : kernels) Mark(*kernel, /*only_by_flags=*/true);
}

void TakeEarlyExits(llvm::Module& module) {
  llvm::SmallPtrSet<llvm::Function*, 2> kernels;
  for (const llvm::WeakVH& mark :
       llvm::map_to_vector(CallsTo(module, kExit), [](auto* call) { return llvm::WeakVH(call); })) {
    if (!mark) continue;
    BasicBlock* block = llvm::cast<llvm::Instruction>(mark)->getParent();
    llvm::changeToUnreachable(llvm::cast<llvm::Instruction>(mark));
    llvm::ReplaceInstWithInst(block->getTerminator(),
                              llvm::ReturnInst::Create(module.getContext()));
    kernels.insert(block->getParent());
  }
  for (llvm::Function* kernel : kernels) llvm::EliminateUnreachableBlocks(*kernel);
}

}  // namespace tripod::nvptx
