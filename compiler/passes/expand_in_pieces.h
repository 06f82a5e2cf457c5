// Spells out a copy or a fill of a known length.

#ifndef TRIPOD_COMPILER_PASSES_EXPAND_IN_PIECES_H_
#define TRIPOD_COMPILER_PASSES_EXPAND_IN_PIECES_H_

#include <llvm/IR/IntrinsicInst.h>

namespace tripod {

// Inserts its loads and stores before `call`, which the caller removes. They are as wide as the
// length allows, up to `widest`. Many of them make a loop.
void ExpandInPieces(llvm::MemIntrinsic& call, llvm::Align widest);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_PASSES_EXPAND_IN_PIECES_H_
