// Reads small constant tables with permutes. One permute picks from two of AVX-512's registers of
// the column, or one of AVX2's, and the index's higher bits choose among the results.

#include "compiler/targets/cpu/vectorize/table_lookup.h"

#include <optional>

#include <llvm/ADT/MapVector.h>
#include <llvm/Analysis/ConstantFolding.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/Analysis/VectorUtils.h>
#include <llvm/IR/IntrinsicsX86.h>
#include <llvm/IR/Operator.h>
#include <llvm/IR/PatternMatch.h>

namespace tripod::cpu {
namespace {

using llvm::Value;

struct Column {
  Value* index;
  llvm::SmallVector<llvm::Constant*> values;
};

// InstCombine may have turned an index into a byte offset. This takes that scaling off again.
void Unscale(Value*& index, llvm::APInt& stride) {
  namespace pm = llvm::PatternMatch;
  Value* inner = nullptr;
  uint64_t amount = 0;
  if (pm::match(index, pm::m_NUWShl(pm::m_Value(inner), pm::m_ConstantInt(amount)))) {
    stride <<= amount;
  } else if (pm::match(index, pm::m_NUWMul(pm::m_Value(inner), pm::m_ConstantInt(amount)))) {
    stride *= amount;
  } else if (!pm::match(index, pm::m_ZExt(pm::m_Value(inner)))) {
    return;
  }
  index = inner;
  Unscale(index, stride);
}

std::optional<Column> FindColumn(const llvm::LoadInst& load) {
  constexpr uint64_t kMostRows = 96;
  const llvm::DataLayout& layout = load.getDataLayout();
  llvm::SmallMapVector<Value*, llvm::APInt, 4> terms;
  llvm::APInt offset(64, 0);
  Value* base = load.getOperand(0);
  while (auto* step = llvm::dyn_cast<llvm::GEPOperator>(base)) {
    if (!step->collectOffset(layout, 64, terms, offset)) return {};
    base = step->getPointerOperand();
  }
  auto* table = llvm::dyn_cast<llvm::GlobalVariable>(base);
  if (!table || !table->isConstant() || !table->hasDefinitiveInitializer() || terms.size() != 1)
    return {};

  // Without a bound on the index, only an offset inside the first row shows that it counts from
  // zero.
  auto [index, stride] = terms.front();
  Unscale(index, stride);
  const uint64_t bytes = layout.getTypeAllocSize(table->getValueType());
  const uint64_t last =
      llvm::computeConstantRange(index, /*ForSigned=*/false).getUnsignedMax().getLimitedValue();
  if (!stride.isStrictlyPositive() || offset.isNegative() ||
      (last >= kMostRows && (offset.uge(stride) || bytes / stride.getZExtValue() > kMostRows))) {
    return {};
  }
  Column column = {.index = index};
  for (; offset.getZExtValue() + layout.getTypeStoreSize(load.getType()) <= bytes &&
         column.values.size() <= last;
       offset += stride) {
    column.values.push_back(
        llvm::ConstantFoldLoadFromConst(table->getInitializer(), load.getType(), offset, layout));
    if (!llvm::isa_and_nonnull<llvm::ConstantData>(column.values.back())) return {};
  }
  if (column.values.empty()) return {};
  return column;
}

// Picks from `values`, whose number is a power of two. `used` of them matter.
Value* Pick(LaneBuilder& builder, llvm::ArrayRef<llvm::Constant*> values, size_t used,
            Value* indices) {
  const unsigned width = MemberCount(indices->getType());
  const size_t half = values.size() / 2;
  const auto side = [&](size_t start) {
    return builder.CreateBitCast(llvm::ConstantVector::get(values.slice(start, width)),
                                 indices->getType());
  };
  if (values.size() == width)
    return builder.CreateIntrinsic(llvm::Intrinsic::x86_avx2_permd, {side(0), indices});
  if (half == width && indices->getType()->getPrimitiveSizeInBits() == 512) {
    return builder.CreateIntrinsic(width == 16 ? llvm::Intrinsic::x86_avx512_vpermi2var_d_512
                                               : llvm::Intrinsic::x86_avx512_vpermi2var_q_512,
                                   {side(0), indices, side(width)});
  }
  Value* low = Pick(builder, values.take_front(half), used, indices);
  if (used <= half) return low;
  Value* high = Pick(builder, values.drop_front(half), used - half, indices);
  return builder.CreateSelect(builder.CreateIsNull(builder.CreateAnd(indices, half)), low, high);
}

std::optional<Column> FindSmallColumn(const llvm::LoadInst& load, const VectorFeatures& features) {
  // With more, AVX2's permutes and blends cost more than a good gather.
  constexpr size_t kMostNarrowRows = 32;
  const bool wide = features.wide_permute;
  const unsigned bits = load.getType()->getScalarSizeInBits();
  if (!features.gather || !load.isSimple() || (bits != 32 && (bits != 64 || !wide))) return {};
  std::optional<Column> column = FindColumn(load);
  if (column && !wide && column->values.size() > kMostNarrowRows) return {};
  return column;
}

}  // namespace

bool IsTableLookup(const llvm::LoadInst& load, const VectorFeatures& features) {
  return FindSmallColumn(load, features).has_value();
}

Value* LookUpInRegisters(LaneBuilder& builder, llvm::LoadInst& load,
                         const VectorFeatures& features) {
  std::optional<Column> column = FindSmallColumn(load, features);
  if (!column) return nullptr;

  const bool wide = features.wide_permute;
  const unsigned bits = load.getType()->getScalarSizeInBits();
  const unsigned width = 8 * features.register_bytes / bits;
  const size_t used = column->values.size();
  column->values.resize(std::max<size_t>(llvm::PowerOf2Ceil(used), wide ? 2 * width : width),
                        column->values.back());
  Value* indices = builder.CreateFreeze(builder.CreateZExtOrTrunc(
      builder.Vector(column->index), builder.Widen(builder.getIntNTy(bits))));
  ValueList parts;
  const unsigned lanes = builder.geometry().lanes;
  for (unsigned lane = 0; lane < lanes; lane += width) {
    llvm::SmallVector<int> picks;
    for (unsigned i = 0; i < width; ++i) picks.push_back(static_cast<int>((lane + i) % lanes));
    parts.push_back(
        Pick(builder, column->values, used, builder.CreateShuffleVector(indices, picks)));
  }
  Value* found = parts.size() > 1 ? llvm::concatenateVectors(builder, parts)
                                  : builder.CreateShuffleVector(
                                        parts.front(), llvm::createSequentialMask(0, lanes, 0));
  return builder.CreateBitCast(found, builder.Widen(load.getType()));
}

}  // namespace tripod::cpu
