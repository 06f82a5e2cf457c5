// Keeps a loop's masks in vectors, where blends take their masks in vector registers.
//
// The vectoriser's masks are integers. But here a comparison gives a word for each lane, and a
// blend takes one, so each iteration would pack words into bits and unpack them again.

#include "compiler/targets/cpu/optimize/vector_masks.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/Analysis/BlockFrequencyInfo.h>
#include <llvm/Analysis/BranchProbabilityInfo.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>

#include "compiler/ir/llvm_passes.h"
#include "compiler/targets/cpu/optimize/unpack_masks.h"

namespace tripod::cpu {
namespace {

using llvm::Instruction;
using llvm::Value;

// The masks of one loop that are computed from each other, and the phis that take them out of it.
// The loop has a preheader and exits of its own, and is in LCSSA form.
class MaskWeb {
 public:
  MaskWeb(const llvm::LoopInfo& loops, Instruction& pack)
      : loop_(*loops.getLoopFor(pack.getParent())),
        bits_(llvm::cast<llvm::IntegerType>(pack.getType())),
        booleans_(pack.getOperand(0)->getType()) {
    const auto is_own = [&](Instruction* each) {
      return loops.getLoopFor(each->getParent()) == &loop_;
    };
    masks_.insert(&pack);
    for (size_t i = 0; i < masks_.size(); ++i) {
      Instruction* mask = masks_[i];
      for (Value* operand : mask->operands()) {
        auto* source = llvm::dyn_cast<Instruction>(operand);
        if (source && is_own(source) && HasVectorForm(*source)) masks_.insert(source);
      }
      if (!is_own(mask)) continue;
      for (llvm::User* each : mask->users()) {
        auto* user = llvm::cast<Instruction>(each);
        if ((is_own(user) || !loop_.contains(user)) && HasVectorForm(*user)) masks_.insert(user);
      }
    }
  }

  [[nodiscard]] llvm::ArrayRef<Instruction*> masks() const { return masks_.getArrayRef(); }

  [[nodiscard]] bool IsCheaperAsVectors(const llvm::BlockFrequencyInfo& frequencies) const {
    // In instructions for each register of a mask.
    constexpr double kPack = 2;
    constexpr double kUnpack = 3;
    constexpr double kOperation = 1;
    const auto often = [&](const Value* value) {
      const auto* instruction = llvm::dyn_cast<Instruction>(value);
      if (!instruction || !loop_.contains(instruction)) return 0.0;
      return static_cast<double>(frequencies.getBlockFreq(instruction->getParent()).getFrequency());
    };
    double saving = 0;
    llvm::SmallPtrSet<const Value*, 4> inputs;
    for (Instruction* mask : masks_) {
      saving += often(mask) * (Packs(mask) ? kPack : -kOperation);
      for (Value* operand : mask->operands()) {
        if (operand->getType() == bits_ && !Has(operand) && inputs.insert(operand).second)
          saving -= often(operand) * kUnpack;
      }
      const bool needs_bits = NeedsBits(*mask);
      if (needs_bits) saving -= often(mask) * kPack;
      for (Value* user : mask->users()) {
        if (Unpacks(user)) saving += often(user) * kUnpack;
        if (Compares(user) && !needs_bits && llvm::cast<Instruction>(user)->getOperand(0) == mask)
          saving -= often(user) * kOperation;
      }
    }
    return saving > 0;
  }

  void Widen() {
    for (Instruction* mask : masks_) {
      if (llvm::isa<llvm::PHINode>(mask))
        vectors_[mask] = llvm::PHINode::Create(booleans_, 2, "", mask->getIterator());
    }
    for (Instruction* mask : masks_) {
      Value* vector = VectorOf(mask);
      if (auto* phi = llvm::dyn_cast<llvm::PHINode>(mask)) {
        for (auto [value, block] : llvm::zip(phi->incoming_values(), phi->blocks()))
          llvm::cast<llvm::PHINode>(vector)->addIncoming(VectorOf(value), block);
      }
    }
    for (Instruction* mask : masks_) RedirectUsers(*mask);
    for (Instruction* mask : masks_) mask->dropAllReferences();
    for (Instruction* mask : masks_) mask->eraseFromParent();
  }

 private:
  [[nodiscard]] bool HasVectorForm(const Instruction& instruction) const {
    return instruction.getType() == bits_ &&
           (Packs(&instruction) || instruction.isBitwiseLogicOp() ||
            llvm::isa<llvm::PHINode, llvm::SelectInst>(instruction));
  }

  [[nodiscard]] bool Has(Value* value) const {
    return masks_.contains(llvm::dyn_cast<Instruction>(value));
  }

