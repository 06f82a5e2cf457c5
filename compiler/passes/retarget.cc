// Moves flat amdgcn IR to another target.

#include "compiler/passes/retarget.h"

#include <llvm/IR/Constants.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Intrinsics.h>
#include <llvm/IR/Module.h>
#include <llvm/Target/TargetMachine.h>

namespace tripod {

void Retarget(llvm::Module& module, const llvm::TargetMachine& machine) {
  module.setTargetTriple(machine.getTargetTriple());
  module.setDataLayout(machine.createDataLayout());
  for (llvm::NamedMDNode& node : llvm::make_early_inc_range(module.named_metadata())) {
    if (node.getName() != "llvm.dbg.cu") module.eraseNamedMetadata(&node);
  }
  if (!module.debug_compile_units().empty())
    module.addModuleFlag(llvm::Module::Warning, "Debug Info Version", llvm::DEBUG_METADATA_VERSION);
  for (llvm::GlobalObject& object : module.global_objects()) {
    object.setVisibility(llvm::GlobalValue::DefaultVisibility);
  }
  for (llvm::Function& function : module) {
    function.setCallingConv(llvm::CallingConv::C);
    for (llvm::Instruction& each : llvm::instructions(function)) {
      if (auto* call = llvm::dyn_cast<llvm::CallBase>(&each))
        call->setCallingConv(llvm::CallingConv::C);
    }
    // Only its address space said that a kernel's structure is constant, and need not be copied.
    for (llvm::Argument& argument : function.args()) {
      if (!argument.hasByRefAttr()) continue;
      argument.addAttr(llvm::Attribute::NoAlias);
      if (!argument.onlyReadsMemory()) argument.addAttr(llvm::Attribute::ReadOnly);
    }
    for (const llvm::Attribute attribute : function.getAttributes().getFnAttrs()) {
      if (attribute.isStringAttribute() && attribute.getKindAsString().starts_with("amdgpu-")) {
        function.removeFnAttr(attribute.getKindAsString());
      }
    }
  }
  SetProcessor(module, machine);
}

void SetProcessor(llvm::Module& module, const llvm::TargetMachine& machine) {
  for (llvm::Function& function : module) {
    if (function.isDeclaration()) continue;
    function.addFnAttr("target-cpu", machine.getTargetCPU());
    function.addFnAttr("target-features", machine.getTargetFeatureString());
    // No pass knows a library, and these would only keep a function from being inlined.
    for (const llvm::Attribute attribute : function.getAttributes().getFnAttrs()) {
      if (attribute.isStringAttribute() && attribute.getKindAsString().starts_with("no-builtin"))
        function.removeFnAttr(attribute.getKindAsString());
    }
    function.removeFnAttr("tune-cpu");
    function.removeFnAttr("frame-pointer");
    function.removeFnAttr("min-legal-vector-width");
  }
}

void RenameSyncScopes(llvm::Module& module, std::string_view block, std::string_view device) {
  llvm::LLVMContext& context = module.getContext();
  for (llvm::Function& function : module) {
    for (llvm::Instruction& instruction : llvm::instructions(function)) {
      const auto scope = llvm::getAtomicSyncScopeID(&instruction);
      if (!scope) continue;
      const llvm::StringRef name = context.getSyncScopeName(*scope).value_or("");
      std::string_view renamed = block;
      if (name.starts_with("agent")) renamed = device;
      if (name.empty() || name == "one-as") renamed = "";
      llvm::setAtomicSyncScopeID(&instruction, context.getOrInsertSyncScopeID(renamed));
    }
  }
}

void DefineConstant(llvm::Module& module, const char* name, unsigned value) {
  llvm::GlobalVariable* variable = module.getNamedGlobal(name);
  if (!variable) return;
  variable->setInitializer(llvm::ConstantInt::get(variable->getValueType(), value));
  variable->setLinkage(llvm::GlobalValue::InternalLinkage);
  variable->setExternallyInitialized(false);
  variable->setConstant(true);
}

void FuseContractions(llvm::Module& module) {
  for (llvm::Function& function : llvm::make_early_inc_range(module)) {
    if (function.getIntrinsicID() != llvm::Intrinsic::fmuladd) continue;
    function.replaceAllUsesWith(llvm::Intrinsic::getOrInsertDeclaration(
        &module, llvm::Intrinsic::fma, function.getReturnType()));
    function.eraseFromParent();
  }
}

}  // namespace tripod
