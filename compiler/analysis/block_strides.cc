// Guesses how far each value moves from one block to the next.

#include "compiler/analysis/block_strides.h"

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/IR/CFG.h>
#include <llvm/IR/IntrinsicInst.h>

#include "compiler/analysis/address.h"

namespace tripod {

using llvm::Instruction;

// A loop's variable counts as what it starts with.
BlockStrides::BlockStrides(const llvm::Function& function,
                           llvm::function_ref<bool(const Instruction&)> is_index) {
  for (const llvm::BasicBlock* block : llvm::ReversePostOrderTraversal(&function)) {
    for (const Instruction& instruction : *block) {
      const Stride stride = is_index(instruction) ? 1 : Derive(instruction);
      if (stride != 0) moving_[&instruction] = stride;
    }
  }
}

BlockStrides::Stride BlockStrides::Of(const llvm::Value* value) const {
  return moving_.lookup_or(value, 0);
}

// Only sums, bounds and constant multiples of the index keep a stride.
BlockStrides::Stride BlockStrides::Derive(const Instruction& instruction) const {
  llvm::SmallVector<uint64_t, 4> of;
  for (const llvm::Value* operand :
       llvm::drop_begin(instruction.operands(), llvm::isa<llvm::SelectInst>(instruction) ? 1 : 0)) {
    const Stride stride = Of(operand);
    if (!stride) return {};
    of.push_back(*stride);
  }
  const uint64_t greatest = of.empty() ? 0 : std::ranges::max(of);
  if (greatest == 0 || instruction.isCast() ||
      llvm::isa<llvm::FreezeInst, llvm::MinMaxIntrinsic, llvm::PHINode, llvm::SelectInst>(
          instruction))
    return greatest;
  if (llvm::isa<llvm::GetElementPtrInst>(instruction)) {
    uint64_t stride = of[0];
    for (const auto& [index, scale] : Address::OfStep(instruction).terms)
      stride += Of(index).value_or(0) * scale.getZExtValue();
    return stride;
  }
  if (!instruction.isBinaryOp()) return {};
  const unsigned opcode = instruction.getOpcode();
  if (opcode == Instruction::Add || opcode == Instruction::Or) return of[0] + of[1];
  if (opcode == Instruction::Sub) return of[0] - of[1];
  const auto* constant = llvm::dyn_cast<llvm::ConstantInt>(instruction.getOperand(1));
  if (!constant) return {};
  const uint64_t factor = constant->getLimitedValue();
  switch (opcode) {
    case Instruction::Mul:
      return of[0] * factor;
    case Instruction::Shl:
      return of[0] << (factor % 64);
    case Instruction::AShr:
      return of[0] >> (factor % 64);
    case Instruction::And:
      return of[0] & factor;
    default:
      return {};
  }
}

}  // namespace tripod
