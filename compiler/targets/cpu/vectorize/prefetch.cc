// In `for (i = thread; i < n; i += threads)` a warp runs to its end before the next one starts, so
// it reads a few cache lines here and there, which the processor does not foresee. The step is
// taken to be the distance from the last round's address.

#include "compiler/targets/cpu/vectorize/prefetch.h"

#include <llvm/Analysis/ValueTracking.h>

namespace tripod::cpu {
namespace {

using llvm::Value;

bool StartsAtTheThread(const LaneBuilder& builder, const llvm::Loop& loop) {
  return llvm::any_of(loop.getHeader()->phis(), [&](const llvm::PHINode& phi) {
    return builder.likely().Of(&phi).value_or(0) != 0;
  });
}

}  // namespace

void PrefetchLaterRound(LaneBuilder& builder, const llvm::Instruction& load, Value* address,
                        int64_t bytes) {
  constexpr int64_t kRoundsAhead = 4;
  constexpr int64_t kCacheLine = 64;
  constexpr int64_t kMostBytes = 8 * kCacheLine;
  const llvm::Loop* loop = builder.divergence().order().loops().getLoopFor(load.getParent());
  const Value* pointer = llvm::getLoadStorePointerOperand(&load);
  if (!loop || bytes <= 0 || !StartsAtTheThread(builder, *loop) || loop->isLoopInvariant(pointer) ||
      MayBeShared(pointer) ||
      llvm::isa<llvm::AllocaInst>(llvm::getUnderlyingObject(pointer, /*MaxLookup=*/0))) {
    return;
  }
  llvm::AllocaInst* variable = builder.CreateVariable(builder.getInt64Ty());
  llvm::IRBuilder<>(variable->getNextNode()).CreateStore(builder.getInt64(0), variable);
  Value* now = builder.CreateFreeze(builder.CreatePtrToInt(address, builder.getInt64Ty()));
  Value* last = builder.CreateLoad(now->getType(), variable);
  builder.CreateStore(now, variable);
  builder.If(builder.CreateIsNotNull(last), [&] {
    Value* ahead = builder.CreatePtrAdd(
        address, builder.CreateMul(builder.CreateSub(now, last), builder.getInt64(kRoundsAhead)));
    for (int64_t offset = 0; offset < std::min(bytes, kMostBytes); offset += kCacheLine) {
      builder.CreateIntrinsic(llvm::Intrinsic::prefetch, {address->getType()},
                              {builder.CreatePtrAdd(ahead, builder.getInt64(offset)),
                               /*write=*/builder.getInt32(0), /*locality=*/builder.getInt32(3),
                               /*data=*/builder.getInt32(1)});
    }
  });
}

}  // namespace tripod::cpu
