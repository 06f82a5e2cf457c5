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
      edge_ = {.from = block, .to = Next(*block)};
      if (!edge_.to) return false;
    }
    return false;
  }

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

  // Switches have been lowered.
  [[nodiscard]] BasicBlock* Next(BasicBlock& block) const {
    auto* branch = llvm::dyn_cast<llvm::BranchInst>(block.getTerminator());
    if (!branch || !branch->isConditional()) return block.getSingleSuccessor();
    const auto* taken = llvm::dyn_cast_or_null<llvm::ConstantInt>(Of(branch->getCondition()));
    return taken ? branch->getSuccessor(taken->isOne() ? 0 : 1) : nullptr;
  }

  Edge edge_;
  llvm::DenseMap<const llvm::Value*, Constant*> known_;
};

}  // namespace

void MarkEarlyExits(llvm::Function& kernel) {
  std::vector<Edge> edges;
  for (BasicBlock& from : kernel) {
    for (BasicBlock* to : llvm::successors(&from)) {
      const Edge edge = {.from = &from, .to = to};
      if (!to->getSinglePredecessor() && !llvm::is_contained(edges, edge) && Walk(edge).EndsIdle())
        edges.push_back(edge);
    }
  }
  for (auto [from, to] : edges) {
    if (!from->getSingleSuccessor()) from = llvm::SplitEdge(from, to);
    llvm::IRBuilder<> builder(from->getTerminator());
    builder.CreateCall(kernel.getParent()->getOrInsertFunction(kExit, builder.getVoidTy()));
  }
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
