// Runs the lanes that pass a barrier by before those that wait at it.

#include "compiler/passes/order_before_waits.h"

#include <llvm/ADT/SetVector.h>

#include "compiler/analysis/lane_analysis.h"
#include "compiler/analysis/spin_loops.h"
#include "compiler/ir/join_edges.h"
#include "compiler/ir/llvm_passes.h"

namespace tripod {
namespace {

using llvm::BasicBlock;
using BlockSet = llvm::SetVector<BasicBlock*>;

// One iteration of a loop or, if that is null, the whole function.
struct Region {
  const llvm::Loop* loop;

  [[nodiscard]] BlockSet From(BasicBlock* start) const {
    BlockSet found;
    found.insert(start);
    for (size_t i = 0; i < found.size(); ++i) {
      for (BasicBlock* to : llvm::successors(found[i])) {
        if (!loop || (loop->contains(to) && to != loop->getHeader())) found.insert(to);
      }
    }
    return found;
  }

  [[nodiscard]] BlockSet Before(BlockSet found) const {
    for (size_t i = 0; i < found.size(); ++i) {
      if (!loop || found[i] != loop->getHeader()) found.insert_range(llvm::predecessors(found[i]));
    }
    return found;
  }
};

// `wait` is a block of `region`, or the header of a loop in it.
bool OrderBefore(BasicBlock* wait, Region region, const ModuleEffects& effects) {
  if (region.loop && wait == region.loop->getHeader()) return false;
  const BlockSet after = region.From(wait);
  std::vector<Edge> edges;
  BlockSet sources;
  BlockSet ways_in;
  for (BasicBlock* to : after) {
    for (BasicBlock* from : llvm::predecessors(to)) {
      if (after.contains(from)) continue;
      edges.push_back({.from = from, .to = to});
      (to == wait ? ways_in : sources).insert(from);
    }
  }
  const BlockSet before = region.Before(ways_in);
  if (llvm::none_of(region.Before(sources), [&](BasicBlock* block) {
        return !before.contains(block) && effects.Of(*block) != 0;
      })) {
    return false;
  }
  InsertReconvergence(*JoinEdges(edges, wait)->getFirstInsertionPt());
  return true;
}

enum class Wait : bool { kBarrier, kSpin };

bool OrderOne(Wait kind, LaneAnalysis& lanes, const ModuleEffects& effects) {
  const BlockOrder& order = lanes.order();
  for (BasicBlock* block : order.blocks()) {
    if (!lanes.divergence().schedule().MayAnyWait(order.IndexOf(block))) continue;
    const llvm::Loop* loop = order.loops().getLoopFor(block);
    const bool waits = kind == Wait::kBarrier ? (effects.Of(*block) & effect::kBarrier) != 0
                                              : loop && block == loop->getHeader() &&
                                                    IsSpinLoop(*loop, lanes.loop_analysis());
    if (!waits) continue;
    for (BasicBlock* wait = block;; wait = loop->getHeader(), loop = loop->getParentLoop()) {
      if (OrderBefore(wait, {loop}, effects)) return true;
      if (!loop) break;
    }
  }
  return false;
}

}  // namespace

void OrderBeforeWaits(Pipeline& pipeline, llvm::Function& function, const ModuleEffects& effects) {
  if ((effects.Of(function) & (effect::kBarrier | effect::kPolls)) == 0) return;
  RunPasses(function, "mergereturn");
  // Barriers go first, since one also waits for a thread that spins on its way out.
  do {
    pipeline.Normalize(function);
  } while (OrderOne(Wait::kBarrier, pipeline.Lanes(function), effects) ||
           OrderOne(Wait::kSpin, pipeline.Lanes(function), effects));
}

}  // namespace tripod
