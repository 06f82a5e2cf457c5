// Where a thread's code keeps which bits of memory are unset. In memory a one stands for a bit that
// is set, so that fresh pages need no filling.

#include "compiler/targets/cpu/observe/shadow_memory.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Module.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>

#include "compiler/analysis/address.h"
#include "compiler/analysis/spaces.h"
#include "compiler/ir/conventions.h"
#include "compiler/targets/cpu/lower/primitives.h"
#include "compiler/targets/cpu/observe/bounds.h"
#include "compiler/targets/cpu/observe/sites.h"
#include "device_lib/targets/cpu_abi.h"

namespace tripod::cpu {
namespace {

using llvm::Instruction;
using llvm::Value;

// Its instructions are not checked in their turn.
class Builder : public llvm::IRBuilder<llvm::ConstantFolder, llvm::IRBuilderCallbackInserter> {
 public:
  explicit Builder(Instruction& before)
      : IRBuilder(
            before.getContext(), llvm::ConstantFolder(),
            llvm::IRBuilderCallbackInserter([](Instruction* made) { MarkAsUnchecked(*made); })) {
    SetInsertPoint(&before);
  }
};

bool Escapes(const Value* pointer) {
  return llvm::any_of(pointer->uses(), [](const llvm::Use& use) {
    const auto* user = llvm::cast<Instruction>(use.getUser());
    if (llvm::isa<llvm::GetElementPtrInst>(user)) return Escapes(user);
    return !llvm::isa<llvm::LoadInst>(user) &&
           (!llvm::isa<llvm::StoreInst>(user) ||
            use.getOperandNo() != llvm::StoreInst::getPointerOperandIndex());
  });
}

bool IsSharedVariable(const Value* root) {
  const auto* variable = llvm::dyn_cast<llvm::GlobalVariable>(root);
  return variable && GetMark(*variable, kSharedMark);
}

// Whole bytes, since the rest of a flag's byte is set too.
llvm::Type* TypeInMemory(llvm::Type* shadow, const Instruction& access) {
  return shadow->isVectorTy()
             ? shadow
             : llvm::Type::getIntNTy(shadow->getContext(), 8 * AccessBytes(access));
}

llvm::Align AlignmentOf(const Instruction& access) {
  return access.isAtomic() ? llvm::Align(1) : llvm::getLoadStoreAlignment(&access);
}

}  // namespace

ShadowMemory::ShadowMemory(llvm::Function& function) {
  for (Instruction& each : llvm::make_early_inc_range(function.getEntryBlock())) {
    auto* variable = llvm::dyn_cast<llvm::AllocaInst>(&each);
    if (variable && !Escapes(variable)) twins_[variable] = Builder(each).Insert(variable->clone());
  }
}

bool ShadowMemory::IsLocal(const Instruction& access) const {
  return twins_.contains(RootOf(PointerOf(access)));
}

bool ShadowMemory::Tracks(const Instruction& access) const {
  Value* pointer = PointerOf(access);
  if (!pointer) return false;
  const llvm::Type* moved =
      (llvm::isa<llvm::StoreInst>(access) ? access.getOperand(0) : &access)->getType();
  if (moved->isAggregateType() && !access.isAtomic()) return false;
  const Value* root = RootOf(pointer);
  return twins_.contains(root) || IsSharedVariable(root) ||
         (VariableBytes(root, access) == 0 && !SpacesOf(pointer).OnlyPrivate());
}

Value* ShadowMemory::EmitAddress(llvm::IRBuilderBase& builder, Instruction& access) const {
  Value* pointer = PointerOf(access);
  Value* root = RootOf(pointer);
  if (Value* twin = twins_.lookup(root))
    return builder.CreatePtrAdd(twin, Address(pointer, access.getDataLayout()).EmitOffset(builder));
  if (IsSharedVariable(root)) return builder.CreatePtrAdd(pointer, builder.getInt64(kSharedShadow));
  // The root decides, so that a pointer that steps with the lane still does.
  Value* is_tracked = EmitIsHidden(builder, root);
  Value* distance = builder.getInt64(kHiddenShadow);
  if (SpacesOf(pointer).is_shared) {
    Value* offset = builder.CreatePtrDiff(builder.getInt8Ty(), root,
                                          LoadBlockPointer(builder, offsetof(Block, shared)));
    Value* is_shared =
        builder.CreateICmpULE(offset, builder.getInt64(kSharedBytes + kSharedAlignment));
    is_tracked = builder.CreateOr(is_tracked, is_shared);
    distance = builder.CreateSelect(is_shared, builder.getInt64(kSharedShadow), distance);
  }
  builder.SetInsertPoint(
      llvm::SplitBlockAndInsertIfThen(is_tracked, builder.GetInsertPoint(), false));
  return builder.CreatePtrAdd(pointer, distance);
}

Value* ShadowMemory::Load(Instruction& access, Instruction& before, llvm::Type* type) {
  llvm::BasicBlock* start = before.getParent();
  Builder builder(before);
  Value* address = EmitAddress(builder, access);
  Value* set = builder.CreateAlignedLoad(TypeInMemory(type, access), address, AlignmentOf(access));
  Value* shadow = builder.CreateTrunc(builder.CreateNot(set), type);
  llvm::BasicBlock* tracked = builder.GetInsertBlock();
  if (tracked == start) return shadow;
  builder.SetInsertPoint(&before);
  llvm::PHINode* either = builder.CreatePHI(type, 2);
  either->addIncoming(shadow, tracked);
  either->addIncoming(llvm::Constant::getNullValue(type), start);
  return either;
}

void ShadowMemory::Store(Instruction& access, Instruction& before, Value* shadow) {
  Builder builder(before);
  Value* address = EmitAddress(builder, access);
  Value* set =
      builder.CreateNot(builder.CreateZExt(shadow, TypeInMemory(shadow->getType(), access)));
  builder.CreateAlignedStore(set, address, AlignmentOf(access));
}

}  // namespace tripod::cpu
