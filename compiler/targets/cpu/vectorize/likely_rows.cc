// The check looks at the narrow index from which an address is made, since that takes fewer vectors
// and often serves several accesses.

#include "compiler/targets/cpu/vectorize/likely_rows.h"

namespace tripod::cpu {
namespace {

using llvm::Instruction;
using llvm::Value;

// The operand of `value` from which it follows by scaling and adding what is flat, or null.
Value* SourceOf(const LaneBuilder& builder, Value* value) {
  auto* instruction = llvm::dyn_cast<Instruction>(value);
  if (!instruction) return nullptr;
  const auto unflat = llvm::to_vector(llvm::make_filter_range(
      instruction->operand_values(), [&](Value* each) { return !builder.ShapeOf(each).IsFlat(); }));
  if (unflat.size() != 1 || !builder.likely().Of(unflat.front())) return nullptr;
  switch (instruction->getOpcode()) {
    case Instruction::Mul:
    case Instruction::Shl:
      if (!llvm::isa<llvm::ConstantInt>(instruction->getOperand(1))) return nullptr;
      [[fallthrough]];
    case Instruction::Add:
    case Instruction::Sub:
    case Instruction::SExt:
    case Instruction::ZExt:
      return unflat.front();
    case Instruction::GetElementPtr: {
      llvm::Type* type = unflat.front()->getType();
      return type->isPointerTy() || type->isIntegerTy(64) ? unflat.front() : nullptr;
    }
    default:
      return nullptr;
  }
}

}  // namespace

LikelyRows CheckLikelyRows(LaneBuilder& builder, Value* pointer) {
  // With one extension at most, a row whose ends are the right distance apart does not wrap around.
  ValueList chain = {pointer};
  bool extended = false;
  while (Value* source = SourceOf(builder, chain.back())) {
    if (llvm::isa<llvm::CastInst>(chain.back()) && std::exchange(extended, true)) break;
    chain.push_back(source);
  }
  const WarpGeometry geometry = builder.geometry();
  const int64_t step = *builder.likely().Of(chain.back());
  Value* lanes = builder.CreateFreeze(builder.Vector(chain.back()));
  const bool is_pointer = chain.back()->getType()->isPointerTy();
  const auto offset = [&](int64_t column) {
    const unsigned bits = is_pointer ? 64 : chain.back()->getType()->getIntegerBitWidth();
    return builder.getInt(llvm::APInt(64, step * column).sextOrTrunc(bits));
  };
  const auto add = [&](Value* a, Value* b) {
    return is_pointer ? builder.CreatePtrAdd(a, b) : builder.CreateAdd(a, b);
  };

  // A row is judged by its middle, since the lanes at its ends are often idle and clamped.
  const int64_t middle = geometry.row_lanes / 2;
  llvm::SmallVector<int> middles;
  llvm::SmallVector<llvm::Constant*> offsets;
  for (unsigned lane = 0; lane < geometry.lanes; ++lane) {
    const int64_t column = lane % geometry.row_lanes;
    middles.push_back(static_cast<int>(lane - column + middle));
    offsets.push_back(offset(column - middle));
  }
  Value* expected =
      add(builder.CreateShuffleVector(lanes, middles), llvm::ConstantVector::get(offsets));
  Value* astray = builder.VectorToMask(builder.CreateICmpNE(lanes, expected));
  LikelyRows rows = {.holds = builder.CreateIsNull(builder.CreateAnd(astray, builder.mask()))};

  const auto address = [&](Value* index, unsigned row) {
    for (size_t i = chain.size() - 1; i-- > 0;) {
      auto& link = llvm::cast<Instruction>(*chain[i]);
      ValueList operands;
      for (Value* operand : link.operands())
        operands.push_back(operand == chain[i + 1] ? index : builder.Base(operand, row));
      index = builder.Reissue(link, operands, link.getType());
    }
    return builder.CreateFreeze(index);
  };
  const int64_t last = geometry.row_lanes - 1;
  for (unsigned row = 0; row < geometry.rows(); ++row) {
    Value* first =
        add(builder.CreateExtractElement(lanes, middles[size_t{row} * geometry.row_lanes]),
            offset(-middle));
    rows.bases.push_back(address(first, row));
    if (!extended || step == 0) continue;
    Value* end = builder.CreatePtrAdd(rows.bases.back(),
                                      builder.getInt64(*builder.likely().Of(pointer) * last));
    rows.holds = builder.CreateAnd(
        rows.holds, builder.CreateICmpEQ(address(add(first, offset(last)), row), end));
  }
  return rows;
}

}  // namespace tripod::cpu
