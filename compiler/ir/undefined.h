// Constants without undefined parts.

#ifndef TRIPOD_COMPILER_IR_UNDEFINED_H_
#define TRIPOD_COMPILER_IR_UNDEFINED_H_

#include <llvm/IR/Constants.h>
#include <llvm/IR/PatternMatch.h>

namespace tripod {

// `constant` with zero for whatever is undefined or poison in it.
inline llvm::Constant* WithoutUndefined(llvm::Constant* constant) {
  llvm::Type* type = constant->getType();
  if (llvm::PatternMatch::match(constant, llvm::PatternMatch::m_Undef()))
    return llvm::Constant::getNullValue(type);
  if (auto* expression = llvm::dyn_cast<llvm::ConstantExpr>(constant)) {
    llvm::SmallVector<llvm::Constant*> operands;
    for (llvm::Value* operand : expression->operands())
      operands.push_back(WithoutUndefined(llvm::cast<llvm::Constant>(operand)));
    return expression->getWithOperands(operands);
  }
  return llvm::Constant::replaceUndefsWith(constant,
                                           llvm::Constant::getNullValue(type->getScalarType()));
}

}  // namespace tripod

#endif  // TRIPOD_COMPILER_IR_UNDEFINED_H_
