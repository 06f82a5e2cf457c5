// Which kinds of memory a pointer may point into.

#include "compiler/analysis/spaces.h"

#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Module.h>

#include "compiler/ir/conventions.h"

namespace tripod {
namespace {

constexpr char kHasNoShared[] = "tripod.no_shared";
constexpr char kPointsToShared[] = "tripod.shared";
constexpr char kPointsToGlobal[] = "tripod.global";

// The host cannot name shared or private memory.
bool IsFromHost(const llvm::Value* object) {
  if (const auto* argument = llvm::dyn_cast<llvm::Argument>(object))
    return IsKernel(*argument->getParent()) && !argument->hasByValAttr();
  const auto* load = llvm::dyn_cast<llvm::LoadInst>(object);
  return load && load->hasMetadata(kPointsToGlobal);
}

// A pointer among a kernel's packed arguments, or in a structure that it takes by value.
bool IsLoadedArgument(const llvm::Value* object) {
  const auto* load = llvm::dyn_cast<llvm::LoadInst>(object);
  const auto* holder =
      load ? llvm::dyn_cast<llvm::Argument>(llvm::getUnderlyingObject(load->getPointerOperand()))
           : nullptr;
  return holder && IsFromHost(holder) && holder->hasByRefAttr();
}

Spaces SpacesOfObject(const llvm::Value* object) {
  if (llvm::isa<llvm::AllocaInst>(object)) return {.is_private = true};
  if (llvm::isa<llvm::UndefValue, llvm::ConstantPointerNull>(object)) return {};
  const unsigned space = object->getType()->getPointerAddressSpace();
  const auto* variable = llvm::dyn_cast<llvm::GlobalVariable>(object);
  const auto* instruction = llvm::dyn_cast<llvm::Instruction>(object);
  if (space == kSharedSpace || (variable && GetMark(*variable, kSharedMark)) ||
      (instruction && instruction->hasMetadata(kPointsToShared))) {
    return {.is_shared = true};
  }
  if (variable || space == kGlobalSpace || space == kConstantSpace || IsFromHost(object) ||
      IsLoadedArgument(object)) {
    return {.is_global = true};
  }
  return {.is_private = true,
          .is_shared = !instruction || MayUseSharedMemory(*instruction->getModule()),
          .is_global = true};
}

}  // namespace

Spaces SpacesOf(const llvm::Value* pointer) {
  llvm::SmallVector<const llvm::Value*> objects;
  llvm::getUnderlyingObjects(pointer, objects, nullptr, /*MaxLookup=*/0);
  Spaces all;
  for (const llvm::Value* object : objects) {
    const Spaces each = SpacesOfObject(object);
    all.is_private |= each.is_private;
    all.is_shared |= each.is_shared;
    all.is_global |= each.is_global;
  }
  return all;
}

void MarkAsShared(llvm::Instruction& load) {
  load.setMetadata(kPointsToShared, llvm::MDNode::get(load.getContext(), {}));
}

void MarkAsGlobal(llvm::Instruction& load) {
  load.setMetadata(kPointsToGlobal, llvm::MDNode::get(load.getContext(), {}));
}

// Functions in a unit without a kernel are called by other units' kernels.
void NoteSharedMemory(llvm::Module& module) {
  const auto is_shared = [](const llvm::GlobalVariable& variable) {
    return GetMark(variable, kSharedMark).has_value();
  };
  if (llvm::none_of(module.globals(), is_shared) && llvm::any_of(module, IsKernel) &&
      llvm::none_of(module, [](auto& each) { return GetMark(each, kSharedReserveMark) > 0U; }))
    module.getOrInsertNamedMetadata(kHasNoShared);
}

bool MayUseSharedMemory(const llvm::Module& module) {
  return !module.getNamedMetadata(kHasNoShared);
}

}  // namespace tripod
