// Finds the code in which a lane may hold a lock that others of its warp spin for.

#include "compiler/targets/nvptx/lower/critical_sections.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/Analysis/PostDominators.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Module.h>

#include "compiler/analysis/address.h"
#include "compiler/analysis/effects.h"
#include "compiler/analysis/lane_analysis.h"
#include "compiler/analysis/spin_loops.h"

namespace tripod::nvptx {
namespace {

using llvm::BasicBlock;
using llvm::Instruction;
using IsRelease = llvm::function_ref<bool(const Instruction& poll, const Instruction& write)>;

ExpandedAddress AddressOf(const Instruction& access) {
  return ExpandedAddress(Address(PointerOf(access)->stripPointerCasts(), access.getDataLayout()));
}

const llvm::Value* ObjectOf(const Instruction& access) {
  return llvm::getUnderlyingObject(PointerOf(access), /*MaxLookup=*/0);
}

// What follows one spin loop, within the iteration of the loop around it.
class Section {
 public:
  Section(const llvm::Loop& loop, LaneAnalysis& lanes) : loop_(loop), lanes_(lanes) {
    for (const BasicBlock* block : loop.blocks()) {
      for (const Instruction& each : *block) {
        if (PointerOf(each) && (EffectsOf(each) & effect::kPolls) != 0) polls_.push_back(&each);
      }
    }
    // Either the very cell, or each lane's own in the same array, as where each waits for the last.
    const llvm::PostDominatorTree later(*loop.getHeader()->getParent());
    Search([&](const Instruction& poll, const Instruction& write) {
      const Shape place = lanes.divergence().Of(PointerOf(write));
      const bool is_own = place.stride != 0 ||
                          (place.varying && later.dominates(write.getParent(), loop.getHeader()));
      return AddressOf(poll) == AddressOf(write) || (ObjectOf(poll) == ObjectOf(write) && is_own);
    });
    // The lock's address may have been loaded afresh.
    if (!releases_.empty()) return;
    Search([](const Instruction& poll, const Instruction& write) {
      return poll.mayWriteToMemory() && !llvm::isa<llvm::LoadInst>(poll) &&
             llvm::isa<llvm::LoadInst>(ObjectOf(poll)) &&
             llvm::isa<llvm::LoadInst>(ObjectOf(write)) && (write.isAtomic() || write.isVolatile());
    });
  }

  [[nodiscard]] llvm::ArrayRef<Instruction*> releases() const { return releases_; }

  void AddBlocksTo(llvm::DenseSet<const BasicBlock*>& blocks) const {
    llvm::SetVector<BasicBlock*> found;
    for (Instruction* release : releases_) found.insert(release->getParent());
    for (size_t i = 0; i < found.size(); ++i) {
      for (BasicBlock* from : llvm::predecessors(found[i])) {
        if (reached_.contains(from) && !ends_.contains(from)) found.insert(from);
      }
    }
    blocks.insert_range(found);
  }

 private:
  void Search(IsRelease is_release) {
    llvm::SmallVector<BasicBlock*> exits;
    loop_.getUniqueExitBlocks(exits);
    reached_ = {exits.begin(), exits.end()};
    ends_.clear();
    for (size_t i = 0; i < reached_.size(); ++i) {
      BasicBlock* block = reached_[i];
      const auto end = llvm::find_if(*block, [&](const Instruction& each) {
        return PointerOf(each) && !llvm::isa<llvm::LoadInst>(each) &&
               llvm::any_of(polls_, [&](auto* poll) { return is_release(*poll, each); });
      });
      if (end != block->end()) {
        ends_.insert(block);
        // One whose result is used in a loop takes the lock again.
        const llvm::Loop* inner = lanes_.order().loops().getLoopFor(block);
        if (end->use_empty() || !inner || inner->contains(&loop_)) releases_.push_back(&*end);
        continue;
      }
      for (BasicBlock* to : llvm::successors(block)) {
        if (lanes_.order().IndexOf(to) > lanes_.order().IndexOf(loop_.getHeader()))
          reached_.insert(to);
      }
    }
  }

  const llvm::Loop& loop_;
  LaneAnalysis& lanes_;
  llvm::SmallVector<const Instruction*> polls_;
  llvm::SetVector<BasicBlock*> reached_;
  llvm::SmallPtrSet<const BasicBlock*, 4> ends_;
  llvm::SmallVector<Instruction*> releases_;
};

std::vector<Section> SectionsOf(LaneAnalysis& lanes) {
  std::vector<Section> sections;
  for (const llvm::Loop* loop : lanes.order().loops().getLoopsInPreorder()) {
    if (IsSpinLoop(*loop, lanes.loop_analysis())) sections.emplace_back(*loop, lanes);
  }
  return sections;
}

}  // namespace

llvm::DenseSet<const BasicBlock*> FindCriticalSections(Pipeline& pipeline,
                                                       llvm::Function& function) {
  llvm::SetVector<Instruction*> releases;
  for (const Section& section : SectionsOf(pipeline.Lanes(function)))
    releases.insert_range(section.releases());
  if (releases.empty()) return {};
  for (Instruction* release : releases)
    release->getParent()->splitBasicBlock(release->getNextNode());
  pipeline.Normalize(function);

  llvm::DenseSet<const BasicBlock*> blocks;
  for (const Section& section : SectionsOf(pipeline.Lanes(function))) section.AddBlocksTo(blocks);
  return blocks;
}

}  // namespace tripod::nvptx
