// Gives a function another type.

#include "compiler/ir/move_body.h"

#include <llvm/IR/Module.h>

namespace tripod {

llvm::Function* MoveBody(llvm::Function& old, llvm::FunctionType* type) {
  auto* fresh = llvm::Function::Create(type, old.getLinkage(), old.getAddressSpace());
  old.getParent()->getFunctionList().insert(old.getIterator(), fresh);
  fresh->copyAttributesFrom(&old);
  fresh->takeName(&old);
  fresh->setSubprogram(old.getSubprogram());
  fresh->updateAfterNameChange();  // Makes an intrinsic one again.
  fresh->splice(fresh->begin(), &old);
  return fresh;
}

}  // namespace tripod
