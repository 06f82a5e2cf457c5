// What an instruction may order, touch or share with other threads.

#include "compiler/analysis/effects.h"

#include <llvm/Analysis/CFG.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/InlineAsm.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Module.h>

#include "compiler/analysis/address.h"
#include "compiler/analysis/spaces.h"
#include "compiler/ir/conventions.h"

namespace tripod {
namespace {

using llvm::Instruction;
using namespace effect;  // NOLINT(google-build-using-namespace): this file is about nothing else.

Effects OfMemory(const llvm::Value* pointer, bool reads, bool writes) {
  const Spaces spaces = SpacesOf(pointer);
  if (spaces.OnlyPrivate()) return 0;
  return (reads ? kReads : 0) | (writes ? kWrites : 0) |
         (writes && spaces.is_shared ? kWritesShared : 0);
}

bool IsOrdered(const Instruction& access) {
  if (const auto* load = llvm::dyn_cast<llvm::LoadInst>(&access))
    return llvm::isStrongerThanMonotonic(load->getOrdering());
  if (const auto* store = llvm::dyn_cast<llvm::StoreInst>(&access))
    return llvm::isStrongerThanMonotonic(store->getOrdering());
  const auto* update = llvm::dyn_cast<llvm::AtomicRMWInst>(&access);
  return llvm::isStrongerThanMonotonic(
      update ? update->getOrdering()
             : llvm::cast<llvm::AtomicCmpXchgInst>(access).getMergedOrdering());
}

Effects OfAccess(const Instruction& access) {
  const Effects memory = OfMemory(PointerOf(access), !llvm::isa<llvm::StoreInst>(access),
                                  !llvm::isa<llvm::LoadInst>(access));
  if (!access.isVolatile() && !access.isAtomic()) return memory;
  return memory | kAtomic | (access.use_empty() ? 0 : kPolls) | (IsOrdered(access) ? kFence : 0);
}

Effects OfArguments(const llvm::CallBase& call) {
  Effects effects = call.isVolatile() ? kAtomic : 0;
  for (const llvm::Use& argument : call.args()) {
    if (!argument->getType()->isPointerTy()) continue;
    effects |= OfMemory(argument, true, !call.onlyReadsMemory(argument.getOperandNo()));
  }
  return effects;
}

Effects OfIntrinsic(const llvm::IntrinsicInst& call) {
  namespace in = llvm::Intrinsic;
  const in::ID id = call.getIntrinsicID();
  const llvm::StringRef name = in::getBaseName(id);
  if (id == in::trap || id == in::debugtrap || id == in::ubsantrap) return kService;
  if (id == in::readcyclecounter || id == in::readsteadycounter) return kPolls;
  if (name.starts_with("llvm.nvvm.barrier") || name.starts_with("llvm.amdgcn.s.barrier"))
    return effect::kBarrier | kFence;
  if (call.isConvergent()) return kWarp | (name.contains(".bar") ? kFence : 0);
  return call.isAssumeLikeIntrinsic() || call.doesNotAccessMemory() ? 0 : OfArguments(call);
}

// Clang calls every function convergent, so only the name tells what one does.
Effects OfAbstractFunction(const llvm::CallBase& call, llvm::StringRef name) {
  if (name == kReconverge || name == kEscape || call.doesNotAccessMemory()) return 0;
  if (name == tripod::kBarrier || name == kCountingBarrier) return effect::kBarrier | kFence;
  if (name == kPrint || name == kAssertFail || !name.consume_front("__tripod_"))
    return kService | OfArguments(call);
  if (name == "warp_barrier") return kWarp | kFence;
  for (const char* stem : {"ballot", "shuffle", "match_", "try_reduce", "converged_lanes"}) {
    if (name.starts_with(stem)) return kWarp;
  }
  return OfArguments(call) | (name.starts_with("atomic_") ? kAtomic | kPolls : 0);
}

}  // namespace

Effects Combine(Effects a, Effects b) {
  constexpr Effects kSignals = kAtomic | kFence;
  return a | b | ((a & kSignals) != 0 && (b & kSignals) != 0 ? kSignalsAgain : 0);
}

Effects EffectsOf(const Instruction& instruction) {
  if (PointerOf(instruction)) return OfAccess(instruction);
  if (llvm::isa<llvm::FenceInst>(instruction)) return kFence;
  const auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction);
  if (!call) return 0;
  if (const auto* intrinsic = llvm::dyn_cast<llvm::IntrinsicInst>(call))
    return OfIntrinsic(*intrinsic);
  if (const auto* assembly = llvm::dyn_cast<llvm::InlineAsm>(call->getCalledOperand())) {
    if (assembly->getAsmString().empty()) return call->doesNotAccessMemory() ? 0 : kFence;
    return call->doesNotAccessMemory() ? kWarp : kAll & ~effect::kBarrier;
  }
  if (CallsDeviceFunction(*call)) return kAll;
  return OfAbstractFunction(*call, call->getCalledFunction()->getName());
}

Effects EffectsOf(const llvm::BasicBlock& block) {
  Effects effects = 0;
  for (const Instruction& instruction : block) effects = Combine(effects, EffectsOf(instruction));
  return effects;
}

ModuleEffects::ModuleEffects(const llvm::Module& module) {
  for (const llvm::Function& function : module) {
    if (!functions_.contains(&function)) Summarize(function);
  }
  for (bool grew = has_recursion_; std::exchange(grew, false);) {
    for (const llvm::Function& function : module) grew |= Summarize(function);
  }
}

bool ModuleEffects::Summarize(const llvm::Function& function) {
  open_.insert(&function);
  Effects effects = 0;
  for (const Instruction& instruction : llvm::instructions(function)) {
    const auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction);
    const llvm::Function* callee = call ? call->getCalledFunction() : nullptr;
    if (callee && open_.contains(callee)) {
      has_recursion_ = true;
    } else if (callee && !functions_.contains(callee)) {
      Summarize(*callee);
    }
    effects = Combine(effects, Of(instruction));
  }
  open_.erase(&function);

  llvm::SmallVector<std::pair<const llvm::BasicBlock*, const llvm::BasicBlock*>> back_edges;
  if ((effects & kPolls) != 0) llvm::FindFunctionBackedges(function, back_edges);
  if (!back_edges.empty()) may_wait_.insert(&function);
  return std::exchange(functions_[&function], effects) != effects;
}

Effects ModuleEffects::Of(const Instruction& instruction) const {
  const auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction);
  const llvm::Function* callee = call ? call->getCalledFunction() : nullptr;
  if (!callee || callee->isDeclaration()) return EffectsOf(instruction);
  // atomicAdd returns what it has read, but that is no poll if its caller drops the value.
  const bool drops_result =
      !call->getType()->isVoidTy() && call->use_empty() && !may_wait_.contains(callee) &&
      llvm::none_of(call->args(), [](const llvm::Value* argument) {
        return llvm::isa<llvm::AllocaInst>(llvm::getUnderlyingObject(argument));
      });
  return Of(*callee) & (drops_result ? ~kPolls : kAll);
}

Effects ModuleEffects::Of(const llvm::BasicBlock& block) const {
  Effects effects = 0;
  for (const Instruction& instruction : block) effects = Combine(effects, Of(instruction));
  return effects;
}

Effects ModuleEffects::Of(const llvm::Function& function) const {
  return functions_.lookup(&function);
}

}  // namespace tripod
