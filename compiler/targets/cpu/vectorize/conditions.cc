// Turns conditions into masks. A bounds check on the thread's index takes a few scalar instructions
// here, where comparing vectors of 64-bit integers would take dozens.

#include "compiler/targets/cpu/vectorize/conditions.h"

#include <llvm/IR/PatternMatch.h>

namespace tripod::cpu {
namespace {

using llvm::ICmpInst;
using llvm::Value;

// The columns c of a row for which `base + c` compares so with `bound`, in a 64-bit mask.
Value* CompareRow(LaneBuilder& builder, ICmpInst::Predicate predicate, Value* base, Value* bound,
                  bool may_wrap) {
  const unsigned lanes = builder.geometry().row_lanes;
  llvm::Type* type = base->getType();
  Value* all = builder.getInt64(llvm::maskTrailingOnes<uint64_t>(lanes));
  Value* one = builder.getInt64(1);
  // 1 << column, or `beyond` if the row has no such column.
  const auto bit = [&](Value* column, Value* beyond) {
    Value* inside = builder.CreateICmpULT(column, llvm::ConstantInt::get(type, lanes));
    return builder.CreateSelect(
        inside, builder.CreateShl(one, builder.CreateZExt(column, one->getType())), beyond);
  };
  const auto before = [&](Value* column) {
    return builder.CreateSub(bit(column, builder.CreateAdd(all, one)), one);
  };

  if (predicate == ICmpInst::ICMP_NE || ICmpInst::isGT(predicate) || ICmpInst::isGE(predicate)) {
    return builder.CreateXor(
        CompareRow(builder, ICmpInst::getInversePredicate(predicate), base, bound, may_wrap), all);
  }
  if (ICmpInst::isSigned(predicate)) {
    Value* sign = builder.getInt(llvm::APInt::getSignMask(type->getIntegerBitWidth()));
    base = builder.CreateXor(base, sign);
    bound = builder.CreateXor(bound, sign);
  }
  Value* end = builder.CreateSub(bound, base);
  Value* equal = bit(end, builder.getInt64(0));
  if (predicate == ICmpInst::ICMP_EQ) return equal;

  Value* less = nullptr;
  if (may_wrap) {
    // The columns form the interval [start, end), which may itself wrap around.
    Value* start = builder.CreateNeg(base);
    Value* between = builder.CreateXor(before(start), before(end));
    less = builder.CreateSelect(builder.CreateICmpULE(start, end), between,
                                builder.CreateXor(between, all));
  } else {
    less = before(builder.CreateBinaryIntrinsic(llvm::Intrinsic::usub_sat, bound, base));
  }
  return ICmpInst::isLE(predicate) ? builder.CreateOr(less, equal) : less;
}

Value* JoinRows(LaneBuilder& builder, llvm::function_ref<Value*(unsigned)> row_mask) {
  const WarpGeometry geometry = builder.geometry();
  Value* mask = builder.getInt64(0);
  for (unsigned row = 0; row < geometry.rows(); ++row) {
    Value* bits = builder.CreateFreeze(row_mask(row));
    mask = builder.CreateOr(builder.CreateShl(bits, uint64_t{row} * geometry.row_lanes), mask);
  }
  return builder.CreateTrunc(mask, builder.MaskType());
}

// Returns null unless one side counts up with the lane and the other is flat.
Value* CompareIndex(LaneBuilder& builder, const ICmpInst& compare) {
  constexpr unsigned kMostRows = 2;
  Value* index = compare.getOperand(0);
  Value* bound = compare.getOperand(1);
  ICmpInst::Predicate predicate = compare.getPredicate();
  if (builder.ShapeOf(index).IsFlat()) {
    std::swap(index, bound);
    predicate = ICmpInst::getSwappedPredicate(predicate);
  }
  const Shape shape = builder.ShapeOf(index);
  if (shape.stride != 1 || shape.wrap || !builder.ShapeOf(bound).IsFlat() ||
      !index->getType()->isIntegerTy() || builder.geometry().rows() > kMostRows) {
    return nullptr;
  }
  return JoinRows(builder, [&](unsigned row) {
    return CompareRow(builder, predicate, builder.Base(index, row), builder.Base(bound, row),
                      shape.ConfinedBits(builder.geometry()) == 0);
  });
}

// Returns null if `condition` is best left to the vector unit. Inactive lanes' bits mean nothing.
Value* ScalarMask(LaneBuilder& builder, Value* condition, int depth) {
  namespace pm = llvm::PatternMatch;
  if (builder.ShapeOf(condition).IsFlat()) return builder.RowsWhere(condition);
  if (const auto* compare = llvm::dyn_cast<ICmpInst>(condition))
    return CompareIndex(builder, *compare);

  Value* a = nullptr;
  Value* b = nullptr;
  if (depth == 0 || !pm::match(condition, pm::m_LogicalOp(pm::m_Value(a), pm::m_Value(b)))) {
    return nullptr;
  }
  Value* left = ScalarMask(builder, a, depth - 1);
  Value* right = ScalarMask(builder, b, depth - 1);
  if (!left && !right) return nullptr;
  if (!left) left = builder.VectorToMask(builder.Vector(a));
  if (!right) right = builder.VectorToMask(builder.Vector(b));
  return pm::match(condition, pm::m_LogicalAnd()) ? builder.CreateAnd(left, right)
                                                  : builder.CreateOr(left, right);
}

}  // namespace

Value* LanesWhere(LaneBuilder& builder, Value* condition) {
  constexpr int kDepth = 4;
  Value* lanes = ScalarMask(builder, condition, kDepth);
  if (!lanes) lanes = builder.VectorToMask(builder.Vector(condition));
  return builder.CreateAnd(lanes, builder.mask());
}

}  // namespace tripod::cpu
