// Keeps the hardware's atomic addition of floats to the values that it adds as IEEE does.

#include "compiler/passes/guard_float_atomics.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/MDBuilder.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>

#include <cmath>

#include "compiler/analysis/spaces.h"
#include "compiler/ir/conventions.h"
#include "compiler/passes/expand_atomic.h"

namespace tripod {
namespace {

using llvm::AtomicRMWInst;
using llvm::Value;

std::vector<AtomicRMWInst*> Additions(llvm::Function& function) {
  std::vector<AtomicRMWInst*> found;
  for (llvm::Instruction& instruction : llvm::instructions(function)) {
    auto* atomic = llvm::dyn_cast<AtomicRMWInst>(&instruction);
    if (atomic && (atomic->getType()->isFloatTy() || atomic->getType()->isDoubleTy()) &&
        llvm::is_contained({AtomicRMWInst::FAdd, AtomicRMWInst::FSub}, atomic->getOperation())) {
      found.push_back(atomic);
    }
  }
  return found;
}

Value* IsBelow(llvm::IRBuilderBase& builder, Value* value, int exponent) {
  Value* limit = llvm::ConstantFP::get(value->getType(), std::ldexp(1.0, exponent));
  if (auto* constant = llvm::dyn_cast<llvm::ConstantFP>(value)) {
    return builder.CreateFCmpOLT(
        llvm::ConstantFP::get(value->getType(), llvm::abs(constant->getValue())), limit);
  }
  return builder.CreateFCmpOLT(builder.CreateUnaryIntrinsic(llvm::Intrinsic::fabs, value), limit);
}

// Returns a copy of `atomic` that runs in its place if `is_rare`, or null if it never would.
AtomicRMWInst* SplitOff(AtomicRMWInst& atomic, Value* is_rare) {
  if (is_rare == llvm::ConstantInt::getFalse(atomic.getContext())) return nullptr;
  llvm::Instruction* rare = nullptr;
  llvm::Instruction* usual = nullptr;
  llvm::SplitBlockAndInsertIfThenElse(
      is_rare, &atomic, &rare, &usual,
      llvm::MDBuilder(atomic.getContext()).createUnlikelyBranchWeights());
  auto* copy = llvm::cast<AtomicRMWInst>(llvm::IRBuilder<>(rare).Insert(atomic.clone()));
  if (!atomic.use_empty()) {
    llvm::PHINode* old = llvm::IRBuilder<>(&atomic).CreatePHI(atomic.getType(), 2);
    atomic.replaceAllUsesWith(old);
    old->addIncoming(copy, rare->getParent());
    old->addIncoming(&atomic, usual->getParent());
  }
  atomic.moveBefore(usual->getIterator());
  return copy;
}

}  // namespace

void KeepSubnormalsInAtomics(llvm::Function& function) {
  constexpr int kLeastExact = -101;
  if (function.getDenormalMode(llvm::APFloat::IEEEsingle()).outputsAreZero()) return;
  for (AtomicRMWInst* atomic : Additions(function)) {
    if (!atomic->getType()->isFloatTy() || !SpacesOf(atomic->getPointerOperand()).is_global)
      continue;
    llvm::IRBuilder<> builder(atomic);
    // Zero is common, and then the cell is only read.
    if (AtomicRMWInst* tiny =
            SplitOff(*atomic, IsBelow(builder, atomic->getValOperand(), kLeastExact)))
      ExpandToCompareExchange(*tiny, /*may_be_idle=*/true);
  }
}

void KeepHugeAddendsApart(llvm::Function& function) {
  constexpr unsigned kLargestWave = 64;
  for (AtomicRMWInst* atomic : Additions(function)) {
    if (atomic->hasMetadata(kCoarseGrainedPromise)) continue;
    llvm::IRBuilder<> builder(atomic);
    Value* is_safe = IsSafeToCombine(builder, atomic->getValOperand(), kLargestWave);
    if (AtomicRMWInst* huge = SplitOff(*atomic, builder.CreateNot(is_safe)))
      ExpandToCompareExchange(*huge);
  }
}

// Below half a unit in the last place of the largest number, with a factor of two for rounding.
Value* IsSafeToCombine(llvm::IRBuilderBase& builder, Value* addend, unsigned count) {
  const llvm::fltSemantics& format = addend->getType()->getFltSemantics();
  const int half_unit = llvm::APFloat::semanticsMaxExponent(format) -
                        static_cast<int>(llvm::APFloat::semanticsPrecision(format));
  return IsBelow(builder, addend, half_unit - 1 - static_cast<int>(llvm::Log2_32_Ceil(count)));
}

}  // namespace tripod
