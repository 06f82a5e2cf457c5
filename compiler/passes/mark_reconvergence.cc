// Keeps the places where lanes meet through the optimiser.

#include "compiler/passes/mark_reconvergence.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Module.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>

#include "compiler/ir/conventions.h"
#include "compiler/ir/join_edges.h"

namespace tripod {
namespace {

using llvm::BasicBlock;
using Positions = llvm::DenseMap<const BasicBlock*, int>;

Positions PositionsIn(const llvm::Function& function) {
  Positions positions;
  for (const BasicBlock& block : function) positions.try_emplace(&block, positions.size());
  return positions;
}

// The position of the last block that leads back to `block`, or -1.
int LastWayBack(const BasicBlock& block, const Positions& positions) {
  int last = -1;
  for (const BasicBlock* from : llvm::predecessors(&block))
    last = std::max(last, positions.at(from));
  return last >= positions.at(&block) ? last : -1;
}

// A loop as the source has it: the blocks from its header to its last back edge. Loops of `goto`
// that overlap are made to nest.
class SourceLoop {
 public:
  SourceLoop(BasicBlock& header, const ModuleEffects& effects)
      : header_(&header), effects_(effects) {
    const Positions positions = PositionsIn(*header.getParent());
    int end = positions.at(&header);
    for (BasicBlock* block = &header; block && positions.at(block) <= end;
         block = block->getNextNode()) {
      body_.insert(block);
      end = std::max(end, LastWayBack(*block, positions));
    }
  }

  [[nodiscard]] Effects effects() const {
    Effects all = 0;
    for (const BasicBlock* block : body_) all = Combine(all, effects_.Of(*block));
    return all;
  }

  void Mark() {
    MoveOutWhatMayFollow();
    const std::vector<Edge> back_edges = EdgesTo(header_, /*from_body=*/true);
    llvm::MDNode* pragmas = nullptr;
    for (const Edge& edge : back_edges) {
      llvm::Instruction* jump = edge.from->getTerminator();
      if (!pragmas) pragmas = jump->getMetadata(llvm::LLVMContext::MD_loop);
    }
    const llvm::DominatorTree dominators(*header_->getParent());
    const bool has_one_entry = llvm::all_of(
        body_, [&](const BasicBlock* block) { return dominators.dominates(header_, block); });

    // A test that every lane of the iteration makes may stay where it is.
    std::vector<Edge> tests;
    std::vector<Edge> detours;
    for (const Edge& exit : Exits()) {
      const bool is_test = has_one_entry && llvm::all_of(back_edges, [&](const Edge& back) {
                             return dominators.dominates(exit.from, back.from);
                           });
      (is_test ? tests : detours).push_back(exit);
    }
    MarkTests(tests);
    BasicBlock* latch = has_one_entry ? MakeLatch(back_edges, detours) : MakeOneEntry(detours);
    latch->getTerminator()->setMetadata(llvm::LLVMContext::MD_loop, pragmas);
  }

 private:
  [[nodiscard]] bool IsQuiet(const BasicBlock* block) const { return effects_.Of(*block) == 0; }
  [[nodiscard]] BasicBlock* End() const { return body_.back()->getNextNode(); }

  [[nodiscard]] std::vector<Edge> EdgesTo(BasicBlock* block, bool from_body) const {
    std::vector<Edge> edges;
    for (BasicBlock* from : llvm::predecessors(block)) {
      if (body_.contains(from) == from_body) edges.push_back({.from = from, .to = block});
    }
    return edges;
  }

  [[nodiscard]] std::vector<Edge> Exits() const {
    std::vector<Edge> exits;
    for (BasicBlock* from : body_) {
      for (BasicBlock* to : llvm::successors(from)) {
        if (!body_.contains(to)) exits.push_back({.from = from, .to = to});
      }
    }
    return exits;
  }

