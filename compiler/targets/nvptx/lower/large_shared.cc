// Static shared memory beyond the 48 KiB that PTX allows.

#include "compiler/targets/nvptx/lower/large_shared.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InlineAsm.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/ReplaceConstant.h>

#include "compiler/ir/conventions.h"
#include "compiler/ir/references.h"
#include "formats/unit.h"

namespace tripod::nvptx {
namespace {

using llvm::GlobalVariable;

constexpr uint64_t kMostStaticBytes = 48 << 10;

constexpr char kPaddingMark[] = "tripod-shared-padding";

struct Layout {
  void Add(GlobalVariable& variable) {
    const llvm::DataLayout& data = variable.getDataLayout();
    bytes = llvm::alignTo(bytes, data.getPreferredAlign(&variable));
    offsets.emplace_back(&variable, bytes);
    bytes += data.getTypeAllocSize(variable.getValueType());
  }

  std::vector<std::pair<GlobalVariable*, uint64_t>> offsets;
  uint64_t bytes = 0;
};

Layout StaticSharedOf(llvm::ArrayRef<llvm::GlobalObject*> objects) {
  Layout layout;
  for (llvm::GlobalObject* object : objects) {
    if (object->getAddressSpace() == kSharedSpace && !object->isDeclaration())
      layout.Add(llvm::cast<GlobalVariable>(*object));
  }
  return layout;
}

const llvm::Function* FunctionOf(const llvm::User* user) {
  const auto* instruction = llvm::dyn_cast<llvm::Instruction>(user);
  return instruction ? instruction->getFunction() : nullptr;
}

// Returns the bytes that it has moved.
uint64_t Move(llvm::Function& kernel, const Layout& all, uint64_t padding) {
  Layout moved;
  for (const auto [variable, offset] : all.offsets) {
    llvm::convertUsersOfConstantsToInstructions({variable});
    variable->removeDeadConstantUsers();
    if (llvm::all_of(variable->users(),
                     [](auto* user) { return FunctionOf(user) && IsKernel(*FunctionOf(user)); }))
      moved.Add(*variable);
  }
  const uint64_t bytes = llvm::alignTo(moved.bytes, kMovedSharedAlignment) + padding;
  llvm::Module& module = *kernel.getParent();
  llvm::IRBuilder<> builder(&*kernel.getEntryBlock().getFirstNonPHIOrDbgOrAlloca());
  auto* dynamic = new GlobalVariable(module, llvm::ArrayType::get(builder.getInt8Ty(), 0), false,
                                     llvm::GlobalValue::ExternalLinkage, nullptr,
                                     "__tripod_dynamic_" + kernel.getName(), nullptr,
                                     llvm::GlobalValue::NotThreadLocal, kSharedSpace);
  dynamic->setAlignment(llvm::Align(kMovedSharedAlignment));
  llvm::Value* size = builder.CreateCall(
      llvm::InlineAsm::get(llvm::FunctionType::get(builder.getInt32Ty(), false),
                           std::string(kOwnAssembly) + " mov.u32 $0, %dynamic_smem_size;", "=r",
                           /*hasSideEffects=*/false));
  llvm::Value* start =
      builder.CreateAnd(builder.CreateSub(size, builder.getInt32(bytes)), -kMovedSharedAlignment);
  start = builder.CreatePtrAdd(dynamic, builder.CreateZExt(start, builder.getInt64Ty()));
  for (const auto [variable, offset] : moved.offsets) {
    variable->replaceUsesWithIf(
        builder.CreatePtrAdd(start, builder.getInt64(offset)),
        [&](llvm::Use& use) { return FunctionOf(use.getUser()) == &kernel; });
    if (variable->use_empty()) variable->eraseFromParent();
  }
  return bytes;
}

}  // namespace

void MarkForPadding(llvm::Module& module) {
  for (llvm::Function& function : module) {
    if (IsKernel(function) && function.hasFnAttribute("target-cpu"))
      SetMark(function, kPaddingMark, kMovedSharedAlignment);
  }
}

void MoveLargeShared(llvm::Module& module) {
  for (llvm::Function* kernel : llvm::to_vector(llvm::make_pointer_range(module))) {
    if (!IsKernel(*kernel)) continue;
    const Layout all = Reachable({kernel}).transform(StaticSharedOf).value_or(Layout());
    uint64_t bytes = all.bytes == 0 ? 0 : GetMark(*kernel, kPaddingMark).value_or(0);
    if (all.bytes > kMostStaticBytes) bytes = Move(*kernel, all, bytes);
    if (bytes != 0)
      module.appendModuleInlineAsm(MovedSharedComment(kernel->getName()) + std::to_string(bytes));
  }
}

}  // namespace tripod::nvptx
