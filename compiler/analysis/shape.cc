// How a value differs from lane to lane, and how arithmetic changes that.

#include "compiler/analysis/shape.h"

#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/Instructions.h>
#include <llvm/Support/KnownBits.h>

#include <bit>

#include "compiler/analysis/address.h"

namespace tripod {
namespace {

using llvm::APInt;
using llvm::Instruction;
using llvm::Value;

constexpr unsigned kWidestBits = 64;

// Strides wrap as the values do, so their arithmetic is unsigned.
Shape Scale(Shape shape, uint64_t factor) {
  shape.stride = static_cast<int64_t>(shape.stride * factor);
  shape.wrap_scale = static_cast<int64_t>(shape.wrap_scale * factor);
  shape.alignment = std::min(kWidestBits, shape.alignment + std::countr_zero(factor));
  return shape;
}

Shape Add(const Shape& a, const Shape& b) {
  if (a.varying || b.varying || (a.wrap && b.wrap && a.wrap != b.wrap)) return Shape::Varying();
  return {.stride = static_cast<int64_t>(static_cast<uint64_t>(a.stride) + b.stride),
          .alignment = std::min(a.alignment, b.alignment),
          .wrap = a.wrap ? a.wrap : b.wrap,
          .wrap_scale = static_cast<int64_t>(static_cast<uint64_t>(a.wrap_scale) + b.wrap_scale)};
}

class Rules {
 public:
  Rules(const Instruction& instruction, WarpGeometry geometry,
        llvm::function_ref<Shape(const Value*)> shape_of)
      : instruction_(instruction), geometry_(geometry), shape_of_(shape_of) {}

  [[nodiscard]] Shape Apply() const {
    const Shape first = Operand(0);
    const APInt* constant = ConstantOperand();
    switch (instruction_.getOpcode()) {
      case Instruction::Add:
        return Add(first, Operand(1));
      case Instruction::Sub:
        return Add(first, Scale(Operand(1), -1));
      case Instruction::Mul:
        return constant ? Scale(first, constant->getZExtValue()) : Shape::Varying();
      case Instruction::Shl:
        return constant && constant->ult(constant->getBitWidth())
                   ? Scale(first, uint64_t{1} << constant->getZExtValue())
                   : Shape::Varying();
      case Instruction::GetElementPtr:
        return OfAddress();
      case Instruction::Trunc:
        return Truncate(first);
      case Instruction::PtrToInt:
      case Instruction::IntToPtr:
        return llvm::cast<llvm::CastInst>(instruction_).isNoopCast(instruction_.getDataLayout())
                   ? first
                   : Shape::Varying();
      case Instruction::Freeze:
        return first;
      case Instruction::Select:
        return Merge(Operand(1), Operand(2));
      case Instruction::Xor:
        if (constant && constant->isAllOnes()) return Add(Scale(first, -1), Operand(1));
        [[fallthrough]];
      default:
        return OnConfined(first, constant);
    }
  }

 private:
  [[nodiscard]] Shape Of(const Value* value) const {
    Shape shape = shape_of_(value);
    if (shape.IsFlat() && value->getType()->isIntegerTy()) {
      shape.alignment =
          llvm::computeKnownBits(value, instruction_.getDataLayout()).countMinTrailingZeros();
    }
    return shape;
  }

  [[nodiscard]] Shape Operand(unsigned index) const { return Of(instruction_.getOperand(index)); }

  [[nodiscard]] const APInt* ConstantOperand() const {
    if (instruction_.getNumOperands() != 2) return nullptr;
    const auto* constant = llvm::dyn_cast<llvm::ConstantInt>(instruction_.getOperand(1));
    return constant ? &constant->getValue() : nullptr;
  }

  [[nodiscard]] Shape OfAddress() const {
    const Address address = Address::OfStep(instruction_);
    if (address.base == &instruction_) return Shape::Varying();
    Shape shape = Operand(0);
    for (const auto& [index, scale] : address.terms) {
      const Shape term = shape_of_(index);
      if (!term.IsFlat() && !index->getType()->isIntegerTy(kWidestBits)) return Shape::Varying();
      shape = Add(shape, Scale(term, scale.getZExtValue()));
    }
    shape.alignment = 0;
    return shape;
  }

