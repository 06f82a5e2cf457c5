// Variables and function pointers on the CPU, where each kernel is a library of its own.

#include "compiler/targets/cpu/lower/globals.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/ReplaceConstant.h>

#include "compiler/analysis/spaces.h"
#include "compiler/ir/conventions.h"
#include "compiler/targets/cpu/lower/primitives.h"
#include "device_lib/targets/cpu_abi.h"

namespace tripod::cpu {
namespace {

using llvm::GlobalValue;
using llvm::IRBuilder;
using llvm::Value;

// Erases `object`. Each function that used it computes `address` once, on entry.
void ReplaceWithAddress(llvm::GlobalObject& object,
                        llvm::function_ref<Value*(IRBuilder<>&)> address) {
  llvm::convertUsersOfConstantsToInstructions({&object});
  object.removeDeadConstantUsers();
  IRBuilder<> builder(object.getContext());
  llvm::DenseMap<llvm::Function*, Value*> addresses;
  for (llvm::Use& use : llvm::make_early_inc_range(object.uses())) {
    llvm::Function* function = llvm::cast<llvm::Instruction>(use.getUser())->getFunction();
    Value*& known = addresses[function];
    if (!known) {
      builder.SetInsertPointPastAllocas(function);
      known = address(builder);
    }
    use.set(known);
  }
  object.eraseFromParent();
}

Value* LoadSharedBase(IRBuilder<>& builder, size_t field) {
  llvm::Instruction* base = LoadBlockPointer(builder, field);
  MarkAsShared(*base);
  return base;
}

std::vector<llvm::GlobalObject*> StateOf(llvm::Module& module) {
  std::vector<llvm::GlobalObject*> state;
  for (llvm::GlobalObject& object : module.global_objects()) {
    if (IsState(object)) state.push_back(&object);
  }
  return state;
}

}  // namespace

void BorrowState(llvm::Module& module) {
  for (llvm::GlobalObject* object : StateOf(module)) {
    object->setLinkage(GlobalValue::AvailableExternallyLinkage);
    auto* variable = llvm::dyn_cast<llvm::GlobalVariable>(object);
    if (variable && (!variable->isConstant() || variable->isExternallyInitialized())) {
      variable->setInitializer(nullptr);
      variable->setLinkage(GlobalValue::ExternalLinkage);
    }
  }
}

void ImportState(llvm::Module& module) {
  const std::vector<llvm::GlobalObject*> state = StateOf(module);
  IRBuilder<> constants(module.getContext());
  llvm::PointerType* pointer = constants.getPtrTy();
  auto* entry = llvm::StructType::get(pointer, pointer);
  llvm::SmallVector<llvm::Constant*> entries;
  for (const llvm::GlobalObject* object : state) {
    const std::string name = kStatePrefix + object->getName().str();
    entries.push_back(llvm::ConstantStruct::get(entry,
                                                constants.CreateGlobalString(name, "", 0, &module),
                                                llvm::ConstantPointerNull::get(pointer)));
  }
  entries.push_back(llvm::Constant::getNullValue(entry));
  auto* type = llvm::ArrayType::get(entry, entries.size());
  auto* table = new llvm::GlobalVariable(module, type, false, GlobalValue::ExternalLinkage,
                                         llvm::ConstantArray::get(type, entries), kImportsSymbol);
  table->setExternallyInitialized(true);
  table->setVisibility(GlobalValue::ProtectedVisibility);

  for (size_t i = 0; i < state.size(); ++i) {
    ReplaceWithAddress(*state[i], [&](IRBuilder<>& builder) {
      const size_t offset = i * sizeof(Import) + offsetof(Import, address);
      llvm::Instruction* address = MarkInvariant(builder.CreateLoad(
          pointer, builder.CreateInBoundsPtrAdd(table, builder.getInt64(offset))));
      MarkAsGlobal(*address);
      return address;
    });
  }
}

void ExportState(llvm::Module& module) {
  for (llvm::GlobalObject* object : StateOf(module)) {
    object->setName(kStatePrefix + object->getName());
    object->setVisibility(GlobalValue::ProtectedVisibility);
    object->setUnnamedAddr(GlobalValue::UnnamedAddr::None);
    if (GetMark(*object, kVisibleMark))
      llvm::cast<llvm::GlobalVariable>(object)->setConstant(false);
  }
}

uint64_t LowerSharedMemory(llvm::Module& module, uint64_t reserved) {
  // Arrays start on a cache line, so that a warp's vector touches as few lines as it can.
  constexpr uint64_t kCacheLine = 64;
  const llvm::DataLayout& layout = module.getDataLayout();
  uint64_t end = reserved;
  for (llvm::GlobalVariable& variable : llvm::make_early_inc_range(module.globals())) {
    if (!GetMark(variable, kSharedMark)) continue;
    if (variable.isDeclaration()) {
      ReplaceWithAddress(variable, [](IRBuilder<>& builder) {
        return LoadSharedBase(builder, offsetof(Block, dynamic_shared));
      });
      continue;
    }
    std::optional<uint64_t> offset = GetMark(variable, kSharedOffsetMark);
    if (!offset) {
      const uint64_t size = layout.getTypeAllocSize(variable.getValueType());
      const llvm::Align line(size % kCacheLine == 0 ? kCacheLine : 1);
      offset = llvm::alignTo(end, std::max(line, variable.getAlign().valueOrOne()));
      end = *offset + size;
    }
    ReplaceWithAddress(variable, [&](IRBuilder<>& builder) {
      return builder.CreateInBoundsPtrAdd(LoadSharedBase(builder, offsetof(Block, shared)),
                                          builder.getInt64(*offset));
    });
  }
  return end;
}

}  // namespace tripod::cpu
