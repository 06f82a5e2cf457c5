// Unrolls a loop by testing ahead, where counting its iterations would take a division.

#include "compiler/targets/nvptx/optimize/unroll_ahead.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/Analysis/LoopIterator.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/Transforms/Utils/ValueMapper.h>

namespace tripod::nvptx {
namespace {

using llvm::BasicBlock;
using llvm::Instruction;
using llvm::Value;

using Slice = llvm::SmallSetVector<Instruction*, 8>;

// Adds what `value` needs from this iteration and earlier ones. Returns whether that can all run
// early.
bool Collect(Value* value, const llvm::Loop& loop, Slice& slice) {
  constexpr size_t kMostInstructions = 5;
  auto* instruction = llvm::dyn_cast<Instruction>(value);
  if (!instruction || !loop.contains(instruction) || !slice.insert(instruction)) return true;
  if (const auto* phi = llvm::dyn_cast<llvm::PHINode>(instruction)) {
    return phi->getParent() == loop.getHeader() &&
           Collect(phi->getIncomingValueForBlock(loop.getLoopLatch()), loop, slice);
  }
  return slice.size() <= kMostInstructions &&
         (instruction->getOpcode() == Instruction::Add ||
          instruction->getOpcode() == Instruction::Sub ||
          llvm::isa<llvm::ICmpInst, llvm::SExtInst, llvm::ZExtInst, llvm::TruncInst,
                    llvm::GetElementPtrInst>(instruction)) &&
         llvm::all_of(instruction->operands(),
                      [&](Value* operand) { return Collect(operand, loop, slice); });
}

// Repeats a loop's iterations, or a slice of each, at the end of another block.
class Iterations {
 public:
  // `body` is in reverse postorder, so it starts with the header and ends with the latch.
  Iterations(llvm::ArrayRef<BasicBlock*> body, llvm::ArrayRef<llvm::PHINode*> starts,
             BasicBlock& into)
      : body_(body), end_(&into) {
    for (auto [phi, start] : llvm::zip(body.front()->phis(), starts)) copies_[&phi] = start;
  }

  void Add(const Slice* slice) {
    llvm::SmallVector<Instruction*> made;
    for (BasicBlock* block : body_) {
      const bool is_header = block == body_.front();
      if (!slice && !is_header)
        end_ = BasicBlock::Create(block->getContext(), "", block->getParent(), body_.front());
      copies_[block] = end_;
      for (Instruction& each : *block) {
        if ((is_header && llvm::isa<llvm::PHINode>(each)) ||
            &each == body_.back()->getTerminator() || (slice && !slice->contains(&each)))
          continue;
        Instruction* copy = made.emplace_back(each.clone());
        copy->insertInto(end_, end_->end());
        // This iteration may be one that the loop never reaches.
        if (slice) copy->dropPoisonGeneratingFlags();
        copies_[&each] = copy;
      }
    }
    for (Instruction* copy : made)
      llvm::RemapInstruction(copy, copies_,
                             llvm::RF_NoModuleLevelChanges | llvm::RF_IgnoreMissingLocals);
  }

  // Gives the phis their values for the next iteration.
  void Advance() {
    llvm::SmallVector<Value*> next;
    for (const llvm::PHINode& phi : body_.front()->phis())
      next.push_back(Latest(phi.getIncomingValueForBlock(body_.back())));
    for (auto [phi, value] : llvm::zip(body_.front()->phis(), next)) copies_[&phi] = value;
  }

  [[nodiscard]] Value* Latest(Value* value) const {
    Value* copy = copies_.lookup(value);
    return copy ? copy : value;
  }
  [[nodiscard]] BasicBlock* end() const { return end_; }

 private:
  llvm::ArrayRef<BasicBlock*> body_;
  BasicBlock* end_;
  llvm::ValueToValueMapTy copies_;
};

// What a __restrict__ parameter promised for one iteration would come to hold across them.
bool DeclaresScope(const BasicBlock* block) {
  return llvm::any_of(*block, llvm::IsaPred<llvm::NoAliasScopeDeclInst>);
}

}  // namespace

void UnrollAhead(Pipeline& pipeline, llvm::Loop& loop, const llvm::LoopInfo& loops,
                 unsigned copies) {
  BasicBlock* header = loop.getHeader();
  BasicBlock* latch = loop.getLoopLatch();
  BasicBlock* preheader = loop.getLoopPreheader();
  BasicBlock* exit = loop.getExitBlock();
  auto* branch = llvm::dyn_cast<llvm::BranchInst>(latch->getTerminator());
  Slice test;
  if (loop.getExitingBlock() != latch || !branch || !Collect(branch->getCondition(), loop, test) ||
      llvm::any_of(loop.blocks(), DeclaresScope))
    return;
  llvm::LoopBlocksRPO order(&loop);
  order.perform(&loops);
  const llvm::SmallVector<BasicBlock*> body(order.begin(), order.end());
  if (body.back() != latch || !pipeline.Chooses("unroll-ahead")) return;
  const auto stays = [&](llvm::IRBuilder<>& builder, const Iterations& iterations) {
    Value* condition = iterations.Latest(branch->getCondition());
    return branch->getSuccessor(0) == header ? condition : builder.CreateNot(condition);
  };
  loop.setLoopAlreadyUnrolled();

  auto* ahead = BasicBlock::Create(header->getContext(), "ahead", header->getParent(), header);
  auto* unrolled =
      BasicBlock::Create(header->getContext(), "unrolled", header->getParent(), header);
  preheader->getTerminator()->replaceSuccessorWith(header, ahead);
  llvm::IRBuilder<> builder(ahead);
  llvm::SmallVector<llvm::PHINode*> starts;
  for (llvm::PHINode& phi : header->phis()) {
    llvm::PHINode* start = starts.emplace_back(builder.CreatePHI(phi.getType(), 2));
    start->addIncoming(phi.getIncomingValueForBlock(preheader), preheader);
    phi.replaceIncomingBlockWith(preheader, ahead);
    phi.setIncomingValueForBlock(ahead, start);
  }

  Iterations tests(body, starts, *ahead);
  Value* all_stay = nullptr;
  for (unsigned i = 1; i < copies; ++i) {
    tests.Add(&test);
    all_stay = i == 1 ? stays(builder, tests) : builder.CreateAnd(all_stay, stays(builder, tests));
    tests.Advance();
  }
  builder.CreateCondBr(all_stay, unrolled, header);

  Iterations whole(body, starts, *unrolled);
  for (unsigned i = 0; i < copies; ++i) {
    if (i != 0) whole.Advance();
    whole.Add(nullptr);
  }
  builder.SetInsertPoint(whole.end());
  builder.CreateCondBr(stays(builder, whole), ahead, exit);
  for (llvm::PHINode& phi : exit->phis())
    phi.addIncoming(whole.Latest(phi.getIncomingValueForBlock(latch)), whole.end());
  whole.Advance();
  for (auto [phi, start] : llvm::zip(header->phis(), starts))
    start->addIncoming(whole.Latest(&phi), whole.end());
}

}  // namespace tripod::nvptx
