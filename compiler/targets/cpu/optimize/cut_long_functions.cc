// Keeps the time to compile a warp's code in proportion to its length.

#include "compiler/targets/cpu/optimize/cut_long_functions.h"

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/Instructions.h>
#include <llvm/Transforms/Utils/CodeExtractor.h>

#include "compiler/ir/llvm_passes.h"

namespace tripod::cpu {
namespace {

using llvm::BasicBlock;

// In instructions. Beside so many, a call costs little.
constexpr size_t kPiece = 2000;
constexpr size_t kLong = 4 * kPiece;

// Where pieces start, the later ones first. Each is all that its start dominates, so it has one
// entry, and calls the pieces within it.
std::vector<BasicBlock*> ChooseStarts(llvm::Function& function) {
  const llvm::DominatorTree dominators(function);
  const llvm::LoopInfo loops(dominators);
  llvm::DenseMap<const llvm::Loop*, size_t> loop_sizes;
  for (const BasicBlock& block : function) {
    for (const llvm::Loop* loop = loops.getLoopFor(&block); loop; loop = loop->getParentLoop())
      loop_sizes[loop] += block.size();
  }
  std::vector<BasicBlock*> starts;
  llvm::DenseMap<const llvm::DomTreeNode*, size_t> uncut;
  for (const llvm::DomTreeNode* node : llvm::post_order(dominators.getRootNode())) {
    BasicBlock* block = node->getBlock();
    const size_t size = uncut[node] + block->size();
    const llvm::Loop* loop = loops.getLoopFor(block);
    if (size >= kPiece && node->getIDom() && !loops.isLoopHeader(block) &&
        (!loop || loop_sizes[loop] >= kLong)) {
      starts.push_back(block);
    } else {
      uncut[node->getIDom()] += size;
    }
  }
  return starts;
}

void Extract(BasicBlock* start) {
  llvm::Function& function = *start->getParent();
  llvm::DominatorTree dominators(function);
  llvm::SmallVector<BasicBlock*> blocks;
  dominators.getDescendants(start, blocks);
  llvm::erase_if(
      blocks, [](BasicBlock* each) { return llvm::isa<llvm::ReturnInst>(each->getTerminator()); });
  llvm::CodeExtractor extractor(blocks, &dominators);
  if (llvm::Function* piece =
          extractor.extractCodeRegion(llvm::CodeExtractorAnalysisCache(function))) {
    piece->removeFnAttr(llvm::Attribute::AlwaysInline);
    piece->addFnAttr(llvm::Attribute::NoInline);
  }
}

}  // namespace

bool CutLongFunction(llvm::Function& function) {
  if (function.getInstructionCount() < kLong) return false;
  RunPasses(function, "sroa,adce,simplifycfg");
  if (function.getInstructionCount() < kLong) return false;
  const std::vector<BasicBlock*> starts = ChooseStarts(function);
  llvm::for_each(starts, Extract);
  return !starts.empty();
}

}  // namespace tripod::cpu
