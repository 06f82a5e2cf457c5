// -fgpu-flush-denormals-to-zero, where the hardware does not see to it. A CPU's own mode would
// flush doubles too.

#include "compiler/passes/flush_subnormals.h"

#include <llvm/Analysis/VectorUtils.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>

namespace tripod {
namespace {

namespace in = llvm::Intrinsic;
using llvm::Instruction;
using llvm::Value;

bool IsFloat(const Value* value) { return value->getType()->getScalarType()->isFloatTy(); }

bool CallsMath(const Instruction& instruction) {
  const auto* call = llvm::dyn_cast<llvm::CallInst>(&instruction);
  const llvm::StringRef name = call ? call->getCalledOperand()->getName() : "";
  return name.starts_with("__tripod_") && name.ends_with("f");
}

// Moves, and changes of the sign, keep their bits.
bool Computes(const Instruction& instruction) {
  if (const auto* call = llvm::dyn_cast<llvm::CallInst>(&instruction)) {
    const in::ID id = call->getIntrinsicID();
    return llvm::isTriviallyVectorizable(id) && id != in::fabs && id != in::copysign &&
           id != in::is_fpclass;
  }
  return llvm::isa<llvm::BinaryOperator, llvm::FCmpInst, llvm::FPExtInst, llvm::FPTruncInst>(
      instruction);
}

// Returns the instruction that gives the result, and the one that reads `x`.
std::pair<Value*, Value*> Flush(llvm::IRBuilder<>& builder, Value* x) {
  constexpr uint32_t kExponent = 0x7f800000;
  constexpr uint32_t kSign = 0x80000000;
  Value* bits = builder.CreateBitCast(x, x->getType()->getWithNewType(builder.getInt32Ty()));
  Value* is_tiny = builder.CreateIsNull(builder.CreateAnd(bits, kExponent));
  return {builder.CreateBitCast(builder.CreateSelect(is_tiny, builder.CreateAnd(bits, kSign), bits),
                                x->getType()),
          bits};
}

}  // namespace

void FlushSubnormals(llvm::Function& function, bool in_hardware) {
  if (!function.getDenormalMode(llvm::APFloat::IEEEsingle()).outputsAreZero() ||
      function.getFnAttribute("unsafe-fp-math").getValueAsBool())
    return;
  llvm::SmallPtrSet<const Value*, 32> flushed;
  for (Instruction* each :
       llvm::to_vector(llvm::make_pointer_range(llvm::instructions(function)))) {
    if (!CallsMath(*each) && (in_hardware || !Computes(*each))) continue;
    llvm::IRBuilder<> builder(each);
    for (llvm::Use& operand : each->operands()) {
      if (IsFloat(operand) && !flushed.contains(operand))
        operand.set(Flush(builder, operand).first);
    }
    if (!IsFloat(each)) continue;
    builder.SetInsertPoint(each->getNextNode());
    const auto [result, reader] = Flush(builder, each);
    each->replaceUsesWithIf(result, [&](const llvm::Use& use) { return use.getUser() != reader; });
    flushed.insert(result);
  }
  if (in_hardware) return;
  function.removeFnAttr("denormal-fp-math");
  function.removeFnAttr("denormal-fp-math-f32");
}

}  // namespace tripod
