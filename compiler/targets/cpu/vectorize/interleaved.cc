// A warp's structures are transposed to and from one vector for each member. Where they do not lie
// side by side in memory, the active lanes copy theirs through a buffer in which they do.

#include "compiler/targets/cpu/vectorize/interleaved.h"

#include <llvm/Analysis/VectorUtils.h>

#include <numeric>

#include "compiler/targets/cpu/vectorize/lane_loop.h"
#include "compiler/targets/cpu/vectorize/likely_rows.h"
#include "compiler/targets/cpu/vectorize/prefetch.h"
#include "compiler/targets/cpu/vectorize/transpose.h"

namespace tripod::cpu {
namespace {

using llvm::Type;
using llvm::Value;

class InterleavedAccess {
 public:
  InterleavedAccess(LaneBuilder& builder, llvm::Instruction& access, const VectorFeatures& features)
      : builder_(builder),
        register_bytes_(features.register_bytes),
        pointer_(llvm::getLoadStorePointerOperand(&access)),
        type_(llvm::getLoadStoreType(&access)),
        members_(MemberCount(type_)),
        member_bytes_(AccessBytes(access) / members_),
        geometry_(builder.geometry()) {
    const std::optional<int64_t> stride = builder.likely().Of(pointer_);
    const bool has_rows = LieSideBySide(stride, member_bytes_, members_,
                                        llvm::isa<llvm::LoadInst>(access), features) &&
                          (!builder.ShapeOf(pointer_).varying || builder.Chooses("guess-strides"));
    step_ = has_rows ? *stride / member_bytes_ : members_;
    buffer_ = builder.CreateVariable(llvm::ArrayType::get(StructureType(), geometry_.lanes));
    buffer_->setAlignment(llvm::Align(kLongestInterleavedBytes));
    builder.CreateLifetimeStart(buffer_);
    in_place_ = builder.getFalse();
    if (has_rows) {
      FindRows(access);
    } else {
      rows_ = {buffer_};
    }
  }

  Value* Load(const llvm::Instruction& load) {
    if (rows_.size() == 1 && rows_.front() != buffer_)
      PrefetchLaterIteration(builder_, load, rows_.front(),
                             member_bytes_ * step_ * geometry_.lanes);
    CopyUnlessInPlace(/*to_buffer=*/true);
    ValueList vectors;
    for (unsigned i = 0; i < step_; ++i) {
      ValueList pieces;
      for (const Piece& piece : PiecesOf(i)) pieces.push_back(Read(piece));
      vectors.push_back(Concatenate(builder_, pieces));
    }
    builder_.CreateLifetimeEnd(buffer_);
    vectors = SplitMembers(builder_, vectors, register_bytes_);
    return BuildComposite(builder_, builder_.Widen(type_), [&](unsigned i) { return vectors[i]; });
  }

  void Store(Value* widened) {
    ValueList vectors;
    for (unsigned i = 0; i < members_; ++i) vectors.push_back(ExtractMember(builder_, widened, i));
    vectors.resize(step_, llvm::PoisonValue::get(vectors.front()->getType()));
    vectors = JoinMembers(builder_, vectors, register_bytes_);
    const unsigned length = PieceLength();
    for (unsigned i = 0; i < step_; ++i) {
      for (auto [index, piece] : llvm::enumerate(PiecesOf(i))) {
        Write(piece, builder_.CreateShuffleVector(
                         vectors[i], llvm::createSequentialMask(index * length, length, 0)));
      }
    }
    CopyUnlessInPlace(/*to_buffer=*/false);
    builder_.CreateLifetimeEnd(buffer_);
  }

 private:
  struct Piece {
    Value* address;
    unsigned column;  // Of its first element, in its row.
    unsigned length;  // It stops at the last member that the row's last lane accesses.
  };

  // Sets `in_place_`, and `rows_` to where each row's structures are transposed.
  void FindRows(const llvm::Instruction& access) {
    const Shape shape = builder_.ShapeOf(pointer_);
    LikelyRows found = {.holds = builder_.getTrue()};
    if (shape.varying) {
      found = CheckLikelyRows(builder_, pointer_);
    } else {
      if (shape.wrap) found.holds = builder_.DoesNotWrap(*shape.wrap);
      for (unsigned row = 0; row < geometry_.rows(); ++row)
        found.bases.push_back(builder_.Base(pointer_, row));
    }
    PrefetchLaterBlock(builder_, access, found.bases, member_bytes_ * step_ * geometry_.row_lanes);
    in_place_ = builder_.CreateAnd(found.holds,
                                   builder_.CreateICmpEQ(builder_.mask(), builder_.FullMask()));
    for (auto [row, base] : llvm::enumerate(found.bases)) {
      Value* buffered =
          builder_.CreateConstGEP1_64(StructureType(), buffer_, row * geometry_.row_lanes);
      rows_.push_back(builder_.CreateSelect(in_place_, base, buffered));
    }
  }

