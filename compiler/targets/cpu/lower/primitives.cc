// The few operations that the vectoriser knows by name.

#include "compiler/targets/cpu/lower/primitives.h"

#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/ConstantRange.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/Module.h>

#include <utility>

#include "compiler/ir/conventions.h"
#include "device_lib/targets/cpu_abi.h"

namespace tripod::cpu {
namespace {

llvm::CallInst* Call(llvm::IRBuilderBase& builder, const char* name, llvm::Type* type) {
  llvm::CallInst* call =
      builder.CreateCall(builder.GetInsertBlock()->getModule()->getOrInsertFunction(name, type));
  llvm::Function* function = call->getCalledFunction();
  function->setDoesNotAccessMemory();
  function->setDoesNotThrow();
  function->setWillReturn();
  function->setSpeculatable();
  return call;
}

llvm::Instruction* LoadField(llvm::IRBuilderBase& builder, llvm::Type* type, size_t offset) {
  llvm::Value* block = Call(builder, kBlock, builder.getPtrTy());
  return MarkInvariant(
      builder.CreateLoad(type, builder.CreateInBoundsPtrAdd(block, builder.getInt64(offset))));
}

bool IsBlockIndex(const llvm::Instruction& instruction, unsigned axis) {
  const auto* load = llvm::dyn_cast<llvm::LoadInst>(&instruction);
  if (!load) return false;
  int64_t offset = 0;
  const auto* call = llvm::dyn_cast<llvm::CallBase>(llvm::GetPointerBaseWithConstantOffset(
      load->getPointerOperand(), offset, load->getDataLayout()));
  return call && call->getCalledOperand()->getName() == kBlock &&
         std::cmp_equal(offset, offsetof(Block, id) + (axis * sizeof(uint32_t)));
}

std::optional<Shape> ShapeOfCall(const llvm::Instruction& instruction, const Divergence& known) {
  const auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction);
  if (!call) return {};
  const llvm::StringRef name = call->getCalledOperand()->getName();
  if (name == kColumn) return Shape{.stride = 1, .alignment = 32};
  if (name == kRow) return Shape{.per_row = true};
  const auto is_uniform = [&](const llvm::Value* value) { return known.Of(value).IsUniform(); };
  if (name == kBlock || name == kWarpIndex || name == kBallot || name == kCountingBarrier ||
      (name == kShuffle && llvm::any_of(call->args(), is_uniform))) {
    return Shape();
  }
  return {};
}

}  // namespace

llvm::Value* CallPrimitive(llvm::IRBuilderBase& builder, const char* name, unsigned limit) {
  if (limit == 1) return builder.getInt32(0);
  llvm::CallInst* call = Call(builder, name, builder.getInt32Ty());
  call->addRangeRetAttr(llvm::ConstantRange(llvm::APInt(32, 0), llvm::APInt(32, limit)));
  return call;
}

llvm::Value* EmitLaneId(llvm::IRBuilderBase& builder, WarpGeometry geometry) {
  llvm::Value* row = CallPrimitive(builder, kRow, geometry.rows());
  llvm::Value* start = builder.CreateMul(row, builder.getInt32(geometry.row_lanes));
  return builder.CreateAdd(start, CallPrimitive(builder, kColumn, geometry.row_lanes));
}

llvm::Value* LoadBlockInteger(llvm::IRBuilderBase& builder, size_t offset) {
  return LoadField(builder, builder.getInt32Ty(), offset);
}

llvm::Instruction* LoadBlockPointer(llvm::IRBuilderBase& builder, size_t offset) {
  return LoadField(builder, builder.getPtrTy(), offset);
}

LaneModel CpuLanes(WarpGeometry geometry) {
  return {.geometry = geometry, .source = ShapeOfCall, .is_block_index = IsBlockIndex};
}

llvm::Instruction* MarkInvariant(llvm::Instruction* load) {
  load->setMetadata(llvm::LLVMContext::MD_invariant_load,
                    llvm::MDNode::get(load->getContext(), {}));
  return load;
}

}  // namespace tripod::cpu
