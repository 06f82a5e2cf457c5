// Unrolls a loop by testing ahead, where counting its rounds would take a division.

#include "compiler/targets/nvptx/optimize/unroll_ahead.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/IntrinsicInst.h>

namespace tripod::nvptx {
namespace {

using llvm::BasicBlock;
using llvm::Instruction;
using llvm::Value;

using Slice = llvm::SmallSetVector<Instruction*, 8>;

// Adds what `value` needs from this round and earlier ones. Returns whether that can all run early.
bool Collect(Value* value, const BasicBlock* body, Slice& slice) {
  constexpr size_t kMostInstructions = 5;
  auto* instruction = llvm::dyn_cast<Instruction>(value);
  if (!instruction || instruction->getParent() != body || !slice.insert(instruction)) return true;
  if (const auto* phi = llvm::dyn_cast<llvm::PHINode>(instruction))
    return Collect(phi->getIncomingValueForBlock(body), body, slice);
  return slice.size() <= kMostInstructions &&
         (instruction->getOpcode() == Instruction::Add ||
          instruction->getOpcode() == Instruction::Sub ||
          llvm::isa<llvm::ICmpInst, llvm::SExtInst, llvm::ZExtInst, llvm::TruncInst,
                    llvm::GetElementPtrInst>(instruction)) &&
         llvm::all_of(instruction->operands(),
                      [&](Value* operand) { return Collect(operand, body, slice); });
}

// Repeats the body's rounds, or a slice of each, at the end of another block.
class Rounds {
 public:
  Rounds(BasicBlock& body, llvm::ArrayRef<llvm::PHINode*> starts, BasicBlock& into)
      : body_(body), into_(into) {
    for (auto [phi, start] : llvm::zip(body.phis(), starts)) copies_[&phi] = start;
  }

  void Add(const Slice* slice) {
    for (Instruction& each : llvm::make_range(body_.getFirstNonPHIIt(), std::prev(body_.end()))) {
      if (slice && !slice->contains(&each)) continue;
      Instruction* copy = each.clone();
      copy->insertInto(&into_, into_.end());
      for (llvm::Use& operand : copy->operands()) operand.set(Latest(operand));
      // This round may be one that the loop never reaches.
      if (slice) copy->dropPoisonGeneratingFlags();
      copies_[&each] = copy;
    }
  }

  // Gives the phis their values for the next round.
  void Advance() {
    llvm::SmallVector<Value*> next;
    for (const llvm::PHINode& phi : body_.phis())
      next.push_back(Latest(phi.getIncomingValueForBlock(&body_)));
    for (auto [phi, value] : llvm::zip(body_.phis(), next)) copies_[&phi] = value;
  }

  [[nodiscard]] Value* Latest(Value* value) const { return copies_.lookup_or(value, value); }

 private:
  BasicBlock& body_;
  BasicBlock& into_;
  llvm::DenseMap<const Value*, Value*> copies_;
};

}  // namespace

void UnrollAhead(Pipeline& pipeline, llvm::Loop& loop, unsigned copies) {
  BasicBlock* body = loop.getHeader();
  BasicBlock* preheader = loop.getLoopPreheader();
  BasicBlock* exit = loop.getExitBlock();
  auto* branch = llvm::dyn_cast<llvm::BranchInst>(body->getTerminator());
  Slice test;
  if (loop.getNumBlocks() != 1 || !exit || !branch || !Collect(branch->getCondition(), body, test))
    return;
  // What a __restrict__ parameter promised for one round would come to hold across them.
  if (llvm::any_of(*body, llvm::IsaPred<llvm::NoAliasScopeDeclInst>) ||
      !pipeline.Chooses("unroll-ahead"))
    return;
  const auto stays = [&](llvm::IRBuilder<>& builder, const Rounds& rounds) {
    Value* condition = rounds.Latest(branch->getCondition());
    return branch->getSuccessor(0) == body ? condition : builder.CreateNot(condition);
  };
  loop.setLoopAlreadyUnrolled();

  auto* ahead = BasicBlock::Create(body->getContext(), "ahead", body->getParent(), body);
  auto* unrolled = BasicBlock::Create(body->getContext(), "unrolled", body->getParent(), body);
  preheader->getTerminator()->replaceSuccessorWith(body, ahead);
  llvm::IRBuilder<> builder(ahead);
  llvm::SmallVector<llvm::PHINode*> starts;
  for (llvm::PHINode& phi : body->phis()) {
    llvm::PHINode* start = starts.emplace_back(builder.CreatePHI(phi.getType(), 2));
    start->addIncoming(phi.getIncomingValueForBlock(preheader), preheader);
    phi.replaceIncomingBlockWith(preheader, ahead);
    phi.setIncomingValueForBlock(ahead, start);
  }

  Rounds tests(*body, starts, *ahead);
  Value* all_stay = nullptr;
  for (unsigned i = 1; i < copies; ++i) {
    tests.Add(&test);
    all_stay = i == 1 ? stays(builder, tests) : builder.CreateAnd(all_stay, stays(builder, tests));
    tests.Advance();
  }
  builder.CreateCondBr(all_stay, unrolled, body);

  Rounds rounds(*body, starts, *unrolled);
  for (unsigned i = 0; i < copies; ++i) {
    if (i != 0) rounds.Advance();
    rounds.Add(nullptr);
  }
  builder.SetInsertPoint(unrolled);
  builder.CreateCondBr(stays(builder, rounds), ahead, exit);
  for (llvm::PHINode& phi : exit->phis())
    phi.addIncoming(rounds.Latest(phi.getIncomingValueForBlock(body)), unrolled);
  rounds.Advance();
  for (auto [phi, start] : llvm::zip(body->phis(), starts))
    start->addIncoming(rounds.Latest(&phi), unrolled);
}

}  // namespace tripod::nvptx
