// Inserts the calls by which a kernel reports to the runtime.

#include "compiler/targets/cpu/observe/sites.h"

#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/Module.h>

#include <format>

#include "compiler/targets/cpu/lower/primitives.h"

namespace tripod::cpu {
namespace {

std::string PlaceOf(const llvm::DILocation* location) {
  while (location && location->getInlinedAt() &&
         (location->getLine() == 0 || location->getFilename().contains("include/hip/"))) {
    location = location->getInlinedAt();
  }
  if (!location || location->getLine() == 0) return "";
  return std::format("{}:{}", location->getFilename().str(), location->getLine());
}

}  // namespace

void EmitObservation(llvm::IRBuilderBase& builder, const Site& site, llvm::Value* value) {
  llvm::Module& module = *builder.GetInsertBlock()->getModule();
  llvm::Constant* fields = llvm::ConstantStruct::getAnon(
      {builder.getInt32(site.kind), builder.getInt32(site.flags), builder.getInt64(site.bytes),
       builder.getInt64(site.barriers),
       builder.CreateGlobalString(PlaceOf(builder.getCurrentDebugLocation())),
       builder.CreateGlobalString(site.object ? site.object : ""),
       builder.getInt64(site.object_bytes), builder.getInt64(site.range)});
  auto* description = new llvm::GlobalVariable(module, fields->getType(), /*isConstant=*/true,
                                               llvm::GlobalValue::PrivateLinkage, fields, "site");
  llvm::Type* word = builder.getInt64Ty();
  builder.CreateCall(
      module.getOrInsertFunction(kObserve, builder.getVoidTy(), builder.getPtrTy(), word),
      {description, value ? builder.CreateBitOrPointerCast(value, word) : builder.getInt64(0)});
}

}  // namespace tripod::cpu
