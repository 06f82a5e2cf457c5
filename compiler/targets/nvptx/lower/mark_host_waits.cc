// Tells the runtime which code may wait for the host.

#include "compiler/targets/nvptx/lower/mark_host_waits.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Module.h>

#include "compiler/analysis/address.h"
#include "compiler/analysis/spaces.h"
#include "compiler/analysis/spin_loops.h"
#include "formats/unit.h"

namespace tripod::nvptx {
namespace {

bool SeesHost(const llvm::Instruction& access) {
  const llvm::Value* pointer = PointerOf(access);
  return pointer && (EffectsOf(access) & effect::kPolls) != 0 && !SpacesOf(pointer).OnlyShared() &&
         (access.isVolatile() || llvm::getAtomicSyncScopeID(&access) == llvm::SyncScope::System);
}

bool MayAwaitHost(llvm::Function& function) {
  if (llvm::none_of(llvm::instructions(function), SeesHost)) return false;
  LoopAnalysis analysis(function);
  return llvm::any_of(llvm::instructions(function), [&](const llvm::Instruction& each) {
    const llvm::Loop* loop = analysis.loops.getLoopFor(each.getParent());
    return loop && SeesHost(each) && MayWait(*loop, effect::kPolls, analysis);
  });
}

}  // namespace

bool MarkHostWaits(llvm::Module& module) {
  if (llvm::none_of(module, MayAwaitHost)) return false;
  module.appendModuleInlineAsm(kMayAwaitHost);
  return true;
}

}  // namespace tripod::nvptx
