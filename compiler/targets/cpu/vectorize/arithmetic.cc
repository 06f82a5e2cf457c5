// Vectorises instructions that touch no memory.

#include "compiler/targets/cpu/vectorize/arithmetic.h"

#include <llvm/Analysis/VectorUtils.h>
#include <llvm/IR/IntrinsicInst.h>

#include "compiler/targets/cpu/vectorize/lane_loop.h"

namespace tripod::cpu {
namespace {

using llvm::Instruction;
using llvm::Type;
using llvm::Value;

bool IsSignedDivision(const Instruction& division) {
  return division.getOpcode() == Instruction::SDiv || division.getOpcode() == Instruction::SRem;
}

bool IsQuotient(const Instruction& division) {
  return division.getOpcode() == Instruction::SDiv || division.getOpcode() == Instruction::UDiv;
}

bool DividesByVariable(const Instruction& instruction) {
  return instruction.isIntDivRem() && !llvm::isa<llvm::ConstantInt>(instruction.getOperand(1));
}

// A GPU gives some value for a division by zero or one that overflows. x86 would end the process.
Value* DivideWithoutTrap(LaneBuilder& builder, Instruction& division, ValueList& operands) {
  Type* type = division.getType();
  Value* divisor = builder.CreateFreeze(operands[1]);
  Value* traps = builder.CreateIsNull(divisor);
  if (IsSignedDivision(division)) {
    const llvm::APInt lowest = llvm::APInt::getSignedMinValue(type->getScalarSizeInBits());
    operands[0] = builder.CreateFreeze(operands[0]);
    Value* is_lowest = builder.CreateICmpEQ(operands[0], llvm::ConstantInt::get(type, lowest));
    Value* by_minus_one = builder.CreateICmpEQ(divisor, llvm::Constant::getAllOnesValue(type));
    traps = builder.CreateOr(traps, builder.CreateAnd(is_lowest, by_minus_one));
  }
  operands[1] = builder.CreateSelect(traps, llvm::ConstantInt::get(type, 1), divisor);
  return builder.Reissue(division, operands, type);
}

// No vector unit divides integers, but a double's quotient of two 32-bit ones truncates exactly.
Value* DivideAsDoubles(LaneBuilder& builder, const Instruction& division, Value* a, Value* b) {
  const bool is_signed = IsSignedDivision(division);
  const auto to_real = is_signed ? Instruction::SIToFP : Instruction::UIToFP;
  Type* reals = builder.Widen(builder.getDoubleTy());
  Value* dividend = builder.CreateCast(to_real, a, reals);
  Value* ratio = builder.CreateFDiv(dividend, builder.CreateCast(to_real, b, reals));
  Value* quotient = builder.CreateFreeze(builder.CreateCast(
      is_signed ? Instruction::FPToSI : Instruction::FPToUI, ratio, a->getType()));
  return IsQuotient(division) ? quotient : builder.CreateSub(a, builder.CreateMul(quotient, b));
}

// No vector unit gives the high half of a long product, as a division by a constant needs.
bool DividesLongsBySmallConstant(const Instruction& instruction) {
  const auto* divisor = instruction.isIntDivRem()
                            ? llvm::dyn_cast<llvm::ConstantInt>(instruction.getOperand(1))
                            : nullptr;
  return divisor && divisor->getBitWidth() == 64 && divisor->getValue().ule(INT32_MAX) &&
         !divisor->isZero() && !divisor->getValue().isPowerOf2();
}

// Long integers are mostly indices, which are small enough to be divided as short ones.
Value* DivideVectors(LaneBuilder& builder, Instruction& division) {
  Value* a = builder.Vector(division.getOperand(0));
  Value* b = builder.Vector(division.getOperand(1));
  if (division.getType()->getIntegerBitWidth() <= 32)
    return DivideAsDoubles(builder, division, a, b);

  Value* large = builder.VectorToMask(builder.CreateICmpUGT(
      builder.CreateOr(a, b), llvm::ConstantInt::get(a->getType(), INT32_MAX)));
  return builder.IfElse(
      builder.CreateIsNull(builder.CreateAnd(large, builder.mask())), /*odds=*/8,
      [&] {
        Type* words = builder.Widen(builder.getInt32Ty());
        Value* dividend = builder.CreateTrunc(a, words);
        Value* divisor = builder.CreateTrunc(b, words);
        Value* result = DividesByVariable(division)
                            ? DivideAsDoubles(builder, division, dividend, divisor)
                        : IsQuotient(division) ? builder.CreateUDiv(dividend, divisor)
                                               : builder.CreateURem(dividend, divisor);
        return builder.CreateZExt(result, a->getType());
      },
      [&] {
        return ForEachLane(builder, ValueList(division.operands()), division.getType(),
                           [&](ValueList& scalars, Value* /*lane*/) {
                             return DivideWithoutTrap(builder, division, scalars);
                           });
      });
}

ValueList EmitBases(LaneBuilder& builder, Instruction& instruction, const Shape& shape) {
  ValueList bases;
  for (unsigned row = 0; row < (shape.per_row ? builder.geometry().rows() : 1); ++row) {
    ValueList operands;
    for (Value* operand : instruction.operands()) operands.push_back(builder.Base(operand, row));
    const auto* extension = llvm::dyn_cast<llvm::ZExtInst>(&instruction);
    if (extension && !shape.IsFlat() && builder.divergence().ExtendsSign(*extension)) {
      bases.push_back(builder.CreateSExt(operands[0], instruction.getType()));
    } else if (DividesByVariable(instruction)) {
      bases.push_back(DivideWithoutTrap(builder, instruction, operands));
    } else {
      bases.push_back(builder.Reissue(instruction, operands, instruction.getType()));
    }
  }
  return bases;
}

// Returns null if the intrinsic has no vector form for these operands.
Value* WidenIntrinsic(LaneBuilder& builder, llvm::IntrinsicInst& call) {
  const llvm::Intrinsic::ID id = call.getIntrinsicID();
  const auto stays_scalar = [&](const llvm::Use& argument) {
    return llvm::isVectorIntrinsicWithScalarOpAtArg(id, argument.getOperandNo(), nullptr);
  };
  if (!llvm::isTriviallyVectorizable(id) ||
      llvm::any_of(call.args(), [&](const llvm::Use& argument) {
        return stays_scalar(argument) && !builder.ShapeOf(argument).IsUniform();
      })) {
    return nullptr;
  }
  ValueList arguments;
  for (const llvm::Use& argument : call.args()) {
    arguments.push_back(stays_scalar(argument) ? builder.Base(argument) : builder.Vector(argument));
  }
  return builder.CreateIntrinsic(builder.Widen(call.getType()), id, arguments,
                                 llvm::isa<llvm::FPMathOperator>(call) ? &call : nullptr);
}

// Between a short vector and a number, or another vector. Returns null unless the parts of the one
// fill those of the other.
Value* RegroupBits(LaneBuilder& builder, llvm::BitCastInst& cast) {
  Type* to = cast.getType();
  const unsigned from_bits = cast.getSrcTy()->getScalarSizeInBits();
  const unsigned to_bits = to->getScalarSizeInBits();
  const unsigned piece = std::min(from_bits, to_bits);
  if (piece == 0 || std::max(from_bits, to_bits) % piece != 0) return nullptr;
  Value* source = builder.Vector(cast.getOperand(0));
  const auto words = [&](unsigned bits) { return builder.Widen(builder.getIntNTy(bits)); };
  const auto member = [&](unsigned index) {
    Value* whole = llvm::Constant::getNullValue(words(to_bits));
    for (unsigned at = index * to_bits; at < (index + 1) * to_bits; at += piece) {
      Value* part = cast.getSrcTy()->isVectorTy()
                        ? builder.CreateExtractValue(source, at / from_bits)
                        : source;
      part = builder.CreateLShr(builder.CreateBitCast(part, words(from_bits)), at % from_bits);
      whole = builder.CreateOr(
          whole, builder.CreateShl(builder.CreateZExtOrTrunc(part, words(to_bits)), at % to_bits));
    }
    return builder.CreateBitCast(whole, builder.Widen(to->getScalarType()));
  };
  return to->isVectorTy() ? BuildComposite(builder, builder.Widen(to), member) : member(0);
}

// Returns null if the instruction has no vector form.
Value* WidenInstruction(LaneBuilder& builder, Instruction& instruction) {
  Type* type = builder.Widen(instruction.getType());
  ValueList operands;
  if (llvm::isa<llvm::ExtractValueInst, llvm::InsertValueInst>(instruction)) {
    for (Value* operand : instruction.operands()) operands.push_back(builder.Vector(operand));
    return builder.Reissue(instruction, operands, type);
  }
  if (auto* extract = llvm::dyn_cast<llvm::ExtractElementInst>(&instruction)) {
    const auto* index = llvm::dyn_cast<llvm::ConstantInt>(extract->getIndexOperand());
    if (!index || index->uge(MemberCount(extract->getVectorOperandType()))) return nullptr;
    return builder.CreateExtractValue(builder.Vector(extract->getVectorOperand()),
                                      index->getZExtValue());
  }
  if (llvm::isa<llvm::InsertElementInst>(instruction)) {
    const auto* index = llvm::dyn_cast<llvm::ConstantInt>(instruction.getOperand(2));
    if (!index || index->uge(MemberCount(instruction.getType()))) return nullptr;
    Value* whole = builder.Vector(instruction.getOperand(0));
    return builder.CreateInsertValue(whole, builder.Vector(instruction.getOperand(1)),
                                     index->getZExtValue());
  }
  if (IsComposite(instruction.getType()) ||
      llvm::any_of(instruction.operands(),
                   [](const Value* operand) { return IsComposite(operand->getType()); })) {
    auto* cast = llvm::dyn_cast<llvm::BitCastInst>(&instruction);
    return cast ? RegroupBits(builder, *cast) : nullptr;
  }
  if (auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction))
    return WidenIntrinsic(builder, *call);
  if (DividesByVariable(instruction) || DividesLongsBySmallConstant(instruction))
    return DivideVectors(builder, instruction);

  for (const llvm::Use& operand : instruction.operands()) {
    const bool may_be_scalar =
        llvm::isa<llvm::GetElementPtrInst>(instruction) ||
        (llvm::isa<llvm::SelectInst>(instruction) && operand.getOperandNo() == 0);
    operands.push_back(may_be_scalar ? builder.ScalarOrVector(operand) : builder.Vector(operand));
  }
  return builder.Reissue(instruction, operands, type);
}

}  // namespace

ValueList EmitArithmetic(LaneBuilder& builder, Instruction& instruction) {
  const Shape shape = builder.ShapeOf(&instruction);
  if (!shape.varying) return EmitBases(builder, instruction, shape);
  Value* widened = WidenInstruction(builder, instruction);
  return {widened ? widened : RepeatForEachLane(builder, instruction)};
}

}  // namespace tripod::cpu
