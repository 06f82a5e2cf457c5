// Each factor of two in the number of members takes a step that parts even elements from odd ones.
// What remains are structures with an odd number of members. A register's length is a power of two,
// so such a member has a different position in each of as many neighbouring structures. Blends
// then collect it in one register, and one permute puts that in order.

#include "compiler/targets/cpu/vectorize/transpose.h"

#include <llvm/Analysis/VectorUtils.h>

#include <bit>

namespace tripod::cpu {
namespace {

using llvm::Value;

unsigned LengthOf(const Value* vector) { return MemberCount(vector->getType()); }

// The structures of as many lanes as a register has elements, which fill one for each member.
class OddTile {
 public:
  OddTile(llvm::IRBuilderBase& builder, unsigned members, unsigned width)
      : builder_(builder), members_(members), width_(width) {}

  [[nodiscard]] ValueList Split(llvm::ArrayRef<Value*> registers) const {
    ValueList sorted(members_);
    for (unsigned i = 0; i < members_; ++i) sorted[FirstMemberOf(i)] = registers[i];
    sorted = Rotate(sorted, /*step=*/members_ - 1);
    for (unsigned member = 0; member < members_; ++member) {
      llvm::SmallVector<int> picks(width_);
      for (int lane = 0; lane < std::ssize(picks); ++lane)
        picks[lane] = static_cast<int>(PositionOf(lane, member));
      sorted[member] = builder_.CreateShuffleVector(sorted[member], picks);
    }
    return sorted;
  }

  [[nodiscard]] ValueList Join(ValueList sorted) const {
    for (unsigned member = 0; member < members_; ++member) {
      llvm::SmallVector<int> picks(width_);
      for (int lane = 0; lane < std::ssize(picks); ++lane) picks[PositionOf(lane, member)] = lane;
      sorted[member] = builder_.CreateShuffleVector(sorted[member], picks);
    }
    sorted = Rotate(sorted, /*step=*/1);
    ValueList registers;
    for (unsigned i = 0; i < members_; ++i) registers.push_back(sorted[FirstMemberOf(i)]);
    return registers;
  }

 private:
  [[nodiscard]] unsigned FirstMemberOf(unsigned index) const { return index * width_ % members_; }
  [[nodiscard]] unsigned PositionOf(unsigned lane, unsigned member) const {
    return ((lane * members_) + member) % width_;
  }

  // Position p of each register comes from the register that is p steps further round.
  [[nodiscard]] ValueList Rotate(ValueList registers, unsigned step) const {
    for (unsigned bit = 1; bit < std::min(members_, width_); bit *= 2) {
      llvm::SmallVector<int> picks;
      for (unsigned p = 0; p < width_; ++p)
        picks.push_back(static_cast<int>((p % members_ & bit) != 0 ? width_ + p : p));
      ValueList next;
      for (unsigned i = 0; i < members_; ++i) {
        next.push_back(builder_.CreateShuffleVector(
            registers[i], registers[(i + (bit * step)) % members_], picks));
      }
      registers = next;
    }
    return registers;
  }

