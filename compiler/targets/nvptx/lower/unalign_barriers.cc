// Barriers that only some lanes of a warp come to.

#include "compiler/targets/nvptx/lower/unalign_barriers.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InlineAsm.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/IntrinsicsNVPTX.h>

#include "compiler/analysis/lane_analysis.h"
#include "compiler/ir/conventions.h"

namespace tripod::nvptx {
namespace {

namespace in = llvm::Intrinsic;

std::vector<llvm::IntrinsicInst*> AlignedBarriers(llvm::Function& function) {
  std::vector<llvm::IntrinsicInst*> barriers;
  for (llvm::Instruction& each : llvm::instructions(function)) {
    auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(&each);
    if (call && (call->getIntrinsicID() == in::nvvm_barrier_cta_sync_aligned_all ||
                 call->getIntrinsicID() == in::nvvm_barrier0_popc))
      barriers.push_back(call);
  }
  return barriers;
}

void Unalign(llvm::IntrinsicInst& barrier) {
  llvm::IRBuilder<> builder(&barrier);
  llvm::Value* operand = barrier.getArgOperand(0);
  if (barrier.getIntrinsicID() == in::nvvm_barrier0_popc) {
    llvm::CallInst* count = builder.CreateCall(
        llvm::InlineAsm::get(barrier.getFunctionType(),
                             std::string(kOwnAssembly) + " { .reg .pred p; setp.ne.u32 p, $1, 0; "
                                                         "barrier.red.popc.u32 $0, 0, p; }",
                             "=r,r,~{memory}", /*hasSideEffects=*/true),
        {operand});
    count->setConvergent();
    barrier.replaceAllUsesWith(count);
  } else {
    builder.CreateIntrinsic(in::nvvm_barrier_cta_sync_all, {operand});
  }
  barrier.eraseFromParent();
}

}  // namespace

void UnalignBarriers(Pipeline& pipeline, llvm::Function& function) {
  if (AlignedBarriers(function).empty()) return;
  pipeline.Normalize(function);
  std::vector<llvm::IntrinsicInst*> barriers = AlignedBarriers(function);
  if (IsKernel(function)) {
    const Divergence& lanes = pipeline.Lanes(function).divergence();
    std::erase_if(barriers, [&](const llvm::IntrinsicInst* barrier) {
      return !lanes.schedule().MayAnyWait(lanes.order().IndexOf(barrier->getParent()));
    });
  }
  for (llvm::IntrinsicInst* barrier : barriers) Unalign(*barrier);
}

}  // namespace tripod::nvptx
