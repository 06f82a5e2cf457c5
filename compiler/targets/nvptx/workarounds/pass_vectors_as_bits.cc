// Passes as integers the vectors that the back end cannot pass.

#include "compiler/targets/nvptx/workarounds/pass_vectors_as_bits.h"

#include <llvm/ADT/SmallVectorExtras.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Module.h>

#include "compiler/ir/move_body.h"

namespace tripod::nvptx {
namespace {

llvm::Type* AsBits(llvm::Type* type) {
  if (auto* vector = llvm::dyn_cast<llvm::FixedVectorType>(type)) {
    if (vector->getNumElements() == 2 && vector->getElementType()->isIntegerTy(8))
      return llvm::Type::getInt16Ty(type->getContext());
    return vector->getElementType()->isFloatTy() ? llvm::VectorType::getInteger(vector) : type;
  }
  const auto parts = llvm::map_to_vector(type->subtypes(), AsBits);
  if (llvm::equal(parts, type->subtypes())) return type;
  if (auto* function = llvm::dyn_cast<llvm::FunctionType>(type))
    return llvm::FunctionType::get(parts[0], llvm::ArrayRef(parts).drop_front(),
                                   function->isVarArg());
  if (type->isArrayTy()) return llvm::ArrayType::get(parts[0], type->getArrayNumElements());
  return llvm::StructType::get(type->getContext(), parts,
                               llvm::cast<llvm::StructType>(type)->isPacked());
}

llvm::Value* Convert(llvm::IRBuilder<>& builder, llvm::Value* value, llvm::Type* type) {
  return value->getType() == type ? value : builder.CreateAggregateCast(value, type);
}

template <typename Callable>
void DropFloatAttributes(Callable& callable) {
  callable.removeRetAttr(llvm::Attribute::NoFPClass);
  for (unsigned i = 0; i < callable.arg_size(); ++i)
    callable.removeParamAttr(i, llvm::Attribute::NoFPClass);
}

void Retype(llvm::CallInst& call, llvm::FunctionType* type) {
  llvm::IRBuilder<> builder(&call);
  llvm::SmallVector<llvm::Value*> arguments;
  for (llvm::Value* argument : call.args())
    arguments.push_back(Convert(builder, argument, AsBits(argument->getType())));
  llvm::CallInst* retyped = builder.CreateCall(type, call.getCalledOperand(), arguments);
  retyped->setCallingConv(call.getCallingConv());
  retyped->setAttributes(call.getAttributes());
  DropFloatAttributes(*retyped);
  call.replaceAllUsesWith(Convert(builder, retyped, call.getType()));
  call.eraseFromParent();
}

void Retype(llvm::Function& old, llvm::FunctionType* type) {
  llvm::Function* function = MoveBody(old, type);
  DropFloatAttributes(*function);
  llvm::IRBuilder<> builder(&function->front().front());
  for (auto [from, to] : llvm::zip(old.args(), function->args()))
    from.replaceAllUsesWith(Convert(builder, &to, from.getType()));
  for (llvm::BasicBlock& block : *function) {
    auto* exit = llvm::dyn_cast<llvm::ReturnInst>(block.getTerminator());
    if (!exit || !exit->getReturnValue()) continue;
    builder.SetInsertPoint(exit);
    exit->setOperand(0, Convert(builder, exit->getReturnValue(), type->getReturnType()));
  }
  old.replaceAllUsesWith(function);
  old.eraseFromParent();
}

}  // namespace

void PassVectorsAsBits(llvm::Module& module) {
  for (llvm::Function* function : llvm::to_vector(llvm::make_pointer_range(module))) {
    if (function->isDeclaration()) continue;
    for (llvm::Instruction& instruction :
         llvm::make_early_inc_range(llvm::instructions(*function))) {
      auto* call = llvm::dyn_cast<llvm::CallInst>(&instruction);
      if (!call || llvm::isa<llvm::IntrinsicInst>(call) || call->isInlineAsm()) continue;
      auto* type = llvm::cast<llvm::FunctionType>(AsBits(call->getFunctionType()));
      if (type != call->getFunctionType()) Retype(*call, type);
    }
    auto* type = llvm::cast<llvm::FunctionType>(AsBits(function->getFunctionType()));
    if (type != function->getFunctionType()) Retype(*function, type);
  }
}

}  // namespace tripod::nvptx
