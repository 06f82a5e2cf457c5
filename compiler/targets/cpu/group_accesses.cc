// Makes one access of a thread's accesses to neighbouring elements, such as those of a float4.
// No access moves past another that could conflict with it, whatever their addresses.

#include "compiler/targets/cpu/group_accesses.h"

#include <llvm/ADT/MapVector.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/Operator.h>

#include <bit>
#include <map>

#include "compiler/targets/cpu/vectorize/likely_strides.h"
#include "compiler/targets/cpu/vectorize/memory.h"
#include "compiler/targets/cpu/vectorize/records.h"
#include "compiler/targets/cpu/vectorize/table_lookup.h"

namespace tripod::cpu {
namespace {

using llvm::Instruction;
using llvm::Value;

// An address as a constant plus multiples of values. The sums wrap round as addresses do.
class Address {
 public:
  enum class Extension : uint8_t { kNone, kSign, kZero };
  using Terms = std::map<std::pair<const Value*, Extension>, uint64_t>;

  explicit Address(Value* pointer, const llvm::DataLayout& layout) {
    llvm::SmallMapVector<Value*, llvm::APInt, 4> indices;
    llvm::APInt constant(64, 0);
    while (auto* step = llvm::dyn_cast<llvm::GEPOperator>(pointer)) {
      step->collectOffset(layout, 64, indices, constant);
      pointer = step->getPointerOperand();
    }
    terms_[{pointer, Extension::kNone}] = 1;
    offset_ = constant.getZExtValue();
    constexpr int kDepth = 5;
    for (const auto& [index, scale] : indices) {
      const bool is_narrow = index->getType()->getIntegerBitWidth() < 64;
      Add(index, is_narrow ? Extension::kSign : Extension::kNone, scale.getZExtValue(), kDepth);
    }
  }

  [[nodiscard]] const Terms& terms() const { return terms_; }
  [[nodiscard]] int64_t offset() const { return static_cast<int64_t>(offset_); }

 private:
  static bool Distributes(const Value* value, Extension extension) {
    const auto* operation = llvm::dyn_cast<llvm::OverflowingBinaryOperator>(value);
    if (!operation || extension == Extension::kNone) return operation != nullptr;
    return extension == Extension::kSign ? operation->hasNoSignedWrap()
                                         : operation->hasNoUnsignedWrap();
  }

  static std::optional<uint64_t> ConstantOf(const Value* value, Extension extension) {
    const auto* constant = llvm::dyn_cast<llvm::ConstantInt>(value);
    if (!constant || constant->getBitWidth() > 64) return {};
    return extension == Extension::kZero ? constant->getZExtValue() : constant->getSExtValue();
  }

  void Add(const Value* value, Extension extension, uint64_t scale, int depth) {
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
        for (const Value* operand : operation->operands())
          Add(operand, extension, scale, depth - 1);
        return;
      }
      if (operation->getOpcode() == Instruction::Mul && constant)
        return Add(operation->getOperand(0), extension, scale * *constant, depth - 1);
      if (operation->getOpcode() == Instruction::Shl && constant && *constant < 64)
        return Add(operation->getOperand(0), extension, scale << *constant, depth - 1);
    }
    terms_[{value, extension}] += scale;
  }

  Terms terms_;
  uint64_t offset_ = 0;
};

// Accesses of one size, each just after the one before in memory.
using Run = llvm::SmallVector<Instruction*>;

bool MayBeGrouped(const Instruction& instruction) {
  if (!llvm::isa<llvm::LoadInst, llvm::StoreInst>(instruction)) return false;
  const llvm::Type* type = llvm::getLoadStoreType(&instruction);
  return !instruction.isVolatile() && IsVectorizable(instruction) && !type->isPointerTy();
}

class RunFinder {
 public:
  void Search(llvm::BasicBlock& block) {
    for (Instruction& instruction : block) {
      if (MayBeGrouped(instruction)) {
        Add(instruction);
      } else if (instruction.mayHaveSideEffects() ||
                 (storing_ && instruction.mayReadFromMemory())) {
        Close();
      }
    }
    Close();
  }

  [[nodiscard]] llvm::ArrayRef<Run> runs() const { return runs_; }

 private:
  void Add(Instruction& access) {
    const Address address(llvm::getLoadStorePointerOperand(&access), access.getDataLayout());
    const Key key = {address.terms(), AccessBytes(access)};
    const bool is_store = llvm::isa<llvm::StoreInst>(access);
    const auto overlaps = [&](const auto& member) {
      return llvm::AbsoluteDifference(member.first, address.offset()) <
             static_cast<uint64_t>(key.second);
    };
    if (std::exchange(storing_, is_store) != is_store ||
        (is_store && (!places_.contains(key) || llvm::any_of(open_.front(), overlaps)))) {
      Close();
    }
    const auto [place, is_new] = places_.try_emplace(key, open_.size());
    if (is_new) open_.emplace_back();
    open_[place->second].try_emplace(address.offset(), &access);
  }

