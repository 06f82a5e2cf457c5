// The figures are rough means for the x86 processors of the last ten years.

#include "compiler/targets/cpu/optimize/loop_costs.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>

#include "compiler/analysis/address.h"
#include "compiler/targets/cpu/vectorize/interleaved.h"
#include "compiler/targets/cpu/vectorize/memory.h"
#include "compiler/targets/cpu/vectorize/table_lookup.h"

namespace tripod::cpu {
namespace {

using llvm::BasicBlock;
using llvm::Instruction;

constexpr double kInnerIterations = 8;
constexpr double kScalarInstruction = 0.3;
constexpr double kNewLine = 1.5;

bool IsDivision(const Instruction& instruction) {
  if (instruction.isIntDivRem()) return !llvm::isa<llvm::Constant>(instruction.getOperand(1));
  const auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction);
  return instruction.getOpcode() == Instruction::FDiv ||
         (call && call->getIntrinsicID() == llvm::Intrinsic::sqrt);
}

// These become part of an address, or nothing.
bool IsFree(const Instruction& instruction) {
  return llvm::isa<llvm::PHINode, llvm::GetElementPtrInst, llvm::SExtInst, llvm::ZExtInst,
                   llvm::TruncInst, llvm::BitCastInst, llvm::FreezeInst>(instruction);
}

double Latency(const Instruction& instruction) {
  if (IsFree(instruction)) return 0;
  if (IsDivision(instruction)) return 14;
  if (llvm::isa<llvm::LoadInst>(instruction)) return 8;
  const bool is_long = llvm::isa<llvm::FPMathOperator>(instruction) || instruction.isIntDivRem() ||
                       instruction.getOpcode() == Instruction::Mul;
  return is_long ? 3 : 1;
}

}  // namespace

std::vector<const BasicBlock*> LoopCosts::BlocksOf(const llvm::Loop& loop) const {
  const BlockOrder& order = lanes_.divergence().order();
  std::vector<const BasicBlock*> blocks;
  for (const BasicBlock* block :
       llvm::ArrayRef(order.blocks()).slice(order.IndexOf(loop.getHeader()), loop.getNumBlocks())) {
    if (order.loops().getLoopFor(block) == &loop) blocks.push_back(block);
  }
  return blocks;
}

bool LoopCosts::IsUnpredictable(const Instruction& terminator) const {
  const auto* branch = llvm::dyn_cast<llvm::BranchInst>(&terminator);
  return branch && branch->isConditional() && !lanes_.likely().Of(branch->getCondition());
}

std::optional<int64_t> LoopCosts::ShortStride(const Instruction& access) const {
  const llvm::Value* pointer = llvm::getLoadStorePointerOperand(&access);
  const std::optional<int64_t> stride = pointer ? lanes_.likely().Of(pointer) : std::nullopt;
  if (!stride) return {};
  const int64_t bytes = AccessBytes(access);
  const int64_t longest =
      IsInterleavedAccess(lanes_.divergence(), access) ? bytes : kLongestStep * bytes;
  return std::abs(*stride) <= longest ? std::optional(std::abs(*stride)) : std::nullopt;
}

bool LoopCosts::WalksAlone(const Instruction& access) const {
  constexpr int64_t kFar = 256;
  constexpr int64_t kNear = 16;
  const llvm::Loop* loop = lanes_.loop_analysis().loops.getLoopFor(access.getParent());
  if (!loop || std::abs(lanes_.LaneStride(access).value_or(kFar)) < kFar) return false;
  const unsigned iterations = lanes_.loop_analysis().evolution.getSmallConstantMaxTripCount(loop);
  if (iterations != 0 && iterations <= kInnerIterations) return false;
  const std::optional<int64_t> step = lanes_.LoopStride(access);
  return step && *step >= -kNear && *step <= kNear;
}

double LoopCosts::InVector(const Instruction& instruction) const {
  const double lanes = lanes_.geometry().lanes;
  const llvm::Value* pointer = llvm::getLoadStorePointerOperand(&instruction);
  if (!pointer && !lanes_.divergence().Of(&instruction).varying) return kScalarInstruction / lanes;
  llvm::Type* type = pointer ? llvm::getLoadStoreType(&instruction) : instruction.getType();
  const int64_t bytes =
      type->isSized() ? static_cast<int64_t>(instruction.getDataLayout().getTypeStoreSize(type))
                      : 4;
  const double share = static_cast<double>(bytes) / features_.register_bytes;
  if (!pointer) {
    if (instruction.isIntDivRem() && bytes > 4) return 4;
    return (IsDivision(instruction) ? 16 : 0.5) * share;
  }
  const auto* load = llvm::dyn_cast<llvm::LoadInst>(&instruction);
  if (load && IsTableLookup(*load, features_)) return 4 * share;
  if (const std::optional<int64_t> stride = ShortStride(instruction))
    return std::max(1.0, static_cast<double>(*stride) / bytes) * share;
  const bool has_instruction =
      bytes >= 4 && bytes <= 8 && (load ? features_.gather : features_.scatter);
  // A warp's worth of streams is too many to prefetch, and they may share a set of the cache.
  const double misses = WalksAlone(instruction) ? kNewLine : 0;
  if (!has_instruction) return 3.5 + misses;
  return (load ? 1.75 : 2.5) + misses;
}

