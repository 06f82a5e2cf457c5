// The form in which every pass reads an address.

#include "compiler/analysis/address.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/Operator.h>

#include <optional>

namespace tripod {
namespace {

using llvm::Instruction;
using llvm::Value;
using Extension = ExpandedAddress::Extension;

bool Distributes(const Value* value, Extension extension) {
  const auto* operation = llvm::dyn_cast<llvm::OverflowingBinaryOperator>(value);
  if (!operation || extension == Extension::kNone) return operation != nullptr;
  return extension == Extension::kSign ? operation->hasNoSignedWrap()
                                       : operation->hasNoUnsignedWrap();
}

std::optional<uint64_t> ConstantOf(const Value* value, Extension extension) {
  const auto* constant = llvm::dyn_cast<llvm::ConstantInt>(value);
  if (!constant || constant->getBitWidth() > 64) return {};
  return extension == Extension::kZero ? constant->getZExtValue() : constant->getSExtValue();
}

}  // namespace

Address::Address(const Value* pointer, const llvm::DataLayout& layout,
                 llvm::function_ref<bool(const Value*)> is_base)
    : base(const_cast<Value*>(pointer)) {
  while (auto* step = llvm::dyn_cast<llvm::GEPOperator>(base)) {
    // AMD's shared and private addresses are narrower, and stay whole.
    if ((is_base && is_base(base)) || layout.getIndexTypeSizeInBits(base->getType()) != 64) break;
    step->collectOffset(layout, 64, terms, offset);
    base = step->getPointerOperand();
  }
}

Address Address::OfStep(const Instruction& step) {
  return {&step, step.getDataLayout(), [&](const Value* each) { return each != &step; }};
}

Value* Address::EmitOffset(llvm::IRBuilderBase& builder,
                           llvm::function_ref<Value*(Value*)> value_of) const {
  Value* sum = builder.getInt(offset);
  for (const auto& [index, scale] : terms) {
    Value* wide = builder.CreateSExtOrTrunc(value_of ? value_of(index) : index, sum->getType());
    sum = builder.CreateAdd(builder.CreateMul(wide, builder.getInt(scale)), sum);
  }
  return sum;
}

ExpandedAddress::ExpandedAddress(const Address& address) : offset_(address.offset.getZExtValue()) {
  constexpr int kDepth = 5;
  terms_[{address.base, Extension::kNone}] = 1;
  for (const auto& [index, scale] : address.terms) {
    const bool is_narrow = index->getType()->getIntegerBitWidth() < 64;
    Add(index, is_narrow ? Extension::kSign : Extension::kNone, scale.getZExtValue(), kDepth);
  }
}

void ExpandedAddress::Add(const Value* value, Extension extension, uint64_t scale, int depth) {
  if (const std::optional<uint64_t> constant = ConstantOf(value, extension)) {
    offset_ += *constant * scale;
    return;
  }
  const auto* operation = depth > 0 ? llvm::dyn_cast<Instruction>(value) : nullptr;
  if (llvm::isa_and_nonnull<llvm::SExtInst, llvm::ZExtInst>(operation) &&
      extension == Extension::kNone) {
    const bool is_signed = llvm::isa<llvm::SExtInst>(operation) || operation->hasNonNeg();
    return Add(operation->getOperand(0), is_signed ? Extension::kSign : Extension::kZero, scale,
               depth - 1);
  }
  if (operation && operation->isBinaryOp() && Distributes(operation, extension)) {
    const std::optional<uint64_t> constant = ConstantOf(operation->getOperand(1), extension);
    if (operation->getOpcode() == Instruction::Add) {
      for (const Value* operand : operation->operands()) Add(operand, extension, scale, depth - 1);
      return;
    }
    if (operation->getOpcode() == Instruction::Mul && constant)
      return Add(operation->getOperand(0), extension, scale * *constant, depth - 1);
    if (operation->getOpcode() == Instruction::Shl && constant && *constant < 64)
      return Add(operation->getOperand(0), extension, scale << *constant, depth - 1);
  }
  terms_[{value, extension}] += scale;
}

Value* PointerOf(const Instruction& access) {
  if (llvm::isa<llvm::AtomicRMWInst, llvm::AtomicCmpXchgInst>(access)) return access.getOperand(0);
  return const_cast<Value*>(llvm::getLoadStorePointerOperand(&access));
}

int64_t AccessBytes(const Instruction& access) {
  llvm::Type* type = llvm::isa<llvm::LoadInst, llvm::StoreInst>(access)
                         ? llvm::getLoadStoreType(&access)
                         : access.getOperand(1)->getType();
  return static_cast<int64_t>(access.getDataLayout().getTypeStoreSize(type));
}

}  // namespace tripod
