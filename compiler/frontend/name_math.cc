// Makes all math, and the string functions that clang has as builtins, a call of the device
// library.

#include "compiler/frontend/name_math.h"

#include <string>

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Module.h>

#include "compiler/frontend/math_tier.h"

namespace tripod {
namespace {

using llvm::Instruction;
using llvm::Value;

constexpr llvm::StringRef kPrefix = "__tripod_";

std::string NameFor(llvm::StringRef stem, const llvm::Type* type) {
  if (!type->isFloatTy() && !type->isDoubleTy()) return "";
  return (stem + (type->isFloatTy() ? "f" : "")).str();
}

// C's name for what `instruction` computes, if it might be a math function.
std::string NameInC(const Instruction& instruction) {
  if (instruction.getOpcode() == Instruction::FRem) return NameFor("fmod", instruction.getType());
  const auto* call = llvm::dyn_cast<llvm::CallInst>(&instruction);
  const llvm::Function* callee = call ? call->getCalledFunction() : nullptr;
  if (!callee || !callee->isDeclaration()) return "";
  llvm::StringRef name = callee->getName();
  if (name.consume_front("llvm.")) return NameFor(name.split('.').first, call->getType());
  name.consume_front(kPrefix);
  if (name.starts_with("scalbn")) return NameFor("ldexp", call->getType());
  return name.str();
}

// C leaves the result open when it is out of range, and the targets would not agree on it.
void SaturateConversions(llvm::Function& function) {
  namespace in = llvm::Intrinsic;
  for (Instruction& instruction : llvm::make_early_inc_range(llvm::instructions(function))) {
    auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction);
    const in::ID id = call ? call->getIntrinsicID() : in::not_intrinsic;
    const bool rounds_away = id == in::lround || id == in::llround;
    if (!rounds_away && id != in::lrint && id != in::llrint) continue;
    llvm::IRBuilder<> builder(call);
    Value* whole = builder.CreateUnaryIntrinsic(rounds_away ? in::round : in::roundeven,
                                                call->getArgOperand(0));
    call->replaceAllUsesWith(builder.CreateIntrinsic(call->getType(), in::fptosi_sat, whole));
    call->eraseFromParent();
  }
}

// A function that a tier does not have is the accurate one.
const llvm::Function* TargetOf(const Instruction& instruction, const llvm::Module& library) {
  const std::string whole_name = NameInC(instruction);
  llvm::StringRef name = whole_name;
  const auto find = [&](const char* tier) {
    return library.getFunction((kPrefix + tier + name).str());
  };
  // hip_accurate_math.h names its functions so.
  const bool is_pinned = name.consume_front("accurate_");
  // A long double is a double.
  if (!find("")) name.consume_back("l");
  const llvm::Function* accurate = name.empty() ? nullptr : find("");
  if (is_pinned || !accurate) return accurate;

  const bool approximate =
      llvm::isa<llvm::FPMathOperator>(instruction) && instruction.hasApproxFunc();
  const llvm::StringRef tier =
      instruction.getFunction()->getFnAttribute(kMathTierAttribute).getValueAsString();
  const llvm::Function* other = nullptr;
  if (tier == "rounded") {
    other = find("rounded_");
  } else if (tier == "fast" || (tier.empty() && approximate)) {
    if (approximate) other = find("fast_");
    if (!other) other = find("fast_tier_");
  }
  return other ? other : accurate;
}

void Rename(Instruction& instruction, const llvm::Module& library) {
  const llvm::Function* target = TargetOf(instruction, library);
  if (!target) return;

  llvm::SmallVector<Value*> arguments(instruction.operands());
  if (llvm::isa<llvm::CallInst>(instruction)) arguments.pop_back();
  const auto type_of = [](const Value* value) { return value->getType(); };
  if (!llvm::equal(llvm::map_range(arguments, type_of), target->getFunctionType()->params()) ||
      instruction.getType() != target->getReturnType()) {
    return;
  }
  llvm::IRBuilder<> builder(&instruction);
  instruction.replaceAllUsesWith(builder.CreateCall(
      instruction.getModule()->getOrInsertFunction(target->getName(), target->getFunctionType()),
      arguments));
  instruction.eraseFromParent();
}

}  // namespace

void NameMath(llvm::Module& module, const llvm::Module& library) {
  for (llvm::Function& function : module) {
    SaturateConversions(function);
    for (Instruction& instruction : llvm::make_early_inc_range(llvm::instructions(function)))
      Rename(instruction, library);
    function.removeFnAttr(kMathTierAttribute);
  }
}

}  // namespace tripod
