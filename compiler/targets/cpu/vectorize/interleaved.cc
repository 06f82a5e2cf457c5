// A warp's structures are transposed to and from one vector for each member. Where they do not lie
// side by side in memory, the active lanes copy theirs through a buffer in which they do.

#include "compiler/targets/cpu/vectorize/interleaved.h"

#include <llvm/Analysis/VectorUtils.h>

#include "compiler/targets/cpu/vectorize/lane_loop.h"
#include "compiler/targets/cpu/vectorize/likely_rows.h"
#include "compiler/targets/cpu/vectorize/prefetch.h"

namespace tripod::cpu {
namespace {

using llvm::Type;
using llvm::Value;

class InterleavedAccess {
 public:
  InterleavedAccess(LaneBuilder& builder, llvm::Instruction& access)
      : builder_(builder),
        pointer_(llvm::getLoadStorePointerOperand(&access)),
        type_(llvm::getLoadStoreType(&access)),
        members_(MemberCount(type_)),
        bytes_(AccessBytes(access)),
        geometry_(builder.geometry()),
        buffer_(builder.CreateVariable(llvm::ArrayType::get(type_, geometry_.lanes))) {
    buffer_->setAlignment(llvm::Align(kLongestInterleavedBytes));
    builder.CreateLifetimeStart(buffer_);
    FindRows(access);
  }

  Value* Load(const llvm::Instruction& load) {
    if (rows_.size() == 1 && rows_.front() != buffer_)
      PrefetchLaterIteration(builder_, load, rows_.front(), bytes_ * geometry_.lanes);
    CopyUnlessInPlace(/*to_buffer=*/true);
    ValueList vectors;
    for (unsigned i = 0; i < members_; ++i) {
      ValueList pieces;
      for (Value* address : PiecesOf(i))
        pieces.push_back(builder_.CreateAlignedLoad(PieceType(), address, llvm::Align(1)));
      vectors.push_back(pieces.size() == 1 ? pieces[0] : concatenateVectors(builder_, pieces));
    }
    builder_.CreateLifetimeEnd(buffer_);

    // Each iteration sorts the elements by one more bit of their member's number.
    for (unsigned sorted = 1; sorted < members_; sorted *= 2) {
      ValueList next;
      for (const unsigned odd : {0, 1}) {
        for (unsigned i = 0; i < members_; i += 2) {
          next.push_back(builder_.CreateShuffleVector(
              vectors[i], vectors[i + 1], llvm::createStrideMask(odd, 2, geometry_.lanes)));
        }
      }
      vectors = next;
    }
    return BuildComposite(builder_, builder_.Widen(type_), [&](unsigned i) { return vectors[i]; });
  }

  void Store(Value* widened) {
    ValueList vectors;
    for (unsigned i = 0; i < members_; ++i) vectors.push_back(ExtractMember(builder_, widened, i));
    const auto woven = llvm::createInterleaveMask(geometry_.lanes, 2);
    for (unsigned sorted = 1; sorted < members_; sorted *= 2) {
      ValueList next;
      for (unsigned i = 0; i < members_; ++i) {
        next.push_back(builder_.CreateShuffleVector(
            vectors[i / 2], vectors[(members_ + i) / 2],
            llvm::ArrayRef(woven).slice(size_t{i % 2} * geometry_.lanes, geometry_.lanes)));
      }
      vectors = next;
    }

    const unsigned length = MemberCount(PieceType());
    for (unsigned i = 0; i < members_; ++i) {
      for (auto [piece, address] : llvm::enumerate(PiecesOf(i))) {
        Value* elements = builder_.CreateShuffleVector(
            vectors[i], llvm::createSequentialMask(piece * length, length, 0));
        builder_.CreateAlignedStore(elements, address, llvm::Align(1));
      }
    }
    CopyUnlessInPlace(/*to_buffer=*/false);
    builder_.CreateLifetimeEnd(buffer_);
  }

