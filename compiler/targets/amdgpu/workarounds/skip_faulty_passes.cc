// Leaves out those of the code generator's passes that go wrong in LLVM 21.

#include "compiler/targets/amdgpu/workarounds/skip_faulty_passes.h"

#include <llvm/IR/Module.h>
#include <llvm/IR/OptBisect.h>

namespace tripod::amdgpu {
namespace {

// It crashes on kernels that run short of registers, such as ggml's attention.
constexpr llvm::StringRef kFoldsMatrixCopies = "AMDGPU Rewrite AGPR-Copy-MFMA";
// After a divergent loop it reuses a comparison from within, whose mask lacks the lanes that left
// early. Random.Seed19 shows it on gfx942.
constexpr llvm::StringRef kReusesComparisons = "Machine Common Subexpression Elimination";

struct Gate final : llvm::OptPassGate {
  [[nodiscard]] bool shouldRunPass(llvm::StringRef pass, llvm::StringRef /*unit*/) const override {
    return pass != kFoldsMatrixCopies && pass != kReusesComparisons;
  }
  [[nodiscard]] bool isEnabled() const override { return true; }
};

}  // namespace

void SkipFaultyPasses(llvm::Module& module) {
  static Gate& gate = *new Gate;
  module.getContext().setOptPassGate(gate);
}

}  // namespace tripod::amdgpu
