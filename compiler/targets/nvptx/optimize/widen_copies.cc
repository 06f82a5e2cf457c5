// Copies and fills long objects in words.

#include "compiler/targets/nvptx/optimize/widen_copies.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/Transforms/Utils/Local.h>

#include "compiler/passes/expand_in_pieces.h"

namespace tripod::nvptx {
namespace {

bool IsLong(const llvm::MemIntrinsic& call) {
  const auto* bytes = llvm::dyn_cast<llvm::ConstantInt>(call.getLength());
  return bytes && bytes->getZExtValue() >= 128 && !llvm::isa<llvm::MemMoveInst>(call);
}

}  // namespace

bool WidenCopies(llvm::Function& function) {
  std::vector<llvm::MemIntrinsic*> calls;
  for (llvm::Instruction& instruction : llvm::instructions(function)) {
    auto* call = llvm::dyn_cast<llvm::MemIntrinsic>(&instruction);
    if (call && IsLong(*call)) calls.push_back(call);
  }
  for (llvm::MemIntrinsic* call : calls) {
    llvm::Align widest(sizeof(uint64_t));
    const auto raise = [&](llvm::Value* pointer, llvm::MaybeAlign stated) {
      widest = std::min(
          widest, std::max(stated.valueOrOne(), llvm::getOrEnforceKnownAlignment(
                                                    pointer, widest, function.getDataLayout())));
      return widest;
    };
    call->setDestAlignment(raise(call->getDest(), call->getDestAlign()));
    if (auto* copy = llvm::dyn_cast<llvm::MemTransferInst>(call))
      copy->setSourceAlignment(raise(copy->getSource(), copy->getSourceAlign()));
    ExpandInPieces(*call, widest);
    call->eraseFromParent();
  }
  return !calls.empty();
}

}  // namespace tripod::nvptx
