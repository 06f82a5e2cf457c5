// Lets functions take and give values that were never set.

#include "compiler/ir/allow_undefined.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/InstrTypes.h>

#include "compiler/ir/conventions.h"

namespace tripod {
namespace {

template <typename FunctionOrCall>
void Unmark(FunctionOrCall& marked, const llvm::Function* function) {
  if (function && (function->isIntrinsic() || IsKernel(*function))) return;
  for (unsigned i = 0; i < marked.arg_size(); ++i)
    marked.removeParamAttr(i, llvm::Attribute::NoUndef);
  if (!function || !function->isDeclaration()) marked.removeRetAttr(llvm::Attribute::NoUndef);
}

}  // namespace

void AllowUndefined(llvm::Function& function) {
  Unmark(function, &function);
  for (llvm::Instruction& each : llvm::instructions(function)) {
    if (auto* call = llvm::dyn_cast<llvm::CallBase>(&each))
      Unmark(*call, call->getCalledFunction());
    // Clang says it of loaded flags and enumerations.
    each.setMetadata(llvm::LLVMContext::MD_noundef, nullptr);
  }
}

}  // namespace tripod
