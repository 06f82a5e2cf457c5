// Finds the state that kernels share, and sorts both into groups.

#include "compiler/frontend/group_state.h"

#include <llvm/ADT/EquivalenceClasses.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/InstrTypes.h>
#include <llvm/IR/Module.h>

#include <algorithm>

#include "compiler/ir/conventions.h"
#include "compiler/ir/references.h"

namespace tripod {
namespace {

using llvm::GlobalObject;

bool IsCalledByPointer(const GlobalObject* object) {
  const auto* function = llvm::dyn_cast<llvm::Function>(object);
  return function && !function->isDeclaration() && !IsKernel(*function) &&
         function->hasAddressTaken();
}

// Each unit gets its own copy of a smaller constant.
constexpr uint64_t kLargeConstantBytes = 256 << 10;

bool IsStateByItself(const GlobalObject* object) {
  const auto* variable = llvm::dyn_cast<llvm::GlobalVariable>(object);
  if (!variable) return IsCalledByPointer(object);
  return !variable->isDeclaration() && !GetMark(*variable, kSharedMark) &&
         (!variable->isConstant() || GetMark(*variable, kVisibleMark) ||
          variable->getDataLayout().getTypeAllocSize(variable->getValueType()) >=
              kLargeConstantBytes);
}

bool CallsByPointer(const GlobalObject* object) {
  const auto* function = llvm::dyn_cast<llvm::Function>(object);
  return function && llvm::any_of(llvm::instructions(*function), [](const auto& instruction) {
           const auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction);
           return call && call->isIndirectCall();
         });
}

// Returns the bytes that the static __shared__ variables among `objects` then take.
uint64_t FixSharedOffsets(const std::vector<GlobalObject*>& objects) {
  uint64_t end = 0;
  for (GlobalObject* object : objects) {
    if (!GetMark(*object, kSharedMark) || object->isDeclaration()) continue;
    const llvm::DataLayout& layout = object->getDataLayout();
    end = llvm::alignTo(end, layout.getPreferredAlign(llvm::cast<llvm::GlobalVariable>(object)));
    SetMark(*object, kSharedOffsetMark, end);
    end += layout.getTypeAllocSize(object->getValueType());
  }
  return end;
}

}  // namespace

Result<int> GroupState(llvm::Module& module) {
  std::vector<GlobalObject*> pointees;
  llvm::copy_if(llvm::make_pointer_range(module), std::back_inserter(pointees), IsCalledByPointer);
  const auto behind_pointers = Reachable(pointees);
  if (!behind_pointers) return Propagate(behind_pointers);
  const uint64_t reserve = FixSharedOffsets(*behind_pointers);

  llvm::EquivalenceClasses<GlobalObject*> classes;
  for (GlobalObject* pointee : pointees) classes.unionSets(pointee, pointees.front());
  for (GlobalObject& object : module.global_objects()) {
    if (llvm::isa<llvm::Function>(object) && !IsKernel(object) && !IsCalledByPointer(&object)) {
      continue;
    }
    const auto needed = Reachable({&object});
    if (!needed) return Propagate(needed);
    for (GlobalObject* other : *needed) {
      if (IsStateByItself(other)) classes.unionSets(&object, other);
    }
    if (IsKernel(object) && !pointees.empty() && std::ranges::any_of(*needed, CallsByPointer)) {
      classes.unionSets(&object, pointees.front());
      SetMark(object, kSharedReserveMark, reserve);
    }
  }

  llvm::DenseMap<GlobalObject*, unsigned> groups;
  for (GlobalObject& object : module.global_objects()) {
    if (!classes.contains(&object)) continue;
    const auto group = groups.try_emplace(classes.getLeaderValue(&object), groups.size()).first;
    SetMark(object, kGroupMark, group->second);
    if (!object.hasName()) object.setName("unnamed");
  }
  return static_cast<int>(groups.size());
}

}  // namespace tripod
