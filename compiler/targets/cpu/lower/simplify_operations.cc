// Rewrites operations into the forms that the vectoriser handles best.

#include "compiler/targets/cpu/lower/simplify_operations.h"

#include <llvm/Analysis/TargetTransformInfo.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/PatternMatch.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>
#include <llvm/Transforms/Utils/LowerMemIntrinsics.h>

#include <cmath>

#include "compiler/analysis/spaces.h"
#include "compiler/passes/expand_in_pieces.h"

namespace tripod::cpu {
namespace {

using llvm::Instruction;
using llvm::IRBuilder;
using llvm::Value;

// Whether `pointer` is into a private array of 8-byte elements.
bool IsIntoWideArray(const Value* pointer) {
  const auto* array = llvm::dyn_cast<llvm::AllocaInst>(llvm::getUnderlyingObject(pointer));
  if (!array) return false;
  llvm::Type* element = array->getAllocatedType();
  while (element->getNumContainedTypes() != 0) element = element->getContainedType(0);
  return element->isSized() && array->getDataLayout().getTypeAllocSize(element) == sizeof(uint64_t);
}

// Pieces as large as a private array's elements keep that array fit to be interleaved.
llvm::Align WidestPiece(const llvm::MemIntrinsic& call) {
  const auto* transfer = llvm::dyn_cast<llvm::MemTransferInst>(&call);
  const bool wide =
      IsIntoWideArray(call.getDest()) || (transfer && IsIntoWideArray(transfer->getSource()));
  return llvm::Align(wide ? 8 : 4);
}

void Expand(llvm::MemIntrinsic& call) {
  const llvm::TargetTransformInfo costs(call.getDataLayout());
  if (auto* move = llvm::dyn_cast<llvm::MemMoveInst>(&call)) {
    llvm::expandMemMoveAsLoop(move, costs);
  } else if (llvm::isa<llvm::ConstantInt>(call.getLength())) {
    ExpandInPieces(call, WidestPiece(call));
  } else if (auto* copy = llvm::dyn_cast<llvm::MemCpyInst>(&call)) {
    llvm::expandMemCpyAsLoop(copy, costs);
  } else {
    llvm::expandMemSetAsLoop(llvm::cast<llvm::MemSetInst>(&call));
  }
}

// LLVM would convert a vector one element at a time.
Value* Saturate(llvm::IntrinsicInst& call) {
  IRBuilder<> builder(&call);
  const bool is_signed = call.getIntrinsicID() == llvm::Intrinsic::fptosi_sat;
  const unsigned bits = call.getType()->getIntegerBitWidth();
  Value* x = call.getArgOperand(0);
  const auto real = [&](double value) { return llvm::ConstantFP::get(x->getType(), value); };
  const double end = std::ldexp(1.0, static_cast<int>(is_signed ? bits - 1 : bits));
  const llvm::APInt lowest =
      is_signed ? llvm::APInt::getSignedMinValue(bits) : llvm::APInt(bits, 0);
  Value* whole =
      builder.CreateCast(is_signed ? Instruction::FPToSI : Instruction::FPToUI, x, call.getType());
  whole = builder.CreateSelect(builder.CreateFCmpOGE(x, real(end)), builder.getInt(~lowest), whole);
  whole = builder.CreateSelect(builder.CreateFCmpULE(x, real(is_signed ? -end : 0)),
                               builder.getInt(lowest), whole);
  if (!is_signed) return whole;
  return builder.CreateSelect(builder.CreateFCmpUNO(x, x), builder.getIntN(bits, 0), whole);
}

// A GPU's shared memory has addresses of 32 bits, so an unsigned index may stand for a negative
// one.
void WrapSharedIndices(Instruction& instruction) {
  auto* address = llvm::dyn_cast<llvm::GetElementPtrInst>(&instruction);
  if (!address) return;
  for (llvm::Use& index : address->indices()) {
    auto* extension = llvm::dyn_cast<llvm::ZExtInst>(index);
    if (!extension || extension->hasNonNeg() || !extension->getSrcTy()->isIntegerTy(32) ||
        !SpacesOf(address).OnlyShared()) {
      continue;
    }
    index.set(IRBuilder<>(address).CreateSExt(extension->getOperand(0), extension->getType()));
    address->setNoWrapFlags(llvm::GEPNoWrapFlags::none());
  }
}

// The plain form of an idiom that InstCombine prefers, or null.
Value* Respell(Instruction& instruction) {
  namespace pm = llvm::PatternMatch;
  IRBuilder<> builder(&instruction);
  llvm::Type* type = instruction.getType();
  Value* a = nullptr;
  Value* b = nullptr;
  if (pm::match(&instruction, pm::m_DisjointOr(pm::m_Value(a), pm::m_Value(b))) &&
      !type->isIntegerTy(1)) {
    return builder.CreateAdd(a, b, "", /*HasNUW=*/true, /*HasNSW=*/true);
  }
  if (pm::match(&instruction,
                pm::m_CombineOr(pm::m_Intrinsic<llvm::Intrinsic::fptosi_sat>(pm::m_Value(a)),
                                pm::m_Intrinsic<llvm::Intrinsic::fptoui_sat>(pm::m_Value(a)))) &&
      (a->getType()->isFloatTy() || a->getType()->isDoubleTy())) {
    return Saturate(llvm::cast<llvm::IntrinsicInst>(instruction));
  }
  // Programs count on the host's way with a value that does not fit. AVX2 would saturate it.
  if (llvm::isa<llvm::FPToSIInst, llvm::FPToUIInst>(instruction) && type->isIntegerTy() &&
      type->getIntegerBitWidth() < 32) {
    return builder.CreateTrunc(
        builder.CreateFPToSI(instruction.getOperand(0), builder.getInt32Ty()), type);
  }
  if (!type->isIntegerTy(64)) return nullptr;
  const auto low_half = [&] { return builder.CreateTrunc(a, builder.getInt32Ty()); };
  if (pm::match(&instruction, pm::m_And(pm::m_Value(a), pm::m_SpecificInt(UINT32_MAX)))) {
    return builder.CreateZExt(low_half(), type);
  }
  // A sign extension, perhaps merged with the scaling of an index.
  uint64_t shift = 0;
  if (pm::match(&instruction, pm::m_AShr(pm::m_Shl(pm::m_Value(a), pm::m_SpecificInt(32)),
                                         pm::m_ConstantInt(shift))) &&
      shift <= 32) {
    return builder.CreateShl(builder.CreateSExt(low_half(), type), 32 - shift);
  }
  return nullptr;
}

// As on GPUs, -0 is below +0. Equal operands differ at most in their signs.
void OrderZeros(Instruction& instruction) {
  auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction);
  const bool is_min = call && call->getIntrinsicID() == llvm::Intrinsic::minnum;
  if (!is_min && (!call || call->getIntrinsicID() != llvm::Intrinsic::maxnum)) return;
  Value* a = call->getArgOperand(0);
  Value* b = call->getArgOperand(1);
  if (call->hasNoSignedZeros() || llvm::PatternMatch::match(b, llvm::PatternMatch::m_NonZeroFP()))
    return;
  IRBuilder<> builder(call);
  llvm::Type* bits =
      call->getType()->getWithNewType(builder.getIntNTy(call->getType()->getScalarSizeInBits()));
  Value* merged =
      builder.CreateBinOp(is_min ? Instruction::Or : Instruction::And,
                          builder.CreateBitCast(a, bits), builder.CreateBitCast(b, bits));
  Value* equal = builder.CreateFCmpOEQ(a, b);
  call->replaceAllUsesWith(builder.CreateSelect(
      equal, builder.CreateBitCast(merged, call->getType()), builder.Insert(call->clone())));
}

bool IsThreadHint(const Instruction& instruction) {
  const auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction);
  return call &&
         (call->isAssumeLikeIntrinsic() || call->getIntrinsicID() == llvm::Intrinsic::prefetch) &&
         call->getType()->isVoidTy();
}

}  // namespace

void SimplifyOperations(llvm::Function& function) {
  for (Instruction* instruction :
       llvm::to_vector(llvm::make_pointer_range(llvm::instructions(function)))) {
    instruction->setMetadata(llvm::LLVMContext::MD_noalias, nullptr);
    OrderZeros(*instruction);
    WrapSharedIndices(*instruction);
    if (auto* call = llvm::dyn_cast<llvm::MemIntrinsic>(instruction)) {
      Expand(*call);
    } else if (Value* plain = Respell(*instruction)) {
      instruction->replaceAllUsesWith(plain);
    } else if (!IsThreadHint(*instruction)) {
      continue;
    }
    instruction->eraseFromParent();
  }
}

}  // namespace tripod::cpu
