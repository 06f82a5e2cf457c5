// Loads from memory that a kernel does not write.

#include "compiler/targets/nvptx/optimize/read_only.h"

#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>

#include "compiler/analysis/address.h"
#include "compiler/ir/conventions.h"
#include "compiler/passes/specialize.h"

namespace tripod::nvptx {
namespace {

// An attribute of a parameter, or metadata of a load that gives a pointer.
constexpr char kMark[] = "tripod.read_only";

}  // namespace

bool IsReadOnly(const llvm::Value* object) {
  if (const auto* load = llvm::dyn_cast<llvm::LoadInst>(object)) return load->hasMetadata(kMark);
  const auto* argument = llvm::dyn_cast<llvm::Argument>(object);
  return argument && IsKernel(*argument->getParent()) && !argument->hasByValAttr() &&
         (argument->hasAttribute(kMark) ||
          (argument->hasNoAliasAttr() && argument->onlyReadsMemory()));
}

bool LoadsReadOnly(const llvm::Instruction& instruction) {
  const auto* load = llvm::dyn_cast<llvm::LoadInst>(&instruction);
  if (!load || !load->isSimple()) return false;
  llvm::SmallVector<const llvm::Value*> objects;
  llvm::getUnderlyingObjects(PointerOf(instruction), objects, nullptr, /*MaxLookup=*/0);
  return llvm::all_of(objects, IsReadOnly);
}

bool MarkReadOnly(llvm::Function& function, const std::optional<LaunchFacts>& facts) {
  if (!facts || !IsKernel(function)) return false;
  llvm::LLVMContext& context = function.getContext();
  const std::vector<llvm::Value*> pointers = FindReadOnlyPointers(function, *facts);
  for (llvm::Value* pointer : pointers) {
    if (auto* argument = llvm::dyn_cast<llvm::Argument>(pointer)) {
      argument->addAttr(llvm::Attribute::get(context, kMark));
    } else {
      llvm::cast<llvm::LoadInst>(pointer)->setMetadata(kMark, llvm::MDNode::get(context, {}));
    }
  }
  return !pointers.empty();
}

void ForgetReadOnly(llvm::Function& kernel) {
  for (llvm::Argument& argument : kernel.args()) {
    if (!IsReadOnly(&argument)) continue;
    argument.removeAttr(llvm::Attribute::NoAlias);
    kernel.removeParamAttr(argument.getArgNo(), kMark);
  }
  for (llvm::Instruction& each : llvm::instructions(kernel)) each.setMetadata(kMark, nullptr);
}

bool TagReadOnlyLoads(llvm::Function& function) {
  bool has_tagged = false;
  for (llvm::Instruction& each :
       llvm::make_filter_range(llvm::instructions(function), LoadsReadOnly)) {
    each.setMetadata(llvm::LLVMContext::MD_invariant_load,
                     llvm::MDNode::get(each.getContext(), {}));
    has_tagged = true;
  }
  return has_tagged;
}

}  // namespace tripod::nvptx