  // Whether `value` tests one of the masks for equality with another, or with a constant.
  [[nodiscard]] bool Compares(Value* value) const {
    const auto* compare = llvm::dyn_cast<llvm::ICmpInst>(value);
    return compare && compare->isEquality() && llvm::all_of(compare->operands(), [&](Value* side) {
             return Has(side) || llvm::isa<llvm::Constant>(side);
           });
  }

  [[nodiscard]] bool NeedsBits(Instruction& mask) const {
    return llvm::any_of(
        mask.users(), [&](Value* user) { return !Has(user) && !Unpacks(user) && !Compares(user); });
  }

  Value* VectorOf(Value* mask) {
    if (Value* known = vectors_.lookup(mask)) return known;
    auto* instruction = llvm::dyn_cast<Instruction>(mask);
    Value* vector = nullptr;
    if (!Has(mask)) {
      llvm::IRBuilder<> builder(instruction && loop_.contains(instruction)
                                    ? &**instruction->getInsertionPointAfterDef()
                                    : loop_.getLoopPreheader()->getTerminator());
      vector = builder.CreateBitCast(mask, booleans_);
    } else if (Packs(mask)) {
      vector = instruction->getOperand(0);
    } else {
      Instruction* copy = instruction->clone();
      copy->mutateType(booleans_);
      for (llvm::Use& operand : copy->operands()) {
        if (operand->getType() == bits_) operand.set(VectorOf(operand));
      }
      vector = llvm::IRBuilder<>(instruction).Insert(copy);
    }
    return vectors_[mask] = vector;
  }

  void RedirectUsers(Instruction& mask) {
    Value* vector = vectors_.at(&mask);
    llvm::IRBuilder<> builder(&**mask.getInsertionPointAfterDef());
    Value* bits = NeedsBits(mask) ? builder.CreateBitCast(vector, bits_) : nullptr;
    for (llvm::User* each : llvm::SmallSetVector<llvm::User*, 4>(llvm::from_range, mask.users())) {
      auto* user = llvm::cast<Instruction>(each);
      if (Has(user)) continue;
      builder.SetInsertPoint(user);
      if (Unpacks(user)) {
        user->replaceAllUsesWith(vector);
        user->eraseFromParent();
      } else if (Compares(user) && !(bits && llvm::isa<llvm::Constant>(user->getOperand(1)))) {
        Value* left = VectorOf(user->getOperand(0));
        user->setOperand(0, builder.CreateBitCast(
                                builder.CreateXor(left, VectorOf(user->getOperand(1))), bits_));
        user->setOperand(1, llvm::Constant::getNullValue(bits_));
      } else {
        user->replaceUsesOfWith(&mask, bits);
      }
    }
  }

  const llvm::Loop& loop_;
  llvm::IntegerType* bits_;
  llvm::Type* booleans_;
  llvm::SetVector<Instruction*> masks_;
  // A value here may itself be unpacked from one of the masks, and then gets replaced.
  llvm::DenseMap<const Value*, llvm::WeakTrackingVH> vectors_;
};

std::vector<MaskWeb> WebsOf(const llvm::Loop& loop, const llvm::LoopInfo& loops) {
  std::vector<MaskWeb> webs;
  llvm::DenseSet<const Instruction*> seen;
  for (llvm::BasicBlock* block : loop.blocks()) {
    if (loops.getLoopFor(block) != &loop) continue;
    for (Instruction& instruction : *block) {
      if (Packs(&instruction) && !seen.contains(&instruction))
        seen.insert_range(webs.emplace_back(loops, instruction).masks());
    }
  }
  return webs;
}

}  // namespace

bool KeepMasksInVectors(Lowering& lowering, llvm::Function& function) {
  if (!lowering.features().vector_masks ||
      llvm::none_of(llvm::instructions(function), [](auto& each) { return Unpacks(&each); }))
    return false;
  RunPasses(function, "loop-simplify,lcssa");
  const llvm::DominatorTree dominators(function);
  const llvm::LoopInfo loops(dominators);
  const llvm::BranchProbabilityInfo probabilities(function, loops);
  const llvm::BlockFrequencyInfo frequencies(function, probabilities, loops);
  bool any = false;
  for (const llvm::Loop* loop : llvm::reverse(loops.getLoopsInPreorder())) {
    for (MaskWeb& web : WebsOf(*loop, loops)) {
      if (!web.IsCheaperAsVectors(frequencies)) continue;
      web.Widen();
      any = true;
    }
  }
  return any;
}

}  // namespace tripod::cpu
