// Leads edges of the control flow through one block. Values that cross it go by way of the stack.

#include "compiler/ir/join_edges.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Module.h>
#include <llvm/Transforms/Utils/Local.h>
#include <llvm/Transforms/Utils/PromoteMemToReg.h>

#include "compiler/ir/conventions.h"

namespace tripod {
namespace {

using llvm::BasicBlock;

void RestoreDominance(llvm::Function& function, std::vector<llvm::AllocaInst*> slots) {
  llvm::DominatorTree dominators(function);
  std::vector<llvm::Instruction*> bypassed;
  for (llvm::Instruction& value : llvm::instructions(function)) {
    if (llvm::any_of(value.uses(), [&](auto& use) { return !dominators.dominates(&value, use); }))
      bypassed.push_back(&value);
  }
  for (llvm::Instruction* value : bypassed) slots.push_back(llvm::DemoteRegToStack(*value));
  std::erase(slots, nullptr);
  llvm::PromoteMemToReg(slots, dominators);
}

}  // namespace

BasicBlock* JoinEdges(llvm::ArrayRef<Edge> edges, BasicBlock* next) {
  llvm::Function& function = *edges.front().from->getParent();
  llvm::SetVector<BasicBlock*> targets;
  for (const Edge& edge : edges) targets.insert(edge.to);
  std::vector<llvm::AllocaInst*> slots;
  for (BasicBlock* target : targets) {
    for (llvm::PHINode& phi : llvm::make_early_inc_range(target->phis()))
      slots.push_back(llvm::DemotePHIToStack(&phi));
  }

  BasicBlock* join = BasicBlock::Create(function.getContext(), "join", &function, next);
  llvm::IRBuilder<> builder(join);
  llvm::PHINode* way = builder.CreatePHI(builder.getInt32Ty(), edges.size(), "way");
  const auto number = [&](BasicBlock* target) {
    return builder.getInt32(llvm::find(targets, target) - targets.begin());
  };
  for (const auto [from, to] : edges) {
    if (!llvm::is_contained(llvm::successors(from), to)) continue;  // It was listed twice.
    BasicBlock* step = BasicBlock::Create(function.getContext(), "", &function, join);
    llvm::BranchInst::Create(join, step);
    from->getTerminator()->replaceSuccessorWith(to, step);
    way->addIncoming(number(to), step);
  }
  if (targets.size() == 1) {
    way->eraseFromParent();
    builder.CreateBr(targets.front());
  } else if (targets.size() == 2) {
    builder.CreateCondBr(builder.CreateIsNull(way), targets[0], targets[1]);
  } else {
    llvm::SwitchInst* choice = builder.CreateSwitch(way, targets.front());
    for (BasicBlock* target : llvm::drop_begin(targets)) choice->addCase(number(target), target);
  }
  RestoreDominance(function, std::move(slots));
  return join;
}

void InsertReconvergence(llvm::Instruction& before) {
  llvm::IRBuilder<> builder(&before);
  llvm::Function* mark =
      builder.CreateCall(before.getModule()->getOrInsertFunction(kReconverge, builder.getVoidTy()))
          ->getCalledFunction();
  mark->setConvergent();
  mark->setDoesNotThrow();
  mark->setWillReturn();
  mark->addFnAttr(llvm::Attribute::NoCallback);
}

}  // namespace tripod
