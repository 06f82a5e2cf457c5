// Brings clang's math builtins into the forms that the device library has.

#include "compiler/frontend/expand_math.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>

#include <algorithm>
#include <array>

namespace tripod {
namespace {

namespace in = llvm::Intrinsic;
using llvm::Instruction;
using llvm::IRBuilder;
using llvm::Value;

in::ID IdOf(const Instruction& instruction) {
  const auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction);
  return call ? call->getIntrinsicID() : in::not_intrinsic;
}

bool NeedsLibrary(const Instruction& instruction) {
  constexpr std::array kFunctions = {in::acos, in::asin,  in::atan,  in::atan2, in::cos,
                                     in::cosh, in::exp,   in::exp10, in::exp2,  in::ldexp,
                                     in::log,  in::log10, in::log2,  in::pow,   in::powi,
                                     in::sin,  in::sinh,  in::tan,   in::tanh};
  return instruction.getOpcode() == Instruction::FRem ||
         std::ranges::contains(kFunctions, IdOf(instruction));
}

// For the builtins that are made of others. Null for the rest.
Value* Compose(Instruction& instruction) {
  const in::ID id = IdOf(instruction);
  if (id != in::canonicalize && id != in::sincos && id != in::modf) return nullptr;
  Value* x = instruction.getOperand(0);
  // Every number has one encoding.
  if (id == in::canonicalize) return x;
  IRBuilder<> builder(&instruction);
  const auto pair = [&](Value* first, Value* second) {
    Value* both =
        builder.CreateInsertValue(llvm::PoisonValue::get(instruction.getType()), first, 0);
    return builder.CreateInsertValue(both, second, 1);
  };
  if (id == in::sincos) {
    Value* sine = builder.CreateUnaryIntrinsic(in::sin, x);
    return pair(sine, builder.CreateUnaryIntrinsic(in::cos, x));
  }
  Value* whole = builder.CreateUnaryIntrinsic(in::trunc, x);
  Value* is_whole = builder.CreateFCmpOEQ(x, whole);
  Value* rest = builder.CreateSelect(is_whole, llvm::ConstantFP::getZero(x->getType()),
                                     builder.CreateFSub(x, whole));
  return pair(builder.CreateCopySign(rest, x), whole);
}

// One element of the result, by way of floats if it is narrower than those.
Value* ComputeElement(Instruction& instruction, unsigned index) {
  IRBuilder<> builder(&instruction);
  builder.setFastMathFlags(instruction.getFastMathFlags());
  llvm::Type* element = instruction.getType()->getScalarType();
  llvm::Type* wide = element->is16bitFPTy() ? builder.getFloatTy() : element;
  llvm::SmallVector<Value*> operands;
  for (Value* each : instruction.operands()) {
    if (llvm::isa<llvm::Function>(each)) continue;
    if (each->getType()->isVectorTy()) each = builder.CreateExtractElement(each, index);
    operands.push_back(each->getType() == element ? builder.CreateFPExt(each, wide) : each);
  }
  return builder.CreateFPTrunc(instruction.isBinaryOp()
                                   ? builder.CreateFRem(operands[0], operands[1])
                                   : builder.CreateIntrinsic(wide, IdOf(instruction), operands),
                               element);
}

// Null if it is fine as it is.
Value* ComputeByElements(Instruction& instruction) {
  if (!NeedsLibrary(instruction)) return nullptr;
  const auto* vector = llvm::dyn_cast<llvm::FixedVectorType>(instruction.getType());
  if (!vector)
    return instruction.getType()->is16bitFPTy() ? ComputeElement(instruction, 0) : nullptr;
  Value* result = llvm::PoisonValue::get(instruction.getType());
  for (unsigned i = 0; i < vector->getNumElements(); ++i)
    result =
        IRBuilder<>(&instruction).CreateInsertElement(result, ComputeElement(instruction, i), i);
  return result;
}

}  // namespace

void ExpandMath(llvm::Function& function) {
  for (const auto expand : {Compose, ComputeByElements}) {
    for (Instruction& instruction : llvm::make_early_inc_range(llvm::instructions(function))) {
      Value* expanded = expand(instruction);
      if (!expanded) continue;
      instruction.replaceAllUsesWith(expanded);
      instruction.eraseFromParent();
    }
  }
}

}  // namespace tripod
