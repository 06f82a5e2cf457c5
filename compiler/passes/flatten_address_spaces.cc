// Makes every pointer generic.

#include "compiler/passes/flatten_address_spaces.h"

#include <llvm/IR/Constants.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Intrinsics.h>
#include <llvm/IR/Module.h>
#include <llvm/Transforms/Utils/ValueMapper.h>

namespace tripod {
namespace {

class Flattener final : llvm::ValueMapTypeRemapper, llvm::ValueMaterializer {
 public:
  void Run(llvm::Module& module, const Placement& place) {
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

    for (auto [old, flat] : variables) {
      if (!old->hasInitializer()) continue;
      flat->setInitializer(llvm::cast<llvm::Constant>(Map(old->getInitializer())));
      old->setInitializer(nullptr);
    }
    for (llvm::Function& function : module) RewriteBody(function);

    map_.clear();
    for (auto [old, flat] : variables) Erase(*old);
    for (llvm::Function* old : replaced) Erase(*old);
    for (llvm::Function& function : llvm::make_early_inc_range(module)) {
      if (const auto renamed = llvm::Intrinsic::remangleIntrinsicFunction(&function)) {
        function.replaceAllUsesWith(*renamed);
        function.eraseFromParent();
      }
    }
  }

 private:
  static constexpr llvm::RemapFlags kFlags =
      llvm::RemapFlags(+llvm::RF_IgnoreMissingLocals | +llvm::RF_NoModuleLevelChanges);

  llvm::Type* remapType(llvm::Type* type) override {
    // SPIR gives images, samplers and events types of their own.
    if (type->isPointerTy() || type->isTargetExtTy())
      return llvm::PointerType::getUnqual(type->getContext());
    if (llvm::Type* known = types_.lookup(type)) return known;
    const auto parts = llvm::to_vector(
        llvm::map_range(type->subtypes(), [&](llvm::Type* part) { return remapType(part); }));
    llvm::Type* flat = nullptr;
    if (llvm::equal(parts, type->subtypes())) {
      flat = type;
    } else if (auto* structure = llvm::dyn_cast<llvm::StructType>(type)) {
      flat = llvm::StructType::get(type->getContext(), parts, structure->isPacked());
    } else if (auto* function = llvm::dyn_cast<llvm::FunctionType>(type)) {
      flat = llvm::FunctionType::get(parts[0], llvm::ArrayRef(parts).drop_front(),
                                     function->isVarArg());
    } else if (type->isArrayTy()) {
      flat = llvm::ArrayType::get(parts[0], type->getArrayNumElements());
    } else {
      flat = type->getWithNewType(parts[0]);
    }
    return types_[type] = flat;
  }

  llvm::Value* materialize(llvm::Value* value) override {
    auto* cast = llvm::dyn_cast<llvm::ConstantExpr>(value);
    if (!cast || cast->getOpcode() != llvm::Instruction::AddrSpaceCast) return nullptr;
    return Map(cast->getOperand(0));
  }

  llvm::Value* Map(llvm::Value* value) { return llvm::MapValue(value, map_, kFlags, this, this); }

  llvm::GlobalVariable* Redeclare(llvm::GlobalVariable& old, unsigned space) {
    auto* flat = new llvm::GlobalVariable(*old.getParent(), remapType(old.getValueType()),
                                          old.isConstant(), old.getLinkage(), nullptr, "", nullptr,
                                          llvm::GlobalValue::NotThreadLocal, space);
    flat->copyAttributesFrom(&old);
    flat->takeName(&old);
    map_[&old] = llvm::ConstantExpr::getPointerCast(flat, remapType(old.getType()));
    return flat;
  }

  void Redeclare(llvm::Function& old) {
    auto* flat =
        llvm::Function::Create(llvm::cast<llvm::FunctionType>(remapType(old.getFunctionType())),
                               old.getLinkage(), "", old.getParent());
    flat->copyAttributesFrom(&old);
    flat->takeName(&old);
    flat->setSubprogram(old.getSubprogram());
    flat->updateAfterNameChange();  // Makes an intrinsic one again.
    flat->splice(flat->begin(), &old);
    map_[&old] = flat;
    for (auto [from, to] : llvm::zip(old.args(), flat->args())) {
      to.takeName(&from);
      map_[&from] = &to;
    }
  }

  void RewriteBody(llvm::Function& function) {
    std::vector<llvm::Instruction*> casts;
    for (llvm::Instruction& instruction : llvm::instructions(function)) {
      llvm::RemapInstruction(&instruction, map_, kFlags, this, this);
      instruction.setMetadata(llvm::LLVMContext::MD_noalias_addrspace, nullptr);
      if (llvm::isa<llvm::AddrSpaceCastInst>(instruction)) casts.push_back(&instruction);
    }
    for (llvm::Instruction* cast : casts) {
      cast->replaceAllUsesWith(cast->getOperand(0));
      cast->eraseFromParent();
    }
  }

  static void Erase(llvm::GlobalValue& value) {
    value.removeDeadConstantUsers();
    value.eraseFromParent();
  }

  llvm::ValueToValueMapTy map_;
  llvm::DenseMap<llvm::Type*, llvm::Type*> types_;
};

}  // namespace

void FlattenAddressSpaces(llvm::Module& module, const Placement& place) {
  Flattener().Run(module, place);
}

}  // namespace tripod