  llvm::IRBuilderBase& builder_;
  unsigned members_;
  unsigned width_;
};

// The registers of `vectors`, in order.
ValueList Cut(llvm::IRBuilderBase& builder, llvm::ArrayRef<Value*> vectors, unsigned width) {
  ValueList registers;
  for (Value* vector : vectors) {
    for (unsigned first = 0; first < LengthOf(vector); first += width)
      registers.push_back(
          builder.CreateShuffleVector(vector, llvm::createSequentialMask(first, width, 0)));
  }
  return registers;
}

unsigned WidthOf(const Value* vector, unsigned register_bytes) {
  return std::min(LengthOf(vector), 8 * register_bytes / vector->getType()->getScalarSizeInBits());
}

ValueList SplitOdd(llvm::IRBuilderBase& builder, llvm::ArrayRef<Value*> vectors,
                   unsigned register_bytes) {
  const unsigned count = vectors.size();
  if (count == 1) return {vectors.front()};
  const unsigned width = WidthOf(vectors.front(), register_bytes);
  const ValueList registers = Cut(builder, vectors, width);
  std::vector<ValueList> pieces(count);
  for (size_t first = 0; first < registers.size(); first += count) {
    const ValueList tile =
        OddTile(builder, count, width).Split(llvm::ArrayRef(registers).slice(first, count));
    for (unsigned member = 0; member < count; ++member) pieces[member].push_back(tile[member]);
  }
  ValueList members;
  for (const ValueList& each : pieces) members.push_back(Concatenate(builder, each));
  return members;
}

ValueList JoinOdd(llvm::IRBuilderBase& builder, llvm::ArrayRef<Value*> members,
                  unsigned register_bytes) {
  const unsigned count = members.size();
  if (count == 1) return {members.front()};
  const unsigned width = WidthOf(members.front(), register_bytes);
  const size_t tiles = LengthOf(members.front()) / width;
  const ValueList pieces = Cut(builder, members, width);
  ValueList registers;
  for (size_t tile = 0; tile < tiles; ++tile) {
    ValueList own;
    for (unsigned member = 0; member < count; ++member)
      own.push_back(pieces[(member * tiles) + tile]);
    registers.append(OddTile(builder, count, width).Join(own));
  }
  ValueList vectors;
  for (unsigned i = 0; i < count; ++i)
    vectors.push_back(Concatenate(builder, llvm::ArrayRef(registers).slice(i * tiles, tiles)));
  return vectors;
}

}  // namespace

Value* Concatenate(llvm::IRBuilderBase& builder, llvm::ArrayRef<Value*> pieces) {
  return pieces.size() == 1 ? pieces.front() : llvm::concatenateVectors(builder, pieces);
}

ValueList SplitMembers(llvm::IRBuilderBase& builder, ValueList vectors, unsigned register_bytes) {
  const unsigned count = vectors.size();
  const unsigned groups = 1U << std::countr_zero(count);
  const unsigned lanes = LengthOf(vectors.front());
  // Each iteration sorts the elements by one more bit of their member's number.
  for (unsigned sorted = 1; sorted < groups; sorted *= 2) {
    ValueList next;
    for (const unsigned odd : {0, 1}) {
      for (unsigned i = 0; i < count; i += 2)
        next.push_back(builder.CreateShuffleVector(vectors[i], vectors[i + 1],
                                                   llvm::createStrideMask(odd, 2, lanes)));
    }
    vectors = next;
  }
  const size_t size = count / groups;
  ValueList members(count);
  for (unsigned group = 0; group < groups; ++group) {
    const ValueList split =
        SplitOdd(builder, llvm::ArrayRef(vectors).slice(group * size, size), register_bytes);
    for (size_t i = 0; i < size; ++i) members[group + (i * groups)] = split[i];
  }
  return members;
}

ValueList JoinMembers(llvm::IRBuilderBase& builder, llvm::ArrayRef<Value*> members,
                      unsigned register_bytes) {
  const unsigned count = members.size();
  const unsigned groups = 1U << std::countr_zero(count);
  const unsigned lanes = LengthOf(members.front());
  ValueList vectors;
  for (unsigned group = 0; group < groups; ++group) {
    ValueList own;
    for (unsigned i = group; i < count; i += groups) own.push_back(members[i]);
    vectors.append(JoinOdd(builder, own, register_bytes));
  }
  const auto woven = llvm::createInterleaveMask(lanes, 2);
  for (unsigned sorted = 1; sorted < groups; sorted *= 2) {
    ValueList next;
    for (unsigned i = 0; i < count; ++i) {
      next.push_back(
          builder.CreateShuffleVector(vectors[i / 2], vectors[(count + i) / 2],
                                      llvm::ArrayRef(woven).slice(size_t{i % 2} * lanes, lanes)));
    }
    vectors = next;
  }
  return vectors;
}

}  // namespace tripod::cpu
