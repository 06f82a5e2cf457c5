// Gives atomic updates their scope and order in PTX.

#include "compiler/targets/nvptx/lower/order_atomics.h"

#include <llvm/ADT/SmallVectorExtras.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InlineAsm.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/PatternMatch.h>

#include <format>

#include "compiler/analysis/spaces.h"
#include "compiler/ir/conventions.h"
#include "compiler/passes/expand_atomic.h"

namespace tripod::nvptx {
namespace {

using llvm::AtomicCmpXchgInst;
using llvm::AtomicOrdering;
using llvm::AtomicRMWInst;
using llvm::Instruction;
using llvm::Value;

AtomicOrdering OrderOf(const Instruction& atomic) {
  const auto* update = llvm::dyn_cast<AtomicRMWInst>(&atomic);
  return update ? update->getOrdering() : llvm::cast<AtomicCmpXchgInst>(atomic).getMergedOrdering();
}

bool HasSystemScope(const Instruction& atomic) {
  return llvm::getAtomicSyncScopeID(&atomic) == llvm::SyncScope::System;
}

unsigned BitsOf(const Instruction& atomic) {
  return atomic.getDataLayout().getTypeSizeInBits(atomic.getOperand(1)->getType());
}

// PTX's operation and type, without its width, or nothing if it has none.
std::string_view OperationOf(const Instruction& atomic) {
  const unsigned bits = BitsOf(atomic);
  const auto* update = llvm::dyn_cast<AtomicRMWInst>(&atomic);
  if (!update) return bits >= 16 && bits <= 64 ? "cas.b" : "";
  if ((bits != 32 && bits != 64) || atomic.getType()->isVectorTy()) return "";
  switch (update->getOperation()) {
    case AtomicRMWInst::Xchg:
      return "exch.b";
    case AtomicRMWInst::Add:
    case AtomicRMWInst::Sub:
      return "add.u";
    case AtomicRMWInst::And:
      return "and.b";
    case AtomicRMWInst::Or:
      return "or.b";
    case AtomicRMWInst::Xor:
      return "xor.b";
    case AtomicRMWInst::Min:
      return "min.s";
    case AtomicRMWInst::Max:
      return "max.s";
    case AtomicRMWInst::UMin:
      return "min.u";
    case AtomicRMWInst::UMax:
      return "max.u";
    case AtomicRMWInst::FAdd:
      return "add.f";
    case AtomicRMWInst::UIncWrap:
      return bits == 32 ? "inc.u" : "";
    case AtomicRMWInst::UDecWrap:
      return bits == 32 ? "dec.u" : "";
    default:
      return "";
  }
}

std::string_view SemanticsOf(AtomicOrdering order) {
  if (llvm::isReleaseOrStronger(order))
    return llvm::isAcquireOrStronger(order) ? "acq_rel" : "release";
  return llvm::isAcquireOrStronger(order) ? "acquire" : "relaxed";
}

void WriteAsAssembly(Instruction& atomic) {
  llvm::IRBuilder<> builder(&atomic);
  const unsigned bits = BitsOf(atomic);
  const bool compares = llvm::isa<AtomicCmpXchgInst>(atomic);
  const bool is_global = SpacesOf(atomic.getOperand(0)).OnlyGlobal();
  llvm::SmallVector<Value*> operands = {builder.CreateAddrSpaceCast(
      atomic.getOperand(0), builder.getPtrTy(is_global ? kGlobalSpace : 0))};
  for (Value* value : llvm::drop_begin(atomic.operands())) {
    operands.push_back(builder.CreateBitOrPointerCast(value, builder.getIntNTy(bits)));
  }
  if (!compares && llvm::cast<AtomicRMWInst>(atomic).getOperation() == AtomicRMWInst::Sub)
    operands[1] = builder.CreateNeg(operands[1]);

  const char holder = "hrl"[bits / 32];
  const std::string text =
      std::format("{} atom.{}.{}{}.{}{} $0, [$1], $2{};", kOwnAssembly,
                  SemanticsOf(OrderOf(atomic)), HasSystemScope(atomic) ? "sys" : "gpu",
                  is_global ? ".global" : "", OperationOf(atomic), bits, compares ? ", $3" : "");
  const std::string constraints =
      std::format("={0},l,{0}{1},~{{memory}}", holder, compares ? std::string{',', holder} : "");
  const auto types =
      llvm::map_to_vector(operands, [](const Value* value) { return value->getType(); });
  Value* old =
      builder.CreateCall(llvm::InlineAsm::get(llvm::FunctionType::get(types[1], types, false), text,
                                              constraints, /*hasSideEffects=*/true),
                         operands);

  Value* result = builder.CreateBitOrPointerCast(old, atomic.getOperand(1)->getType());
  if (compares) {
    result = builder.CreateInsertValue(llvm::PoisonValue::get(atomic.getType()), result, 0);
    result = builder.CreateInsertValue(result, builder.CreateICmpEQ(old, operands[1]), 1);
  }
  atomic.replaceAllUsesWith(result);
  atomic.eraseFromParent();
}

// The instruction of 128 bits needs a later driver. A vector of two words becomes the same access.
void WriteAsVector(Instruction& access) {
  llvm::IRBuilder<> builder(&access);
  llvm::Type* word = builder.getInt64Ty();
  auto* store = llvm::dyn_cast<llvm::StoreInst>(&access);
  const AtomicOrdering order =
      store ? store->getOrdering() : llvm::cast<llvm::LoadInst>(access).getOrdering();
  if (order == AtomicOrdering::SequentiallyConsistent)
    builder.CreateFence(order, *llvm::getAtomicSyncScopeID(&access));
  const AtomicOrdering strong = store ? AtomicOrdering::Release : AtomicOrdering::Acquire;
  const std::string text = std::format(
      "{} {}.{}.{}.v2.b64 {};", kOwnAssembly, store ? "st" : "ld",
      SemanticsOf(llvm::isStrongerThanMonotonic(order) ? strong : order),
      HasSystemScope(access) ? "sys" : "gpu", store ? "[$0], {$1, $2}" : "{$0, $1}, [$2]");
  llvm::SmallVector<Value*> operands = {
      builder.CreateAddrSpaceCast(llvm::getLoadStorePointerOperand(&access), builder.getPtrTy())};
  llvm::Type* pair = llvm::FixedVectorType::get(word, 2);
  for (uint64_t i = 0; store && i < 2; ++i)
    operands.push_back(
        builder.CreateExtractElement(builder.CreateBitCast(store->getValueOperand(), pair), i));
  auto* type = llvm::FunctionType::get(
      store ? builder.getVoidTy() : llvm::StructType::get(word, word),
      llvm::map_to_vector(operands, [](const Value* value) { return value->getType(); }), false);
  Value* words = builder.CreateCall(
      llvm::InlineAsm::get(type, text, store ? "l,l,l,~{memory}" : "=l,=l,l,~{memory}",
                           /*hasSideEffects=*/true),
      operands);
  Value* read = llvm::PoisonValue::get(pair);
  for (unsigned i = 0; !store && i < 2; ++i)
    read = builder.CreateInsertElement(read, builder.CreateExtractValue(words, i), i);
  if (!store) access.replaceAllUsesWith(builder.CreateBitCast(read, access.getType()));
  access.eraseFromParent();
}

// LLVM turns an addition of 0 into an `or`, but ptxas merges a warp's additions and not its `or`s.
void RestoreAdditions(llvm::Function& function) {
  for (Instruction& each : llvm::instructions(function)) {
    auto* update = llvm::dyn_cast<AtomicRMWInst>(&each);
    if (update && update->getOperation() == AtomicRMWInst::Or &&
        llvm::PatternMatch::match(update->getValOperand(), llvm::PatternMatch::m_Zero()))
      update->setOperation(AtomicRMWInst::Add);
  }
}

std::vector<Instruction*> Demanding(llvm::Function& function) {
  std::vector<Instruction*> found;
  for (Instruction& each : llvm::instructions(function)) {
    if (llvm::isa<AtomicRMWInst, AtomicCmpXchgInst>(each) &&
        (HasSystemScope(each) || OrderOf(each) != AtomicOrdering::Monotonic)) {
      found.push_back(&each);
    }
  }
  return found;
}

}  // namespace

void OrderAtomics(llvm::Module& module) {
  for (llvm::Function& function : module) {
    RestoreAdditions(function);
    for (Instruction& each : llvm::make_early_inc_range(llvm::instructions(function))) {
      if (each.isAtomic() && llvm::isa<llvm::LoadInst, llvm::StoreInst>(each) &&
          llvm::getLoadStoreType(&each)->getPrimitiveSizeInBits() == 128)
        WriteAsVector(each);
    }
    for (Instruction* atomic : Demanding(function)) {
      auto* update = llvm::dyn_cast<AtomicRMWInst>(atomic);
      if (update && OperationOf(*update).empty()) ExpandToCompareExchange(*update);
    }
    for (Instruction* atomic : Demanding(function)) {
      const AtomicOrdering order = OrderOf(*atomic);
      const llvm::SyncScope::ID scope = *llvm::getAtomicSyncScopeID(atomic);
      const bool is_native = !OperationOf(*atomic).empty();
      if (order == AtomicOrdering::SequentiallyConsistent ||
          (!is_native && llvm::isReleaseOrStronger(order))) {
        llvm::IRBuilder<>(atomic).CreateFence(order, scope);
      }
      if (is_native) {
        WriteAsAssembly(*atomic);
      } else if (llvm::isAcquireOrStronger(order)) {
        llvm::IRBuilder<>(atomic->getNextNode()).CreateFence(AtomicOrdering::Acquire, scope);
      }
    }
  }
}

}  // namespace tripod::nvptx
