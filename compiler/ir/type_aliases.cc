// What the types of two accesses say of their overlap.

#include "compiler/ir/type_aliases.h"

#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/InstIterator.h>

namespace tripod {
namespace {

llvm::SmallVector<const llvm::Value*> ObjectsOf(const llvm::MemoryLocation& location) {
  llvm::SmallVector<const llvm::Value*> objects;
  llvm::getUnderlyingObjects(location.Ptr, objects, nullptr, /*MaxLookup=*/0);
  return objects;
}

}  // namespace

llvm::AliasResult TypeAliases::alias(const llvm::MemoryLocation& a, const llvm::MemoryLocation& b,
                                     llvm::AAQueryInfo& query, const llvm::Instruction* context) {
  const llvm::AliasResult strict = strict_.alias(a, b, query, context);
  if (strict != llvm::AliasResult::NoAlias) return strict;
  const auto others = ObjectsOf(b);
  const auto is_common = [&](const llvm::Value* each) { return llvm::is_contained(others, each); };
  return llvm::any_of(ObjectsOf(a), is_common) ? llvm::AliasResult::MayAlias
                                               : llvm::AliasResult::NoAlias;
}

void DropMixedTypes(llvm::Function& function) {
  llvm::DenseMap<const llvm::Value*, llvm::SmallVector<llvm::Instruction*>> by_object;
  for (llvm::Instruction& each : llvm::instructions(function)) {
    const auto location = llvm::MemoryLocation::getOrNone(&each);
    if (!location || !location->AATags.TBAA) continue;
    for (const llvm::Value* object : ObjectsOf(*location)) by_object[object].push_back(&each);
  }
  const auto type = [](auto* each) { return each->getMetadata(llvm::LLVMContext::MD_tbaa); };
  std::vector<llvm::Instruction*> mixed;
  for (const auto& accesses : llvm::make_second_range(by_object)) {
    if (!llvm::all_equal(llvm::map_range(accesses, type))) llvm::append_range(mixed, accesses);
  }
  for (llvm::Instruction* each : mixed) each->setMetadata(llvm::LLVMContext::MD_tbaa, nullptr);
}

}  // namespace tripod
