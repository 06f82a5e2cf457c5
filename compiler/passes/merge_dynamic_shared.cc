// Makes one variable of all `extern __shared__` arrays.

#include "compiler/passes/merge_dynamic_shared.h"

#include <llvm/IR/Module.h>

#include "compiler/ir/conventions.h"

namespace tripod {

void MergeDynamicShared(llvm::Module& module) {
  llvm::GlobalVariable* first = nullptr;
  for (llvm::GlobalVariable& variable : llvm::make_early_inc_range(module.globals())) {
    if (!variable.isDeclaration() || !GetMark(variable, kSharedMark)) continue;
    if (!first) {
      first = &variable;
      continue;
    }
    first->setAlignment(std::max(first->getAlign().valueOrOne(), variable.getAlign().valueOrOne()));
    variable.replaceAllUsesWith(first);
    variable.eraseFromParent();
  }
}

}  // namespace tripod