  // An extension's error lies wholly above its source's bits.
  [[nodiscard]] Shape Truncate(const Shape& shape) const {
    if (shape.wrap && instruction_.getType()->getIntegerBitWidth() >
                          shape.wrap->getSrcTy()->getIntegerBitWidth()) {
      return Shape::Varying();
    }
    return {.stride = shape.stride, .alignment = shape.alignment};
  }

  // Operations that treat the low bits, where a row's lanes differ, apart from the rest.
  [[nodiscard]] Shape OnConfined(const Shape& value, const APInt* constant) const {
    const unsigned bits = value.ConfinedBits(geometry_);
    if (bits == 0 || instruction_.getNumOperands() != 2 || !Operand(1).IsFlat() ||
        bits >= instruction_.getOperand(0)->getType()->getScalarSizeInBits()) {
      return Shape::Varying();
    }
    const Shape flat;
    const bool low_zeros = Operand(1).alignment >= bits;
    const bool low_ones = constant && constant->countr_one() >= bits;
    const Shape kept = {.stride = value.stride, .alignment = bits};
    switch (instruction_.getOpcode()) {
      case Instruction::And:
        if (low_zeros) return flat;
        return low_ones ? value : Shape::Varying();
      case Instruction::Or:
      case Instruction::Xor:
        return low_zeros ? kept : Shape::Varying();
      case Instruction::UDiv:
        return low_zeros && constant ? flat : Shape::Varying();
      case Instruction::URem:
        return low_zeros && constant ? kept : Shape::Varying();
      case Instruction::LShr:
      case Instruction::AShr:
        return constant && constant->uge(bits) ? flat : Shape::Varying();
      case Instruction::ICmp: {
        const llvm::CmpInst::Predicate predicate =
            llvm::cast<llvm::ICmpInst>(instruction_).getPredicate();
        if (llvm::ICmpInst::isEquality(predicate)) return Shape::Varying();
        const bool splits_below =
            llvm::ICmpInst::isLT(predicate) || llvm::ICmpInst::isGE(predicate);
        return (splits_below ? low_zeros : low_ones) ? flat : Shape::Varying();
      }
      default:
        return Shape::Varying();
    }
  }

  const Instruction& instruction_;
  WarpGeometry geometry_;
  llvm::function_ref<Shape(const Value*)> shape_of_;
};

}  // namespace

unsigned Shape::ConfinedBits(WarpGeometry geometry) const {
  if (varying || wrap || stride <= 0 || stride > INT32_MAX) return 0;
  const unsigned bits = std::bit_width(static_cast<uint64_t>(stride) * (geometry.row_lanes - 1));
  return bits <= alignment ? bits : 0;
}

Shape Merge(const Shape& a, const Shape& b) {
  if (a.varying || b.varying || a.stride != b.stride || a.wrap != b.wrap ||
      a.wrap_scale != b.wrap_scale) {
    return Shape::Varying();
  }
  Shape merged = a;
  merged.per_row |= b.per_row;
  merged.alignment = std::min(a.alignment, b.alignment);
  return merged;
}

Shape StridedShape(const Instruction& instruction, WarpGeometry geometry,
                   llvm::function_ref<Shape(const Value*)> shape_of) {
  Shape shape = Rules(instruction, geometry, shape_of).Apply();
  const unsigned bits = instruction.getDataLayout().getTypeSizeInBits(instruction.getType());
  if (shape.varying || bits > kWidestBits) return Shape::Varying();

  shape.stride = llvm::SignExtend64(shape.stride, bits);
  if (shape.wrap_scale == 0) shape.wrap = nullptr;
  if (shape.stride == 0 ? shape.wrap != nullptr : bits < 8) return Shape::Varying();
  shape.alignment = shape.stride == 0 ? 0 : std::min(shape.alignment, bits);
  shape.per_row = llvm::any_of(instruction.operands(),
                               [&](const Value* operand) { return shape_of(operand).per_row; });
  return shape;
}

}  // namespace tripod
