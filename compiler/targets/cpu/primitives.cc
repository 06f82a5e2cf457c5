// The few operations that the vectoriser knows by name.

#include "compiler/targets/cpu/primitives.h"

#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/ConstantRange.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/Module.h>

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

llvm::Value* LoadField(llvm::IRBuilderBase& builder, llvm::Type* type, size_t offset) {
  llvm::Value* block = Call(builder, kBlock, builder.getPtrTy());
  return MarkInvariant(
      builder.CreateLoad(type, builder.CreateInBoundsPtrAdd(block, builder.getInt64(offset))));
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

llvm::Value* LoadBlockPointer(llvm::IRBuilderBase& builder, size_t offset) {
  return LoadField(builder, builder.getPtrTy(), offset);
}

bool LoadsBlockField(const llvm::Instruction& instruction, size_t offset) {
  const auto* load = llvm::dyn_cast<llvm::LoadInst>(&instruction);
  if (!load) return false;
  int64_t found = 0;
  const auto* call = llvm::dyn_cast<llvm::CallBase>(llvm::GetPointerBaseWithConstantOffset(
      load->getPointerOperand(), found, load->getDataLayout()));
  return call && call->getCalledOperand()->getName() == kBlock && std::cmp_equal(found, offset);
}

bool MayBeShared(const llvm::Value* pointer) {
  llvm::SmallVector<const llvm::Value*> objects;
  llvm::getUnderlyingObjects(pointer, objects, nullptr, /*MaxLookup=*/0);
  return llvm::any_of(objects, [](const llvm::Value* object) {
    const auto* load = llvm::dyn_cast<llvm::LoadInst>(object);
    if (!load) return llvm::isa<llvm::Argument>(object);
    const auto* call =
        llvm::dyn_cast<llvm::CallBase>(llvm::getUnderlyingObject(load->getPointerOperand()));
    return call && call->getCalledOperand()->getName() == kBlock;
  });
}

int64_t AccessBytes(const llvm::Instruction& access) {
  llvm::Type* type = llvm::getLoadStoreType(&access);
  return static_cast<int64_t>(access.getDataLayout().getTypeStoreSize(type));
}

llvm::Value* MarkInvariant(llvm::Instruction* load) {
  load->setMetadata(llvm::LLVMContext::MD_invariant_load,
                    llvm::MDNode::get(load->getContext(), {}));
  return load;
}

}  // namespace tripod::cpu
