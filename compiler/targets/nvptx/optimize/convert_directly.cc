// Leaves saturating conversions to the hardware's instruction.

#include "compiler/targets/nvptx/optimize/convert_directly.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/Transforms/Utils/Local.h>

namespace tripod::nvptx {
namespace {

namespace in = llvm::Intrinsic;

// PTX's name for what `value` does to its argument, or nothing if that is no rounding to an
// integer.
std::string_view RoundingOf(const llvm::Value* value) {
  const auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(value);
  switch (call ? call->getIntrinsicID() : in::not_intrinsic) {
    case in::floor:
      return "rm";
    case in::ceil:
      return "rp";
    case in::trunc:
      return "rz";
    case in::nearbyint:
    case in::rint:
    case in::roundeven:
      return "rn";
    default:
      return {};
  }
}

// Null if the hardware lacks one of the types.
llvm::Value* Convert(llvm::IntrinsicInst& call) {
  llvm::Value* x = call.getArgOperand(0);
  const bool from_float = x->getType()->isFloatTy();
  const bool to_word = call.getType()->isIntegerTy(32);
  if ((!from_float && !x->getType()->isDoubleTy()) ||
      (!to_word && !call.getType()->isIntegerTy(64)))
    return nullptr;
  const std::string_view rounding = RoundingOf(x);
  if (!rounding.empty()) x = llvm::cast<llvm::CallInst>(x)->getArgOperand(0);
  const std::string name = std::format("llvm.nvvm.{}2{}{}.{}", from_float ? "f" : "d",
                                       call.getIntrinsicID() == in::fptoui_sat ? "u" : "",
                                       to_word ? "i" : "ll", rounding.empty() ? "rz" : rounding);
  llvm::IRBuilder<> builder(&call);
  llvm::Value* whole = builder.CreateIntrinsic(in::lookupIntrinsicID(name), x);
  // With 64 bits on either side, the instruction turns NaN into the top bit.
  if (from_float && to_word) return whole;
  return builder.CreateSelect(builder.CreateFCmpORD(x, x), whole,
                              llvm::Constant::getNullValue(call.getType()));
}

}  // namespace

bool ConvertDirectly(llvm::Function& function) {
  llvm::SmallVector<llvm::WeakTrackingVH> replaced;
  for (llvm::Instruction& instruction : llvm::instructions(function)) {
    auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction);
    if (!call || !llvm::is_contained({in::fptosi_sat, in::fptoui_sat}, call->getIntrinsicID()))
      continue;
    llvm::Value* whole = Convert(*call);
    if (!whole) continue;
    call->replaceAllUsesWith(whole);
    replaced.emplace_back(call);
  }
  const bool any = !replaced.empty();
  llvm::RecursivelyDeleteTriviallyDeadInstructions(replaced);
  return any;
}

}  // namespace tripod::nvptx
