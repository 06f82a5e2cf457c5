// Whether a pointer is to shared memory, or to private memory.

#include "compiler/targets/cpu/lower/space_tests.h"

#include <llvm/IR/IRBuilder.h>

#include "compiler/analysis/spaces.h"
#include "compiler/ir/conventions.h"
#include "compiler/targets/cpu/lower/primitives.h"
#include "device_lib/targets/cpu_abi.h"

namespace tripod::cpu {
namespace {

using llvm::Value;

Value* AsInteger(llvm::IRBuilder<>& builder, Value* pointer) {
  return builder.CreatePtrToInt(pointer, builder.getInt64Ty());
}

Value* IsShared(llvm::IRBuilder<>& builder, Value* pointer) {
  const Spaces spaces = SpacesOf(pointer);
  if (!spaces.is_shared || spaces.OnlyShared()) return builder.getInt1(spaces.is_shared);
  Value* base = AsInteger(builder, LoadBlockPointer(builder, offsetof(Block, shared)));
  return builder.CreateICmpULT(builder.CreateSub(AsInteger(builder, pointer), base),
                               builder.getInt64(kSharedBytes + kSharedAlignment));
}

// It is on the same stack as a variable of this function.
Value* IsPrivate(llvm::IRBuilder<>& builder, Value* pointer) {
  const Spaces spaces = SpacesOf(pointer);
  if (!spaces.is_private || spaces.OnlyPrivate()) return builder.getInt1(spaces.is_private);
  llvm::BasicBlock& entry = builder.GetInsertBlock()->getParent()->getEntryBlock();
  Value* own = llvm::IRBuilder<>(&entry.front()).CreateAlloca(builder.getInt8Ty());
  return builder.CreateICmpULT(
      builder.CreateXor(AsInteger(builder, pointer), AsInteger(builder, own)),
      builder.getInt64(kStackBytes));
}

}  // namespace

void LowerSpaceTests(llvm::Module& module) {
  for (const auto& [name, test] :
       {std::pair("__tripod_is_shared", &IsShared), std::pair("__tripod_is_private", &IsPrivate)}) {
    for (llvm::CallBase* call : CallsTo(module, name)) {
      llvm::IRBuilder<> builder(call);
      call->replaceAllUsesWith(test(builder, call->getArgOperand(0)));
      call->eraseFromParent();
    }
  }
}

}  // namespace tripod::cpu
