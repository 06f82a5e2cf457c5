// One permute picks from a few registers, and the index's higher bits choose among the results.

#include "compiler/targets/cpu/arch/permute.h"

#include <llvm/Analysis/VectorUtils.h>
#include <llvm/IR/IRBuilder.h>

#include <algorithm>
#include <bit>

namespace tripod::cpu {
namespace {

using llvm::Value;

unsigned LengthOf(const Value* vector) {
  return llvm::cast<llvm::FixedVectorType>(vector->getType())->getNumElements();
}

// The last element fills what lies beyond the end.
Value* Slice(llvm::IRBuilderBase& builder, Value* vector, unsigned start, unsigned count) {
  llvm::SmallVector<int> picks;
  for (unsigned i = start; i < start + count; ++i)
    picks.push_back(static_cast<int>(std::min(i, LengthOf(vector) - 1)));
  return builder.CreateShuffleVector(vector, picks);
}

// Picks from `count` elements, which is a power of two, for one register of indices.
Value* Pick(llvm::IRBuilderBase& builder, const Permute& permute, Value* table, unsigned start,
            unsigned count, Value* indices) {
  const unsigned width = LengthOf(indices);
  if (count == permute.sources * width) {
    llvm::SmallVector<Value*> sources;
    for (unsigned i = 0; i < count; i += width)
      sources.push_back(Slice(builder, table, start + i, width));
    return permute.emit(builder, sources, indices);
  }
  const unsigned half = count / 2;
  Value* low = Pick(builder, permute, table, start, half, indices);
  if (LengthOf(table) <= start + half) return low;
  Value* high = Pick(builder, permute, table, start + half, half, indices);
  return builder.CreateSelect(builder.CreateIsNull(builder.CreateAnd(indices, half)), low, high);
}

}  // namespace

Value* EmitPermute(llvm::IRBuilderBase& builder, const VectorFeatures& features, Value* table,
                   Value* indices) {
  const unsigned width = 8 * features.register_bytes / table->getType()->getScalarSizeInBits();
  const unsigned count = std::max(std::bit_ceil(LengthOf(table)), features.permute.sources * width);
  llvm::SmallVector<Value*> parts;
  for (unsigned lane = 0; lane < LengthOf(indices); lane += width) {
    parts.push_back(
        Pick(builder, features.permute, table, 0, count, Slice(builder, indices, lane, width)));
  }
  return parts.size() > 1 ? llvm::concatenateVectors(builder, parts)
                          : Slice(builder, parts.front(), 0, LengthOf(indices));
}

}  // namespace tripod::cpu
