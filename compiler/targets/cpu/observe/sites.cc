// Inserts the calls by which a kernel reports to the runtime.

#include "compiler/targets/cpu/observe/sites.h"

#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/Module.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>

#include <filesystem>
#include <format>

#include "compiler/targets/cpu/lower/primitives.h"
#include "device_lib/targets/cpu_abi.h"

namespace tripod::cpu {

using llvm::Value;

std::string PlaceOf(const llvm::DILocation* location) {
  while (location && location->getInlinedAt() &&
         (location->getLine() == 0 || location->getFilename().contains("include/hip/"))) {
    location = location->getInlinedAt();
  }
  if (!location || location->getLine() == 0) return "";
  // Clang names a file outside the working folder from the ancestor that the two have in common.
  std::filesystem::path file = location->getFilename().str();
  if (location->getDirectory() != location->getScope()->getSubprogram()->getUnit()->getDirectory())
    file = location->getDirectory().str() / file;
  return std::format("{}:{}", file.string(), location->getLine());
}

void EmitObservation(llvm::IRBuilderBase& builder, const Site& site, Value* value) {
  llvm::Module& module = *builder.GetInsertBlock()->getModule();
  const auto text = [&](const char* letters) -> llvm::Constant* {
    if (letters) return builder.CreateGlobalString(letters);
    return llvm::ConstantPointerNull::get(builder.getPtrTy());
  };
  llvm::Constant* fields = llvm::ConstantStruct::getAnon(
      {builder.getInt32(site.kind), builder.getInt32(site.flags), builder.getInt64(site.bytes),
       builder.getInt64(site.bits), text(PlaceOf(builder.getCurrentDebugLocation()).c_str()),
       text(site.local), text(site.object), builder.getInt64(site.object_bytes),
       builder.getInt32(site.range), builder.getInt32(0)});
  auto* description = new llvm::GlobalVariable(module, fields->getType(), /*isConstant=*/false,
                                               llvm::GlobalValue::PrivateLinkage, fields, "site");
  llvm::Type* word = builder.getInt64Ty();
  builder.CreateCall(
      module.getOrInsertFunction(kObserve, builder.getVoidTy(), builder.getPtrTy(), word),
      {description, value ? builder.CreateBitOrPointerCast(value, word) : builder.getInt64(0)});
}

void EmitObservationIf(Value* condition, llvm::Instruction* before, const Site& site,
                       Value* value) {
  llvm::BasicBlock* head = before->getParent();
  llvm::IRBuilder<> builder(llvm::SplitBlockAndInsertIfThen(condition, before, false));
  MarkAsUnchecked(*head->getTerminator());
  EmitObservation(builder, site, value);
}

Value* EmitIsHidden(llvm::IRBuilderBase& builder, Value* pointer) {
  llvm::Type* word = builder.getInt64Ty();
  Value* region = builder.CreateLShr(builder.CreatePtrToInt(pointer, word), kHiddenBits);
  Value* hidden = builder.CreateZExt(LoadBlockInteger(builder, offsetof(Block, hidden)), word);
  return builder.CreateICmpEQ(region, hidden);
}

Value* RootOf(Value* pointer) {
  llvm::SmallVector<const Value*> objects;
  llvm::getUnderlyingObjects(pointer, objects, nullptr, /*MaxLookup=*/0);
  if (objects.size() != 1 || llvm::isa<llvm::ConstantData, llvm::ConstantExpr>(objects.front()))
    return pointer;
  return const_cast<Value*>(objects.front());
}

void MarkAsUnchecked(llvm::Instruction& instruction) { instruction.setNoSanitizeMetadata(); }

bool IsUnchecked(const llvm::Instruction& instruction) {
  // Nor are the reads of the runtime's Block.
  const auto* load = llvm::dyn_cast<llvm::LoadInst>(&instruction);
  const auto* source =
      load ? llvm::dyn_cast<llvm::CallBase>(llvm::getUnderlyingObject(load->getPointerOperand()))
           : nullptr;
  return instruction.hasMetadata(llvm::LLVMContext::MD_nosanitize) ||
         (source && source->getCalledOperand()->getName() == kBlock);
}

}  // namespace tripod::cpu
