// Makes ptxas test again whether a warp is whole, after a call that may have parted it.

#include "compiler/targets/nvptx/workarounds/recheck_after_calls.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InlineAsm.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Module.h>

#include "compiler/analysis/effects.h"
#include "compiler/ir/conventions.h"

namespace tripod::nvptx {

void RecheckAfterCalls(llvm::Module& module) {
  const ModuleEffects effects(module);
  for (llvm::Function& function : module) {
    if ((effects.Of(function) & (effect::kBarrier | effect::kWarp)) == 0) continue;
    for (llvm::Instruction& each : llvm::instructions(function)) {
      if (!CallsDeviceFunction(each) || (effects.Of(each) & effect::kPolls) == 0) continue;
      llvm::IRBuilder<> builder(each.getNextNode());
      builder.CreateCall(
          llvm::InlineAsm::get(llvm::FunctionType::get(builder.getVoidTy(), false),
                               std::string(kOwnAssembly) +
                                   " { .reg .pred p; .reg .b32 lanes; AGAIN: activemask.b32 lanes; "
                                   "setp.eq.u32 p, lanes, 0; @p bra AGAIN; }",
                               "", /*hasSideEffects=*/true));
    }
  }
}

}  // namespace tripod::nvptx
