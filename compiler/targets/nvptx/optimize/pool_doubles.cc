// Keeps the constants of double arithmetic in the constant bank.

#include "compiler/targets/nvptx/optimize/pool_doubles.h"

#include <llvm/ADT/MapVector.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Module.h>

#include "compiler/ir/conventions.h"
#include "compiler/targets/nvptx/lower/interface.h"

namespace tripod::nvptx {
namespace {

bool IsArithmetic(const llvm::Instruction& instruction) {
  const auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction);
  return call ? call->getIntrinsicID() == llvm::Intrinsic::fma
              : llvm::is_contained(
                    {llvm::Instruction::FAdd, llvm::Instruction::FSub, llvm::Instruction::FMul},
                    instruction.getOpcode());
}

bool HasLowWord(const llvm::Value* value) {
  const auto* constant = llvm::dyn_cast<llvm::ConstantFP>(value);
  return constant && constant->getType()->isDoubleTy() &&
         constant->getValue().bitcastToAPInt().countr_zero() < 32;
}

// At the least, in whatever order the variables are laid out.
int64_t RoomInBank(const llvm::Module& module) {
  const llvm::DataLayout& layout = module.getDataLayout();
  auto room = static_cast<int64_t>(kBankBytes - alignof(double));
  for (const llvm::GlobalVariable& variable : module.globals()) {
    if (variable.getAddressSpace() != kConstantSpace) continue;
    room -= static_cast<int64_t>(layout.getTypeAllocSize(variable.getValueType()) +
                                 layout.getPreferredAlign(&variable).value());
  }
  return room;
}

}  // namespace

bool PoolDoubles(llvm::Module& module) {
  const int64_t most = RoomInBank(module) / static_cast<int64_t>(sizeof(double));
  llvm::MapVector<llvm::Constant*, llvm::SmallVector<llvm::Use*>> uses;
  for (llvm::Function& function : module) {
    for (llvm::Instruction& instruction :
         llvm::make_filter_range(llvm::instructions(function), IsArithmetic)) {
      for (llvm::Use& use : llvm::make_filter_range(instruction.operands(), HasLowWord)) {
        auto* constant = llvm::cast<llvm::Constant>(use);
        if (std::ssize(uses) < most || uses.contains(constant)) uses[constant].push_back(&use);
      }
    }
  }
  if (uses.empty()) return false;

  llvm::Type* element = llvm::Type::getDoubleTy(module.getContext());
  auto* type = llvm::ArrayType::get(element, uses.size());
  // Were it marked as constant, the code generator would fold the loads away again.
  auto* pool = new llvm::GlobalVariable(
      module, type, /*isConstant=*/false, llvm::GlobalValue::InternalLinkage,
      llvm::ConstantArray::get(type, llvm::to_vector(llvm::make_first_range(uses))),
      "__tripod_doubles", nullptr, llvm::GlobalValue::NotThreadLocal, kConstantSpace);
  for (const auto& [index, entry] : llvm::enumerate(uses)) {
    for (llvm::Use* use : entry.second) {
      llvm::IRBuilder<> builder(llvm::cast<llvm::Instruction>(use->getUser()));
      use->set(builder.CreateLoad(element, builder.CreateConstGEP1_64(element, pool, index)));
    }
  }
  return true;
}

}  // namespace tripod::nvptx
