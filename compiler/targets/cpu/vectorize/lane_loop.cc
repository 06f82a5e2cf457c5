// Runs an operation that has no vector form once for each active lane.

#include "compiler/targets/cpu/vectorize/lane_loop.h"

namespace tripod::cpu {
namespace {

using llvm::Type;
using llvm::Value;

// A widened value in memory, where a lane can be picked at run time.
class LaneArray {
 public:
  LaneArray(LaneBuilder& builder, Type* type) : builder_(builder), type_(type) {
    if (IsComposite(type)) {
      for (unsigned i = 0; i < MemberCount(type); ++i) {
        members_.emplace_back(builder, MemberType(type, i));
      }
      return;
    }
    // Vectors of odd-sized integers are packed, so their elements have no addresses.
    element_ = type->isIntegerTy() ? builder.getIntNTy(std::max<unsigned>(
                                         8, llvm::PowerOf2Ceil(type->getIntegerBitWidth())))
                                   : type;
    storage_ = builder.CreateVariable(builder.Widen(element_));
    builder.CreateLifetimeStart(storage_);
  }

  void StoreAll(Value* widened) const {
    for (auto [i, member] : llvm::enumerate(members_)) {
      member.StoreAll(builder_.CreateExtractValue(widened, i));
    }
    if (!storage_) return;
    builder_.CreateAlignedStore(builder_.CreateZExt(widened, builder_.Widen(element_)), storage_,
                                storage_->getAlign());
  }

  [[nodiscard]] Value* LoadAll() const {
    Type* widened = builder_.Widen(type_);
    if (!storage_) {
      return BuildComposite(builder_, widened, [&](unsigned i) { return members_[i].LoadAll(); });
    }
    return builder_.CreateTrunc(
        builder_.CreateAlignedLoad(builder_.Widen(element_), storage_, storage_->getAlign()),
        widened);
  }

  void Store(Value* lane, Value* scalar) const {
    for (auto [i, member] : llvm::enumerate(members_)) {
      member.Store(lane, ExtractMember(builder_, scalar, i));
    }
    if (storage_) builder_.CreateStore(builder_.CreateZExt(scalar, element_), Address(lane));
  }

  [[nodiscard]] Value* Load(Value* lane) const {
    if (!storage_) {
      return BuildComposite(builder_, type_, [&](unsigned i) { return members_[i].Load(lane); });
    }
    return builder_.CreateTrunc(builder_.CreateLoad(element_, Address(lane)), type_);
  }

  void Release() const {
    for (const LaneArray& member : members_) member.Release();
    if (storage_) builder_.CreateLifetimeEnd(storage_);
  }

 private:
  [[nodiscard]] Value* Address(Value* lane) const {
    return builder_.CreateGEP(element_, storage_, lane);
  }

  LaneBuilder& builder_;
  Type* type_;
  Type* element_ = nullptr;
  llvm::AllocaInst* storage_ = nullptr;
  std::vector<LaneArray> members_;
};

// Gives one lane's value of an operand. An address is worked out in the loop, from indices that are
// usually half its size.
class LaneOperand {
 public:
  LaneOperand(LaneBuilder& builder, Value* value, int depth) : builder_(builder), value_(value) {
    if (builder.ShapeOf(value).IsUniform()) return;
    if (depth > 0 && llvm::isa<llvm::GetElementPtrInst, llvm::SExtInst, llvm::ZExtInst>(value)) {
      for (Value* operand : llvm::cast<llvm::Instruction>(value)->operands()) {
        inputs_.emplace_back(builder, operand, depth - 1);
      }
      return;
    }
    array_.emplace(builder, value->getType()).StoreAll(builder.Vector(value));
  }

  [[nodiscard]] Value* Load(Value* lane) const {
    if (array_) return array_->Load(lane);
    if (inputs_.empty()) return builder_.Base(value_);
    ValueList operands;
    for (const LaneOperand& input : inputs_) operands.push_back(input.Load(lane));
    return builder_.Reissue(llvm::cast<llvm::Instruction>(*value_), operands, value_->getType());
  }

  void Release() const {
    for (const LaneOperand& input : inputs_) input.Release();
    if (array_) array_->Release();
  }

 private:
  LaneBuilder& builder_;
  Value* value_;
  std::optional<LaneArray> array_;
  std::vector<LaneOperand> inputs_;
};

}  // namespace

Value* ForEachLane(LaneBuilder& builder, llvm::ArrayRef<Value*> operands, Type* type,
                   llvm::function_ref<Value*(ValueList&, Value* lane)> operation) {
  constexpr int kAddressDepth = 3;
  std::vector<LaneOperand> inputs;
  for (Value* operand : operands) inputs.emplace_back(builder, operand, kAddressDepth);
  std::optional<LaneArray> results;
  if (!type->isVoidTy()) results.emplace(builder, type);

  llvm::BasicBlock* before = builder.GetInsertBlock();
  llvm::BasicBlock* loop = builder.CreateBlock("lane");
  builder.CreateBr(loop);
  builder.SetInsertPoint(loop);
  llvm::PHINode* left = builder.CreatePHI(builder.MaskType(), 2);
  left->addIncoming(builder.mask(), before);
  Value* lane = builder.CreateZExt(builder.FirstLane(left), builder.getInt64Ty());

  ValueList scalars;
  for (const LaneOperand& input : inputs) scalars.push_back(input.Load(lane));
  Value* result = operation(scalars, lane);
  if (results) results->Store(lane, result);

  Value* rest = builder.CreateAnd(left, builder.CreateAdd(left, builder.FullMask()));
  left->addIncoming(rest, builder.GetInsertBlock());
  llvm::BasicBlock* after = builder.CreateBlock("lanes.done");
  builder.CreateCondBr(builder.CreateIsNotNull(rest), loop, after);
  builder.SetInsertPoint(after);

  for (const LaneOperand& input : inputs) input.Release();
  if (!results) return nullptr;
  Value* widened = results->LoadAll();
  results->Release();
  return widened;
}

Value* RepeatForEachLane(LaneBuilder& builder, llvm::Instruction& instruction) {
  return ForEachLane(builder, ValueList(instruction.operands()), instruction.getType(),
                     [&](ValueList& scalars, Value* /*lane*/) {
                       return builder.Reissue(instruction, scalars, instruction.getType());
                     });
}

}  // namespace tripod::cpu