  // Of the ways out, these ends run after the loop: what no other thread can see, and what starts
  // with a barrier, which waits for the lanes that are still in the loop.
  void MoveOutWhatMayFollow() {
    llvm::SmallPtrSet<BasicBlock*, 16> repeats;
    for (llvm::SmallVector<BasicBlock*> open = {header_}; !open.empty();) {
      for (BasicBlock* from : llvm::predecessors(open.pop_back_val())) {
        if (body_.contains(from) && repeats.insert(from).second) open.push_back(from);
      }
    }
    llvm::SmallPtrSet<BasicBlock*, 16> out;
    for (BasicBlock* block : llvm::to_vector(body_)) {
      if (repeats.contains(block) || block == header_) continue;
      const auto is_out = [&](BasicBlock* each) { return out.contains(each); };
      if (llvm::any_of(llvm::predecessors(block), is_out)) {
        out.insert(block);
        continue;
      }
      const auto rest = llvm::find_if(*block, [&](const llvm::Instruction& each) {
        return llvm::isa<llvm::ReturnInst>(each) || (effects_.Of(each) & effect::kBarrier) != 0;
      });
      if (rest != block->end()) out.insert(block->splitBasicBlock(rest));
    }
    for (BasicBlock* block : llvm::reverse(body_)) {
      if (!repeats.contains(block) && block != header_ && IsQuiet(block) &&
          llvm::all_of(llvm::successors(block),
                       [&](BasicBlock* to) { return !body_.contains(to) || out.contains(to); })) {
        out.insert(block);
      }
    }

    std::vector<BasicBlock*> moved;
    BasicBlock* place = body_.back();
    for (BasicBlock* block = header_; block != place; block = block->getNextNode()) {
      if (out.contains(block)) moved.push_back(block);
    }
    for (BasicBlock* block : moved) block->moveAfter(std::exchange(place, block));
    body_.remove_if([&](BasicBlock* block) { return out.contains(block); });
  }

  // A mark in the test at the top of a loop would keep it from being rotated, so that gets one
  // after it. Either way the header stays apart from that of an inner loop.
  void MarkTests(llvm::ArrayRef<Edge> tests) {
    BasicBlock* first = header_;
    if (!tests.empty()) {
      BasicBlock* top = tests.front().from;
      const auto before = llvm::make_range(body_.begin(), llvm::find(body_, top) + 1);
      const auto stays = llvm::find_if(llvm::successors(top), [&](BasicBlock* to) {
        return body_.contains(to) && to->getSinglePredecessor() == top;
      });
      const bool is_straight = llvm::all_of(llvm::drop_begin(before), [&](BasicBlock* block) {
        return llvm::all_of(llvm::predecessors(block), [&](BasicBlock* from) {
          return llvm::find(body_, from) < llvm::find(body_, block);
        });
      });
      if (stays != llvm::succ_end(top) && is_straight &&
          (top == header_ || llvm::all_of(before, [&](auto* each) { return IsQuiet(each); }))) {
        first = *stays;
        tests = tests.drop_while([&](const Edge& test) { return test.from == top; });
      }
    }
    InsertReconvergence(*first->getFirstInsertionPt());
    for (const Edge& test : tests) InsertReconvergence(*test.from->getTerminator());
  }

  // Returns the one block that leads back.
  BasicBlock* MakeLatch(llvm::ArrayRef<Edge> back_edges, llvm::ArrayRef<Edge> detours) {
    BasicBlock* last = body_.back();
    const bool is_latch = back_edges.size() == 1 && back_edges.front().from == last;
    if (is_latch && detours.empty()) {
      InsertReconvergence(*last->getTerminator());
      return last;
    }
    // The step of a `for` stays behind the join, where its counter is still the same in all lanes.
    const bool is_step = is_latch && last != header_ && last->getSingleSuccessor() && IsQuiet(last);
    std::vector<Edge> edges = is_step ? EdgesTo(last, /*from_body=*/true) : back_edges.vec();
    llvm::append_range(edges, detours);
    BasicBlock* join = Join(edges, is_step ? last : End());
    return is_step ? last : join;
  }

