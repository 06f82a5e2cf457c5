// Keeps the code generator from folding copies between register files into MFMA instructions.

#include "compiler/targets/amdgpu/workarounds/keep_matrix_copies.h"

#include <llvm/IR/Module.h>
#include <llvm/IR/OptBisect.h>

namespace tripod::amdgpu {
namespace {

struct Gate final : llvm::OptPassGate {
  [[nodiscard]] bool shouldRunPass(llvm::StringRef pass, llvm::StringRef /*unit*/) const override {
    return pass != "AMDGPU Rewrite AGPR-Copy-MFMA";
  }
  [[nodiscard]] bool isEnabled() const override { return true; }
};

}  // namespace

void KeepMatrixCopies(llvm::Module& module) {
  static Gate& gate = *new Gate;
  module.getContext().setOptPassGate(gate);
}

}  // namespace tripod::amdgpu
