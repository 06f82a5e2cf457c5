// Which bits of an operation's result are unset, given those of its operands.

#include "compiler/targets/cpu/observe/shadow_rules.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/PatternMatch.h>

namespace tripod::cpu {
namespace {

using llvm::Instruction;
using llvm::Value;
using Builder = llvm::IRBuilderBase;

Value* Or(Builder& builder, Value* a, Value* b) {
  if (IsKnownToBeSet(a)) return b;
  return IsKnownToBeSet(b) ? a : builder.CreateOr(a, b);
}

Value* And(Builder& builder, Value* a, Value* b) {
  if (IsKnownToBeSet(a)) return a;
  return IsKnownToBeSet(b) ? b : builder.CreateAnd(a, b);
}

// An operand may be poison where the program does not use the result, but a shadow is branched on.
Value* BitsOf(Builder& builder, Value* value) {
  if (!llvm::isa<llvm::ConstantInt, llvm::ConstantFP>(value)) value = builder.CreateFreeze(value);
  return builder.CreateBitOrPointerCast(value, ShadowType(value->getType()));
}

// A set zero decides an `and`, and a set one an `or`.
Value* OfLogic(Builder& builder, Instruction& logic, Value* left, Value* right) {
  const auto lets_through = [&](unsigned operand) {
    Value* bits = BitsOf(builder, logic.getOperand(operand));
    return logic.getOpcode() == Instruction::And ? bits : builder.CreateNot(bits);
  };
  Value* shadow = And(builder, left, right);
  if (!IsKnownToBeSet(left)) shadow = Or(builder, shadow, builder.CreateAnd(left, lets_through(1)));
  if (!IsKnownToBeSet(right))
    shadow = Or(builder, shadow, builder.CreateAnd(right, lets_through(0)));
  return shadow;
}

// An order is decided if it is the same at both ends of the operands' ranges.
Value* OfComparison(Builder& builder, llvm::ICmpInst& comparison, Value* left, Value* right) {
  Value* a = BitsOf(builder, comparison.getOperand(0));
  Value* b = BitsOf(builder, comparison.getOperand(1));
  if (comparison.isEquality()) {
    Value* unset = Or(builder, left, right);
    Value* differing = builder.CreateAnd(builder.CreateXor(a, b), builder.CreateNot(unset));
    return builder.CreateAnd(builder.CreateIsNotNull(unset), builder.CreateIsNull(differing));
  }
  if (comparison.isSigned()) {
    Value* sign = llvm::ConstantInt::get(
        a->getType(), llvm::APInt::getSignMask(a->getType()->getScalarSizeInBits()));
    a = builder.CreateXor(a, sign);
    b = builder.CreateXor(b, sign);
  }
  const auto least = [&](Value* bits, Value* unset) {
    return builder.CreateAnd(bits, builder.CreateNot(unset));
  };
  const llvm::CmpInst::Predicate order = comparison.getUnsignedPredicate();
  return builder.CreateXor(builder.CreateICmp(order, least(a, left), Or(builder, b, right)),
                           builder.CreateICmp(order, Or(builder, a, left), least(b, right)));
}

// With an unset condition, the bits in which both choices agree are still set.
Value* OfSelect(Builder& builder, Instruction& select, llvm::ArrayRef<Value*> shadows) {
  Value* chosen =
      builder.CreateSelect(builder.CreateFreeze(select.getOperand(0)), shadows[1], shadows[2]);
  if (IsKnownToBeSet(shadows[0])) return chosen;
  Value* differing = select.getType()->isAggregateType()
                         ? builder.getTrue()
                         : builder.CreateXor(BitsOf(builder, select.getOperand(1)),
                                             BitsOf(builder, select.getOperand(2)));
  return builder.CreateSelect(shadows[0],
                              Or(builder, differing, Or(builder, shadows[1], shadows[2])), chosen);
}

// For an operation that moves the bits of its first `count` operands as the others say.
Value* MoveAlike(Builder& builder, Instruction& move, llvm::ArrayRef<Value*> shadows,
                 unsigned count) {
  Instruction* copy = move.clone();
  copy->dropPoisonGeneratingAnnotations();
  copy->mutateType(ShadowType(move.getType()));
  Value* is_misled = builder.getFalse();
  for (unsigned i = 0; i < shadows.size(); ++i) {
    if (i < count) {
      copy->setOperand(i, shadows[i]);
    } else {
      is_misled = Or(builder, is_misled, EmitAnyUnset(builder, shadows[i]));
    }
  }
  return Or(builder, builder.CreateFreeze(builder.Insert(copy)),
            EmitAllUnsetIf(builder, is_misled, move.getType()));
}

// Null unless the intrinsic only moves bits.
Value* OfIntrinsic(Builder& builder, Instruction& instruction, llvm::ArrayRef<Value*> shadows) {
  const auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction);
  switch (call ? call->getIntrinsicID() : llvm::Intrinsic::not_intrinsic) {
    case llvm::Intrinsic::bswap:
    case llvm::Intrinsic::bitreverse:
      return MoveAlike(builder, instruction, shadows, 1);
    case llvm::Intrinsic::fshl:
    case llvm::Intrinsic::fshr:
      return MoveAlike(builder, instruction, shadows, 2);
    default:
      return nullptr;
  }
}

// Null for an operation of which any unset bit may change any bit of the result.
Value* ExactShadow(Builder& builder, Instruction& instruction, llvm::ArrayRef<Value*> shadows) {
  llvm::Type* type = ShadowType(instruction.getType());
  switch (instruction.getOpcode()) {
    case Instruction::And:
    case Instruction::Or:
      return OfLogic(builder, instruction, shadows[0], shadows[1]);
    // Carries are left out, since members are also packed by adding them.
    case Instruction::Add:
    case Instruction::Sub:
    case Instruction::Xor:
      return Or(builder, shadows[0], shadows[1]);
    case Instruction::Shl:
    case Instruction::LShr:
    case Instruction::AShr:
    case Instruction::ExtractElement:
      return MoveAlike(builder, instruction, shadows, 1);
    case Instruction::InsertElement:
    case Instruction::ShuffleVector:
      return MoveAlike(builder, instruction, shadows, 2);
    case Instruction::Trunc:
    case Instruction::ZExt:
    case Instruction::SExt:
    case Instruction::PtrToInt:
    case Instruction::IntToPtr:
      return builder.CreateIntCast(shadows[0], type, instruction.getOpcode() == Instruction::SExt);
    case Instruction::BitCast:
    case Instruction::Freeze:
    case Instruction::FNeg:
      return builder.CreateBitCast(shadows[0], type);
    case Instruction::ICmp:
      return OfComparison(builder, llvm::cast<llvm::ICmpInst>(instruction), shadows[0], shadows[1]);
    case Instruction::Select:
      return OfSelect(builder, instruction, shadows);
    // The members of a result have no shadows of their own, and one that is unused must not spoil
    // the others.
    case Instruction::InsertValue:
      return llvm::Constant::getNullValue(type);
    default:
      return OfIntrinsic(builder, instruction, shadows);
  }
}

}  // namespace

