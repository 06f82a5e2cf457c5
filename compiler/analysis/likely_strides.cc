// Guesses how varying values step from lane to lane in most warps.

#include "compiler/analysis/likely_strides.h"

#include <llvm/ADT/MapVector.h>
#include <llvm/IR/IntrinsicInst.h>

#include "compiler/analysis/address.h"

namespace tripod {
namespace {

using llvm::Instruction;
using llvm::Value;
using Guess = std::optional<int64_t>;

// Longer strides gain nothing, and these cannot overflow.
Guess Plausible(int64_t stride) {
  constexpr int64_t kLongest = 1 << 16;
  return stride >= -kLongest && stride <= kLongest ? Guess(stride) : std::nullopt;
}

Guess Sum(Guess a, Guess b) { return a && b ? Plausible(*a + *b) : std::nullopt; }

Guess Scaled(Guess stride, int64_t factor) {
  if (stride == 0) return 0;
  return stride && Plausible(factor) ? Plausible(*stride * factor) : std::nullopt;
}

Guess Divided(int64_t stride, uint64_t divisor) {
  if (divisor == 0 || std::abs(stride) % divisor != 0) return {};
  return stride / static_cast<int64_t>(divisor);
}

// The flat one of two choices is taken for the bound at an edge.
Guess Either(Guess a, Guess b) {
  if (a == 0) return b;
  return b == 0 || a == b ? a : std::nullopt;
}

}  // namespace

LikelyStrides::LikelyStrides(const Divergence& divergence, WarpGeometry geometry)
    : divergence_(divergence), geometry_(geometry) {
  // The later passes see what comes along the back edge of a loop, and of the one outside that.
  for (int iteration = 0; iteration < 3; ++iteration) {
    for (const llvm::BasicBlock* block : divergence.order().blocks()) {
      for (const Instruction& instruction : *block) {
        if (!divergence.Of(&instruction).varying) continue;
        const Guess guess = Infer(instruction);
        guesses_[&instruction] = guess;
      }
    }
  }
}

Guess LikelyStrides::Of(const Value* value) const {
  const Shape shape = divergence_.Of(value);
  return shape.varying ? guesses_.lookup(value) : Plausible(shape.stride);
}

Guess LikelyStrides::Infer(const Instruction& instruction) const {
  if (const auto* phi = llvm::dyn_cast<llvm::PHINode>(&instruction)) return InferPhi(*phi);
  if (instruction.mayWriteToMemory() ||
      (llvm::isa<llvm::CallBase>(instruction) && !llvm::isa<llvm::IntrinsicInst>(instruction)) ||
      llvm::any_of(instruction.operands(), [&](const Value* each) { return !Of(each); })) {
    return {};
  }
  const auto operand = [&](unsigned index) { return Of(instruction.getOperand(index)); };
  if (llvm::isa<llvm::CmpInst>(instruction) ||
      llvm::all_of(instruction.operands(), [&](const Value* each) { return Of(each) == 0; })) {
    return 0;
  }
  if (instruction.getType()->isFloatingPointTy()) return InferFloat(instruction);
  if (!instruction.getType()->isIntOrPtrTy() || llvm::isa<llvm::BitCastInst>(instruction))
    return {};
  if (llvm::isa<llvm::CastInst, llvm::FreezeInst>(instruction)) return operand(0);
  if (llvm::isa<llvm::SelectInst>(instruction)) {
    if (operand(0) != 0) return {};
    // A mirrored index runs backwards only beyond the edge.
    if (Sum(operand(1), operand(2)) == 0) return std::max(operand(1), operand(2));
    return Either(operand(1), operand(2));
  }
  if (llvm::isa<llvm::MinMaxIntrinsic>(instruction)) return Either(operand(0), operand(1));
  if (const auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction))
    return call->getIntrinsicID() == llvm::Intrinsic::abs ? operand(0) : std::nullopt;
  if (llvm::isa<llvm::GetElementPtrInst>(instruction)) return InferAddress(instruction);
  return instruction.isBinaryOp() ? InferBinary(instruction) : std::nullopt;
}

