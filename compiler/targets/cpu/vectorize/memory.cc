// Vectorises loads and stores. Inactive lanes touch no memory.

#include "compiler/targets/cpu/vectorize/memory.h"

#include <llvm/Analysis/VectorUtils.h>

#include "compiler/targets/cpu/vectorize/gathers.h"
#include "compiler/targets/cpu/vectorize/lane_loop.h"
#include "compiler/targets/cpu/vectorize/likely_rows.h"
#include "compiler/targets/cpu/vectorize/prefetch.h"
#include "compiler/targets/cpu/vectorize/table_lookup.h"

namespace tripod::cpu {
namespace {

using llvm::Instruction;
using llvm::Type;
using llvm::Value;

class Access {
 public:
  Access(LaneBuilder& builder, Instruction& access, const VectorFeatures& features)
      : builder_(builder),
        access_(access),
        features_(features),
        pointer_(llvm::getLoadStorePointerOperand(&access)),
        stored_(llvm::isa<llvm::StoreInst>(access) ? access.getOperand(0) : nullptr),
        type_(llvm::getLoadStoreType(&access)),
        bytes_(AccessBytes(access)),
        alignment_(llvm::commonAlignment(llvm::getLoadStoreAlignment(&access), bytes_)),
        shape_(builder.ShapeOf(pointer_)),
        geometry_(builder.geometry()) {
    if (!shape_.varying) bases_ = builder.Parts(pointer_);
  }

  ValueList Emit(Wrapping wrapping) {
    if (!builder_.ShapeOf(&access_).varying) return Scalars();
    if (!IsVectorizable(access_)) return {RepeatForEachLane(builder_, access_)};
    if (shape_.IsUniform()) return {StoreFromOneLane()};

    // Masked and gathering forms cannot be volatile, so the optimiser is fenced off.
    const auto fence = [&] {
      if (!access_.isVolatile()) return;
      builder_.CreateFence(llvm::AtomicOrdering::SequentiallyConsistent,
                           llvm::SyncScope::SingleThread);
    };
    fence();
    Value* loaded = Vectors(wrapping);
    fence();
    return {loaded};
  }

 private:
  Value* Vectors(Wrapping wrapping) {
    if (!stored_ && shape_.varying) {
      if (Value* found =
              LookUpInRegisters(builder_, llvm::cast<llvm::LoadInst>(access_), features_))
        return found;
    }
    if (shape_.varying) return Guessed();
    if ((shape_.wrap && wrapping == Wrapping::kSome) || !HasRowForm()) return Irregular();
    if (!shape_.wrap || wrapping == Wrapping::kNone) return ByRows();
    return ByRowsIf(builder_.DoesNotWrap(*shape_.wrap),
                    [&] { return RepeatForEachLane(builder_, access_); });
  }

  Value* Guessed() {
    constexpr unsigned kMostRows = 4;
    const std::optional<int64_t> stride = builder_.likely().Of(pointer_);
    shape_ = {.per_row = geometry_.rows() > 1, .stride = stride.value_or(0)};
    if (!stride || geometry_.rows() > kMostRows || !HasRowForm() ||
        std::abs(*stride) > kLongestStep * bytes_ || !builder_.Chooses("guess-strides")) {
      return Irregular();
    }
    return UnlessSparse([&] {
      const LikelyRows rows = CheckLikelyRows(builder_, pointer_);
      bases_ = rows.bases;
      return ByRowsIf(rows.holds, [&] { return Scattered(); });
    });
  }

  // Without the instruction, both sides of the test for a sparse mask would take the lanes in turn.
  Value* Irregular() {
    if (!CanGatherOrScatter(access_, features_)) return Scattered();
    return UnlessSparse([&] { return Scattered(); });
  }

  Value* ByRowsIf(Value* condition, llvm::function_ref<Value*()> otherwise) {
    return builder_.IfElse(condition, shape_.wrap ? 2000 : 8, [&] { return ByRows(); }, otherwise);
  }

  [[nodiscard]] Value* BaseOf(unsigned row) const { return bases_[shape_.per_row ? row : 0]; }

  // The address of a row's first lane, or of something harmless if the row has no active lane.
  Value* SafeAddress(unsigned row) {
    Value* address = BaseOf(row);
    if (builder_.IsFull() || !shape_.per_row) return address;
    llvm::AllocaInst* harmless = builder_.CreateVariable(type_);
    harmless->setAlignment(llvm::getLoadStoreAlignment(&access_));
    return builder_.CreateSelect(builder_.CreateIsNull(builder_.RowMask(row)), harmless, address);
  }

