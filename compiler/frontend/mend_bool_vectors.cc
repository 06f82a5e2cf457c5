// Works around clang 21, which puts a byte into a vector of bits when `v[i] = b`.

#include "compiler/frontend/mend_bool_vectors.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Module.h>
#include <llvm/Passes/PassBuilder.h>

#include <utility>

namespace tripod {

void MendBoolVectors(llvm::Module& module) {
  for (llvm::Function& function : module) {
    for (llvm::Instruction& each : llvm::instructions(function)) {
      if (!llvm::isa<llvm::InsertElementInst>(each)) continue;
      llvm::Type* element = each.getType()->getScalarType();
      if (each.getOperand(1)->getType() != element)
        each.setOperand(1, llvm::IRBuilder<>(&each).CreateTrunc(each.getOperand(1), element));
    }
  }
}

// A pass would not run for the device, whose bitcode is written with LLVM's passes off.
void AddMendBoolVectors(llvm::PassBuilder& builder) {
  builder.getPassInstrumentationCallbacks()->registerBeforeNonSkippedPassCallback(
      [is_first = true](llvm::StringRef /*pass*/, llvm::Any unit) mutable {
        const auto* module = llvm::any_cast<const llvm::Module*>(&unit);
        if (module && std::exchange(is_first, false))
          MendBoolVectors(const_cast<llvm::Module&>(**module));
      });
}

}  // namespace tripod
