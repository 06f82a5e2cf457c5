// Vectorises what lies between a block's phis and its terminator. A run of strided accesses is
// emitted twice, behind one test: with plain vector instructions for the usual case, where every
// lane is active and no index wraps, and in general form.

#include "compiler/targets/cpu/vectorize/block_body.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/IR/MDBuilder.h>

#include "compiler/targets/cpu/vectorize/arithmetic.h"
#include "compiler/targets/cpu/vectorize/atomics.h"
#include "compiler/targets/cpu/vectorize/calls.h"
#include "compiler/targets/cpu/vectorize/interleaved.h"
#include "compiler/targets/cpu/vectorize/memory.h"

namespace tripod::cpu {
namespace {

using llvm::Instruction;
using llvm::Value;

class BlockBody {
 public:
  BlockBody(LaneBuilder& builder, const VectorFeatures& features, llvm::AllocaInst* warp)
      : builder_(builder), features_(features), warp_(warp) {}

  void Emit(llvm::BasicBlock& block) {
    Instruction* next = &*block.getFirstNonPHIIt();
    while (!next->isTerminator()) {
      if (HasFastForm(builder_, *next)) {
        next = EmitRun(*next);
        continue;
      }
      if (!builder_.IsDefined(next)) EmitOne(*next, Wrapping::kUnknown);
      next = next->getNextNode();
    }
  }

 private:
  void EmitOne(Instruction& instruction, Wrapping wrapping) {
    builder_.SetCurrentDebugLocation(instruction.getDebugLoc());
    builder_.Define(&instruction, PartsOf(instruction, wrapping));
  }

  ValueList PartsOf(Instruction& instruction, Wrapping wrapping) {
    if (IsInterleavedAccess(builder_.divergence(), instruction))
      return EmitInterleavedAccess(builder_, instruction, features_);
    if (llvm::isa<llvm::LoadInst, llvm::StoreInst>(instruction)) {
      return EmitAccess(builder_, instruction, features_, wrapping);
    }
    if (llvm::isa<llvm::AtomicRMWInst, llvm::AtomicCmpXchgInst>(instruction)) {
      return {EmitAtomic(builder_, instruction)};
    }
    if (const auto* variable = llvm::dyn_cast<llvm::AllocaInst>(&instruction)) {
      llvm::AllocaInst* copy = builder_.CreateVariable(variable->getAllocatedType());
      copy->setAlignment(variable->getAlign());
      return {copy};
    }
    if (IsWarpCall(instruction))
      return EmitCall(builder_, llvm::cast<llvm::CallInst>(instruction), warp_);
    return EmitArithmetic(builder_, instruction);
  }

  // Emits scalar arithmetic ahead of its turn, if its operands are ready.
  void Hoist(Instruction& instruction) {
    if (builder_.IsDefined(&instruction) || builder_.ShapeOf(&instruction).varying ||
        instruction.mayReadOrWriteMemory() || instruction.mayHaveSideEffects()) {
      return;
    }
    if (llvm::all_of(instruction.operands(),
                     [&](Value* operand) { return builder_.IsDefined(operand); })) {
      EmitOne(instruction, Wrapping::kUnknown);
    }
  }

  // Emits the run that starts with the access `first`, and returns the instruction after it.
  Instruction* EmitRun(Instruction& first) {
    // Longer stretches of arithmetic are not worth duplicating.
    constexpr int kLongestGap = 12;
    llvm::SmallSetVector<const llvm::CastInst*, 4> extensions;
    llvm::SmallVector<Instruction*> run;
    size_t length = 0;
    int gap = 0;
    for (Instruction* next = &first;
         !next->isTerminator() && !IsWarpCall(*next) &&
         !IsInterleavedAccess(builder_.divergence(), *next) && gap <= kLongestGap;
         next = next->getNextNode()) {
      Hoist(*next);
      if (builder_.IsDefined(next)) continue;
      run.push_back(next);
      ++gap;
      if (!HasFastForm(builder_, *next)) continue;
      if (const llvm::CastInst* extension =
              builder_.ShapeOf(llvm::getLoadStorePointerOperand(next)).wrap) {
        if (!builder_.IsDefined(extension)) break;
        extensions.insert(extension);
      }
      length = run.size();
      gap = 0;
    }
    run.resize(length);

    Value* usual = builder_.CreateICmpEQ(builder_.mask(), builder_.FullMask());
    for (const llvm::CastInst* extension : extensions) {
      usual = builder_.CreateAnd(builder_.DoesNotWrap(*extension), usual);
    }
    EmitVersions(run, usual);
    return run.back()->getNextNode();
  }

  void EmitVersions(llvm::ArrayRef<Instruction*> run, Value* usual) {
    Value* mask = builder_.mask();
    const bool full = builder_.IsFull();
    llvm::BasicBlock* fast = builder_.CreateBlock("usual");
    llvm::BasicBlock* general = builder_.CreateBlock("general");
    llvm::BasicBlock* done = builder_.CreateBlock("run.done");
    builder_.CreateCondBr(
        usual, fast, general,
        llvm::MDBuilder(builder_.getContext()).createBranchWeights(full ? 2000 : 8, 1));

    builder_.SetInsertPoint(fast);
    builder_.set_mask(builder_.FullMask());
    std::vector<ValueList> fast_parts;
    for (Instruction* instruction : run) {
      EmitOne(*instruction, Wrapping::kNone);
      fast_parts.push_back(builder_.Parts(instruction));
    }
    fast = builder_.CreateBr(done)->getParent();

    builder_.SetInsertPoint(general);
    builder_.set_mask(mask);
    for (Instruction* instruction : run)
      EmitOne(*instruction, full ? Wrapping::kSome : Wrapping::kUnknown);
    general = builder_.CreateBr(done)->getParent();

    builder_.SetInsertPoint(done);
    for (auto [instruction, parts] : llvm::zip(run, fast_parts)) {
      if (instruction->getType()->isVoidTy()) continue;
      for (auto [part, other] : llvm::zip(parts, builder_.Parts(instruction))) {
        if (part == other) continue;
        llvm::PHINode* merged = builder_.CreatePHI(part->getType(), 2);
        merged->addIncoming(part, fast);
        merged->addIncoming(other, general);
        part = merged;
      }
      builder_.Define(instruction, parts);
    }
  }

  LaneBuilder& builder_;
  const VectorFeatures& features_;
  llvm::AllocaInst* warp_;
};

}  // namespace

void EmitBlockBody(LaneBuilder& builder, llvm::BasicBlock& block, const VectorFeatures& features,
                   llvm::AllocaInst* warp) {
  BlockBody(builder, features, warp).Emit(block);
}

}  // namespace tripod::cpu
