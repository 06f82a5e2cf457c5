// half and bfloat16 on targets that lack instructions for them.

#include "compiler/passes/widen_narrow_floats.h"

#include <llvm/ADT/SmallVectorExtras.h>
#include <llvm/Analysis/VectorUtils.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Module.h>

#include "compiler/ir/llvm_passes.h"
#include "compiler/passes/expand_atomic.h"

namespace tripod {
namespace {

using llvm::Instruction;
using llvm::Type;
using llvm::Value;

class Widener {
 public:
  Widener(Type* narrow, const char* name, NarrowSupport support)
      : builder_(narrow->getContext()), narrow_(narrow), name_(name), support_(support) {}

  void Run(llvm::Function& function) {
    for (Instruction* each : Find(function)) {
      if (auto* atomic = llvm::dyn_cast<llvm::AtomicRMWInst>(each))
        ExpandToCompareExchange(*atomic);
    }
    if (Find(function).empty()) return;
    RunPasses(function, "scalarizer");
    for (Instruction* each : Find(function)) {
      builder_.SetInsertPoint(each);
      Value* wide = InFloat(*each);
      each->replaceAllUsesWith(each->getType() == narrow_ ? Round(wide) : wide);
      each->eraseFromParent();
    }
  }

 private:
  [[nodiscard]] bool IsNarrow(const Value* value) const {
    return value->getType()->getScalarType() == narrow_;
  }

  static bool IsFma(const Instruction& instruction) {
    const auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction);
    return call && call->getIntrinsicID() == llvm::Intrinsic::fma;
  }

  [[nodiscard]] bool NeedsWidening(const Instruction& instruction) const {
    if (!IsNarrow(&instruction) && llvm::none_of(instruction.operands(), [&](const Value* operand) {
          return IsNarrow(operand);
        }))
      return false;
    if (support_ == NarrowSupport::kConversions) {
      return IsFma(instruction) ||
             (llvm::isa<llvm::FPTruncInst>(instruction) &&
              instruction.getOperand(0)->getType()->getScalarType()->isDoubleTy());
    }
    if (const auto* atomic = llvm::dyn_cast<llvm::AtomicRMWInst>(&instruction))
      return atomic->isFloatingPointOperation();
    if (const auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction)) {
      // A subnormal half is a normal float.
      if (call->getIntrinsicID() == llvm::Intrinsic::is_fpclass) return narrow_->isBFloatTy();
      return llvm::isTriviallyVectorizable(call->getIntrinsicID());
    }
    return llvm::isa<llvm::BinaryOperator, llvm::UnaryOperator, llvm::FCmpInst>(instruction) ||
           (instruction.isCast() && !llvm::isa<llvm::BitCastInst>(instruction));
  }

  [[nodiscard]] std::vector<Instruction*> Find(llvm::Function& function) const {
    std::vector<Instruction*> found;
    for (Instruction& instruction : llvm::instructions(function)) {
      if (NeedsWidening(instruction)) found.push_back(&instruction);
    }
    return found;
  }

  Value* Call(const llvm::Twine& name, Type* result, llvm::ArrayRef<Value*> arguments) {
    const auto types =
        llvm::map_to_vector(arguments, [](const Value* value) { return value->getType(); });
    return builder_.CreateCall(
        builder_.GetInsertBlock()->getModule()->getOrInsertFunction(
            ("__tripod_" + name).str(), llvm::FunctionType::get(result, types, false)),
        arguments);
  }

  Value* Widen(Value* value) {
    if (!IsNarrow(value)) return value;
    if (support_ != NarrowSupport::kNone) return builder_.CreateFPExt(value, builder_.getFloatTy());
    return Call("widen_" + name_, builder_.getFloatTy(),
                builder_.CreateBitCast(value, builder_.getInt16Ty()));
  }

  Value* Round(Value* value) {
    if (support_ != NarrowSupport::kNone) return builder_.CreateFPTrunc(value, narrow_);
    return builder_.CreateBitCast(Call("round_" + name_, builder_.getInt16Ty(), value), narrow_);
  }

  // The instruction's result or, if that is narrow, a float that rounds to it.
  Value* InFloat(Instruction& instruction) {
    Type* wide = builder_.getFloatTy();
    Type* result = IsNarrow(&instruction) ? wide : instruction.getType();
    auto operands =
        llvm::map_to_vector(instruction.operands(), [&](Value* operand) { return Widen(operand); });
    if (auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction)) {
      operands.pop_back();
      return IsFma(instruction)
                 ? Call("odd_fma_" + name_, wide, operands)
                 : builder_.CreateIntrinsic(result, call->getIntrinsicID(), operands);
    }
    if (const auto* compare = llvm::dyn_cast<llvm::FCmpInst>(&instruction)) {
      return builder_.CreateFCmp(compare->getPredicate(), operands[0], operands[1]);
    }
    if (!instruction.isCast()) return builder_.CreateNAryOp(instruction.getOpcode(), operands);
    const Type* source = operands[0]->getType();
    if (source->isDoubleTy()) return Call("odd_of_double", wide, operands);
    if (source->isIntegerTy()) {
      const bool is_signed = llvm::isa<llvm::SIToFPInst>(instruction);
      return Call(is_signed ? "odd_of_signed" : "odd_of_unsigned", wide,
                  builder_.CreateIntCast(operands[0], builder_.getInt64Ty(), is_signed));
    }
    return builder_.CreateCast(llvm::cast<llvm::CastInst>(instruction).getOpcode(), operands[0],
                               result);
  }

  llvm::IRBuilder<> builder_;
  Type* narrow_;
  std::string name_;
  NarrowSupport support_;
};

}  // namespace

void WidenNarrowFloats(llvm::Module& module, NarrowSupport half, NarrowSupport bfloat) {
  llvm::LLVMContext& context = module.getContext();
  for (llvm::Function& function : module) {
    if (half != NarrowSupport::kFull) Widener(Type::getHalfTy(context), "half", half).Run(function);
    if (bfloat != NarrowSupport::kFull)
      Widener(Type::getBFloatTy(context), "bfloat", bfloat).Run(function);
  }
}

}  // namespace tripod