Guess LikelyStrides::InferBinary(const Instruction& instruction) const {
  const Value* first = instruction.getOperand(0);
  const Value* second = instruction.getOperand(1);
  if (instruction.getOpcode() == Instruction::Add) return Sum(Of(first), Of(second));
  if (instruction.getOpcode() == Instruction::Sub) return Sum(Of(first), Scaled(Of(second), -1));
  if (instruction.isCommutative() && Of(first) == 0) std::swap(first, second);
  const Guess stride = Of(first);
  if (!stride || Of(second) != 0) return {};

  // An operand that is not a constant is taken to be large.
  const auto* constant = llvm::dyn_cast<llvm::ConstantInt>(second);
  const uint64_t value = constant ? constant->getLimitedValue() : UINT64_MAX;
  const uint64_t span = std::abs(*stride) * geometry_.row_lanes;
  const auto when = [](bool holds, Guess guess) { return holds ? guess : std::nullopt; };
  switch (instruction.getOpcode()) {
    case Instruction::Mul:
      if (constant) return Scaled(stride, constant->getValue().trySExtValue().value_or(INT64_MAX));
      // The last coordinate of a split index usually has a pitch of one.
      return when(divergence_.Of(first).varying, stride);
    case Instruction::Shl:
      return when(value < 16, Scaled(stride, int64_t{1} << (value % 16)));
    case Instruction::UDiv:
    case Instruction::SDiv:
      return value >= span ? 0 : Divided(*stride, value);
    case Instruction::LShr:
    case Instruction::AShr:
      return value >= llvm::Log2_64_Ceil(span) ? 0 : Divided(*stride, uint64_t{1} << value);
    case Instruction::URem:
    case Instruction::SRem:
      return when(value >= span, stride);
    case Instruction::And:
      if (value % llvm::PowerOf2Ceil(span) == 0) return 0;
      return when(~value % llvm::PowerOf2Ceil(span) == 0, stride);
    case Instruction::Or:
    case Instruction::Xor:
      if (constant && constant->isMinusOne()) return Scaled(stride, -1);
      return when(!constant || value % llvm::PowerOf2Ceil(span) == 0, stride);
    default:
      return {};
  }
}

// A texture's coordinate is often a whole number and a half, which is clamped and rounded again.
Guess LikelyStrides::InferFloat(const Instruction& instruction) const {
  const auto operand = [&](unsigned index) { return Of(instruction.getOperand(index)); };
  if (llvm::isa<llvm::SIToFPInst, llvm::UIToFPInst, llvm::FPExtInst, llvm::FPTruncInst>(
          instruction))
    return operand(0);
  if (instruction.getOpcode() == Instruction::FAdd) return Sum(operand(0), operand(1));
  if (instruction.getOpcode() == Instruction::FSub) return Sum(operand(0), Scaled(operand(1), -1));
  if (llvm::isa<llvm::SelectInst>(instruction))
    return operand(0) == 0 ? Either(operand(1), operand(2)) : std::nullopt;
  const auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction);
  switch (call ? call->getIntrinsicID() : llvm::Intrinsic::not_intrinsic) {
    case llvm::Intrinsic::floor:
      return operand(0);
    case llvm::Intrinsic::minnum:
    case llvm::Intrinsic::maxnum:
      return Either(operand(0), operand(1));
    default:
      return {};
  }
}

Guess LikelyStrides::InferAddress(const Instruction& address) const {
  Guess guess = Of(address.getOperand(0));
  for (const auto& [index, scale] : Address::OfStep(address).terms)
    guess = Sum(guess, Scaled(Of(index), scale.getSExtValue()));
  return guess;
}

Guess LikelyStrides::InferPhi(const llvm::PHINode& phi) const {
  Guess guess = 0;
  for (const llvm::Use& incoming : phi.incoming_values()) {
    if (divergence_.Of(incoming).varying && llvm::isa<Instruction>(incoming) &&
        !guesses_.contains(incoming)) {
      continue;
    }
    // Lanes that part on their data bring different values.
    const llvm::BasicBlock* from = phi.getIncomingBlock(incoming);
    if (from->getSingleSuccessor() && from->getSinglePredecessor())
      from = from->getSinglePredecessor();
    const auto* branch = llvm::dyn_cast<llvm::BranchInst>(from->getTerminator());
    const Value* condition = branch && branch->isConditional() ? branch->getCondition() : nullptr;
    if (condition && guesses_.contains(condition) && Of(condition) != 0) return {};
    guess = Either(guess, Of(incoming));
  }
  return guess;
}

}  // namespace tripod