  void Close() {
    for (const auto& members : open_) {
      Run run;
      uint64_t next = 0;
      for (const auto& [offset, access] : members) {
        if (static_cast<uint64_t>(offset) != next) Keep(run);
        run.push_back(access);
        next = static_cast<uint64_t>(offset) + AccessBytes(*access);
      }
      Keep(run);
    }
    open_.clear();
    places_.clear();
  }

  void Keep(Run& run) {
    if (run.size() > 1) runs_.push_back(run);
    run.clear();
  }

  using Key = std::pair<Address::Terms, int64_t>;
  std::map<Key, size_t> places_;
  std::vector<std::map<int64_t, Instruction*>> open_;  // By offset.
  bool storing_ = false;
  std::vector<Run> runs_;
};

void Merge(llvm::ArrayRef<Instruction*> group) {
  const int64_t bytes = AccessBytes(*group.front());
  const bool is_store = llvm::isa<llvm::StoreInst>(group.front());
  const auto* place = llvm::min_element(group, [&](const Instruction* a, const Instruction* b) {
    return is_store ? b->comesBefore(a) : a->comesBefore(b);
  });
  llvm::IRBuilder<> builder(*place);
  Value* start = builder.CreatePtrAdd(llvm::getLoadStorePointerOperand(*place),
                                      builder.getInt64((group.begin() - place) * bytes));
  const llvm::Align alignment = llvm::getLoadStoreAlignment(group.front());
  llvm::Type* member = builder.getIntNTy(8 * bytes);
  const bool is_word = group.size() * bytes <= sizeof(uint64_t);
  llvm::Type* type = is_word ? builder.getIntNTy(8 * bytes * group.size())
                             : LaneBuilder::Widen(member, group.size());

  // One member that is poison must not spoil the others in its word.
  Value* whole = llvm::Constant::getNullValue(type);
  if (!is_store) whole = builder.CreateAlignedLoad(type, start, alignment);
  for (auto [index, access] : llvm::enumerate(group)) {
    const uint64_t shift = 8 * bytes * index;
    if (is_store) {
      Value* bits = builder.CreateBitCast(access->getOperand(0), member);
      whole =
          is_word
              ? builder.CreateOr(
                    builder.CreateShl(builder.CreateZExt(builder.CreateFreeze(bits), type), shift),
                    whole)
              : builder.CreateInsertElement(whole, bits, index);
    } else {
      Value* bits = is_word ? builder.CreateTrunc(builder.CreateLShr(whole, shift), member)
                            : builder.CreateExtractElement(whole, index);
      access->replaceAllUsesWith(builder.CreateBitCast(bits, access->getType()));
    }
  }
  if (is_store) builder.CreateAlignedStore(whole, start, alignment);
  for (Instruction* access : group) access->eraseFromParent();
}

// The most members that a group from `run` should have.
size_t MostMembers(const Run& run, const LikelyStrides& likely, const VectorFeatures& features) {
  auto* load = llvm::dyn_cast<llvm::LoadInst>(run.front());
  if (load && IsTableLookup(*load, features)) return 1;
  const int64_t bytes = AccessBytes(*run.front());
  const int64_t most = std::min(kLongestRecordBytes / bytes, kMostRecordMembers);
  const std::optional<int64_t> stride = likely.Of(llvm::getLoadStorePointerOperand(run.front()));
  if (!stride) return most;
  // Close elements are shuffled from whole vectors, which only a group that fills the step beats.
  const int64_t step = std::abs(*stride) / bytes;
  const bool fills = *stride > 0 && std::has_single_bit<uint64_t>(step) && step <= std::ssize(run);
  return step <= kLongestStep && !fills ? 1 : std::min(step, most);
}

// Two bytes are gathered by way of the aligned word around them, if they are sure to share one.
bool IsSplitWord(llvm::ArrayRef<Instruction*> group, const LikelyStrides& likely) {
  return group.size() * AccessBytes(*group.front()) == 2 &&
         llvm::isa<llvm::LoadInst>(group.front()) &&
         llvm::getLoadStoreAlignment(group.front()) < 2 &&
         likely.Of(llvm::getLoadStorePointerOperand(group.front())) != 2;
}

}  // namespace

void GroupAccesses(llvm::Function& function, WarpGeometry geometry,
                   const VectorFeatures& features) {
  RunFinder finder;
  for (llvm::BasicBlock& block : function) finder.Search(block);
  if (finder.runs().empty()) return;

  std::vector<llvm::ArrayRef<Instruction*>> groups;
  const Divergence divergence(function, geometry);
  const LikelyStrides likely(divergence, geometry);
  for (const Run& run : finder.runs()) {
    const size_t most = MostMembers(run, likely, features);
    for (llvm::ArrayRef rest = run; most > 1 && rest.size() > 1;) {
      groups.push_back(rest.take_front(std::bit_floor(std::min(most, rest.size()))));
      rest = rest.drop_front(groups.back().size());
      if (IsSplitWord(groups.back(), likely)) groups.pop_back();
    }
  }
  for (const llvm::ArrayRef<Instruction*> group : groups) Merge(group);
}

}  // namespace tripod::cpu
