// An IR builder that knows what stands for each value of the scalar function in a warp.

#include "compiler/targets/cpu/vectorize/lane_builder.h"

#include <llvm/Analysis/ConstantFolding.h>
#include <llvm/Analysis/VectorUtils.h>
#include <llvm/IR/MDBuilder.h>

namespace tripod::cpu {

using llvm::Type;
using llvm::Value;

bool IsComposite(const Type* type) { return type->isAggregateType() || type->isVectorTy(); }

unsigned MemberCount(const Type* type) {
  if (type->isStructTy()) return type->getStructNumElements();
  if (type->isArrayTy()) return type->getArrayNumElements();
  return llvm::cast<llvm::FixedVectorType>(type)->getNumElements();
}

Type* MemberType(Type* type, unsigned index) {
  return type->getContainedType(type->isStructTy() ? index : 0);
}

Value* ExtractMember(llvm::IRBuilderBase& builder, Value* whole, unsigned index) {
  return whole->getType()->isVectorTy() ? builder.CreateExtractElement(whole, index)
                                        : builder.CreateExtractValue(whole, index);
}

Value* BuildComposite(llvm::IRBuilderBase& builder, Type* type,
                      llvm::function_ref<Value*(unsigned)> member) {
  Value* whole = llvm::PoisonValue::get(type);
  for (unsigned i = 0; i < MemberCount(type); ++i) {
    Value* part = member(i);
    whole = type->isVectorTy() ? builder.CreateInsertElement(whole, part, i)
                               : builder.CreateInsertValue(whole, part, i);
  }
  return whole;
}

LaneBuilder::LaneBuilder(llvm::Function& output, Pipeline& pipeline, const LaneAnalysis& analysis)
    : IRBuilder(output.getContext()),
      output_(output),
      pipeline_(pipeline),
      analysis_(analysis),
      divergence_(analysis.divergence()),
      geometry_(analysis.geometry()) {
  SetInsertPoint(CreateBlock("entry"));
}

Type* LaneBuilder::Widen(Type* type, unsigned lanes) {
  if (type->isVoidTy()) return type;
  if (!IsComposite(type)) return llvm::FixedVectorType::get(type, lanes);
  llvm::SmallVector<Type*> members;
  for (unsigned i = 0; i < MemberCount(type); ++i) {
    members.push_back(Widen(MemberType(type, i), lanes));
  }
  return llvm::StructType::get(type->getContext(), members);
}

bool LaneBuilder::IsDefined(const Value* value) const {
  return !llvm::isa<llvm::Instruction>(value) || parts_.contains(value);
}

ValueList LaneBuilder::Parts(Value* value) const {
  return llvm::isa<llvm::Instruction, llvm::Argument>(value) ? parts_.at(value) : ValueList{value};
}

Value* LaneBuilder::Base(Value* value, unsigned row) const {
  return Parts(value)[ShapeOf(value).per_row ? row : 0];
}

Value* LaneBuilder::Splat(Value* scalar, unsigned count) {
  if (!IsComposite(scalar->getType())) return CreateVectorSplat(count, scalar);
  return BuildComposite(*this, Widen(scalar->getType(), count),
                        [&](unsigned i) { return Splat(ExtractMember(*this, scalar, i), count); });
}

// base + stride * column, with no correction for wrapping.
Value* LaneBuilder::FollowFormula(Value* value) {
  const Shape shape = ShapeOf(value);
  // LLVM would join rows of booleans one bit at a time.
  if (shape.per_row && shape.stride == 0 && value->getType()->isIntegerTy(1))
    return MaskToVector(RowsWhere(value));
  ValueList rows;
  for (Value* base : Parts(value)) {
    rows.push_back(Splat(base, shape.per_row ? geometry_.row_lanes : geometry_.lanes));
  }
  Value* bases = shape.per_row ? llvm::concatenateVectors(*this, rows) : rows.front();
  if (shape.stride == 0) return bases;

  const bool is_pointer = value->getType()->isPointerTy();
  Type* step_type = is_pointer ? getInt64Ty() : value->getType();
  llvm::SmallVector<llvm::Constant*> steps;
  for (uint64_t lane = 0; lane < geometry_.lanes; ++lane) {
    const llvm::APInt step(64, shape.stride * (lane % geometry_.row_lanes));
    steps.push_back(getInt(step.trunc(step_type->getIntegerBitWidth())));
  }
  Value* offsets = llvm::ConstantVector::get(steps);
  if (!is_pointer) return CreateAdd(bases, offsets);
  return CreatePtrAdd(shape.per_row ? bases : Base(value), offsets);
}

Value* LaneBuilder::WrapError(const llvm::CastInst& extension) {
  Value* exact = CreateCast(extension.getOpcode(), Vector(extension.getOperand(0)),
                            Widen(extension.getType()));
  return CreateSub(exact, FollowFormula(const_cast<llvm::CastInst*>(&extension)));
}

Value* LaneBuilder::Vector(Value* value) {
  const Shape shape = ShapeOf(value);
  if (shape.varying) return Parts(value).front();
  if (shape.wrap == value) {
    return CreateCast(shape.wrap->getOpcode(), Vector(shape.wrap->getOperand(0)),
                      Widen(value->getType()));
  }
  Value* vector = FollowFormula(value);
  if (!shape.wrap) return vector;
  Value* error = WrapError(*shape.wrap);
  const llvm::APInt scale(64, shape.wrap_scale);
  error =
      CreateMul(error, llvm::ConstantInt::get(
                           error->getType(), scale.trunc(error->getType()->getScalarSizeInBits())));
  return value->getType()->isPointerTy() ? CreatePtrAdd(vector, error) : CreateAdd(vector, error);
}

Value* LaneBuilder::ScalarOrVector(Value* value) {
  return ShapeOf(value).IsUniform() ? Base(value) : Vector(value);
}

Value* LaneBuilder::DoesNotWrap(const llvm::CastInst& extension) {
  Value* narrow = extension.getOperand(0);
  const unsigned bits = narrow->getType()->getIntegerBitWidth();
  const int64_t span = ShapeOf(narrow).stride * (geometry_.row_lanes - 1);
  // As unsigned numbers once `bias` is added, the bases of rows that fit start from zero.
  const int64_t bias = (divergence_.ExtendsSign(extension) ? int64_t{1} << (bits - 1) : 0) +
                       std::min<int64_t>(span, 0);
  const auto constant = [&](int64_t value) { return getInt(llvm::APInt(64, value).trunc(bits)); };
  Value* fits = getTrue();
  for (Value* base : Parts(narrow)) {
    fits =
        CreateAnd(CreateICmpULT(CreateAdd(base, constant(bias)), constant(-std::abs(span))), fits);
  }
  return CreateFreeze(fits);
}

llvm::IntegerType* LaneBuilder::MaskType() const {
  return llvm::IntegerType::get(output_.getContext(), geometry_.lanes);
}

llvm::Constant* LaneBuilder::FullMask() const {
  return llvm::Constant::getAllOnesValue(MaskType());
}

Value* LaneBuilder::RowMask(unsigned row) {
  return CreateTrunc(CreateLShr(mask_, uint64_t{row} * geometry_.row_lanes),
                     getIntNTy(geometry_.row_lanes));
}

Value* LaneBuilder::RowsWhere(Value* condition) {
  Value* none = llvm::Constant::getNullValue(MaskType());
  Value* mask = none;
  for (unsigned row = 0; row < geometry_.rows(); ++row) {
    const unsigned first = row * geometry_.row_lanes;
    Value* all =
        getInt(llvm::APInt::getBitsSet(geometry_.lanes, first, first + geometry_.row_lanes));
    mask = CreateOr(CreateSelect(CreateFreeze(Base(condition, row)), all, none), mask);
  }
  return mask;
}

Value* LaneBuilder::MaskToVector(Value* mask) {
  Type* type = Widen(getInt1Ty(), mask->getType()->getIntegerBitWidth());
  const auto* constant = llvm::dyn_cast<llvm::Constant>(mask);
  if (constant && constant->isAllOnesValue()) return llvm::Constant::getAllOnesValue(type);
  return CreateBitCast(mask, type);
}

// Inactive lanes may hold poison, which must not spread to the whole mask.
Value* LaneBuilder::VectorToMask(Value* booleans) {
  return CreateBitCast(CreateFreeze(booleans), MaskType());
}

Value* LaneBuilder::FirstLane(Value* mask) {
  if (mask == FullMask()) return llvm::ConstantInt::get(MaskType(), 0);
  return CreateBinaryIntrinsic(llvm::Intrinsic::cttz, mask, getTrue());
}

Value* LaneBuilder::Blend(Value* mask, Value* chosen, Value* other) {
  if (!chosen->getType()->isStructTy()) return CreateSelect(MaskToVector(mask), chosen, other);
  return BuildComposite(*this, chosen->getType(), [&](unsigned i) {
    Value* member = CreateExtractValue(chosen, i);
    return Blend(mask, member, CreateExtractValue(other, i));
  });
}

Value* LaneBuilder::Reissue(const llvm::Instruction& original, llvm::ArrayRef<Value*> operands,
                            Type* type) {
  llvm::Instruction* copy = original.clone();
  for (auto [index, operand] : llvm::enumerate(operands)) copy->setOperand(index, operand);
  copy->mutateType(type);
  if (!ShapeOf(&original).IsUniform()) {
    if (!llvm::isa<llvm::FPMathOperator>(copy)) copy->dropPoisonGeneratingAnnotations();
    copy->dropUBImplyingAttrsAndMetadata();
  }
  Insert(copy);
  llvm::Constant* folded = copy->mayReadOrWriteMemory()
                               ? nullptr
                               : llvm::ConstantFoldInstruction(copy, output_.getDataLayout());
  if (!folded) return copy;
  copy->eraseFromParent();
  return folded;
}

Value* LaneBuilder::IfElse(Value* condition, unsigned odds, llvm::function_ref<Value*()> then,
                           llvm::function_ref<Value*()> otherwise) {
  llvm::BasicBlock* first = CreateBlock("then");
  llvm::BasicBlock* second = CreateBlock("otherwise");
  llvm::BasicBlock* done = CreateBlock("joined");
  CreateCondBr(condition, first, second,
               llvm::MDBuilder(getContext()).createBranchWeights(odds, 1));
  SetInsertPoint(first);
  Value* value = then();
  first = CreateBr(done)->getParent();
  SetInsertPoint(second);
  Value* other = otherwise();
  second = CreateBr(done)->getParent();
  SetInsertPoint(done);
  if (!value) return nullptr;
  llvm::PHINode* joined = CreatePHI(value->getType(), 2);
  joined->addIncoming(value, first);
  joined->addIncoming(other, second);
  return joined;
}

void LaneBuilder::If(Value* condition, llvm::function_ref<void()> then) {
  llvm::BasicBlock* body = CreateBlock("then");
  llvm::BasicBlock* done = CreateBlock("joined");
  CreateCondBr(condition, body, done);
  SetInsertPoint(body);
  then();
  CreateBr(done);
  SetInsertPoint(done);
}

llvm::AllocaInst* LaneBuilder::CreateVariable(Type* type) {
  // A vector's own alignment is its size, which would waste the stack.
  constexpr llvm::Align kCacheLine = llvm::Align::Constant<64>();
  llvm::BasicBlock& entry = output_.getEntryBlock();
  llvm::AllocaInst* variable = IRBuilder<>(&entry, entry.begin()).CreateAlloca(type);
  variable->setAlignment(std::min(variable->getAlign(), kCacheLine));
  return variable;
}

llvm::BasicBlock* LaneBuilder::CreateBlock(const llvm::Twine& name) {
  return llvm::BasicBlock::Create(output_.getContext(), name, &output_);
}

}  // namespace tripod::cpu
