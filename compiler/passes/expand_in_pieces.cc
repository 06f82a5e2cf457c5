// Spells out a copy or a fill of a known length.

#include "compiler/passes/expand_in_pieces.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>

namespace tripod {

void ExpandInPieces(llvm::MemIntrinsic& call, llvm::Align widest) {
  constexpr uint64_t kMostUnrolled = 16;
  const auto* transfer = llvm::dyn_cast<llvm::MemTransferInst>(&call);
  const uint64_t bytes = llvm::cast<llvm::ConstantInt>(call.getLength())->getZExtValue();
  const llvm::Align piece = llvm::commonAlignment(widest, bytes);

  llvm::IRBuilder<> builder(&call);
  llvm::IntegerType* type = builder.getIntNTy(8 * piece.value());
  const auto move_piece = [&](llvm::Value* index) {
    llvm::Value* value = nullptr;
    if (transfer) {
      value = builder.CreateAlignedLoad(type, builder.CreateGEP(type, transfer->getSource(), index),
                                        std::min(piece, transfer->getSourceAlign().valueOrOne()),
                                        call.isVolatile());
    } else {
      value = builder.CreateMul(
          builder.CreateZExt(llvm::cast<llvm::MemSetInst>(call).getValue(), type),
          builder.getInt(llvm::APInt::getSplat(type->getBitWidth(), llvm::APInt(8, 1))));
    }
    builder.CreateAlignedStore(value, builder.CreateGEP(type, call.getDest(), index),
                               std::min(piece, call.getDestAlign().valueOrOne()),
                               call.isVolatile());
  };
  const uint64_t count = bytes / piece.value();
  if (count <= kMostUnrolled) {
    for (uint64_t i = 0; i < count; ++i) move_piece(builder.getInt64(i));
    return;
  }
  const auto [body, index] =
      llvm::SplitBlockAndInsertSimpleForLoop(builder.getInt64(count), call.getIterator());
  builder.SetInsertPoint(body);
  move_piece(index);
}

}  // namespace tripod