  // One access for the warp, or one load for each row.
  ValueList Scalars() {
    ValueList values;
    for (unsigned row = 0; row < (shape_.per_row ? geometry_.rows() : 1); ++row) {
      ValueList operands;
      if (stored_) operands.push_back(builder_.Base(stored_));
      operands.push_back(SafeAddress(row));
      values.push_back(builder_.Reissue(access_, operands, access_.getType()));
    }
    return values;
  }

  // When all lanes store to one place, any of them may win.
  Value* StoreFromOneLane() {
    Value* lane = builder_.FirstLane(builder_.mask());
    Value* value = builder_.CreateExtractElement(builder_.Vector(stored_), lane);
    builder_.Reissue(access_, {value, builder_.Base(pointer_)}, access_.getType());
    return nullptr;
  }

  // A store of every second element, say, is a shuffle and a long store under a mask.
  [[nodiscard]] bool IsInterleaved() const {
    return features_.scatter && shape_.stride % bytes_ == 0 && shape_.stride > bytes_ &&
           shape_.stride <= kLongestStep * bytes_;
  }

  [[nodiscard]] bool HasRowForm() const {
    if (shape_.stride == 0) return !stored_;
    if (!builder_.IsFull())
      return shape_.stride == bytes_ && bytes_ >= features_.smallest_masked_bytes;
    if (stored_) return std::abs(shape_.stride) == bytes_ || !features_.scatter || IsInterleaved();
    return shape_.stride % bytes_ == 0 && std::abs(shape_.stride / bytes_) <= kLongestStep;
  }

  Value* ByRows() {
    const unsigned lanes = geometry_.row_lanes;
    Value* all = stored_ ? builder_.Vector(stored_) : nullptr;
    if (!stored_ && geometry_.rows() == 1)
      PrefetchLaterIteration(builder_, access_, BaseOf(0), shape_.stride * lanes);
    PrefetchLaterBlock(builder_, access_, bases_, shape_.stride * lanes);
    ValueList rows;
    for (unsigned row = 0; row < geometry_.rows(); ++row) {
      if (stored_) {
        StoreRow(row, builder_.CreateShuffleVector(
                          all, llvm::createSequentialMask(row * lanes, lanes, 0)));
      } else {
        rows.push_back(LoadRow(row));
      }
    }
    if (stored_) return nullptr;
    return rows.size() == 1 ? rows.front() : llvm::concatenateVectors(builder_, rows);
  }

  Value* Address(unsigned row, int64_t column) {
    return builder_.CreatePtrAdd(BaseOf(row), builder_.getInt64(column * shape_.stride));
  }

  Value* LoadRow(unsigned row) {
    const int lanes = static_cast<int>(geometry_.row_lanes);
    if (shape_.stride == 0) {
      return builder_.CreateVectorSplat(
          lanes, builder_.CreateAlignedLoad(type_, SafeAddress(row), alignment_));
    }
    if (!builder_.IsFull()) {
      return builder_.CreateMaskedLoad(LaneBuilder::Widen(type_, lanes), Address(row, 0),
                                       alignment_, builder_.MaskToVector(builder_.RowMask(row)));
    }
    const int step = static_cast<int>(shape_.stride / bytes_);
    if (step > 1 && lanes > 1) return LoadSpread(row, step);
    const int lowest = step < 0 ? lanes - 1 : 0;
    Value* span =
        builder_.CreateAlignedLoad(LaneBuilder::Widen(type_, (lanes - 1) * std::abs(step) + 1),
                                   Address(row, lowest), alignment_);
    llvm::SmallVector<int> picks;
    for (int column = 0; column < lanes; ++column) picks.push_back((column - lowest) * step);
    return builder_.CreateShuffleVector(span, picks);
  }

