// How kernels and variables look to ROCR's loader.

#include "compiler/targets/amdgpu/lower/interface.h"

#include <llvm/IR/Constants.h>
#include <llvm/IR/Module.h>

#include "compiler/ir/conventions.h"

namespace tripod::amdgpu {
namespace {

void MoveOutOfFlatSpace(llvm::GlobalVariable& old) {
  auto* moved = new llvm::GlobalVariable(*old.getParent(), old.getValueType(), old.isConstant(),
                                         old.getLinkage(), old.getInitializer(), "", &old,
                                         llvm::GlobalValue::NotThreadLocal,
                                         old.isConstant() ? kConstantSpace : kGlobalSpace);
  moved->copyAttributesFrom(&old);
  moved->takeName(&old);
  old.replaceAllUsesWith(llvm::ConstantExpr::getAddrSpaceCast(moved, old.getType()));
  old.eraseFromParent();
}

}  // namespace

void AdaptInterface(llvm::Module& module, const AmdProcessor& processor) {
  constexpr llvm::Align kWidestType = llvm::Align::Constant<16>();
  for (llvm::NamedMDNode& list : llvm::make_early_inc_range(module.named_metadata()))
    list.eraseFromParent();
  module.addModuleFlag(llvm::Module::Error, "amdhsa_code_object_version",
                       processor.is_generic() ? 600 : 500);
  for (llvm::GlobalVariable& variable : llvm::make_early_inc_range(module.globals())) {
    if (variable.isDeclaration() && GetMark(variable, kSharedMark)) {
      // Programs cast dynamic shared memory to whatever they keep in it.
      variable.setAlignment(std::max(variable.getAlign().valueOrOne(), kWidestType));
    } else if (!variable.isDeclaration() && variable.getAddressSpace() == 0) {
      MoveOutOfFlatSpace(variable);
    }
  }
  // LLVM would take a function with the name of one of OpenCL's for that, and fold calls of it.
  for (llvm::Function& function : module) {
    if (!function.isDeclaration()) function.addFnAttr(llvm::Attribute::NoBuiltin);
  }
  for (llvm::GlobalObject& object : module.global_objects()) {
    object.setComdat(nullptr);
    if (object.isDeclaration()) continue;
    if (IsKernel(object) || GetMark(object, kVisibleMark)) {
      object.setVisibility(llvm::GlobalValue::ProtectedVisibility);
    } else {
      object.setLinkage(llvm::GlobalValue::InternalLinkage);
    }
  }
}

}  // namespace tripod::amdgpu
