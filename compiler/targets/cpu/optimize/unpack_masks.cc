// Turns a mask's bits into vectors, where blends take their masks in vector registers.
//
// LLVM 21 does that well only for a blend or an extension in the same block. For anything else,
// such as a masked load, it inserts the bits one by one.

#include "compiler/targets/cpu/optimize/unpack_masks.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>

namespace tripod::cpu {
namespace {

using llvm::Value;

bool CastsBooleans(const llvm::Type* booleans, const llvm::Type* bits) {
  return booleans->isVectorTy() && booleans->isIntOrIntVectorTy(1) && bits->isIntegerTy();
}

bool BlendsOrExtends(const llvm::Instruction& user) {
  return llvm::isa<llvm::SelectInst, llvm::SExtInst, llvm::ZExtInst>(user) &&
         !user.getType()->isIntOrIntVectorTy(1);
}

// Each lane takes the word that holds its bit, and tests it.
Value* TestBits(llvm::IRBuilder<>& builder, Value* mask) {
  constexpr unsigned kWord = 32;
  const unsigned lanes = mask->getType()->getIntegerBitWidth();
  const unsigned words = llvm::divideCeil(lanes, kWord);
  llvm::SmallVector<int> picks;
  llvm::SmallVector<uint32_t> own_bits;
  for (unsigned lane = 0; lane < lanes; ++lane) {
    picks.push_back(static_cast<int>(lane / kWord));
    own_bits.push_back(1U << lane % kWord);
  }
  mask = builder.CreateBitCast(builder.CreateZExt(mask, builder.getIntNTy(words * kWord)),
                               llvm::FixedVectorType::get(builder.getInt32Ty(), words));
  Value* bits = llvm::ConstantDataVector::get(builder.getContext(), own_bits);
  return builder.CreateICmpEQ(builder.CreateAnd(builder.CreateShuffleVector(mask, picks), bits),
                              bits);
}

}  // namespace

bool Packs(const Value* value) {
  const auto* cast = llvm::dyn_cast<llvm::BitCastInst>(value);
  return cast && CastsBooleans(cast->getSrcTy(), cast->getDestTy());
}

bool Unpacks(const Value* value) {
  const auto* cast = llvm::dyn_cast<llvm::BitCastInst>(value);
  return cast && CastsBooleans(cast->getDestTy(), cast->getSrcTy());
}

bool UnpackMasks(Lowering& lowering, llvm::Function& function) {
  if (!lowering.features().vector_masks) return false;
  bool any = false;
  for (llvm::Instruction* cast : llvm::to_vector(llvm::make_filter_range(
           llvm::make_pointer_range(llvm::instructions(function)), Unpacks))) {
    for (llvm::Use& use : llvm::make_early_inc_range(cast->uses())) {
      auto* user = llvm::cast<llvm::Instruction>(use.getUser());
      if (BlendsOrExtends(*user) && user->getParent() == cast->getParent()) continue;
      llvm::IRBuilder<> builder(llvm::isa<llvm::PHINode>(user) ? cast : user);
      use.set(BlendsOrExtends(*user) ? builder.Insert(cast->clone())
                                     : TestBits(builder, cast->getOperand(0)));
      any = true;
    }
  }
  return any;
}

}  // namespace tripod::cpu
