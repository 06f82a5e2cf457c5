// The names and marks by which a portable image tells the targets what it means.

#include "compiler/ir/conventions.h"

#include <llvm/IR/InstrTypes.h>
#include <llvm/IR/Module.h>

namespace tripod {

void SetMark(llvm::GlobalObject& object, const char* mark, uint64_t value) {
  if (auto* function = llvm::dyn_cast<llvm::Function>(&object)) {
    function->addFnAttr(mark, std::to_string(value));
  } else {
    llvm::cast<llvm::GlobalVariable>(object).addAttribute(mark, std::to_string(value));
  }
}

std::optional<uint64_t> GetMark(const llvm::GlobalObject& object, const char* mark) {
  const auto* function = llvm::dyn_cast<llvm::Function>(&object);
  const llvm::Attribute attribute =
      function ? function->getFnAttribute(mark)
               : llvm::cast<llvm::GlobalVariable>(object).getAttribute(mark);
  uint64_t value = 0;
  if (!attribute.isValid() || attribute.getValueAsString().getAsInteger(10, value)) return {};
  return value;
}

std::vector<ParameterInfo> LayOutParameters(const llvm::Function& kernel) {
  const llvm::DataLayout& layout = kernel.getDataLayout();
  std::vector<ParameterInfo> parameters;
  uint32_t end = 0;
  for (const llvm::Argument& argument : kernel.args()) {
    const bool in_place = argument.hasPointeeInMemoryValueAttr();
    llvm::Type* type = in_place ? argument.getPointeeInMemoryValueType() : argument.getType();
    const auto size = static_cast<uint32_t>(layout.getTypeAllocSize(type));
    // Data layouts differ over __int128, so a scalar's alignment is taken from its size.
    const llvm::Align natural =
        type->isAggregateType() ? layout.getABITypeAlign(type) : llvm::Align(size);
    end = llvm::alignTo(end, in_place ? argument.getParamAlign().value_or(natural) : natural);
    parameters.push_back({.offset = end, .size = size});
    end += size;
  }
  return parameters;
}

bool CallsDeviceFunction(const llvm::Instruction& instruction) {
  const auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction);
  if (!call || call->isInlineAsm()) return false;
  const llvm::Function* callee = call->getCalledFunction();
  return !callee || !callee->isDeclaration() || IsState(*callee);
}

std::vector<llvm::CallBase*> CallsTo(const llvm::Module& module, const char* name) {
  std::vector<llvm::CallBase*> calls;
  if (llvm::Function* function = module.getFunction(name)) {
    for (const llvm::Use& use : function->uses()) {
      auto* call = llvm::dyn_cast<llvm::CallBase>(use.getUser());
      if (call && call->isCallee(&use)) calls.push_back(call);
    }
  }
  return calls;
}

}  // namespace tripod
