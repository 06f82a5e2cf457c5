// Tells the optimiser what a launch's shape implies.

#include "compiler/passes/bound_coordinates.h"

#include <llvm/IR/ConstantRange.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/InstrTypes.h>

#include "compiler/ir/conventions.h"

namespace tripod {
namespace {

void Bound(llvm::Module& module, const char* id, const char* size,
           const std::array<uint32_t, 3>& sizes, uint32_t most) {
  for (llvm::CallBase* call : CallsTo(module, id)) {
    const uint32_t known = sizes[DimensionOf(*call)];
    SetRange(call, 0, known != 0 ? known : most);
  }
  for (llvm::CallBase* call : CallsTo(module, size)) {
    const uint32_t known = sizes[DimensionOf(*call)];
    SetRange(call, known != 0 ? known : 1, (known != 0 ? known : most) + 1);
  }
}

}  // namespace

unsigned DimensionOf(const llvm::CallBase& call) {
  return llvm::cast<llvm::ConstantInt>(call.getArgOperand(0))->getLimitedValue(2);
}

void SetRange(llvm::CallBase* call, uint32_t low, uint32_t end) {
  if (end != low + 1)
    return call->addRangeRetAttr(llvm::ConstantRange(llvm::APInt(32, low), llvm::APInt(32, end)));
  call->replaceAllUsesWith(llvm::ConstantInt::get(call->getType(), low));
  call->eraseFromParent();
}

void BoundCoordinates(llvm::Module& module, const std::array<uint32_t, 3>& block,
                      const std::array<uint32_t, 3>& grid) {
  Bound(module, kThreadId, kBlockSize, block, kMaxBlockThreads);
  Bound(module, kBlockId, kGridSize, grid, INT32_MAX);
}

}  // namespace tripod
