// Unrolls the loop nests that keep a private array in memory. Sizes are in instructions of IR.

#include "compiler/targets/nvptx/optimize/unroll_nests.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/Analysis/TargetTransformInfo.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/Transforms/Utils/LoopUtils.h>
#include <llvm/Transforms/Utils/UnrollLoop.h>

#include "compiler/analysis/loop_analysis.h"
#include "compiler/ir/llvm_passes.h"

namespace tripod::nvptx {
namespace {

using llvm::Loop;
using Loops = llvm::SetVector<const Loop*>;

constexpr uint64_t kMostGrowth = 4000;
constexpr uint64_t kLargestArray = 1024;

// The loops whose counters the `values` follow from. Empty if they depend on anything else, apart
// from constants and the places of arrays.
Loops LoopsBehind(llvm::SetVector<const llvm::Value*> values, const LoopAnalysis& analysis) {
  Loops loops;
  for (size_t i = 0; i < values.size(); ++i) {
    const llvm::Value* value = values[i];
    if (llvm::isa<llvm::Constant, llvm::AllocaInst, llvm::BasicBlock>(value)) continue;
    if (!llvm::isa<llvm::BinaryOperator, llvm::CastInst, llvm::CmpInst, llvm::SelectInst,
                   llvm::PHINode, llvm::GetElementPtrInst, llvm::FreezeInst, llvm::MinMaxIntrinsic,
                   llvm::BranchInst>(value))
      return {};
    const auto* instruction = llvm::cast<llvm::Instruction>(value);
    values.insert_range(instruction->operand_values());
    if (!llvm::isa<llvm::PHINode>(value) || instruction->getNumOperands() == 1) continue;
    const llvm::BasicBlock* block = instruction->getParent();
    llvm::SmallVector<llvm::BasicBlock*> deciding;
    if (analysis.loops.isLoopHeader(block)) {
      loops.insert(analysis.loops.getLoopFor(block));
      analysis.loops.getLoopFor(block)->getExitingBlocks(deciding);
    } else {
      deciding = {analysis.dominators.getNode(block)->getIDom()->getBlock()};
    }
    for (const llvm::BasicBlock* each : deciding) values.insert(each->getTerminator());
  }
  return loops;
}

// Those that must go for `array` to leave memory. Empty if that would not do it.
Loops LoopsThatIndex(const llvm::AllocaInst& array, const LoopAnalysis& analysis) {
  const auto bytes = array.getAllocationSize(array.getDataLayout());
  if (!bytes || *bytes > kLargestArray) return {};
  llvm::SetVector<const llvm::Value*> pointers;
  pointers.insert(&array);
  for (size_t i = 0; i < pointers.size(); ++i) {
    for (const llvm::User* user : pointers[i]->users()) {
      const auto* use = llvm::cast<llvm::Instruction>(user);
      if (llvm::isa<llvm::GetElementPtrInst, llvm::PHINode>(use)) {
        pointers.insert(use);
      } else if (!use->isLifetimeStartOrEnd() && !llvm::isa<llvm::MemIntrinsic>(use) &&
                 llvm::getLoadStorePointerOperand(use) != pointers[i]) {
        return {};
      }
    }
  }
  return LoopsBehind(std::move(pointers), analysis);
}

// With all of `loops` unrolled.
uint64_t SizeOf(const Loop& loop, const Loops& loops, LoopAnalysis& analysis) {
  uint64_t size = 0;
  for (const llvm::BasicBlock* block : loop.blocks())
    size += analysis.loops.getLoopFor(block) == &loop ? block->size() : 0;
  for (const Loop* inner : loop) size += SizeOf(*inner, loops, analysis);
  if (!loops.contains(&loop)) return size;
  const unsigned trips = analysis.evolution.getSmallConstantMaxTripCount(&loop);
  const bool may_unroll = trips != 0 && loop.isSafeToClone() &&
                          (llvm::hasUnrollTransformation(&loop) & llvm::TM_Disable) == 0;
  return may_unroll ? std::min(size * trips, kMostGrowth + 1) : kMostGrowth + 1;
}

bool UnrollOneLevel(llvm::Function& function, uint64_t room) {
  LoopAnalysis analysis(function);
  for (llvm::Instruction& each : function.getEntryBlock()) {
    auto* array = llvm::dyn_cast<llvm::AllocaInst>(&each);
    const Loops loops = array ? LoopsThatIndex(*array, analysis) : Loops();
    llvm::SmallVector<const Loop*> outermost(loops.getArrayRef());
    llvm::erase_if(outermost, [&](const Loop* loop) {
      return llvm::any_of(
          loops, [&](const Loop* other) { return other != loop && other->contains(loop); });
    });
    uint64_t size = 0;
    for (const Loop* loop : outermost) size += SizeOf(*loop, loops, analysis);
    if (size == 0 || size > room) continue;
    const llvm::TargetTransformInfo costs(function.getDataLayout());
    bool has_unrolled = false;
    for (const Loop* loop : outermost) {
      const llvm::UnrollLoopOptions options = {
          .Count = analysis.evolution.getSmallConstantMaxTripCount(loop)};
      has_unrolled |=
          llvm::UnrollLoop(const_cast<Loop*>(loop), options, &analysis.loops, &analysis.evolution,
                           &analysis.dominators, &analysis.assumptions, &costs, nullptr,
                           /*PreserveLCSSA=*/true) != llvm::LoopUnrollResult::Unmodified;
    }
    if (has_unrolled) return true;
  }
  return false;
}

}  // namespace

bool UnrollNests(Pipeline& pipeline, llvm::Function& function) {
  if (llvm::none_of(function.getEntryBlock(), llvm::IsaPred<llvm::AllocaInst>)) return false;
  const uint64_t limit = function.getInstructionCount() + kMostGrowth;
  bool has_unrolled = false;
  for (uint64_t size = 0; (size = function.getInstructionCount()) < limit; has_unrolled = true) {
    RunPasses(function, "loop-simplify,lcssa");
    if (!UnrollOneLevel(function, limit - size)) break;
    RunPasses(function,
              "instsimplify,simplifycfg,sroa,early-cse,instcombine<no-verify-fixpoint>,simplifycfg",
              pipeline.machine());
  }
  return has_unrolled;
}

}  // namespace tripod::nvptx
