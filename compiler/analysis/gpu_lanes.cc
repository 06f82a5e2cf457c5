// The lanes of a GPU, as the uniformity analysis sees them.

#include "compiler/analysis/gpu_lanes.h"

#include <llvm/Analysis/ValueTracking.h>
#include <llvm/Analysis/VectorUtils.h>

#include "compiler/ir/conventions.h"

namespace tripod {
namespace {

bool IsOfTheBlock(llvm::StringRef name) {
  return llvm::any_of(std::array{"llvm.nvvm.read.ptx.sreg.ctaid", "llvm.nvvm.read.ptx.sreg.nctaid",
                                 "llvm.nvvm.read.ptx.sreg.ntid", "llvm.amdgcn.workgroup.id",
                                 "llvm.amdgcn.implicitarg.ptr"},
                      [&](const char* stem) { return name.starts_with(stem); });
}

// Other memory may change between two lanes' loads.
bool ReadsConstant(const llvm::LoadInst& load) {
  const llvm::Value* object = llvm::getUnderlyingObject(load.getPointerOperand());
  const auto* argument = llvm::dyn_cast<llvm::Argument>(object);
  return object->getType()->getPointerAddressSpace() == kConstantSpace ||
         (argument && argument->hasByValAttr() && argument->onlyReadsMemory());
}

std::optional<Shape> Source(const llvm::Instruction& instruction, const Divergence& known) {
  if (llvm::isa<llvm::AllocaInst>(instruction)) return Shape::Varying();
  if (llvm::isa<llvm::AddrSpaceCastInst>(instruction)) return known.Of(instruction.getOperand(0));
  const auto* load = llvm::dyn_cast<llvm::LoadInst>(&instruction);
  if (load && !ReadsConstant(*load)) return Shape::Varying();
  const auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction);
  if (!call || llvm::isTriviallyVectorizable(call->getIntrinsicID())) return {};
  const llvm::StringRef name = call->getCalledOperand()->getName();
  if (name == "llvm.nvvm.read.ptx.sreg.tid.x" || name == "llvm.amdgcn.workitem.id.x")
    return Shape{.stride = 1};
  return IsOfTheBlock(name) ? Shape() : Shape::Varying();
}

}  // namespace

LaneModel GpuLanes() {
  return {.geometry = {.lanes = kMaxBlockThreads, .row_lanes = kMaxBlockThreads}, .source = Source};
}

}  // namespace tripod
