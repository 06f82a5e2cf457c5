// Makes one access of a thread's accesses to neighbouring elements, such as those of a float4.
// No access moves past another that could conflict with it, whatever their addresses.

#include "compiler/targets/cpu/optimize/group_accesses.h"

#include <llvm/ADT/MapVector.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/Operator.h>

#include <bit>
#include <map>

#include "compiler/analysis/address.h"
#include "compiler/analysis/lane_analysis.h"
#include "compiler/targets/cpu/vectorize/interleaved.h"
#include "compiler/targets/cpu/vectorize/memory.h"
#include "compiler/targets/cpu/vectorize/table_lookup.h"

namespace tripod::cpu {
namespace {

using llvm::Instruction;
using llvm::Value;

// Accesses of one size, each just after the one before in memory.
using Run = llvm::SmallVector<Instruction*>;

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
    const ExpandedAddress address(Address(PointerOf(access), access.getDataLayout()));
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

  using Key = std::pair<ExpandedAddress::Terms, int64_t>;
  std::map<Key, size_t> places_;
  std::vector<std::map<int64_t, Instruction*>> open_;  // By offset.
  bool storing_ = false;
  std::vector<Run> runs_;
};

struct Group {
  llvm::ArrayRef<Instruction*> accesses;
  bool is_word;
};

void Merge(llvm::ArrayRef<Instruction*> group, bool is_word) {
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

// The group that starts `run`. It has one access if that should stay alone.
Group FirstGroup(llvm::ArrayRef<Instruction*> run, const LikelyStrides& likely,
                 const VectorFeatures& features) {
  auto* load = llvm::dyn_cast<llvm::LoadInst>(run.front());
  const int64_t bytes = AccessBytes(*run.front());
  const auto first = [&](int64_t count) {
    return Group{run.take_front(count), count * bytes <= 8 && std::has_single_bit<uint64_t>(count)};
  };
  if (load && IsTableLookup(*load, features)) return first(1);
  int64_t count = std::min(std::ssize(run), kMostInterleavedMembers);
  if (const auto stride = likely.Of(llvm::getLoadStorePointerOperand(run.front()))) {
    const int64_t step = std::abs(*stride) / bytes;
    count = std::clamp<int64_t>(step, 1, count);
    if (LieSideBySide(stride, bytes, count, load != nullptr, features)) {
      if (count == step) return first(count);
      if (step > kLongestStep || !load) return {run.take_front(count), /*is_word=*/false};
    }
    // Close elements are shuffled from whole vectors.
    if (step <= kLongestStep) return first(1);
  }
  count = std::min(count, kLongestInterleavedBytes / bytes);
  // Gathering a few words is faster than copying each lane's, but gathering single bytes is not.
  const bool is_gathered = count * bytes > 3 && count * bytes < 16;
  return first(is_gathered ? static_cast<int64_t>(std::bit_floor<uint64_t>(count)) : count);
}

// Two bytes are gathered by way of the aligned word around them, if they are sure to share one.
bool IsSplitWord(llvm::ArrayRef<Instruction*> group, const LikelyStrides& likely) {
  return group.size() * AccessBytes(*group.front()) == 2 &&
         llvm::isa<llvm::LoadInst>(group.front()) &&
         llvm::getLoadStoreAlignment(group.front()) < 2 &&
         likely.Of(llvm::getLoadStorePointerOperand(group.front())) != 2;
}

}  // namespace

bool MayBeGrouped(const Instruction& instruction) {
  if (!llvm::isa<llvm::LoadInst, llvm::StoreInst>(instruction)) return false;
  const llvm::Type* type = llvm::getLoadStoreType(&instruction);
  return !instruction.isVolatile() && IsVectorizable(instruction) && !type->isPointerTy();
}

bool GroupAccesses(Lowering& lowering, llvm::Function& function) {
  RunFinder finder;
  for (llvm::BasicBlock& block : function) finder.Search(block);
  if (finder.runs().empty()) return false;

  std::vector<Group> groups;
  const LikelyStrides& likely = lowering.Lanes(function).likely();
  for (const Run& run : finder.runs()) {
    for (llvm::ArrayRef rest = run; rest.size() > 1;) {
      const Group group = FirstGroup(rest, likely, lowering.features());
      rest = rest.drop_front(group.accesses.size());
      if (group.accesses.size() > 1 && !IsSplitWord(group.accesses, likely))
        groups.push_back(group);
    }
  }
  for (const Group& group : groups) Merge(group.accesses, group.is_word);
  return !groups.empty();
}

}  // namespace tripod::cpu
