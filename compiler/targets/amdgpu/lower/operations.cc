// The operations whose instructions on AMD GPUs do less than HIP promises.

#include "compiler/targets/amdgpu/lower/operations.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicsAMDGPU.h>
#include <llvm/IR/Module.h>

#include "compiler/ir/conventions.h"

namespace tripod::amdgpu {

void AllowAtomicsAnywhere(llvm::Module& module) {
  for (llvm::Function& function : module) {
    const bool is_unsafe =
        function.hasFnAttribute(kUnsafeAtomicsAttribute) || function.getName().contains(kUnsafeAdd);
    for (llvm::Instruction& instruction : llvm::instructions(function)) {
      if (!instruction.isAtomic()) continue;
      const auto* update = llvm::dyn_cast<llvm::AtomicRMWInst>(&instruction);
      if (is_unsafe && update && update->isFloatingPointOperation()) continue;
      for (const char* promise :
           {kCoarseGrainedPromise, "amdgpu.no.remote.memory", "amdgpu.ignore.denormal.mode"})
        instruction.setMetadata(promise, nullptr);
    }
  }
}

void KeepReconvergence(llvm::Module& module) {
  for (llvm::CallBase* mark : CallsTo(module, kReconverge)) {
    llvm::IRBuilder<>(mark).CreateIntrinsic(llvm::Intrinsic::amdgcn_wave_barrier, {});
    mark->eraseFromParent();
  }
}

void WidenCycleCounter(llvm::Module& module, const AmdProcessor& processor) {
  constexpr uint64_t kCyclesPerTick = 25;  // 2.5 GHz over 100 MHz.
  if (processor.major() != 0x11) return;
  for (llvm::CallBase* call : CallsTo(module, "llvm.readcyclecounter")) {
    llvm::IRBuilder<> builder(call);
    call->replaceAllUsesWith(
        builder.CreateMul(builder.CreateIntrinsic(llvm::Intrinsic::readsteadycounter, {}),
                          builder.getInt64(kCyclesPerTick)));
    call->eraseFromParent();
  }
}

}  // namespace tripod::amdgpu
