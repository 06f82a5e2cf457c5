// Combines conditions as wide as their comparisons give them, where blends take masks that wide.
//
// LLVM 21 narrows a vector of booleans to bytes for any logic but the simplest, and widens it again
// for a blend. Here a boolean is the sign of an integer. Its other bits mean nothing.

#include "compiler/targets/cpu/optimize/widen_booleans.h"

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/Analysis/VectorUtils.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/PatternMatch.h>

#include "compiler/ir/llvm_passes.h"
#include "compiler/targets/cpu/optimize/unpack_masks.h"

namespace tripod::cpu {
namespace {

namespace pm = llvm::PatternMatch;
using llvm::Instruction;
using llvm::IRBuilder;
using llvm::Value;

constexpr unsigned kWord = 32;

bool AreBooleans(const Value* value) {
  return value->getType()->isVectorTy() && value->getType()->isIntOrIntVectorTy(1);
}

// The bits that a lane takes in a register, or 0 if any number suits.
unsigned WidthOf(const Value* booleans) {
  if (llvm::isa<llvm::Constant>(booleans) || !AreBooleans(booleans)) return 0;
  const auto* compare = llvm::dyn_cast<llvm::CmpInst>(booleans);
  if (!compare) return kWord;
  const uint64_t bits = compare->getDataLayout().getTypeSizeInBits(
      compare->getOperand(0)->getType()->getScalarType());
  return std::clamp<unsigned>(std::bit_ceil(bits), 8, 64);
}

Value* AsSigns(IRBuilder<>& builder, Value* booleans, unsigned width) {
  llvm::Type* type = booleans->getType()->getWithNewBitWidth(width);
  Value* signs = nullptr;
  if (pm::match(booleans,
                pm::m_SpecificICmp(llvm::ICmpInst::ICMP_SLT, pm::m_Value(signs), pm::m_Zero())) &&
      signs->getType() == type)
    return signs;
  return builder.CreateSExt(booleans, type);
}

void WidenLogic(Instruction& logic) {
  IRBuilder<> builder(&logic);
  llvm::SmallVector<unsigned, 3> widths(llvm::map_range(logic.operands(), WidthOf));
  llvm::erase(widths, 0);
  const unsigned width = !widths.empty() && llvm::all_equal(widths) ? widths.front() : kWord;
  const auto operand = [&](unsigned i) { return AsSigns(builder, logic.getOperand(i), width); };
  Value* signs = nullptr;
  if (auto* binary = llvm::dyn_cast<llvm::BinaryOperator>(&logic)) {
    Value* left = operand(0);
    signs = builder.CreateBinOp(binary->getOpcode(), left, operand(1));
  } else if (llvm::isa<llvm::FreezeInst>(logic)) {
    signs = builder.CreateFreeze(operand(0));
  } else {
    Value* chosen = operand(1);
    signs = builder.CreateSelect(logic.getOperand(0), chosen, operand(2));
  }
  logic.replaceAllUsesWith(builder.CreateIsNeg(signs));
}

// To learn whether any lane is set, the registers need not be packed in order.
bool WidenTest(Instruction& instruction, unsigned register_bits) {
  auto* test = llvm::dyn_cast<llvm::ICmpInst>(&instruction);
  if (!test || !test->isEquality() || !pm::match(test->getOperand(1), pm::m_Zero()) ||
      !Packs(test->getOperand(0)) || !test->getOperand(0)->hasOneUse())
    return false;
  Value* booleans = llvm::cast<Instruction>(test->getOperand(0))->getOperand(0);
  const unsigned width = WidthOf(booleans);
  unsigned lanes = test->getOperand(0)->getType()->getIntegerBitWidth();
  if (lanes * width <= register_bits || !std::has_single_bit(lanes)) return false;
  IRBuilder<> builder(test);
  Value* signs = AsSigns(builder, booleans, width);
  while (lanes * width > register_bits) {
    lanes /= 2;
    Value* low = builder.CreateShuffleVector(signs, llvm::createSequentialMask(0, lanes, 0));
    signs = builder.CreateOr(
        low, builder.CreateShuffleVector(signs, llvm::createSequentialMask(lanes, lanes, 0)));
  }
  test->setOperand(0, builder.CreateBitCast(builder.CreateIsNeg(signs), builder.getIntNTy(lanes)));
  test->setOperand(1, builder.getIntN(lanes, 0));
  return true;
}

}  // namespace

bool WidenBooleans(Lowering& lowering, llvm::Function& function) {
  if (!lowering.features().vector_masks) return false;
  bool any = false;
  std::vector<std::pair<llvm::PHINode*, llvm::PHINode*>> phis;
  for (llvm::BasicBlock* block : llvm::ReversePostOrderTraversal(&function)) {
    for (Instruction& instruction : *block) {
      if (!AreBooleans(&instruction)) {
        any |= WidenTest(instruction, 8 * lowering.features().register_bytes);
      } else if (auto* phi = llvm::dyn_cast<llvm::PHINode>(&instruction)) {
        llvm::PHINode* wide =
            IRBuilder<>(phi).CreatePHI(phi->getType()->getWithNewBitWidth(kWord), 2);
        phi->replaceAllUsesWith(IRBuilder<>(block, block->getFirstInsertionPt()).CreateIsNeg(wide));
        phis.emplace_back(phi, wide);
        any = true;
      } else if (instruction.isBitwiseLogicOp() ||
                 llvm::isa<llvm::FreezeInst, llvm::SelectInst>(instruction)) {
        WidenLogic(instruction);
        any = true;
      }
    }
  }
  for (auto [phi, wide] : phis) {
    for (auto [value, from] : llvm::zip(phi->incoming_values(), phi->blocks())) {
      // A switch may have several edges to one block, and they must agree.
      const int earlier = wide->getBasicBlockIndex(from);
      IRBuilder<> builder(from->getTerminator());
      wide->addIncoming(
          earlier < 0 ? AsSigns(builder, value, kWord) : wide->getIncomingValue(earlier), from);
    }
  }
  if (any) RunPasses(function, "dce");
  return any;
}

}  // namespace tripod::cpu
