// Brings the places where threads wait for each other into their kernels.

#include "compiler/targets/nvptx/lower/inline_waits.h"

#include <llvm/ADT/SCCIterator.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/IR/CFG.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Module.h>
#include <llvm/Transforms/Utils/CallPromotionUtils.h>

#include "compiler/analysis/effects.h"
#include "compiler/ir/conventions.h"

namespace tripod::nvptx {
namespace {

using llvm::CallBase;
using llvm::Function;

// Without those of its callees.
Effects OwnEffects(const Function& function) {
  Effects effects = 0;
  for (const llvm::Instruction& each : llvm::instructions(function)) {
    if (!CallsDeviceFunction(each)) effects |= EffectsOf(each);
  }
  return effects;
}

bool PollsInLoop(const Function& function, const ModuleEffects& effects) {
  if ((effects.Of(function) & effect::kPolls) == 0) return false;
  const auto polls = [&](auto* block) { return (effects.Of(*block) & effect::kPolls) != 0; };
  for (auto blocks = llvm::scc_begin(&function); !blocks.isAtEnd(); ++blocks) {
    if (blocks.hasCycle() && llvm::any_of(*blocks, polls)) return true;
  }
  return false;
}

std::vector<CallBase*> IndirectCalls(llvm::Module& module) {
  std::vector<CallBase*> calls;
  for (Function& function : module) {
    for (llvm::Instruction& each : llvm::instructions(function)) {
      auto* call = llvm::dyn_cast<CallBase>(&each);
      if (call && call->isIndirectCall()) calls.push_back(call);
    }
  }
  return calls;
}

}  // namespace

void InlineWaits(llvm::Module& module) {
  if (llvm::none_of(module, [](auto& each) { return (OwnEffects(each) & effect::kWarp) != 0; }))
    return;
  const ModuleEffects effects(module);
  const bool may_lock =
      llvm::any_of(module, [&](auto& each) { return PollsInLoop(each, effects); });
  const Effects wanted = effect::kBarrier | (may_lock ? effect::kAtomic : 0);
  llvm::SetVector<Function*> found;
  for (Function& function : module) {
    if ((OwnEffects(function) & wanted) != 0) found.insert(&function);
  }
  const std::vector<CallBase*> indirect = IndirectCalls(module);
  for (size_t i = 0; i < found.size(); ++i) {
    Function* function = found[i];
    if (IsKernel(*function)) continue;
    function->removeFnAttr(llvm::Attribute::OptimizeNone);
    function->removeFnAttr(llvm::Attribute::NoInline);
    function->addFnAttr(llvm::Attribute::AlwaysInline);
    const bool has_pointer = function->hasAddressTaken();
    for (CallBase* call : indirect) {
      if (has_pointer && call->getFunctionType() == function->getFunctionType())
        llvm::promoteCallWithIfThenElse(*call, function);
    }
    for (llvm::User* user : function->users()) {
      auto* call = llvm::dyn_cast<CallBase>(user);
      if (!call || call->getCalledFunction() != function) continue;
      call->removeFnAttr(llvm::Attribute::NoInline);
      found.insert(call->getFunction());
    }
  }
}

}  // namespace tripod::nvptx