  // Lanes that jump into the middle take part in the first iteration, from there on.
  BasicBlock* MakeOneEntry(llvm::ArrayRef<Edge> exits) {
    std::vector<Edge> entries = EdgesTo(header_, /*from_body=*/true);
    for (BasicBlock* block : body_) llvm::append_range(entries, EdgesTo(block, false));
    BasicBlock* end = End();
    BasicBlock* top = Join(entries, header_);
    // The steps to it that JoinEdges has put before it now close the loop.
    std::vector<Edge> edges;
    for (BasicBlock* step : llvm::predecessors(top)) {
      if (!body_.contains(step->getSinglePredecessor())) continue;
      step->moveAfter(end ? end->getPrevNode() : &top->getParent()->back());
      edges.push_back({.from = step, .to = top});
    }
    llvm::append_range(edges, exits);
    return Join(edges, end);
  }

  static BasicBlock* Join(llvm::ArrayRef<Edge> edges, BasicBlock* next) {
    for (const Edge& edge : edges) {
      if (edge.to == edges.front().to)
        edge.from->getTerminator()->setMetadata(llvm::LLVMContext::MD_loop, nullptr);
    }
    BasicBlock* join = JoinEdges(edges, next);
    InsertReconvergence(*join->getFirstInsertionPt());
    return join;
  }

  BasicBlock* header_;
  const ModuleEffects& effects_;
  llvm::SetVector<BasicBlock*> body_;  // In order.
};

// A thread that returns must do its last accesses before the others pass a barrier, so these must
// not be merged with like ones after the barrier.
void KeepPathsApart(llvm::Function& function, const ModuleEffects& effects) {
  const llvm::DominatorTree dominators(function);
  const Positions positions = PositionsIn(function);
  std::vector<int> barriers;
  for (const BasicBlock& block : function) {
    if ((effects.Of(block) & effect::kBarrier) != 0) barriers.push_back(positions.at(&block));
  }
  std::vector<Edge> edges;
  for (BasicBlock& join : function) {
    if (!join.hasNPredecessorsOrMore(2) || !dominators.isReachableFromEntry(&join)) continue;
    const int fork = positions.at(dominators.getNode(&join)->getIDom()->getBlock());
    const auto next = std::ranges::upper_bound(barriers, fork);
    if (next == barriers.end() || *next >= positions.at(&join)) continue;
    for (BasicBlock* from : llvm::predecessors(&join)) {
      if (positions.at(from) != fork) edges.push_back({.from = from, .to = &join});
    }
  }
  for (auto [from, to] : edges) {
    if (!llvm::is_contained(llvm::successors(from), to)) continue;
    if (!from->getSingleSuccessor()) from = llvm::SplitEdge(from, to);
    InsertReconvergence(*from->getTerminator());
  }
}

// A lone atomic, as in a retry loop, has nothing to be kept in order with.
bool Interact(Effects effects, bool in_step) {
  constexpr Effects kLock = effect::kPolls | effect::kSignalsAgain;
  return (effects & effect::kWarp) != 0 ||
         (in_step && ((effects & effect::kBarrier) != 0 || (effects & kLock) == kLock));
}

}  // namespace

void MarkReconvergence(llvm::Module& module, bool in_step) {
  const ModuleEffects effects(module);
  // Where lanes are tracked, one that returns from a loop with a barrier must not wait after it.
  const bool is_tracked =
      llvm::any_of(module, [&](auto& each) { return (effects.Of(each) & effect::kWarp) != 0; });
  for (llvm::Function* function : llvm::to_vector(llvm::make_pointer_range(module))) {
    if (!Interact(effects.Of(*function), /*in_step=*/true)) continue;
    llvm::EliminateUnreachableBlocks(*function);
    const Positions positions = PositionsIn(*function);
    std::vector<BasicBlock*> headers;
    for (BasicBlock& block : *function) {
      if (LastWayBack(block, positions) >= 0) headers.push_back(&block);
    }
    for (BasicBlock* header : llvm::reverse(headers)) {
      if (LastWayBack(*header, PositionsIn(*function)) < 0) continue;
      SourceLoop loop(*header, effects);
      const Effects own = loop.effects();
      if (Interact(own, in_step) || (is_tracked && (own & effect::kBarrier) != 0)) loop.Mark();
    }
    if ((effects.Of(*function) & effect::kBarrier) != 0) KeepPathsApart(*function, effects);
  }
}

void DropReconvergenceMarks(llvm::Module& module) {
  for (llvm::CallBase* mark : CallsTo(module, kReconverge)) mark->eraseFromParent();
}

}  // namespace tripod
