// Replaces types throughout a module.

#include "compiler/ir/type_rewriter.h"

#include <llvm/IR/AttributeMask.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Intrinsics.h>
#include <llvm/IR/Module.h>

#include "compiler/ir/move_body.h"

namespace tripod {
namespace {

constexpr auto kFlags =
    llvm::RemapFlags(+llvm::RF_IgnoreMissingLocals | +llvm::RF_NoModuleLevelChanges);

void Erase(llvm::GlobalValue& value) {
  value.removeDeadConstantUsers();
  value.eraseFromParent();
}

// For a function or a call.
void DropUnfitAttributes(auto& holder) {
  using llvm::AttributeFuncs::typeIncompatible;
  const llvm::AttributeList list = holder.getAttributes();
  const llvm::FunctionType* type = holder.getFunctionType();
  if (list.hasRetAttrs())
    holder.removeRetAttrs(typeIncompatible(type->getReturnType(), list.getRetAttrs()));
  for (auto [i, parameter] : llvm::enumerate(type->params())) {
    if (list.hasParamAttr(i, llvm::Attribute::NoFPClass))
      holder.removeParamAttrs(i, typeIncompatible(parameter, list.getParamAttrs(i)));
  }
}

}  // namespace

void TypeRewriter::Run(llvm::Module& module,
                       const std::function<unsigned(const llvm::GlobalVariable&)>& place) {
  std::vector<std::pair<llvm::GlobalVariable*, llvm::GlobalVariable*>> variables;
  for (llvm::GlobalVariable* old : llvm::to_vector(llvm::make_pointer_range(module.globals()))) {
    variables.emplace_back(old, Redeclare(*old, place(*old)));
  }
  std::vector<llvm::Function*> replaced;
  for (llvm::Function* old : llvm::to_vector(llvm::make_pointer_range(module))) {
    if (remapType(old->getFunctionType()) == old->getFunctionType()) continue;
    Redeclare(*old);
    replaced.push_back(old);
  }

  for (auto [old, fresh] : variables) {
    if (!old->hasInitializer()) continue;
    fresh->setInitializer(llvm::cast<llvm::Constant>(Map(old->getInitializer())));
    old->setInitializer(nullptr);
  }
  for (llvm::Function& function : module) RewriteBody(function);

  map_.clear();
  for (auto [old, fresh] : variables) Erase(*old);
  for (llvm::Function* old : replaced) Erase(*old);
  for (llvm::Function& function : llvm::make_early_inc_range(module)) {
    if (const auto renamed = llvm::Intrinsic::remangleIntrinsicFunction(&function)) {
      function.replaceAllUsesWith(*renamed);
      function.eraseFromParent();
    }
  }
}

llvm::Type* TypeRewriter::remapType(llvm::Type* type) {
  if (llvm::Type* replacement = Replacement(type)) return replacement;
  if (llvm::Type* known = types_.lookup(type)) return known;
  const auto parts = llvm::to_vector(
      llvm::map_range(type->subtypes(), [&](llvm::Type* part) { return remapType(part); }));
  llvm::Type* fresh = nullptr;
  if (llvm::equal(parts, type->subtypes())) {
    fresh = type;
  } else if (auto* structure = llvm::dyn_cast<llvm::StructType>(type)) {
    fresh = llvm::StructType::get(type->getContext(), parts, structure->isPacked());
  } else if (auto* function = llvm::dyn_cast<llvm::FunctionType>(type)) {
    fresh =
        llvm::FunctionType::get(parts[0], llvm::ArrayRef(parts).drop_front(), function->isVarArg());
  } else if (type->isArrayTy()) {
    fresh = llvm::ArrayType::get(parts[0], type->getArrayNumElements());
  } else {
    fresh = type->getWithNewType(parts[0]);
  }
  return types_[type] = fresh;
}

llvm::Value* TypeRewriter::Map(llvm::Value* value) {
  return llvm::MapValue(value, map_, kFlags, this, this);
}

llvm::GlobalVariable* TypeRewriter::Redeclare(llvm::GlobalVariable& old, unsigned space) {
  auto* fresh = new llvm::GlobalVariable(*old.getParent(), remapType(old.getValueType()),
                                         old.isConstant(), old.getLinkage(), nullptr, "", nullptr,
                                         llvm::GlobalValue::NotThreadLocal, space);
  fresh->copyAttributesFrom(&old);
  fresh->takeName(&old);
  map_[&old] = llvm::ConstantExpr::getPointerCast(fresh, remapType(old.getType()));
  return fresh;
}

void TypeRewriter::Redeclare(llvm::Function& old) {
  llvm::Function* fresh =
      MoveBody(old, llvm::cast<llvm::FunctionType>(remapType(old.getFunctionType())));
  DropUnfitAttributes(*fresh);
  map_[&old] = fresh;
  for (auto [from, to] : llvm::zip(old.args(), fresh->args())) {
    to.takeName(&from);
    map_[&from] = &to;
  }
}

void TypeRewriter::RewriteBody(llvm::Function& function) {
  std::vector<llvm::Instruction*> casts;
  for (llvm::Instruction& instruction : llvm::instructions(function)) {
    llvm::RemapInstruction(&instruction, map_, kFlags, this, this);
    if (auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction)) DropUnfitAttributes(*call);
    if (instruction.isCast()) casts.push_back(&instruction);
  }
  for (llvm::Instruction* cast : casts) {
    if (cast->getType() != cast->getOperand(0)->getType()) continue;
    cast->replaceAllUsesWith(cast->getOperand(0));
    cast->eraseFromParent();
  }
}

}  // namespace tripod
