// The vectoriser's control flow: lays blocks out as the Schedule says, and carries masks and phis
// from block to block.

#include "compiler/targets/cpu/vectorize/vectorize.h"

#include <llvm/IR/Module.h>

#include "compiler/ir/conventions.h"
#include "compiler/targets/cpu/vectorize/block_body.h"
#include "compiler/targets/cpu/vectorize/calls.h"
#include "compiler/targets/cpu/vectorize/conditions.h"
#include "compiler/targets/cpu/vectorize/prefetch.h"

namespace tripod::cpu {
namespace {

using llvm::AllocaInst;
using llvm::BasicBlock;
using llvm::Value;

class FunctionVectorizer {
 public:
  FunctionVectorizer(Lowering& lowering, llvm::Function& scalar, llvm::Function& output)
      : builder_(output, lowering, lowering.Lanes(scalar)),
        order_(builder_.divergence().order()),
        schedule_(builder_.divergence().schedule()),
        features_(lowering.features()),
        output_(output),
        blocks_(order_.size() + 1) {
    // No launch waits for special code.
    constexpr size_t kLong = 4000;
    builder_.is_terse = !lowering.unit.facts && scalar.getInstructionCount() > kLong;
    builder_.block_axis = lowering.block_axis;
    builder_.streams = FindStreams(builder_, lowering.suspension.suspends);
    for (llvm::Argument& argument : scalar.args()) {
      builder_.Define(&argument, {output.getArg(kHiddenParameters + argument.getArgNo())});
    }
  }

  void Run(bool whole_warps) {
    entry_mask_ =
        whole_warps ? static_cast<Value*>(builder_.FullMask()) : output_.getArg(kMaskParameter);
    warp_ = builder_.CreateVariable(builder_.getPtrTy());
    builder_.CreateStore(output_.getArg(kWarpParameter), warp_);
    if (!output_.getReturnType()->isVoidTy())
      result_ = builder_.CreateVariable(output_.getReturnType());
    for (int block = 0; block <= schedule_.exit(); ++block) {
      blocks_[block].start = builder_.CreateBlock(
          block == schedule_.exit() ? "exit" : order_.blocks()[block]->getName());
      blocks_[block].arrived = builder_.CreateVariable(builder_.MaskType());
      builder_.CreateStore(NoLanes(), blocks_[block].arrived);
    }
    builder_.CreateBr(blocks_.front().start);

    for (int block = 0; block < schedule_.exit(); ++block) {
      builder_.SetInsertPoint(blocks_[block].start);
      if (schedule_.IsReached(block)) {
        EmitBlock(block);
      } else {
        builder_.CreateUnreachable();
      }
    }
    builder_.SetInsertPoint(blocks_.back().start);
    builder_.CreateRet(result_ ? Load(result_) : nullptr);
  }

 private:
  struct BlockState {
    BasicBlock* start = nullptr;
    AllocaInst* arrived = nullptr;  // The lanes that wait at the block.
    Value* mask = nullptr;
  };

  Value* NoLanes() { return llvm::Constant::getNullValue(builder_.MaskType()); }

  Value* Load(AllocaInst* variable) {
    return builder_.CreateAlignedLoad(variable->getAllocatedType(), variable, variable->getAlign());
  }

  void Store(Value* value, AllocaInst* variable) {
    builder_.CreateAlignedStore(value, variable, variable->getAlign());
  }

  // The variables that hold a phi's parts.
  llvm::ArrayRef<AllocaInst*> VariablesOf(const llvm::PHINode& phi) {
    llvm::SmallVector<AllocaInst*, 2>& variables = phis_[&phi];
    const Shape shape = builder_.ShapeOf(&phi);
    while (variables.size() < (shape.per_row ? builder_.geometry().rows() : 1)) {
      variables.push_back(
          builder_.CreateVariable(shape.varying ? builder_.Widen(phi.getType()) : phi.getType()));
    }
    return variables;
  }

  // The mask of `block` if it equals an earlier one, which often shows it to be full; else null.
  Value* KnownMask(int block) {
    if (!schedule_.MayAnyWait(block)) return entry_mask_;
    const BasicBlock* scalar = order_.blocks()[block];
    const BasicBlock* same = order_.EquivalentTo(scalar);
    if (order_.loops().isLoopHeader(scalar)) {
      const llvm::Loop* loop = order_.loops().getLoopFor(scalar);
      llvm::SmallVector<BasicBlock*> exits;
      loop->getExitBlocks(exits);
      const bool loses_lanes = llvm::any_of(exits, [&](const BasicBlock* exit) {
        return schedule_.MayWaitAt(block, order_.IndexOf(exit));
      });
      if (!loses_lanes) same = loop->getLoopPreheader();
    }
    return same ? blocks_[order_.IndexOf(same)].mask : nullptr;
  }

  void EmitBlock(int block) {
    BlockState& state = blocks_[block];
    BasicBlock& scalar = *order_.blocks()[block];
    state.mask = KnownMask(block);
    if (!state.mask) state.mask = Load(state.arrived);
    builder_.set_mask(state.mask);
    Store(NoLanes(), state.arrived);
    for (const llvm::PHINode& phi : scalar.phis()) {
      ValueList parts;
      for (AllocaInst* variable : VariablesOf(phi)) {
        parts.push_back(Load(variable));
        // Otherwise the old value would stay alive across any enclosing loop, to be blended with.
        Store(llvm::PoisonValue::get(variable->getAllocatedType()), variable);
      }
      builder_.Define(&phi, parts);
    }
    if (schedule_.MayBeEmpty(block)) {
      BasicBlock* body = builder_.CreateBlock(scalar.getName() + ".active");
      builder_.CreateCondBr(builder_.CreateIsNotNull(state.mask), body,
                            blocks_[schedule_.Next(block, {})].start);
      builder_.SetInsertPoint(body);
    }
    EmitBlockBody(builder_, scalar, features_, warp_);
    builder_.SetCurrentDebugLocation(scalar.getTerminator()->getDebugLoc());
    EmitTerminator(block);
  }

