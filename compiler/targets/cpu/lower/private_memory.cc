// Gives each lane its own copy of a function's private variables.

#include "compiler/targets/cpu/lower/private_memory.h"

#include <llvm/Demangle/Demangle.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Module.h>

#include <utility>

#include "compiler/analysis/address.h"
#include "device_lib/targets/cpu_abi.h"

namespace tripod::cpu {
namespace {

using llvm::AllocaInst;
using llvm::Instruction;
using llvm::IRBuilder;
using llvm::Value;

// Adds the loads and stores through `pointer`. Fails if it has any other use, or if an access might
// straddle two granules.
bool CollectAccesses(Value* pointer, llvm::SmallVectorImpl<Instruction*>& accesses) {
  for (const llvm::Use& use : pointer->uses()) {
    auto* user = llvm::cast<Instruction>(use.getUser());
    if (llvm::isa<llvm::GetElementPtrInst>(user) && user->getType()->isPointerTy()) {
      if (!CollectAccesses(user, accesses)) return false;
      continue;
    }
    const bool is_address = llvm::isa<llvm::LoadInst>(user) ||
                            (llvm::isa<llvm::StoreInst>(user) &&
                             use.getOperandNo() == llvm::StoreInst::getPointerOperandIndex());
    if (!is_address || !llvm::isPowerOf2_64(AccessBytes(*user)) ||
        llvm::getLoadStoreAlignment(user) < AccessBytes(*user)) {
      return false;
    }
    accesses.push_back(user);
  }
  return true;
}

void Lower(AllocaInst& variable, uint64_t bytes, WarpGeometry geometry) {
  constexpr llvm::Align kCacheLine = llvm::Align::Constant<64>();
  llvm::SmallVector<Instruction*> accesses;
  const bool interleave = CollectAccesses(&variable, accesses);
  uint64_t granule = 1;
  for (const Instruction* access : accesses)
    granule = std::max<uint64_t>(granule, AccessBytes(*access));
  bytes = llvm::alignTo(std::max<uint64_t>(bytes, 1),
                        interleave ? granule : variable.getAlign().value());

  IRBuilder<> builder(&variable);
  AllocaInst* all =
      builder.CreateAlloca(llvm::ArrayType::get(builder.getInt8Ty(), bytes * geometry.lanes));
  all->setAlignment(std::max(variable.getAlign(), kCacheLine));
  Value* lane = builder.CreateZExt(EmitLaneId(builder, geometry), builder.getInt64Ty());
  Value* own = builder.CreatePtrAdd(
      all, builder.CreateMul(lane, builder.getInt64(interleave ? granule : bytes)));

  if (interleave) {
    for (Instruction* access : accesses) {
      builder.SetInsertPoint(access);
      Value* pointer = llvm::getLoadStorePointerOperand(access);
      Value* offset = Address(pointer, variable.getDataLayout()).EmitOffset(builder);
      Value* within = std::cmp_equal(AccessBytes(*access), granule)
                          ? builder.getInt64(0)
                          : builder.CreateAnd(offset, granule - 1);
      Value* spread =
          builder.CreateMul(builder.CreateSub(offset, within), builder.getInt64(geometry.lanes));
      access->replaceUsesOfWith(pointer,
                                builder.CreatePtrAdd(own, builder.CreateAdd(spread, within)));
      llvm::setLoadStoreAlignment(access, llvm::Align(AccessBytes(*access)));
    }
  }
  variable.replaceAllUsesWith(own);
  variable.eraseFromParent();
}

void AddToPrivateBytes(llvm::Module& module, uint64_t bytes) {
  llvm::IntegerType* type = llvm::Type::getInt32Ty(module.getContext());
  llvm::GlobalVariable* total = module.getOrInsertGlobal(kPrivateBytesSymbol, type);
  if (total->hasInitializer()) bytes += total->getInitializer()->getUniqueInteger().getZExtValue();
  total->setInitializer(llvm::ConstantInt::get(type, std::min<uint64_t>(bytes, UINT32_MAX)));
}

}  // namespace

Status LowerPrivateMemory(llvm::Function& function, WarpGeometry geometry) {
  llvm::SmallVector<AllocaInst*> variables;
  for (Instruction& instruction : llvm::instructions(function)) {
    if (auto* variable = llvm::dyn_cast<AllocaInst>(&instruction)) variables.push_back(variable);
  }
  for (AllocaInst* variable : variables) {
    const auto bytes = variable->getAllocationSize(function.getDataLayout());
    if (!bytes || !variable->isStaticAlloca()) {
      return Fail(Code::kNotSupported, "{} has a private array whose size is not a constant",
                  llvm::demangle(function.getName()));
    }
    AddToPrivateBytes(*function.getParent(), *bytes);
    Lower(*variable, *bytes, geometry);
  }
  return {};
}

}  // namespace tripod::cpu
