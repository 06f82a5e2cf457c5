// Gives every lane of a gather's address a value.

#include "compiler/targets/cpu/workarounds/define_gather_indices.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>

#include "compiler/ir/undefined.h"

namespace tripod::cpu {
namespace {

using Slice = llvm::SetVector<llvm::Instruction*>;

void Define(llvm::Use& operand, Slice& slice) {
  if (!operand->getType()->isVectorTy()) return;
  if (auto* source = llvm::dyn_cast<llvm::Instruction>(operand)) slice.insert(source);
  if (auto* constant = llvm::dyn_cast<llvm::Constant>(operand))
    operand.set(WithoutUndefined(constant));
}

// An undefined lane repeats a defined one, so that a splat stays a splat.
void Define(llvm::ShuffleVectorInst& shuffle, Slice& slice) {
  auto picks = llvm::to_vector(shuffle.getShuffleMask());
  const int highest = *llvm::max_element(picks);
  llvm::replace(picks, llvm::PoisonMaskElem, std::max(highest, 0));
  shuffle.setShuffleMask(picks);
  if (highest <= 0 && llvm::isa<llvm::InsertElementInst>(shuffle.getOperand(0))) return;
  Define(shuffle.getOperandUse(0), slice);
  const auto* source = llvm::cast<llvm::FixedVectorType>(shuffle.getOperand(0)->getType());
  if (highest >= static_cast<int>(source->getNumElements()))
    Define(shuffle.getOperandUse(1), slice);
}

}  // namespace

void DefineGatherIndices(llvm::Function& function) {
  Slice slice;
  for (llvm::Instruction& instruction : llvm::instructions(function)) {
    auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction);
    if (call && call->getIntrinsicID() == llvm::Intrinsic::masked_gather)
      Define(call->getArgOperandUse(0), slice);
  }
  for (size_t i = 0; i < slice.size(); ++i) {
    llvm::Instruction* value = slice[i];
    if (auto* shuffle = llvm::dyn_cast<llvm::ShuffleVectorInst>(value)) {
      Define(*shuffle, slice);
      continue;
    }
    // A phi is wholly undefined only on a way by which no lane comes. A load has its own register.
    if (value->mayReadFromMemory()) continue;
    for (llvm::Use& operand : value->operands()) {
      if (!llvm::isa<llvm::PHINode>(value) || !llvm::isa<llvm::UndefValue>(operand))
        Define(operand, slice);
    }
  }
}

}  // namespace tripod::cpu
