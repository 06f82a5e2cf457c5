// Fetches ahead where the processor would not foresee a warp's next addresses.

#include "compiler/targets/cpu/vectorize/prefetch.h"

#include <llvm/ADT/MapVector.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Operator.h>

#include <set>

#include "compiler/analysis/address.h"
#include "compiler/analysis/spaces.h"

namespace tripod::cpu {
namespace {

using llvm::Instruction;
using llvm::Value;

constexpr int64_t kCacheLine = 64;
constexpr uint64_t kWidestTile = 256;

enum class Cache : uint8_t { kSecond = 2, kFirst = 3 };  // As LLVM numbers their locality.

void Prefetch(LaneBuilder& builder, Value* address, int64_t bytes, Cache cache) {
  constexpr int64_t kMostBytes = 16 * kCacheLine;
  for (int64_t offset = 0; offset < std::min(bytes, kMostBytes); offset += kCacheLine) {
    builder.CreateIntrinsic(
        llvm::Intrinsic::prefetch, {address->getType()},
        {builder.CreatePtrAdd(address, builder.getInt64(offset)),
         /*write=*/builder.getInt32(0), builder.getInt32(std::to_underlying(cache)),
         /*data=*/builder.getInt32(1)});
  }
}

bool StartsAtTheThread(const LaneBuilder& builder, const llvm::Loop& loop) {
  return llvm::any_of(loop.getHeader()->phis(), [&](const llvm::PHINode& phi) {
    return builder.likely().Of(&phi).value_or(0) != 0;
  });
}

bool FollowsAccessToSameArray(const Instruction& access) {
  constexpr int kLongestSearch = 100;
  const auto array_of = [](const Instruction& each) -> const Value* {
    const Value* pointer = llvm::getLoadStorePointerOperand(&each);
    return pointer ? llvm::getUnderlyingObject(pointer) : nullptr;
  };
  const Instruction* earlier = access.getPrevNode();
  for (int i = 0; earlier && i < kLongestSearch; ++i, earlier = earlier->getPrevNode()) {
    if (array_of(*earlier) == array_of(access)) return true;
  }
  return false;
}

}  // namespace

// In `for (i = thread; i < n; i += threads)` a warp runs to its end before the next one starts, so
// it reads a few cache lines here and there. The step is taken to be the distance from the last
// iteration's address.
void PrefetchLaterIteration(LaneBuilder& builder, const llvm::Instruction& load, Value* address,
                            int64_t bytes) {
  constexpr int64_t kIterationsAhead = 4;
  const llvm::Loop* loop = builder.divergence().order().loops().getLoopFor(load.getParent());
  const Value* pointer = llvm::getLoadStorePointerOperand(&load);
  if (!loop || bytes <= 0 || !StartsAtTheThread(builder, *loop) || loop->isLoopInvariant(pointer) ||
      !SpacesOf(pointer).is_global || !builder.Chooses("prefetch")) {
    return;
  }
  llvm::AllocaInst* variable = builder.CreateVariable(builder.getInt64Ty());
  llvm::IRBuilder<>(variable->getNextNode()).CreateStore(builder.getInt64(0), variable);
  Value* now = builder.CreateFreeze(builder.CreatePtrToInt(address, builder.getInt64Ty()));
  Value* last = builder.CreateLoad(now->getType(), variable);
  builder.CreateStore(now, variable);
  builder.If(builder.CreateIsNotNull(last), [&] {
    Value* ahead = builder.CreatePtrAdd(
        address,
        builder.CreateMul(builder.CreateSub(now, last), builder.getInt64(kIterationsAhead)));
    Prefetch(builder, ahead, bytes, Cache::kFirst);
  });
}

// With three streams or more the processor has enough lines on their way by itself, unless the
// warps take turns. Of a stencil's reads along a row, the first stands for all.
llvm::DenseSet<const Instruction*> FindStreams(const LaneBuilder& builder, bool suspends) {
  constexpr uint64_t kWidestStep = 16384;
  constexpr size_t kMostStreams = 2;
  const BlockOrder& order = builder.divergence().order();
  llvm::DenseSet<const Instruction*> streams;
  for (const llvm::BasicBlock* block : order.blocks()) {
    if (order.loops().getLoopFor(block)) continue;
    std::set<std::pair<ExpandedAddress::Terms, int64_t>> seen;
    for (const Instruction& access : *block) {
      const Value* pointer = llvm::getLoadStorePointerOperand(&access);
      if (!pointer) continue;
      const uint64_t step = builder.analysis().BlockStride(access, builder.block_axis).value_or(0);
      if (step <= kWidestTile || step > kWidestStep) continue;
      const ExpandedAddress address(Address(pointer, access.getDataLayout()));
      const auto near = seen.upper_bound({address.terms(), address.offset() - (2 * kCacheLine)});
      if (near != seen.end() && near->first == address.terms() &&
          near->second < address.offset() + (2 * kCacheLine))
        continue;
      seen.emplace(address.terms(), address.offset());
      streams.insert(&access);
    }
  }
  if (!suspends && streams.size() > kMostStreams) streams.clear();
  return streams;
}

// A row of 16 x 16 blocks makes 16 streams in each array, which are too many for the processor.
// They often share one set of the first cache.
void PrefetchLaterBlock(LaneBuilder& builder, const Instruction& access,
                        llvm::ArrayRef<Value*> rows, int64_t bytes) {
  constexpr int64_t kBytesAhead = 512;
  constexpr uint64_t kStreamBytesAhead = 4096;
  if (builder.divergence().order().loops().getLoopFor(access.getParent())) return;
  const Value* pointer = llvm::getLoadStorePointerOperand(&access);
  // Clamped indices are a stencil's, whose many reads share their cache lines.
  if (builder.ShapeOf(pointer).varying && FollowsAccessToSameArray(access)) return;
  const uint64_t step = builder.analysis().BlockStride(access, builder.block_axis).value_or(0);
  const bool is_stream = builder.streams.contains(&access);
  if (step == 0 || (step > kWidestTile && !is_stream) ||
      !builder.Chooses(is_stream ? "prefetch-streams" : "prefetch"))
    return;
  Value* ahead = builder.getInt64(is_stream ? llvm::alignTo(kStreamBytesAhead, step) : kBytesAhead);
  for (Value* row : rows)
    Prefetch(builder, builder.CreatePtrAdd(row, ahead), bytes,
             is_stream ? Cache::kFirst : Cache::kSecond);
}

}  // namespace tripod::cpu
