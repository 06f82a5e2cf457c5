// How a value differs among lanes that have taken the same path to it. Everything starts as
// uniform, and is lowered until nothing changes.

#include "compiler/targets/nvptx/lane_pattern.h"

#include <llvm/Analysis/ValueTracking.h>
#include <llvm/Analysis/VectorUtils.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/IntrinsicsNVPTX.h>

#include "compiler/ir/conventions.h"

namespace tripod::nvptx {
namespace {

using llvm::Instruction;

bool IsOfTheBlock(llvm::Intrinsic::ID id) {
  const llvm::StringRef name = llvm::Intrinsic::getBaseName(id);
  return name.starts_with("llvm.nvvm.read.ptx.sreg.ctaid") ||
         name.starts_with("llvm.nvvm.read.ptx.sreg.nctaid") ||
         name.starts_with("llvm.nvvm.read.ptx.sreg.ntid");
}

// Other memory may change between two lanes' loads.
bool ReadsArguments(const Instruction& instruction) {
  const auto* load = llvm::dyn_cast<llvm::LoadInst>(&instruction);
  const auto* argument =
      load ? llvm::dyn_cast<llvm::Argument>(llvm::getUnderlyingObject(load->getPointerOperand()))
           : nullptr;
  return argument && argument->hasByValAttr() && argument->onlyReadsMemory();
}

bool KeepsStepping(const Instruction& instruction) {
  const auto* disjoint = llvm::dyn_cast<llvm::PossiblyDisjointInst>(&instruction);
  return llvm::isa<llvm::GetElementPtrInst, llvm::SExtInst, llvm::ZExtInst, llvm::AddrSpaceCastInst,
                   llvm::PHINode>(instruction) ||
         llvm::is_contained({Instruction::Add, Instruction::Mul, Instruction::Shl},
                            instruction.getOpcode()) ||
         (disjoint && disjoint->isDisjoint());
}

}  // namespace

LanePatterns::LanePatterns(llvm::Function& function, const llvm::LoopInfo& loops) {
  for (const llvm::Argument& argument : function.args()) {
    patterns_[&argument] = IsKernel(function) ? LanePattern::kUniform : LanePattern::kUnknown;
  }
  for (const Instruction& instruction : llvm::instructions(function))
    patterns_[&instruction] = LanePattern::kUniform;
  for (bool changed = true; changed;) {
    changed = false;
    for (const Instruction& instruction : llvm::instructions(function)) {
      const LanePattern found = Infer(instruction, loops);
      changed |= found > Of(&instruction);
      patterns_[&instruction] = std::max(found, Of(&instruction));
    }
  }
}

LanePattern LanePatterns::Of(const llvm::Value* value) const {
  if (llvm::isa<llvm::UndefValue>(value)) return LanePattern::kUnknown;
  return llvm::isa<llvm::Constant>(value) ? LanePattern::kUniform
                                          : patterns_.lookup_or(value, LanePattern::kUnknown);
}

LanePattern LanePatterns::Infer(const Instruction& instruction, const llvm::LoopInfo& loops) const {
  if (const auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction)) {
    const llvm::Intrinsic::ID id = call->getIntrinsicID();
    if (id == llvm::Intrinsic::nvvm_read_ptx_sreg_tid_x) return LanePattern::kStepping;
    if (id == llvm::Intrinsic::not_intrinsic) return LanePattern::kUnknown;
    if (IsOfTheBlock(id)) return LanePattern::kUniform;
    if (!llvm::isTriviallyVectorizable(id)) return LanePattern::kUnknown;
  }
  // Lanes come to any other phi than a loop's by different paths, or from different iterations.
  if ((llvm::isa<llvm::PHINode>(instruction) && !loops.isLoopHeader(instruction.getParent())) ||
      llvm::isa<llvm::AllocaInst>(instruction) ||
      (instruction.mayReadOrWriteMemory() && !ReadsArguments(instruction))) {
    return LanePattern::kUnknown;
  }
  LanePattern worst = LanePattern::kUniform;
  for (const llvm::Value* operand : instruction.operands()) worst = std::max(worst, Of(operand));
  return worst == LanePattern::kStepping && !KeepsStepping(instruction) ? LanePattern::kUnknown
                                                                        : worst;
}

}  // namespace tripod::nvptx
