// Reads small constant tables with permutes.

#include "compiler/targets/cpu/vectorize/table_lookup.h"

#include <llvm/ADT/MapVector.h>
#include <llvm/Analysis/ConstantFolding.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/Operator.h>
#include <llvm/IR/PatternMatch.h>

#include <optional>

#include "compiler/analysis/address.h"
#include "compiler/targets/cpu/arch/permute.h"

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

std::optional<Column> FindColumn(const llvm::LoadInst& load, uint64_t most_rows) {
  const llvm::DataLayout& layout = load.getDataLayout();
  auto [base, terms, offset] = Address(load.getPointerOperand(), layout);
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
      (last >= most_rows && (offset.uge(stride) || bytes / stride.getZExtValue() > most_rows))) {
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

std::optional<Column> FindSmallColumn(const llvm::LoadInst& load, const VectorFeatures& features) {
  const Permute& permute = features.permute;
  const unsigned bits = load.getType()->getScalarSizeInBits();
  if (permute.sources == 0 || !load.isSimple() ||
      (bits != 32 && (bits != 64 || !permute.has_64_bits)))
    return {};
  std::optional<Column> column = FindColumn(load, permute.most_rows);
  if (column && column->values.size() > permute.most_rows) return {};
  return column;
}

}  // namespace

bool IsTableLookup(const llvm::LoadInst& load, const VectorFeatures& features) {
  return FindSmallColumn(load, features).has_value();
}

Value* LookUpInRegisters(LaneBuilder& builder, llvm::LoadInst& load,
                         const VectorFeatures& features) {
  std::optional<Column> column = FindSmallColumn(load, features);
  if (!column || !builder.Chooses("table-lookups")) return nullptr;
  llvm::Type* word = builder.getIntNTy(load.getType()->getScalarSizeInBits());
  Value* table = builder.CreateBitCast(llvm::ConstantVector::get(column->values),
                                       LaneBuilder::Widen(word, column->values.size()));
  Value* indices = builder.CreateFreeze(
      builder.CreateZExtOrTrunc(builder.Vector(column->index), builder.Widen(word)));
  return builder.CreateBitCast(EmitPermute(builder, features, table, indices),
                               builder.Widen(load.getType()));
}

}  // namespace tripod::cpu