llvm::Type* ShadowType(llvm::Type* type) {
  if (type->isAggregateType() || !type->isSized()) return llvm::Type::getInt1Ty(type->getContext());
  const unsigned bits = type->isPtrOrPtrVectorTy() ? 64 : type->getScalarSizeInBits();
  return type->getWithNewType(llvm::Type::getIntNTy(type->getContext(), bits));
}

bool IsKnownToBeSet(const Value* shadow) {
  const auto* constant = llvm::dyn_cast<llvm::Constant>(shadow);
  return constant && constant->isNullValue();
}

Value* EmitAnyUnset(Builder& builder, Value* shadow) {
  namespace pm = llvm::PatternMatch;
  if (IsKnownToBeSet(shadow)) return builder.getFalse();
  if (Value* narrow = nullptr; pm::match(shadow, pm::m_ZExtOrSExt(pm::m_Value(narrow))))
    return EmitAnyUnset(builder, narrow);
  if (const auto* vector = llvm::dyn_cast<llvm::FixedVectorType>(shadow->getType())) {
    Value* any = builder.getFalse();
    for (unsigned i = 0; i < vector->getNumElements(); ++i)
      any = Or(builder, any, builder.CreateIsNotNull(builder.CreateExtractElement(shadow, i)));
    return any;
  }
  return shadow->getType()->isIntegerTy(1) ? shadow : builder.CreateIsNotNull(shadow);
}

Value* EmitAllUnsetIf(Builder& builder, Value* condition, llvm::Type* type) {
  llvm::Type* shadow = ShadowType(type);
  if (!shadow->isVectorTy()) return builder.CreateSExt(condition, shadow);
  return builder.CreateSelect(condition, llvm::Constant::getAllOnesValue(shadow),
                              llvm::Constant::getNullValue(shadow));
}

Value* EmitShadow(Builder& builder, Instruction& instruction, llvm::ArrayRef<Value*> shadows) {
  if (llvm::all_of(shadows, IsKnownToBeSet))
    return llvm::Constant::getNullValue(ShadowType(instruction.getType()));
  if (Value* exact = ExactShadow(builder, instruction, shadows)) return exact;
  Value* any = builder.getFalse();
  for (Value* each : shadows) any = Or(builder, any, EmitAnyUnset(builder, each));
  return EmitAllUnsetIf(builder, any, instruction.getType());
}

}  // namespace tripod::cpu
