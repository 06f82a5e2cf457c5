// Lays a warp's lanes along y or z. With `row = threadIdx.x`, each access would be a gather.

#include "compiler/targets/cpu/optimize/lane_axis.h"

#include <llvm/IR/Constants.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/Transforms/Utils/Cloning.h>

#include "compiler/analysis/effects.h"
#include "compiler/analysis/spaces.h"
#include "compiler/ir/conventions.h"
#include "compiler/ir/llvm_passes.h"
#include "compiler/targets/cpu/lower/coordinates.h"
#include "compiler/targets/cpu/optimize/loop_costs.h"

namespace tripod::cpu {
namespace {

bool MayMeetOtherThreads(const llvm::Function& kernel) {
  const llvm::Module& module = *kernel.getParent();
  return MayUseSharedMemory(module) || !CallsTo(module, kLaneId).empty() ||
         llvm::any_of(kernel, [](const llvm::BasicBlock& block) {
           return (EffectsOf(block) & effect::kInteracts) != 0;
         });
}

Unit Exchange(llvm::Module& module, Unit unit, unsigned axis) {
  for (llvm::CallBase* call : CallsTo(module, kThreadId)) {
    const auto* asked = llvm::cast<llvm::ConstantInt>(call->getArgOperand(0));
    if (asked->isZero() || asked->equalsInt(axis))
      call->setArgOperand(0, llvm::ConstantInt::get(asked->getType(), asked->isZero() ? axis : 0));
  }
  std::swap(unit.block[0], unit.block[axis]);
  unit.row_lanes = RowLanes(unit.block, unit.warp_size);
  return unit;
}

double CostAlong(unsigned axis, const Lowering& lowering) {
  const std::unique_ptr<llvm::Module> module = llvm::CloneModule(lowering.module());
  Lowering trial({}, lowering.context(), *module, Exchange(*module, lowering.unit, axis));
  trial.lanes = lowering.lanes;
  ExpandCoordinates(*module, trial.unit, trial.geometry());
  llvm::Function& kernel = *trial.kernel();
  trial.Normalize(kernel);
  return LoopCosts(trial.Lanes(kernel), trial.features()).InVector(kernel);
}

}  // namespace

bool ChooseLaneAxis(Lowering& lowering) {
  constexpr uint32_t kFewestLanes = 8;
  // The estimates are rough.
  constexpr double kMargin = 0.7;
  Unit& unit = lowering.unit;
  if (!lowering.kernel() || unit.observed != 0 ||
      std::max(unit.block[1], unit.block[2]) < kFewestLanes ||
      MayMeetOtherThreads(*lowering.kernel())) {
    return false;
  }
  unsigned best = 0;
  double least = kMargin * CostAlong(0, lowering);
  for (const unsigned axis : {1, 2}) {
    if (unit.block[axis] < kFewestLanes) continue;
    const double cost = CostAlong(axis, lowering);
    if (cost < least) std::tie(best, least) = std::pair(axis, cost);
  }
  if (best != 0) unit = Exchange(lowering.module(), unit, best);
  return best != 0;
}

}  // namespace tripod::cpu
