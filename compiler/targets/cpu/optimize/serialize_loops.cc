// Takes out of the warp's code the loops that run faster one thread at a time.

#include "compiler/targets/cpu/optimize/serialize_loops.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Module.h>
#include <llvm/Transforms/Utils/LowerAtomic.h>

#include "compiler/analysis/effects.h"
#include "compiler/analysis/loop_analysis.h"
#include "compiler/analysis/retry_loops.h"
#include "compiler/targets/cpu/optimize/loop_costs.h"

namespace tripod::cpu {
namespace {

using llvm::BasicBlock;
using llvm::Instruction;
using llvm::Value;

// Lanes that write to shared memory may count on running in step. A serial function can call no
// primitive, since it has no warp.
bool NeedsTheWarp(const Instruction& instruction) {
  return (EffectsOf(instruction) & (effect::kInteracts | effect::kWritesShared)) != 0 ||
         (llvm::isa<llvm::CallBase>(instruction) && !llvm::isa<llvm::IntrinsicInst>(instruction));
}

bool MayBeSerial(const llvm::Loop& loop) {
  return !loop.hasNoExitBlocks() && llvm::none_of(loop.blocks(), [](const BasicBlock* block) {
    return llvm::any_of(*block, NeedsTheWarp);
  });
}

// Innermost loops decide, since they take the time. One that holds only serial loops joins them.
bool Choose(llvm::Loop& loop, const LoopCosts& costs, std::vector<llvm::Loop*>& chosen) {
  const size_t before = chosen.size();
  bool all_inner = true;
  for (llvm::Loop* inner : loop) all_inner &= Choose(*inner, costs, chosen);
  // In step, only one lane's swap would succeed in each iteration.
  if (!IsRetryLoop(loop) && (!all_inner || !MayBeSerial(loop) || !costs.IsFasterInTurn(loop)))
    return false;
  chosen.resize(before);
  chosen.push_back(&loop);
  return true;
}

// The new function returns the index of the exit that it took, and the values for that one's phis.
void Outline(const llvm::Loop& loop) {
  BasicBlock* header = loop.getHeader();
  BasicBlock* preheader = nullptr;
  for (BasicBlock* from : llvm::predecessors(header)) {
    if (!loop.contains(from)) preheader = from;
  }
  llvm::SmallVector<BasicBlock*> exits;
  loop.getUniqueExitBlocks(exits);
  llvm::IRBuilder<> builder(header->getContext());
  llvm::SmallVector<llvm::Type*> results = {builder.getInt32Ty()};
  for (const BasicBlock* exit : exits) {
    for (const llvm::PHINode& phi : exit->phis()) results.push_back(phi.getType());
  }
  llvm::SetVector<Value*> inputs;
  for (BasicBlock* block : llvm::concat<BasicBlock* const>(loop.getBlocks(), exits)) {
    for (Instruction& instruction : *block) {
      if (!loop.contains(block) && !llvm::isa<llvm::PHINode>(instruction)) break;
      for (Value* operand : instruction.operands()) {
        const auto* source = llvm::dyn_cast<Instruction>(operand);
        if (source ? !loop.contains(source) : llvm::isa<llvm::Argument>(operand))
          inputs.insert(operand);
      }
    }
  }

  auto* result = llvm::StructType::get(builder.getContext(), results);
  llvm::SmallVector<llvm::Type*> parameters;
  for (const Value* input : inputs) parameters.push_back(input->getType());
  auto* serial =
      llvm::Function::Create(llvm::FunctionType::get(result, parameters, false),
                             llvm::GlobalValue::InternalLinkage, "serial", header->getModule());
  serial->addFnAttr(kSerialAttribute);
  serial->addFnAttr(llvm::Attribute::AlwaysInline);
  serial->setDoesNotThrow();
  builder.SetInsertPoint(BasicBlock::Create(builder.getContext(), "", serial));
  header->replacePhiUsesWith(preheader, builder.CreateBr(header)->getParent());
  for (BasicBlock* block : loop.blocks())
    serial->splice(serial->end(), block->getParent(), block->getIterator());

  // The loop's lines stay as they are when it is inlined, since its call has none.
  preheader->getTerminator()->eraseFromParent();
  llvm::IRBuilder<> caller(preheader);
  Value* call = caller.CreateCall(serial, inputs.getArrayRef());
  llvm::SwitchInst* choice = caller.CreateSwitch(caller.CreateExtractValue(call, 0), exits.front());
  caller.SetInsertPoint(choice);
  unsigned member = 0;
  for (auto [index, exit] : llvm::enumerate(exits)) {
    BasicBlock* leave = BasicBlock::Create(builder.getContext(), "", serial);
    for (BasicBlock* block : loop.blocks())
      block->getTerminator()->replaceSuccessorWith(exit, leave);
    if (index != 0) choice->addCase(builder.getInt32(index), exit);
    builder.SetInsertPoint(leave);
    Value* whole =
        builder.CreateInsertValue(llvm::PoisonValue::get(result), builder.getInt32(index), 0);
    for (llvm::PHINode& phi : llvm::make_early_inc_range(exit->phis())) {
      phi.replaceAllUsesWith(caller.CreateExtractValue(call, ++member));
      phi.moveBefore(*leave, leave->begin());
      whole = builder.CreateInsertValue(whole, &phi, member);
    }
    builder.CreateRet(whole);
  }
  for (Instruction& instruction : llvm::make_early_inc_range(llvm::instructions(*serial))) {
    auto* swap = llvm::dyn_cast<llvm::AtomicCmpXchgInst>(&instruction);
    if (swap && swap->getSyncScopeID() == llvm::SyncScope::SingleThread)
      llvm::lowerAtomicCmpXchgInst(swap);
  }
  for (auto [input, parameter] : llvm::zip(inputs, serial->args())) {
    input->replaceUsesWithIf(&parameter, [&](llvm::Use& use) {
      return llvm::cast<Instruction>(use.getUser())->getFunction() == serial;
    });
  }
}

}  // namespace

bool SerializeLoops(Lowering& lowering, llvm::Function& function) {
  LaneAnalysis& lanes = lowering.Lanes(function);
  const LoopCosts costs(lanes, lowering.features());
  std::vector<llvm::Loop*> chosen;
  for (llvm::Loop* loop : lanes.order().loops()) Choose(*loop, costs, chosen);
  if (chosen.empty()) return false;
  for (const llvm::Loop* loop : chosen) Outline(*loop);
  lowering.Normalize(function);
  return true;
}

}  // namespace tripod::cpu
