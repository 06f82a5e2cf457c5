// Finds the shape of every value in a function, together with the schedule of its blocks.

#include "compiler/analysis/divergence.h"

#include <llvm/Analysis/AssumptionCache.h>
#include <llvm/Analysis/ScalarEvolution.h>
#include <llvm/Analysis/TargetLibraryInfo.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Module.h>

#include "compiler/ir/conventions.h"

namespace tripod {
namespace {

using llvm::Instruction;
using llvm::Value;

// Whether `instruction` may run once for each row, even for a row with no active lane.
bool MayRunPerRow(const Instruction& instruction) {
  if (const auto* load = llvm::dyn_cast<llvm::LoadInst>(&instruction)) return load->isSimple();
  if (instruction.isIntDivRem()) return llvm::isa<llvm::ConstantInt>(instruction.getOperand(1));
  return !instruction.mayReadOrWriteMemory();
}

}  // namespace

Divergence::Divergence(llvm::Function& function, LaneModel model, LoopAnalysis& analysis)
    : model_(model), is_kernel_(IsKernel(function)), order_(function, analysis) {
  llvm::ScalarEvolution& evolution = analysis.evolution;

  for (bool changed = true; changed;) {
    for (const llvm::BasicBlock* block : order_.blocks()) {
      for (const Instruction& instruction : *block) {
        const Shape shape = Infer(instruction, evolution);
        shapes_[&instruction] = shape;
      }
    }
    schedule_ = std::make_unique<Schedule>(
        order_, [&](const Value* condition) { return Of(condition).IsUniform(); });
    changed = false;
    for (const llvm::BasicBlock* block : order_.blocks()) {
      for (const llvm::PHINode& phi : block->phis()) changed |= Tighten(phi);
    }
  }
}

Shape Divergence::Of(const Value* value) const {
  return llvm::isa<llvm::Argument>(value) && !is_kernel_ ? Shape::Varying() : shapes_.lookup(value);
}

Shape Divergence::Infer(const Instruction& instruction, llvm::ScalarEvolution& evolution) {
  if (const auto* phi = llvm::dyn_cast<llvm::PHINode>(&instruction)) return InferPhi(*phi);
  if (llvm::isa<llvm::AtomicRMWInst, llvm::AtomicCmpXchgInst>(instruction)) return Shape::Varying();

  if (const std::optional<Shape> shape = model_.source(instruction, *this)) return *shape;
  const auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction);
  if (call && !llvm::isa<llvm::IntrinsicInst>(call) && !call->isInlineAsm())
    return Shape::Varying();

  bool flat = true;
  bool per_row = false;
  for (const Value* operand : instruction.operands()) {
    const Shape shape = Of(operand);
    if (shape.varying) return shape;
    flat &= shape.IsFlat();
    per_row |= shape.per_row;
  }
  if (flat && !per_row) return {};
  if (!instruction.getType()->isIntOrPtrTy()) return Shape::Varying();
  if (flat) return MayRunPerRow(instruction) ? Shape{.per_row = true} : Shape::Varying();
  if (llvm::isa<llvm::SExtInst, llvm::ZExtInst>(instruction)) {
    return InferExtension(llvm::cast<llvm::CastInst>(instruction), evolution);
  }
  if (call) return Shape::Varying();
  return StridedShape(instruction, model_.geometry,
                      [&](const Value* operand) { return Of(operand); });
}

Shape Divergence::InferExtension(const llvm::CastInst& extension,
                                 llvm::ScalarEvolution& evolution) {
  Value* narrow = extension.getOperand(0);
  Shape shape = Of(narrow);
  const unsigned bits = narrow->getType()->getIntegerBitWidth();
  if (shape.wrap || bits > 32 || extension.getType()->getIntegerBitWidth() > 64) {
    return Shape::Varying();
  }
  const int64_t limit = int64_t{1} << (bits - 1);
  const int64_t span = std::abs(shape.stride) * (model_.geometry.row_lanes - 1);
  if (span >= limit) return Shape::Varying();

  const llvm::ConstantRange range = evolution.getSignedRange(evolution.getSCEV(narrow));
  const bool is_signed =
      llvm::isa<llvm::SExtInst>(extension) || extension.hasNonNeg() || range.isAllNonNegative();
  if (is_signed) signed_extensions_.insert(&extension);

  const bool far_from_wrapping = is_signed &&
                                 range.getSignedMin().getSExtValue() - span >= -limit &&
                                 range.getSignedMax().getSExtValue() + span < limit;
  if (!far_from_wrapping && shape.ConfinedBits(model_.geometry) == 0) {
    shape.wrap = &extension;
    shape.wrap_scale = 1;
  }
  return shape;
}

// Takes the forward edges at their word. Tighten checks the back edges afterwards.
Shape Divergence::InferPhi(const llvm::PHINode& phi) const {
  const Limit limit = limits_.lookup(&phi);
  std::optional<Shape> merged;
  for (const llvm::Use& incoming : phi.incoming_values()) {
    if (order_.IndexOf(phi.getIncomingBlock(incoming)) >= order_.IndexOf(phi.getParent()) ||
        llvm::isa<llvm::UndefValue>(incoming)) {
      continue;
    }
    merged = merged ? Merge(*merged, Of(incoming)) : Of(incoming);
  }
  Shape shape = merged.value_or(Shape());
  if (limit.varying || shape.varying) return Shape::Varying();
  if (shape.wrap) {
    // The check needs the extension's operand, which must still be at hand.
    const llvm::Loop* loop = order_.loops().getLoopFor(shape.wrap->getParent());
    if ((loop && !loop->contains(&phi)) ||
        llvm::any_of(phi.incoming_values(), llvm::IsaPred<llvm::UndefValue>)) {
      return Shape::Varying();
    }
  }
  shape.per_row |= limit.per_row;
  shape.alignment = std::min(shape.alignment, limit.alignment);
  return shape;
}

bool Divergence::Tighten(const llvm::PHINode& phi) {
  const Shape assumed = Of(&phi);
  Limit& limit = limits_[&phi];
  if (limit.varying) return false;

  Shape found = assumed;
  for (const llvm::Use& incoming : phi.incoming_values()) {
    if (schedule_->MayWaitAt(order_.IndexOf(phi.getIncomingBlock(incoming)),
                             order_.IndexOf(phi.getParent()))) {
      found = Shape::Varying();
    } else if (!llvm::isa<llvm::UndefValue>(incoming)) {
      found = Merge(found, Of(incoming));
    }
  }
  limit.varying = found.varying;
  limit.per_row |= found.per_row;
  if (found.alignment < assumed.alignment) limit.alignment = found.alignment;
  return found != assumed;
}

}  // namespace tripod