  void EmitTerminator(int block) {
    const Schedule::BlockSet targets = schedule_.Targets(block);
    Value* mask = builder_.mask();
    if (targets.size() < 2) return GoTogether(block, targets);

    Value* condition =
        llvm::cast<llvm::BranchInst>(order_.blocks()[block]->getTerminator())->getCondition();
    if (!schedule_.Diverges(block)) {
      BasicBlock* taken = builder_.CreateBlock("taken");
      BasicBlock* other = builder_.CreateBlock("other");
      builder_.CreateCondBr(builder_.Base(condition), taken, other);
      builder_.SetInsertPoint(taken);
      GoTogether(block, {targets[0]});
      builder_.SetInsertPoint(other);
      GoTogether(block, {targets[1]});
      return;
    }

    Value* taken = LanesWhere(builder_, condition);
    const std::array lanes = {taken, builder_.CreateXor(taken, mask)};
    Send(block, targets[0], lanes[0]);
    Send(block, targets[1], lanes[1]);
    BasicBlock* next = blocks_[schedule_.Next(block, targets)].start;
    const int lower = targets[0] < targets[1] ? 0 : 1;
    if (targets[lower] <= block) {
      builder_.CreateCondBr(builder_.CreateIsNotNull(lanes[lower]), blocks_[targets[lower]].start,
                            next);
    } else {
      builder_.CreateBr(next);
    }
  }

  // `targets` has one block, or none after a trap.
  void GoTogether(int block, const Schedule::BlockSet& targets) {
    int next = schedule_.Next(block, targets);
    for (const int target : targets) {
      Send(block, target, builder_.mask());
      if (target <= block) next = target;
    }
    builder_.CreateBr(blocks_[next].start);
  }

  // Makes `lanes` wait at `target`, with their values for its phis.
  void Send(int block, int target, Value* lanes) {
    const bool joins = schedule_.MayWaitAt(block, target);
    const auto store_lanes = [&](Value* value, AllocaInst* variable) {
      Value* vector = builder_.Vector(value);
      Store(joins ? builder_.Blend(lanes, vector, Load(variable)) : vector, variable);
    };
    BasicBlock* from = order_.blocks()[block];
    if (target == schedule_.exit()) {
      if (result_) store_lanes(from->getTerminator()->getOperand(0), result_);
      return;
    }
    AllocaInst* arrived = blocks_[target].arrived;
    Store(joins ? builder_.CreateOr(Load(arrived), lanes) : lanes, arrived);
    for (const llvm::PHINode& phi : order_.blocks()[target]->phis()) {
      Value* value = phi.getIncomingValueForBlock(from);
      for (auto [row, variable] : llvm::enumerate(VariablesOf(phi))) {
        if (builder_.ShapeOf(&phi).varying) {
          store_lanes(value, variable);
        } else {
          Store(builder_.Base(value, row), variable);
        }
      }
    }
  }

  LaneBuilder builder_;
  const BlockOrder& order_;
  const Schedule& schedule_;
  const VectorFeatures& features_;
  llvm::Function& output_;
  std::vector<BlockState> blocks_;
  llvm::DenseMap<const llvm::PHINode*, llvm::SmallVector<AllocaInst*, 2>> phis_;
  Value* entry_mask_ = nullptr;
  AllocaInst* warp_ = nullptr;
  AllocaInst* result_ = nullptr;
};

llvm::Function* DeclareWidened(llvm::Function& scalar, unsigned lanes) {
  auto* output = llvm::Function::Create(WidenSignature(*scalar.getFunctionType(), lanes),
                                        scalar.getLinkage(), "", scalar.getParent());
  output->setVisibility(scalar.getVisibility());
  output->setDoesNotThrow();
  output->setSubprogram(scalar.getSubprogram());
  // What LLVM inferred about one thread, such as its use of memory, does not carry over.
  for (const llvm::Attribute attribute : scalar.getAttributes().getFnAttrs()) {
    if (attribute.isStringAttribute()) output->addFnAttr(attribute);
  }
  return output;
}

}  // namespace

void Vectorize(Lowering& lowering) {
  llvm::Module& module = lowering.module();
  const auto [x, y, z] = lowering.unit.block;
  const bool whole_warps = x != 0 && x * y * z % lowering.lanes == 0;
  lowering.suspension = SuspensionOf(module);
  std::vector<std::pair<llvm::Function*, llvm::Function*>> functions;
  for (llvm::Function* scalar : llvm::to_vector(llvm::make_pointer_range(module))) {
    if (!scalar->isDeclaration() && !scalar->hasFnAttribute(kSerialAttribute))
      functions.emplace_back(scalar, DeclareWidened(*scalar, lowering.lanes));
  }
  for (auto [scalar, output] : functions) {
    FunctionVectorizer(lowering, *scalar, *output).Run(whole_warps && IsKernel(*scalar));
    lowering.Forget(*scalar);
  }
  for (auto [scalar, output] : functions) {
    output->takeName(scalar);
    scalar->replaceAllUsesWith(output);
    scalar->eraseFromParent();
  }
}

}  // namespace tripod::cpu
