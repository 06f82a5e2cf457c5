// Which functions and variables a function or variable needs.

#include "compiler/ir/references.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/Error.h>

namespace tripod {

Result<std::vector<llvm::GlobalObject*>> Reachable(const std::vector<llvm::GlobalObject*>& roots) {
  llvm::SetVector<llvm::Constant*> seen(roots.begin(), roots.end());
  const auto visit_operands = [&](llvm::User& user) {
    for (llvm::Value* operand : user.operands()) {
      auto* constant = llvm::dyn_cast_or_null<llvm::Constant>(operand);
      if (constant && !llvm::isa<llvm::ConstantData>(constant)) seen.insert(constant);
    }
  };
  std::vector<llvm::GlobalObject*> objects;
  for (size_t next = 0; next < seen.size(); ++next) {
    llvm::Constant* constant = seen[next];
    if (auto* function = llvm::dyn_cast<llvm::Function>(constant)) {
      if (llvm::Error error = function->materialize()) {
        return Fail(Code::kInvalidImage, "{}", llvm::toString(std::move(error)));
      }
      for (llvm::Instruction& instruction : llvm::instructions(*function)) {
        visit_operands(instruction);
      }
    }
    visit_operands(*constant);
    if (auto* object = llvm::dyn_cast<llvm::GlobalObject>(constant)) objects.push_back(object);
  }
  return objects;
}

Status KeepOnly(llvm::Module& module, const std::vector<llvm::GlobalObject*>& roots) {
  const auto reachable = Reachable(roots);
  if (!reachable) return Propagate(reachable);
  const llvm::DenseSet<llvm::GlobalObject*> kept(reachable->begin(), reachable->end());

  std::vector<llvm::GlobalObject*> dropped;
  for (llvm::GlobalObject& object : module.global_objects()) {
    if (kept.contains(&object)) continue;
    dropped.push_back(&object);
    if (auto* function = llvm::dyn_cast<llvm::Function>(&object)) {
      function->deleteBody();
    } else {
      llvm::cast<llvm::GlobalVariable>(object).setInitializer(nullptr);
      // The reader verifies a module that has debug information.
      object.setLinkage(llvm::GlobalValue::ExternalLinkage);
    }
  }
  // The reader holds on to the dropped functions until it has finished.
  if (llvm::Error error = module.materializeAll()) {
    return Fail(Code::kInvalidImage, "{}", llvm::toString(std::move(error)));
  }
  for (llvm::GlobalObject* object : dropped) {
    object->removeDeadConstantUsers();
    object->eraseFromParent();
  }
  return {};
}

}  // namespace tripod
