// Makes a word that is put together from two narrow floats a vector of them.

#include "compiler/targets/nvptx/optimize/pair_halves.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/PatternMatch.h>
#include <llvm/Transforms/Utils/Local.h>

namespace tripod::nvptx {

bool PairHalves(llvm::Function& function) {
  namespace pm = llvm::PatternMatch;
  const auto bits_of = [](llvm::Value*& half) {
    return pm::m_ZExt(pm::m_BitCast(pm::m_Value(half)));
  };
  llvm::SmallVector<llvm::WeakTrackingVH> replaced;
  for (llvm::Instruction& word : llvm::instructions(function)) {
    llvm::Value* low = nullptr;
    llvm::Value* high = nullptr;
    if (!word.getType()->isIntegerTy(32) ||
        !pm::match(&word,
                   pm::m_c_Or(bits_of(low), pm::m_Shl(bits_of(high), pm::m_SpecificInt(16)))) ||
        !low->getType()->is16bitFPTy() || low->getType() != high->getType())
      continue;
    llvm::IRBuilder<> builder(&word);
    llvm::Value* first = builder.CreateInsertElement(llvm::FixedVectorType::get(low->getType(), 2),
                                                     low, uint64_t{0});
    word.replaceAllUsesWith(
        builder.CreateBitCast(builder.CreateInsertElement(first, high, 1), word.getType()));
    replaced.emplace_back(&word);
  }
  const bool any = !replaced.empty();
  llvm::RecursivelyDeleteTriviallyDeadInstructions(replaced);
  return any;
}

}  // namespace tripod::nvptx