 private:
  // Sets `in_place_`, and `rows_` to where each row's structures are transposed.
  void FindRows(const llvm::Instruction& access) {
    const Shape shape = builder_.ShapeOf(pointer_);
    in_place_ = builder_.getFalse();
    if (builder_.likely().Of(pointer_) != bytes_ ||
        (shape.varying && !builder_.Chooses("guess-strides"))) {
      rows_ = {buffer_};
      return;
    }
    LikelyRows found = {.holds = builder_.getTrue()};
    if (shape.varying) {
      found = CheckLikelyRows(builder_, pointer_);
    } else {
      if (shape.wrap) found.holds = builder_.DoesNotWrap(*shape.wrap);
      for (unsigned row = 0; row < geometry_.rows(); ++row)
        found.bases.push_back(builder_.Base(pointer_, row));
    }
    PrefetchLaterBlock(builder_, access, found.bases, bytes_ * geometry_.row_lanes);
    in_place_ = builder_.CreateAnd(found.holds,
                                   builder_.CreateICmpEQ(builder_.mask(), builder_.FullMask()));
    for (auto [row, base] : llvm::enumerate(found.bases)) {
      Value* buffered = builder_.CreateConstGEP1_64(type_, buffer_, row * geometry_.row_lanes);
      rows_.push_back(builder_.CreateSelect(in_place_, base, buffered));
    }
  }

  [[nodiscard]] unsigned RowLength() const { return geometry_.lanes * members_ / rows_.size(); }

  [[nodiscard]] Type* PieceType() const {
    return LaneBuilder::Widen(type_->getScalarType(), std::min(RowLength(), geometry_.lanes));
  }

  // The structures fill one warp-wide vector for each member. That of `index` may span rows.
  ValueList PiecesOf(unsigned index) {
    ValueList addresses;
    for (unsigned element = index * geometry_.lanes; element < (index + 1) * geometry_.lanes;
         element += MemberCount(PieceType())) {
      addresses.push_back(builder_.CreateConstGEP1_64(
          type_->getScalarType(), rows_[element / RowLength()], element % RowLength()));
    }
    return addresses;
  }

  void CopyUnlessInPlace(bool to_buffer) {
    const auto copy = [&](ValueList& own, Value* lane) {
      Value* buffered = builder_.CreateGEP(type_, buffer_, lane);
      Value* structure =
          builder_.CreateAlignedLoad(type_, to_buffer ? own[0] : buffered, llvm::Align(1));
      return builder_.CreateAlignedStore(structure, to_buffer ? buffered : own[0], llvm::Align(1));
    };
    builder_.If(builder_.CreateNot(in_place_),
                [&] { ForEachLane(builder_, pointer_, builder_.getVoidTy(), copy); });
  }

  LaneBuilder& builder_;
  Value* pointer_;
  Type* type_;
  unsigned members_;
  int64_t bytes_;
  WarpGeometry geometry_;
  llvm::AllocaInst* buffer_;
  Value* in_place_ = nullptr;
  ValueList rows_;
};

}  // namespace

bool IsInterleavedAccess(const Divergence& divergence, const llvm::Instruction& access) {
  const Value* pointer = llvm::getLoadStorePointerOperand(&access);
  if (!pointer || access.isVolatile() || access.isAtomic() || divergence.Of(pointer).IsFlat())
    return false;
  const Type* type = llvm::getLoadStoreType(&access);
  return type->isVectorTy() && type->isIntOrIntVectorTy() && type->getScalarSizeInBits() >= 8 &&
         llvm::isPowerOf2_64(type->getPrimitiveSizeInBits());
}

ValueList EmitInterleavedAccess(LaneBuilder& builder, llvm::Instruction& access) {
  InterleavedAccess interleaved(builder, access);
  if (llvm::isa<llvm::LoadInst>(access)) return {interleaved.Load(access)};
  interleaved.Store(builder.Vector(access.getOperand(0)));
  return {};
}

}  // namespace tripod::cpu
