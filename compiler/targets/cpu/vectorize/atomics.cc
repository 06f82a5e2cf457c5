// Vectorises atomic updates.

#include "compiler/targets/cpu/vectorize/atomics.h"

#include <llvm/Analysis/VectorUtils.h>
#include <llvm/Transforms/Utils/LowerAtomic.h>

#include "compiler/passes/guard_float_atomics.h"
#include "compiler/targets/cpu/vectorize/lane_loop.h"

namespace tripod::cpu {
namespace {

using llvm::AtomicRMWInst;
using llvm::Value;

// Whether an update that would change nothing may be a load, which takes no lock.
bool MayBeSpared(const AtomicRMWInst& atomic) {
  return !atomic.isVolatile() && atomic.getOrdering() == llvm::AtomicOrdering::Monotonic &&
         atomic.getSyncScopeID() != llvm::SyncScope::SingleThread &&
         atomic.getType()->isIntegerTy();
}

// Most candidates for an extreme lose.
Value* UpdateExtreme(LaneBuilder& builder, AtomicRMWInst& atomic, const ValueList& operands) {
  llvm::LoadInst* old = builder.CreateAlignedLoad(atomic.getType(), operands[0], atomic.getAlign());
  old->setAtomic(llvm::AtomicOrdering::Monotonic);
  Value* next = llvm::buildAtomicRMWValue(atomic.getOperation(), builder, old, operands[1]);
  return builder.IfElse(
      builder.CreateFreeze(builder.CreateICmpEQ(next, old)), /*odds=*/2, [&] { return old; },
      [&] { return builder.Reissue(atomic, operands, atomic.getType()); });
}

// One lane's update.
Value* Update(LaneBuilder& builder, llvm::Instruction& atomic, const ValueList& operands) {
  auto* update = llvm::dyn_cast<AtomicRMWInst>(&atomic);
  if (update && MayBeSpared(*update) &&
      llvm::is_contained(
          {AtomicRMWInst::Min, AtomicRMWInst::Max, AtomicRMWInst::UMin, AtomicRMWInst::UMax},
          update->getOperation())) {
    return UpdateExtreme(builder, *update, operands);
  }
  if (llvm::getAtomicSyncScopeID(&atomic) != llvm::SyncScope::SingleThread) {
    return builder.Reissue(atomic, operands, atomic.getType());
  }
  Value* old = builder.CreateLoad(operands[1]->getType(), operands[0]);
  if (update) {
    builder.CreateStore(
        llvm::buildAtomicRMWValue(update->getOperation(), builder, old, operands[1]), operands[0]);
    return old;
  }
  Value* equal = builder.CreateICmpEQ(old, operands[1]);
  builder.CreateStore(builder.CreateSelect(equal, operands[2], old), operands[0]);
  return BuildComposite(builder, atomic.getType(),
                        [&](unsigned i) { return i == 0 ? old : equal; });
}

struct Reduction {
  llvm::Intrinsic::ID intrinsic;
  llvm::Constant* identity;
};

std::optional<Reduction> ReductionOf(const AtomicRMWInst& atomic) {
  namespace in = llvm::Intrinsic;
  llvm::Type* type = atomic.getType();
  if (atomic.getOperation() == AtomicRMWInst::FAdd && (type->isFloatTy() || type->isDoubleTy())) {
    return Reduction{in::vector_reduce_fadd, llvm::ConstantFP::getNegativeZero(type)};
  }
  if (!type->isIntegerTy()) return {};
  llvm::Constant* zeros = llvm::Constant::getNullValue(type);
  llvm::Constant* ones = llvm::Constant::getAllOnesValue(type);
  const llvm::APInt lowest = llvm::APInt::getSignedMinValue(type->getIntegerBitWidth());
  switch (atomic.getOperation()) {
    case AtomicRMWInst::Add:
    case AtomicRMWInst::Sub:
      return Reduction{in::vector_reduce_add, zeros};
    case AtomicRMWInst::And:
      return Reduction{in::vector_reduce_and, ones};
    case AtomicRMWInst::Or:
      return Reduction{in::vector_reduce_or, zeros};
    case AtomicRMWInst::Xor:
      return Reduction{in::vector_reduce_xor, zeros};
    case AtomicRMWInst::Min:
      return Reduction{in::vector_reduce_smin, llvm::ConstantInt::get(type, ~lowest)};
    case AtomicRMWInst::Max:
      return Reduction{in::vector_reduce_smax, llvm::ConstantInt::get(type, lowest)};
    case AtomicRMWInst::UMin:
      return Reduction{in::vector_reduce_umin, ones};
    case AtomicRMWInst::UMax:
      return Reduction{in::vector_reduce_umax, zeros};
    default:
      return {};
  }
}

// For each lane, the sum of the values of those before it.
Value* SumsBefore(LaneBuilder& builder, Value* values) {
  const int lanes = static_cast<int>(builder.geometry().lanes);
  Value* sums = values;
  for (int step = 1; step < lanes; step *= 2) {
    sums = builder.CreateAdd(
        sums, builder.CreateShuffleVector(llvm::Constant::getNullValue(sums->getType()), sums,
                                          llvm::createSequentialMask(lanes - step, lanes, 0)));
  }
  return builder.CreateSub(sums, values);
}

Value* UpdateInTurn(LaneBuilder& builder, llvm::Instruction& atomic, llvm::Type* result) {
  return ForEachLane(
      builder, ValueList(atomic.operands()), result,
      [&](ValueList& scalars, Value* /*lane*/) { return Update(builder, atomic, scalars); });
}

// The sum may overflow, or make the cell overflow, where the lanes' own additions would not.
void AddFloats(LaneBuilder& builder, AtomicRMWInst& atomic, llvm::Constant* zero, Value* values) {
  llvm::CallInst* total = builder.CreateFAddReduce(zero, values);
  total->setHasAllowReassoc(true);
  builder.IfElse(
      builder.CreateFreeze(IsSafeToCombine(builder, total, 1)), /*odds=*/2000,
      [&]() -> Value* {
        Update(builder, atomic, {builder.Base(atomic.getPointerOperand()), total});
        return nullptr;
      },
      [&] { return UpdateInTurn(builder, atomic, builder.getVoidTy()); });
}

// Returns null unless one update can stand for all of the lanes'.
Value* Combine(LaneBuilder& builder, AtomicRMWInst& atomic) {
  const std::optional<Reduction> reduction = ReductionOf(atomic);
  if (!reduction || atomic.isVolatile() ||
      !builder.ShapeOf(atomic.getPointerOperand()).IsUniform() ||
      (!atomic.use_empty() && reduction->intrinsic != llvm::Intrinsic::vector_reduce_add) ||
      !builder.Chooses("combine-atomics")) {
    return nullptr;
  }
  Value* values = builder.Blend(builder.mask(), builder.Vector(atomic.getValOperand()),
                                builder.Vector(reduction->identity));
  if (atomic.isFloatingPointOperation()) {
    AddFloats(builder, atomic, reduction->identity, values);
    return llvm::PoisonValue::get(values->getType());
  }
  Value* total = builder.CreateUnaryIntrinsic(reduction->intrinsic, values);
  Value* old = Update(builder, atomic, {builder.Base(atomic.getPointerOperand()), total});
  Value* olds = builder.CreateVectorSplat(builder.geometry().lanes, old);
  if (atomic.use_empty()) return olds;
  return llvm::buildAtomicRMWValue(atomic.getOperation(), builder, olds,
                                   SumsBefore(builder, values));
}

// The lanes that an update with no result needs. A block adds many zeros to a large histogram.
Value* LanesThatChange(LaneBuilder& builder, AtomicRMWInst& atomic) {
  const std::optional<Reduction> reduction = ReductionOf(atomic);
  if (!reduction || !MayBeSpared(atomic) || llvm::isa<llvm::Constant>(atomic.getValOperand()))
    return builder.mask();
  Value* changes = builder.CreateICmpNE(builder.Vector(atomic.getValOperand()),
                                        builder.Vector(reduction->identity));
  return builder.CreateAnd(builder.VectorToMask(changes), builder.mask());
}

}  // namespace

Value* EmitAtomic(LaneBuilder& builder, llvm::Instruction& atomic) {
  auto* update = llvm::dyn_cast<AtomicRMWInst>(&atomic);
  if (Value* olds = update ? Combine(builder, *update) : nullptr) return olds;
  if (!atomic.use_empty()) return UpdateInTurn(builder, atomic, atomic.getType());

  Value* active = builder.mask();
  builder.set_mask(update ? LanesThatChange(builder, *update) : active);
  builder.If(builder.mask() == active ? builder.getTrue() : builder.CreateIsNotNull(builder.mask()),
             [&] { UpdateInTurn(builder, atomic, builder.getVoidTy()); });
  builder.set_mask(active);
  return llvm::PoisonValue::get(builder.Widen(atomic.getType()));
}

}  // namespace tripod::cpu