  [[nodiscard]] Type* StructureType() const {
    return llvm::ArrayType::get(type_->getScalarType(), step_);
  }
  [[nodiscard]] unsigned RowLength() const { return geometry_.lanes * step_ / rows_.size(); }
  [[nodiscard]] unsigned PieceLength() const { return std::gcd(RowLength(), geometry_.lanes); }

  // The structures fill one warp-wide vector for each member. That of `index` may span rows.
  llvm::SmallVector<Piece> PiecesOf(unsigned index) {
    const unsigned row_end = RowLength() - (step_ - members_);
    llvm::SmallVector<Piece> pieces;
    for (unsigned element = index * geometry_.lanes; element < (index + 1) * geometry_.lanes;
         element += PieceLength()) {
      const unsigned column = element % RowLength();
      pieces.push_back({builder_.CreateConstGEP1_64(type_->getScalarType(),
                                                    rows_[element / RowLength()], column),
                        column, std::min(PieceLength(), row_end - std::min(column, row_end))});
    }
    return pieces;
  }

  Value* Read(const Piece& piece) {
    Type* element = type_->getScalarType();
    if (piece.length == 0)
      return llvm::PoisonValue::get(LaneBuilder::Widen(element, PieceLength()));
    return builder_.CreateShuffleVector(
        builder_.CreateAlignedLoad(LaneBuilder::Widen(element, piece.length), piece.address,
                                   llvm::Align(1)),
        llvm::createSequentialMask(0, piece.length, PieceLength() - piece.length));
  }

  void Write(const Piece& piece, Value* elements) {
    llvm::SmallVector<llvm::Constant*> own;
    for (unsigned i = 0; i < PieceLength(); ++i)
      own.push_back(builder_.getInt1((piece.column + i) % step_ < members_));
    if (step_ == members_) {
      builder_.CreateAlignedStore(elements, piece.address, llvm::Align(1));
    } else {
      builder_.CreateMaskedStore(elements, piece.address, llvm::Align(1),
                                 llvm::ConstantVector::get(own));
    }
  }

  void CopyUnlessInPlace(bool to_buffer) {
    const auto copy = [&](ValueList& own, Value* lane) {
      Value* buffered = builder_.CreateGEP(StructureType(), buffer_, lane);
      Value* structure =
          builder_.CreateAlignedLoad(type_, to_buffer ? own[0] : buffered, llvm::Align(1));
      return builder_.CreateAlignedStore(structure, to_buffer ? buffered : own[0], llvm::Align(1));
    };
    builder_.If(builder_.CreateNot(in_place_),
                [&] { ForEachLane(builder_, pointer_, builder_.getVoidTy(), copy); });
  }

  LaneBuilder& builder_;
  unsigned register_bytes_;
  Value* pointer_;
  Type* type_;
  unsigned members_;
  int64_t member_bytes_;
  unsigned step_ = 0;  // From one lane's structure to the next, in members.
  WarpGeometry geometry_;
  llvm::AllocaInst* buffer_ = nullptr;
  Value* in_place_ = nullptr;
  ValueList rows_;
};

}  // namespace

bool LieSideBySide(std::optional<int64_t> stride, int64_t member_bytes, int64_t members,
                   bool is_load, const VectorFeatures& features) {
  constexpr int64_t kMostMovedForOne = 3;
  if (!stride || *stride % member_bytes != 0) return false;
  const int64_t step = *stride / member_bytes;
  return step >= members &&
         step <= std::min(kMostInterleavedMembers,
                          is_load || features.scatter ? kMostMovedForOne * members : members);
}

bool IsInterleavedAccess(const Divergence& divergence, const llvm::Instruction& access) {
  const Value* pointer = llvm::getLoadStorePointerOperand(&access);
  if (!pointer || access.isVolatile() || access.isAtomic() || divergence.Of(pointer).IsFlat())
    return false;
  const Type* type = llvm::getLoadStoreType(&access);
  return type->isVectorTy() && type->isIntOrIntVectorTy() && type->getScalarSizeInBits() >= 8 &&
         llvm::isPowerOf2_32(type->getScalarSizeInBits());
}

ValueList EmitInterleavedAccess(LaneBuilder& builder, llvm::Instruction& access,
                                const VectorFeatures& features) {
  InterleavedAccess interleaved(builder, access, features);
  if (llvm::isa<llvm::LoadInst>(access)) return {interleaved.Load(access)};
  interleaved.Store(builder.Vector(access.getOperand(0)));
  return {};
}

}  // namespace tripod::cpu