  // Each half of the row is whole vectors. The second ends with the last lane's element.
  Value* LoadSpread(unsigned row, int step) {
    const int half = static_cast<int>(geometry_.row_lanes / 2);
    const int64_t gap = shape_.stride - bytes_;
    const bool in_words = bytes_ < 4 && shape_.stride <= 4 && step != 3;
    Type* type = in_words ? LaneBuilder::Widen(builder_.getIntNTy(8 * shape_.stride), half)
                          : LaneBuilder::Widen(type_, half * step);
    Value* low = builder_.CreateAlignedLoad(type, Address(row, 0), alignment_);
    Value* high = builder_.CreateAlignedLoad(
        type, builder_.CreatePtrAdd(Address(row, half), builder_.getInt64(-gap)), alignment_);
    if (in_words) {
      Value* words = llvm::concatenateVectors(builder_, {low, builder_.CreateLShr(high, 8 * gap)});
      return builder_.CreateBitCast(
          builder_.CreateTrunc(words, LaneBuilder::Widen(builder_.getIntNTy(8 * bytes_), 2 * half)),
          LaneBuilder::Widen(type_, 2 * half));
    }
    llvm::SmallVector<int> picks;
    for (int column = 0; column < 2 * half; ++column)
      picks.push_back((column * step) + (column < half ? 0 : step - 1));
    return builder_.CreateShuffleVector(low, high, picks);
  }

  void StoreRow(unsigned row, Value* values) {
    const unsigned lanes = geometry_.row_lanes;
    if (!builder_.IsFull()) {
      builder_.CreateMaskedStore(values, Address(row, 0), alignment_,
                                 builder_.MaskToVector(builder_.RowMask(row)));
    } else if (shape_.stride == bytes_) {
      builder_.CreateAlignedStore(values, Address(row, 0), alignment_);
    } else if (shape_.stride == -bytes_) {
      builder_.CreateAlignedStore(builder_.CreateVectorReverse(values), Address(row, lanes - 1),
                                  alignment_);
    } else if (IsInterleaved()) {
      const unsigned step = shape_.stride / bytes_;
      llvm::SmallVector<llvm::Constant*> own;
      for (unsigned i = 0; i < lanes * step; ++i) own.push_back(builder_.getInt1(i % step == 0));
      builder_.CreateMaskedStore(
          builder_.CreateShuffleVector(values, llvm::createReplicatedMask(step, lanes)),
          Address(row, 0), alignment_, llvm::ConstantVector::get(own));
    } else {
      for (unsigned column = 0; column < lanes; ++column) {
        Value* value = builder_.CreateExtractElement(values, column);
        builder_.CreateAlignedStore(value, Address(row, column), alignment_);
      }
    }
  }

  Value* Scattered() { return GatherOrScatter(builder_, access_, features_); }

  // A gather takes as long for one lane as for all, and so does the check of a guess.
  Value* UnlessSparse(llvm::function_ref<Value*()> emit) {
    if (builder_.IsFull() || !features_.gather || builder_.is_terse ||
        !builder_.Chooses("sparse-masks"))
      return emit();
    Value* active = builder_.CreateUnaryIntrinsic(llvm::Intrinsic::ctpop, builder_.mask());
    Value* few = llvm::ConstantInt::get(active->getType(), geometry_.lanes / 4);
    return builder_.IfElse(builder_.CreateICmpUGT(active, few), 2, emit,
                           [&] { return RepeatForEachLane(builder_, access_); });
  }

  LaneBuilder& builder_;
  Instruction& access_;
  const VectorFeatures& features_;
  Value* pointer_;
  Value* stored_;  // Null for a load.
  Type* type_;
  int64_t bytes_;
  llvm::Align alignment_;
  Shape shape_;
  ValueList bases_;
  WarpGeometry geometry_;
};

}  // namespace

bool IsVectorizable(const Instruction& access) {
  Type* type = llvm::getLoadStoreType(&access);
  if (IsComposite(type) || access.isAtomic()) return false;
  const uint64_t bits = access.getDataLayout().getTypeSizeInBits(type);
  return bits == 8 || bits == 16 || bits == 32 || bits == 64;
}

bool HasFastForm(const LaneBuilder& builder, const Instruction& instruction) {
  const Value* pointer = llvm::getLoadStorePointerOperand(&instruction);
  if (!pointer || !IsVectorizable(instruction)) return false;
  const Shape shape = builder.ShapeOf(pointer);
  return shape.stride != 0 && (shape.wrap || !builder.IsFull());
}

ValueList EmitAccess(LaneBuilder& builder, Instruction& access, const VectorFeatures& features,
                     Wrapping wrapping) {
  ValueList parts = Access(builder, access, features).Emit(wrapping);
  if (llvm::isa<llvm::StoreInst>(access)) parts.clear();
  return parts;
}

}  // namespace tripod::cpu
