// Drops the address of a function where nothing reads it.

#include "compiler/frontend/drop_unread_addresses.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>

namespace tripod {
namespace {

bool IsNeverRead(const llvm::Value* place) {
  return llvm::all_of(place->uses(), [](const llvm::Use& use) {
    const auto* user = llvm::cast<llvm::Instruction>(use.getUser());
    if (llvm::isa<llvm::AddrSpaceCastInst>(user)) return IsNeverRead(user);
    if (llvm::isa<llvm::StoreInst>(user))
      return use.getOperandNo() == llvm::StoreInst::getPointerOperandIndex();
    return user->isLifetimeStartOrEnd() || (llvm::isa<llvm::LoadInst>(user) && user->use_empty());
  });
}

}  // namespace

void DropUnreadAddresses(llvm::Function& function) {
  for (llvm::Instruction& each : llvm::make_early_inc_range(llvm::instructions(function))) {
    auto* store = llvm::dyn_cast<llvm::StoreInst>(&each);
    if (!store || !llvm::isa<llvm::Function>(store->getValueOperand())) continue;
    const llvm::Value* variable = store->getPointerOperand()->stripPointerCasts();
    if (llvm::isa<llvm::AllocaInst>(variable) && IsNeverRead(variable)) store->eraseFromParent();
  }
}

}  // namespace tripod
