// Lays a warp's lanes along y or z. With `row = threadIdx.x`, each access would be a gather.

#include "compiler/targets/cpu/lane_axis.h"

#include <llvm/IR/Constants.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/Transforms/Utils/Cloning.h>

#include "compiler/ir/conventions.h"
#include "compiler/ir/pipeline.h"
#include "compiler/targets/cpu/coordinates.h"
#include "compiler/targets/cpu/loop_costs.h"
#include "compiler/targets/cpu/vectorize/calls.h"

namespace tripod::cpu {
namespace {

bool MayMeetOtherThreads(const llvm::Instruction& instruction) {
  if (instruction.isVolatile() || instruction.isAtomic()) return true;
  if (!IsWarpCall(instruction)) return false;
  const llvm::StringRef name =
      llvm::cast<llvm::CallInst>(instruction).getCalledOperand()->getName();
  return !llvm::is_contained<llvm::StringRef>({kThreadId, kBlockId, kGridSize, kBlock}, name);
}

bool HasSharedMemory(const llvm::Module& module) {
  return llvm::any_of(module.globals(), [](const llvm::GlobalVariable& variable) {
    return GetMark(variable, kSharedMark).has_value();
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

double CostAlong(unsigned axis, const llvm::Module& module, const Unit& unit,
                 const VectorFeatures& features) {
  const std::unique_ptr<llvm::Module> trial = llvm::CloneModule(module);
  const Unit exchanged = Exchange(*trial, unit, axis);
  const WarpGeometry geometry = GeometryOf(*trial, exchanged);
  ExpandCoordinates(*trial, exchanged, geometry);
  llvm::Function& kernel = *trial->getFunction(unit.kernel);
  RunPasses(kernel, kNormalizeControlFlow, nullptr);
  const Divergence divergence(kernel, geometry);
  LoopAnalysis analysis(kernel);
  return LoopCosts(divergence, analysis, geometry, features).InVector(kernel);
}

}  // namespace

Unit ChooseLaneAxis(llvm::Module& module, const Unit& unit, const VectorFeatures& features) {
  constexpr uint32_t kFewestLanes = 8;
  // The estimates are rough, and the blocks still follow each other along x.
  constexpr double kMargin = 0.7;
  const llvm::Function* kernel = module.getFunction(unit.kernel);
  if (!kernel || unit.observed || std::max(unit.block[1], unit.block[2]) < kFewestLanes ||
      HasSharedMemory(module) || llvm::any_of(llvm::instructions(kernel), MayMeetOtherThreads)) {
    return unit;
  }
  unsigned best = 0;
  double least = kMargin * CostAlong(0, module, unit, features);
  for (const unsigned axis : {1, 2}) {
    if (unit.block[axis] < kFewestLanes) continue;
    const double cost = CostAlong(axis, module, unit, features);
    if (cost < least) std::tie(best, least) = std::pair(axis, cost);
  }
  return best == 0 ? unit : Exchange(module, unit, best);
}

}  // namespace tripod::cpu
