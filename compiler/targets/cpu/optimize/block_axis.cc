// Lets blocks follow each other along y or z, if memory does. With `row = blockIdx.x`, each block
// would start on new pages, where the processor has fetched nothing ahead.

#include "compiler/targets/cpu/optimize/block_axis.h"

#include <llvm/IR/InstIterator.h>

#include <algorithm>
#include <array>

#include "compiler/analysis/address.h"
#include "compiler/analysis/effects.h"
#include "compiler/analysis/lane_analysis.h"
#include "compiler/analysis/spaces.h"

namespace tripod::cpu {
namespace {

constexpr std::array kAxes = {0U, 1U, 2U};

// Such code would hang, or round or print differently, in another order.
bool MayNoticeOrder(const llvm::Function& kernel) {
  return (ModuleEffects(*kernel.getParent()).Of(kernel) &
          (effect::kAtomic | effect::kPolls | effect::kService)) != 0;
}

}  // namespace

bool ChooseBlockAxis(Lowering& lowering) {
  constexpr uint64_t kBytesOfThread = 32;
  llvm::Function* kernel = lowering.kernel();
  if (!kernel || lowering.unit.observed != 0 || MayNoticeOrder(*kernel)) return false;
  const LaneAnalysis& lanes = lowering.Lanes(*kernel);
  const uint64_t near = kBytesOfThread * std::max(lowering.unit.block[0], lowering.lanes);
  // The accesses that would jump, if the blocks went along each axis.
  std::array<unsigned, kAxes.size()> jumps = {};
  for (const llvm::Instruction& access : llvm::instructions(*kernel)) {
    const llvm::Value* pointer = PointerOf(access);
    if (!pointer || !SpacesOf(pointer).is_global) continue;
    const auto walks = [&](unsigned axis) {
      const uint64_t stride = lanes.BlockStride(access, axis).value_or(0);
      return stride != 0 && stride <= near;
    };
    const auto moves = [&](unsigned axis) { return lanes.BlockStride(access, axis) != 0; };
    if (llvm::count_if(kAxes, moves) < 2) continue;
    for (const unsigned axis : kAxes) jumps[axis] += walks(axis) ? 0 : 1;
  }
  lowering.block_axis = std::ranges::min_element(jumps) - jumps.begin();
  return lowering.block_axis != 0;
}

}  // namespace tripod::cpu
