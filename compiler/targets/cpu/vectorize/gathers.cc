// Loads and stores whose lanes may each have any address.

#include "compiler/targets/cpu/vectorize/gathers.h"

#include <llvm/ADT/MapVector.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Operator.h>

#include "compiler/ir/llvm_passes.h"
#include "compiler/targets/cpu/vectorize/lane_loop.h"

namespace tripod::cpu {
namespace {

using llvm::Value;

// One base and 32-bit indices take half as many instructions as pointers. The processor takes the
// indices as signed. Returns null if the address has no such form.
Value* WithNarrowIndices(LaneBuilder& builder, Value* pointer, const llvm::DataLayout& layout) {
  const auto is_uniform = [&](const Value* value) { return builder.ShapeOf(value).IsUniform(); };
  const auto differs = [&](const auto& term) { return !is_uniform(term.first); };
  Address address(pointer, layout, is_uniform);
  if (!is_uniform(address.base) || llvm::count_if(address.terms, differs) != 1) return nullptr;
  const auto [index, scale] = *llvm::find_if(address.terms, differs);
  if (!llvm::isa<llvm::SExtInst, llvm::ZExtInst>(index) || !scale.isPowerOf2() || scale.ugt(8))
    return nullptr;
  const auto& extension = llvm::cast<llvm::CastInst>(*index);
  if (!extension.getSrcTy()->isIntegerTy(32) || !extension.getDestTy()->isIntegerTy(64) ||
      !builder.Chooses("narrow-gathers"))
    return nullptr;

  Value* indices = builder.Vector(extension.getOperand(0));
  if (llvm::isa<llvm::ZExtInst>(extension) && !extension.hasNonNeg()) {
    constexpr uint64_t kSign = uint64_t{1} << 31;
    indices = builder.CreateXor(indices, kSign);
    address.offset += scale * kSign;
  }
  address.terms.erase(index);
  Value* offset = address.EmitOffset(builder, [&](Value* term) { return builder.Base(term); });
  // Frozen, the base is not merged with the indices again.
  Value* base = builder.CreateFreeze(builder.CreatePtrAdd(builder.Base(address.base), offset));
  return builder.CreateGEP(builder.getIntNTy(8 * scale.getZExtValue()), base, indices);
}

// Gathers the aligned word around each element, which is on the same page.
Value* GatherWords(LaneBuilder& builder, llvm::LoadInst& load) {
  llvm::Type* words = builder.Widen(builder.getInt32Ty());
  Value* pointers = builder.Vector(load.getPointerOperand());
  Value* offsets = builder.CreateAnd(builder.CreatePtrToInt(pointers, words), 3);
  // Not llvm.ptrmask, to whose vectors LLVM 21 gives an attribute that its verifier refuses.
  Value* aligned = builder.CreatePtrAdd(pointers, builder.CreateNeg(offsets));
  Value* loaded = builder.CreateMaskedGather(words, aligned, llvm::Align(4),
                                             builder.MaskToVector(builder.mask()));
  Value* bits = builder.CreateTrunc(builder.CreateLShr(loaded, builder.CreateShl(offsets, 3)),
                                    builder.Widen(builder.getIntNTy(8 * AccessBytes(load))));
  return builder.CreateBitCast(bits, builder.Widen(load.getType()));
}

}  // namespace

bool CanGatherOrScatter(const llvm::Instruction& access, const VectorFeatures& features) {
  const int64_t bytes = AccessBytes(access);
  if (llvm::isa<llvm::StoreInst>(access)) return features.scatter && bytes >= 4;
  return features.gather && (bytes >= 4 || llvm::getLoadStoreAlignment(&access) >= bytes);
}

Value* GatherOrScatter(LaneBuilder& builder, llvm::Instruction& access,
                       const VectorFeatures& features) {
  if (!CanGatherOrScatter(access, features)) return RepeatForEachLane(builder, access);
  auto* load = llvm::dyn_cast<llvm::LoadInst>(&access);
  const int64_t bytes = AccessBytes(access);
  const llvm::Align alignment = llvm::commonAlignment(llvm::getLoadStoreAlignment(&access), bytes);
  if (bytes < 4) return GatherWords(builder, *load);

  Value* pointer = llvm::getLoadStorePointerOperand(&access);
  Value* pointers = WithNarrowIndices(builder, pointer, access.getDataLayout());
  if (!pointers) pointers = builder.Vector(pointer);
  Value* mask = builder.MaskToVector(builder.mask());
  if (load)
    return builder.CreateMaskedGather(builder.Widen(load->getType()), pointers, alignment, mask);
  builder.CreateMaskedScatter(builder.Vector(access.getOperand(0)), pointers, alignment, mask);
  return nullptr;
}

bool SinkGatherIndices(llvm::Function& function) {
  bool any = false;
  const auto copy_before = [](llvm::Use& use) {
    auto* user = llvm::cast<llvm::Instruction>(use.getUser());
    llvm::Instruction* copy = llvm::cast<llvm::Instruction>(use.get())->clone();
    copy->insertBefore(user->getIterator());
    use.set(copy);
    return copy;
  };
  for (llvm::Instruction& instruction : llvm::instructions(function)) {
    auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction);
    const llvm::Intrinsic::ID id = call ? call->getIntrinsicID() : llvm::Intrinsic::not_intrinsic;
    if (id != llvm::Intrinsic::masked_gather && id != llvm::Intrinsic::masked_scatter) continue;
    llvm::Use& pointers = call->getArgOperandUse(id == llvm::Intrinsic::masked_gather ? 0 : 1);
    const auto* address = llvm::dyn_cast<llvm::GetElementPtrInst>(pointers);
    if (address && address->getNumIndices() == 1 &&
        llvm::isa<llvm::SExtInst>(address->getOperand(1))) {
      copy_before(copy_before(pointers)->getOperandUse(1));
      any = true;
    }
  }
  if (any) RunPasses(function, "dce");
  return any;
}

}  // namespace tripod::cpu
