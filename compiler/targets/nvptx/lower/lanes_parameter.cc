// Hands the lanes of a call to its callee.

#include "compiler/targets/nvptx/lower/lanes_parameter.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Module.h>

#include "compiler/analysis/effects.h"
#include "compiler/ir/conventions.h"
#include "compiler/ir/move_body.h"

namespace tripod::nvptx {
namespace {

using llvm::CallBase;
using llvm::Function;

llvm::FunctionType* WithLanes(llvm::FunctionType* type) {
  llvm::SmallVector<llvm::Type*> parameters(type->params());
  parameters.push_back(llvm::Type::getInt32Ty(type->getContext()));
  return llvm::FunctionType::get(type->getReturnType(), parameters, type->isVarArg());
}

void Widen(Function& old) {
  Function* wide = MoveBody(old, WithLanes(old.getFunctionType()));
  for (auto [from, to] : llvm::zip(old.args(), wide->args())) from.replaceAllUsesWith(&to);
  old.replaceAllUsesWith(wide);
  old.eraseFromParent();
}

CallBase* Widen(CallBase& old) {
  llvm::IRBuilder<> builder(&old);
  llvm::SmallVector<llvm::Value*> arguments(old.args());
  const unsigned place = old.getFunctionType()->getNumParams();
  arguments.insert(arguments.begin() + place, llvm::PoisonValue::get(builder.getInt32Ty()));
  const llvm::AttributeList all = old.getAttributes();
  llvm::SmallVector<llvm::AttributeSet> attributes;
  for (unsigned i = 0; i < old.arg_size(); ++i) attributes.push_back(all.getParamAttrs(i));
  attributes.insert(attributes.begin() + place, llvm::AttributeSet());
  CallBase* wide =
      builder.CreateCall(WithLanes(old.getFunctionType()), old.getCalledOperand(), arguments);
  wide->setAttributes(
      llvm::AttributeList::get(old.getContext(), all.getFnAttrs(), all.getRetAttrs(), attributes));
  wide->setCallingConv(old.getCallingConv());
  old.replaceAllUsesWith(wide);
  old.eraseFromParent();
  return wide;
}

}  // namespace

llvm::DenseSet<CallBase*> AddLanesParameters(llvm::Module& module) {
  const ModuleEffects effects(module);
  const auto is_callee = [](const Function& each) {
    return !each.isDeclaration() && !IsKernel(each);
  };
  const auto needs_lanes = [&](const Function& each) {
    return is_callee(each) && (effects.Of(each) & effect::kWarp) != 0;
  };
  const bool by_pointer = llvm::any_of(
      module, [&](const Function& each) { return needs_lanes(each) && each.hasAddressTaken(); });
  const auto takes_lanes = [&](const Function& each) {
    return needs_lanes(each) || (by_pointer && is_callee(each) && each.hasAddressTaken());
  };

  std::vector<Function*> functions;
  std::vector<CallBase*> calls;
  for (Function& function : module) {
    if (takes_lanes(function)) functions.push_back(&function);
    for (llvm::Instruction& each : llvm::instructions(function)) {
      if (!CallsDeviceFunction(each)) continue;
      auto& call = llvm::cast<CallBase>(each);
      if (call.getCalledFunction() ? takes_lanes(*call.getCalledFunction()) : by_pointer)
        calls.push_back(&call);
    }
  }
  for (Function* function : functions) Widen(*function);
  llvm::DenseSet<CallBase*> wide;
  for (CallBase* call : calls) wide.insert(Widen(*call));
  return wide;
}

}  // namespace tripod::nvptx
