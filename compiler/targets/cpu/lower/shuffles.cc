// Shuffles whose lanes have different sources.

#include "compiler/targets/cpu/lower/shuffles.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/PatternMatch.h>

#include <optional>

#include "compiler/ir/llvm_passes.h"
#include "compiler/targets/cpu/arch/permute.h"

namespace tripod::cpu {
namespace {

using llvm::Value;

constexpr char kName[] = "tripod.cpu.shuffle";

struct Shuffle {
  static std::optional<Shuffle> Of(Value* value) {
    auto* call = llvm::dyn_cast<llvm::CallInst>(value);
    if (!call || call->getCalledOperand()->getName() != kName) return {};
    return Shuffle{call->getArgOperand(0), call->getArgOperand(1), call->getArgOperand(2)};
  }

  [[nodiscard]] unsigned lanes() const {
    return llvm::cast<llvm::FixedVectorType>(values->getType())->getNumElements();
  }

  // Empty unless the sources are constants.
  [[nodiscard]] llvm::SmallVector<int> Picks() const {
    llvm::SmallVector<int> picks;
    if (!llvm::PatternMatch::match(sources, llvm::PatternMatch::m_ImmConstant())) return picks;
    for (unsigned lane = 0; lane < lanes(); ++lane) {
      const auto* source = llvm::dyn_cast<llvm::ConstantInt>(
          llvm::cast<llvm::Constant>(sources)->getAggregateElement(lane));
      picks.push_back(static_cast<int>(source ? source->getZExtValue() % lanes() : lane));
    }
    return picks;
  }

  Value* values;
  Value* sources;
  Value* active;
};

// The headers shuffle a double or a long as two words. This finds where they are joined again.
std::optional<Shuffle> FindWideShuffle(Value* joined) {
  using namespace llvm::PatternMatch;  // NOLINT(google-build-using-namespace)
  Value* low_call = nullptr;
  Value* high_call = nullptr;
  if (!joined->getType()->isIntOrIntVectorTy(64) ||
      !match(joined, m_c_Or(m_ZExt(m_Value(low_call)),
                            m_Shl(m_ZExt(m_Value(high_call)), m_SpecificInt(32)))))
    return {};
  const std::optional<Shuffle> low = Shuffle::Of(low_call);
  const std::optional<Shuffle> high = Shuffle::Of(high_call);
  Value* whole = nullptr;
  if (!low || !high || low->sources != high->sources || low->active != high->active ||
      low->Picks().empty() || !match(low->values, m_Trunc(m_Value(whole))) ||
      !match(high->values, m_Trunc(m_Shr(m_Specific(whole), m_SpecificInt(32)))) ||
      whole->getType() != joined->getType())
    return {};
  return Shuffle{whole, low->sources, low->active};
}

void Replace(Lowering& lowering, llvm::Instruction& instruction, const Shuffle& shuffle) {
  llvm::IRBuilder<> builder(&instruction);
  llvm::Type* type = shuffle.values->getType();
  Value* values = builder.CreateFreeze(
      builder.CreateSelect(shuffle.active, shuffle.values, llvm::Constant::getNullValue(type)));
  Value* result = nullptr;
  if (const auto picks = shuffle.Picks(); !picks.empty()) {
    result = builder.CreateShuffleVector(values, picks);
  } else {
    Value* sources = builder.CreateAnd(builder.CreateFreeze(shuffle.sources), shuffle.lanes() - 1);
    if (shuffle.lanes() <= lowering.features().permute.most_rows &&
        lowering.Chooses("permute-lanes")) {
      result = EmitPermute(builder, lowering.features(), values, sources);
    } else {
      llvm::BasicBlock& entry = instruction.getFunction()->getEntryBlock();
      llvm::AllocaInst* copy = llvm::IRBuilder<>(&entry, entry.begin()).CreateAlloca(type);
      copy->setAlignment(llvm::Align(lowering.features().register_bytes));
      builder.CreateAlignedStore(values, copy, copy->getAlign());
      result =
          builder.CreateMaskedGather(type, builder.CreateGEP(type->getScalarType(), copy, sources),
                                     llvm::Align(sizeof(uint32_t)));
    }
  }
  instruction.replaceAllUsesWith(result);
  instruction.eraseFromParent();
}

}  // namespace

Value* CallShuffle(llvm::IRBuilderBase& builder, Value* words, Value* sources, Value* active) {
  llvm::CallInst* call = builder.CreateCall(
      builder.GetInsertBlock()->getModule()->getOrInsertFunction(
          kName, words->getType(), words->getType(), sources->getType(), active->getType()),
      {words, sources, active});
  llvm::Function* callee = call->getCalledFunction();
  callee->setDoesNotAccessMemory();
  callee->setDoesNotThrow();
  callee->setWillReturn();
  return call;
}

void ExpandShuffles(Lowering& lowering, llvm::Function& function) {
  if (llvm::none_of(llvm::instructions(function),
                    [](llvm::Instruction& each) { return Shuffle::Of(&each).has_value(); }))
    return;
  for (llvm::Instruction& each : llvm::make_early_inc_range(llvm::instructions(function))) {
    if (const auto wide = FindWideShuffle(&each); wide && lowering.Chooses("wide-shuffles"))
      Replace(lowering, each, *wide);
  }
  for (llvm::Instruction& each : llvm::make_early_inc_range(llvm::instructions(function))) {
    if (const auto shuffle = Shuffle::Of(&each)) Replace(lowering, each, *shuffle);
  }
  RunPasses(function, "instcombine<no-verify-fixpoint>,early-cse", lowering.machine());
}

}  // namespace tripod::cpu
