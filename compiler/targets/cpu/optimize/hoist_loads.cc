// A load moves up to an earlier one from its structure. It passes a store only if no lane of that
// can write what any lane loads, since some programs count on a warp's lanes keeping step.

#include "compiler/targets/cpu/optimize/hoist_loads.h"

#include <llvm/IR/IRBuilder.h>

#include <deque>
#include <numeric>
#include <ranges>

#include "compiler/analysis/address.h"
#include "compiler/analysis/lane_analysis.h"
#include "compiler/passes/specialize.h"
#include "compiler/targets/cpu/optimize/group_accesses.h"
#include "compiler/targets/cpu/vectorize/interleaved.h"

namespace tripod::cpu {
namespace {

using llvm::Instruction;

struct Access {
  Instruction* instruction;
  ExpandedAddress address;
  int64_t bytes;
};

struct Move {
  Instruction* load;
  Instruction* leader;
  int64_t distance;
};

// Any two lanes' addresses are a multiple of `period` apart, as in an array of structures.
bool AreOtherMembers(const Access& load, const Access& store, const Divergence& divergence) {
  if (load.address.terms() != store.address.terms()) return false;
  int64_t period = 0;
  for (const auto& [term, scale] : load.address.terms()) {
    if (static_cast<int64_t>(scale) == INT64_MIN) return false;
    if (!divergence.Of(term.first).IsUniform())
      period = std::gcd(period, static_cast<int64_t>(scale));
  }
  if (period == 0) return false;
  const int64_t gap = llvm::mod(load.address.offset() - store.address.offset(), period);
  return gap >= store.bytes && gap + load.bytes <= period;
}

// The earliest load of the same structure that `load` can join, if a store lies between them.
std::optional<Move> FindMove(const Access& load, const std::deque<Access>& earlier,
                             const LaneAnalysis& lanes) {
  const std::optional<int64_t> stride = lanes.LaneStride(*load.instruction);
  if (stride && std::abs(*stride) <= load.bytes) return {};
  std::optional<Move> move;
  bool has_passed = false;
  for (const Access& other : std::views::reverse(earlier)) {
    if (llvm::isa<llvm::StoreInst>(other.instruction)) {
      if (!AreInOtherAllocations(*load.instruction, *other.instruction) &&
          !AreOtherMembers(load, other, lanes.divergence()))
        break;
      has_passed = true;
    } else if (has_passed && other.bytes == load.bytes &&
               other.address.terms() == load.address.terms()) {
      const int64_t distance = load.address.offset() - other.address.offset();
      if (std::abs(distance) < kMostInterleavedMembers * load.bytes)
        move = {load.instruction, other.instruction, distance};
    }
  }
  return move;
}

}  // namespace

bool HoistLoads(Lowering& lowering, llvm::Function& function) {
  constexpr size_t kLongestSearch = 64;
  std::vector<Move> moves;
  for (llvm::BasicBlock& block : function) {
    std::deque<Access> earlier;
    for (Instruction& each : block) {
      if (!MayBeGrouped(each)) {
        if (each.mayHaveSideEffects()) earlier.clear();
        continue;
      }
      Access access = {&each, ExpandedAddress(Address(PointerOf(each), each.getDataLayout())),
                       AccessBytes(each)};
      if (llvm::isa<llvm::LoadInst>(each)) {
        if (const auto move = FindMove(access, earlier, lowering.Lanes(function))) {
          moves.push_back(*move);
          continue;
        }
      }
      earlier.push_back(std::move(access));
      if (earlier.size() > kLongestSearch) earlier.pop_front();
    }
  }
  for (const Move& move : moves) {
    move.load->moveAfter(move.leader);
    llvm::IRBuilder<> builder(move.load);
    move.load->setOperand(
        llvm::LoadInst::getPointerOperandIndex(),
        builder.CreatePtrAdd(PointerOf(*move.leader), builder.getInt64(move.distance)));
  }
  return !moves.empty();
}

}  // namespace tripod::cpu