double LoopCosts::InVector(const llvm::Loop& loop) const {
  // Lanes that leave early leave the vector partly idle.
  constexpr double kIdling = 1.6;
  double cycles = 0;
  bool loses_lanes = false;
  for (const BasicBlock* block : BlocksOf(loop)) {
    for (const Instruction& instruction : *block) cycles += InVector(instruction);
    loses_lanes |= loop.isLoopExiting(block) && IsUnpredictable(*block->getTerminator());
  }
  for (const llvm::Loop* inner : loop) cycles += kInnerIterations * InVector(*inner);
  return loses_lanes ? kIdling * cycles : cycles;
}

double LoopCosts::InVector(const llvm::Function& function) const {
  const llvm::LoopInfo& loops = lanes_.divergence().order().loops();
  double cycles = 0;
  for (const Instruction& instruction : llvm::instructions(function)) {
    if (!loops.getLoopFor(instruction.getParent())) cycles += InVector(instruction);
  }
  for (const llvm::Loop* loop : loops) cycles += kInnerIterations * InVector(*loop);
  return cycles;
}

double LoopCosts::CarriedLatency(const llvm::Loop& loop) const {
  llvm::DenseMap<const llvm::Value*, double> ready;
  double longest = 0;
  for (const llvm::PHINode& phi : loop.getHeader()->phis()) {
    ready = {{&phi, 0.0}};
    for (const BasicBlock* block : BlocksOf(loop)) {
      for (const Instruction& instruction : *block) {
        if (block == loop.getHeader() && llvm::isa<llvm::PHINode>(instruction)) continue;
        double start = -1;
        for (const llvm::Value* operand : instruction.operands())
          start = std::max(start, ready.lookup_or(operand, -1));
        if (start >= 0) ready[&instruction] = start + Latency(instruction);
      }
    }
    longest = std::max(longest, ready.lookup(phi.getIncomingValueForBlock(loop.getLoopLatch())));
  }
  return longest;
}

double LoopCosts::InTurn(const llvm::Loop& loop) const {
  // A wrong guess takes some 16 cycles. That of an exit happens only once.
  constexpr double kWrongGuesses = 4;
  constexpr double kEntryAndExit = 0.75;
  double cycles = 0;
  double stalls = kEntryAndExit;
  for (const BasicBlock* block : BlocksOf(loop)) {
    for (const Instruction& instruction : *block) {
      if (!IsFree(instruction)) cycles += IsDivision(instruction) ? 5 : kScalarInstruction;
      // What the lanes would read together, each now reads from a new cache line in every
      // iteration.
      if (ShortStride(instruction).value_or(0) != 0) stalls += kNewLine;
    }
    if (!loop.isLoopExiting(block) && IsUnpredictable(*block->getTerminator()))
      stalls += kWrongGuesses;
  }
  for (const llvm::Loop* inner : loop) cycles += kInnerIterations * InTurn(*inner);
  return std::max(cycles, CarriedLatency(loop)) + stalls;
}

bool LoopCosts::HasOneLaneInEachRow(const BasicBlock& block) const {
  const llvm::DominatorTree& dominators = lanes_.loop_analysis().dominators;
  for (const llvm::DomTreeNode* node = dominators[&block]; (node = node->getIDom());) {
    const auto* branch = llvm::dyn_cast<llvm::BranchInst>(node->getBlock()->getTerminator());
    const auto* compare = branch && branch->isConditional()
                              ? llvm::dyn_cast<llvm::ICmpInst>(branch->getCondition())
                              : nullptr;
    if (!compare || !compare->isEquality()) continue;
    const Shape left = lanes_.divergence().Of(compare->getOperand(0));
    const Shape right = lanes_.divergence().Of(compare->getOperand(1));
    const BasicBlock* equal = branch->getSuccessor(compare->isTrueWhenEqual() ? 0 : 1);
    if (!left.varying && !right.varying && left.stride != right.stride &&
        dominators.dominates(llvm::BasicBlockEdge(node->getBlock(), equal), &block)) {
      return true;
    }
  }
  return false;
}

bool LoopCosts::IsFasterInTurn(const llvm::Loop& loop) const {
  constexpr unsigned kFewLanes = 4;
  if (lanes_.geometry().rows() <= kFewLanes && HasOneLaneInEachRow(*loop.getHeader()) &&
      llvm::any_of(*loop.getHeader(), [&](const Instruction& each) {
        return lanes_.divergence().Of(&each).varying;
      })) {
    return true;
  }
  // A lane takes at least a cycle in turn, which spares most loops the second estimate.
  const double in_vector = InVector(loop);
  return in_vector > 1 && InTurn(loop) < in_vector;
}

}  // namespace tripod::cpu
