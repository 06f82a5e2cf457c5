// Integers of more than 64 bits, where LLVM would call a library that a kernel lacks.

#include "compiler/passes/expand_wide_integers.h"

#include <llvm/ADT/SmallVectorExtras.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/PatternMatch.h>

#include "compiler/ir/llvm_passes.h"

namespace tripod {
namespace {

using llvm::Instruction;
using llvm::Value;

bool NeedsExpanding(const Instruction& instruction) {
  const auto is_wide = [](const Value* value) {
    return value->getType()->getScalarSizeInBits() > 64;
  };
  if (llvm::isa<llvm::SIToFPInst, llvm::UIToFPInst>(instruction))
    return is_wide(instruction.getOperand(0));
  if (!is_wide(&instruction)) return false;
  if (instruction.isIntDivRem())
    return !match(instruction.getOperand(1), llvm::PatternMatch::m_Power2());
  return llvm::isa<llvm::FPToSIInst, llvm::FPToUIInst>(instruction);
}

// The library works on magnitudes of 128 bits.
class Expander {
 public:
  explicit Expander(Instruction& instruction) : instruction_(instruction), builder_(&instruction) {}

  Value* Run() {
    llvm::Type* type = instruction_.getType();
    Value* x = instruction_.getOperand(0);
    if (x->getType()->isFloatingPointTy()) {
      x = builder_.CreateFPExt(x, builder_.getDoubleTy());
      Value* whole =
          Call("double_to_wide", wide_, builder_.CreateUnaryIntrinsic(llvm::Intrinsic::fabs, x));
      return NegatedIf(builder_.CreateFCmpOLT(x, llvm::ConstantFP::getZero(x->getType())), whole);
    }
    const auto [is_negative, magnitude] = Split(x);
    if (type->isFloatingPointTy()) {
      Value* real = Call(type->isDoubleTy() ? "wide_to_double" : "wide_to_odd_double",
                         builder_.getDoubleTy(), magnitude);
      Value* negated = builder_.CreateFNeg(real);
      return builder_.CreateFPTrunc(builder_.CreateSelect(is_negative, negated, real), type);
    }
    const auto [divides_by_negative, divisor] = Split(instruction_.getOperand(1));
    Value* quotient = Call("divide_wide", wide_, {magnitude, divisor});
    if (instruction_.getOpcode() == Instruction::SDiv ||
        instruction_.getOpcode() == Instruction::UDiv)
      return NegatedIf(builder_.CreateXor(is_negative, divides_by_negative), quotient);
    return NegatedIf(is_negative,
                     builder_.CreateSub(magnitude, builder_.CreateMul(quotient, divisor)));
  }

 private:
  Value* Call(const llvm::Twine& name, llvm::Type* result, llvm::ArrayRef<Value*> arguments) {
    const auto types = llvm::map_to_vector(arguments, [](Value* each) { return each->getType(); });
    return builder_.CreateCall(
        instruction_.getModule()->getOrInsertFunction(
            ("__tripod_" + name).str(), llvm::FunctionType::get(result, types, false)),
        arguments);
  }

  // Whether an operand is negative, and its magnitude.
  std::pair<Value*, Value*> Split(Value* x) {
    const unsigned opcode = instruction_.getOpcode();
    if (opcode != Instruction::SIToFP && opcode != Instruction::SDiv && opcode != Instruction::SRem)
      return {builder_.getFalse(), builder_.CreateZExt(x, wide_)};
    return {builder_.CreateIsNeg(x),
            builder_.CreateBinaryIntrinsic(llvm::Intrinsic::abs, builder_.CreateSExt(x, wide_),
                                           builder_.getFalse())};
  }

  Value* NegatedIf(Value* condition, Value* x) {
    return builder_.CreateTrunc(builder_.CreateSelect(condition, builder_.CreateNeg(x), x),
                                instruction_.getType());
  }

  Instruction& instruction_;
  llvm::IRBuilder<> builder_;
  llvm::Type* wide_ = builder_.getInt128Ty();
};

}  // namespace

void ExpandWideIntegers(llvm::Function& function) {
  if (llvm::none_of(llvm::instructions(function), NeedsExpanding)) return;
  RunPasses(function, "scalarizer");
  for (Instruction& instruction : llvm::make_early_inc_range(llvm::instructions(function))) {
    if (!NeedsExpanding(instruction)) continue;
    instruction.replaceAllUsesWith(Expander(instruction).Run());
    instruction.eraseFromParent();
  }
}

}  // namespace tripod
