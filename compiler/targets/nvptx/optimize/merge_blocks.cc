// Thread coarsening: has each block of special code do the work of several.

#include "compiler/targets/nvptx/optimize/merge_blocks.h"

#include <llvm/ADT/SCCIterator.h>
#include <llvm/Analysis/CFG.h>
#include <llvm/Analysis/PostDominators.h>
#include <llvm/IR/CFG.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/IntrinsicsNVPTX.h>
#include <llvm/IR/Module.h>
#include <llvm/Transforms/Utils/Cloning.h>

#include <format>

#include "compiler/analysis/address.h"
#include "compiler/analysis/effects.h"
#include "compiler/analysis/spaces.h"
#include "compiler/ir/conventions.h"
#include "compiler/ir/llvm_passes.h"

namespace tripod::nvptx {
namespace {

using llvm::BasicBlock;
using llvm::Function;
using llvm::Instruction;
using llvm::Value;

constexpr auto kBlockX = llvm::Intrinsic::nvvm_read_ptx_sreg_ctaid_x;
constexpr char kCleanup[] = "early-cse,instcombine<no-verify-fixpoint>,simplifycfg";

std::vector<llvm::CallBase*> CallsIn(Function& function, llvm::Intrinsic::ID intrinsic) {
  std::vector<llvm::CallBase*> calls;
  for (Instruction& each : llvm::instructions(function)) {
    auto* call = llvm::dyn_cast<llvm::CallBase>(&each);
    if (call && call->getIntrinsicID() == intrinsic) calls.push_back(call);
  }
  return calls;
}

// Then any interleaving of two threads' steps is one that the hardware might have chosen.
bool ThreadsAreIndependent(const Function& kernel) {
  const llvm::Module& module = *kernel.getParent();
  return llvm::none_of(module.globals(),
                       [](auto& each) { return each.getAddressSpace() == kSharedSpace; }) &&
         llvm::none_of(llvm::instructions(kernel), [](const Instruction& each) {
           return llvm::isa<llvm::UnreachableInst>(each) ||
                  (EffectsOf(each) & effect::kInteracts) != 0;
         });
}

// The blocks that every thread runs, once each and in this order.
std::vector<BasicBlock*> SpineOf(Function& function) {
  const llvm::PostDominatorTree later(function);
  llvm::DenseSet<const BasicBlock*> repeated;
  for (auto blocks = llvm::scc_begin(&function); !blocks.isAtEnd(); ++blocks) {
    if (blocks.hasCycle()) repeated.insert_range(*blocks);
  }
  std::vector<BasicBlock*> spine;
  for (const auto* node = later.getNode(&function.getEntryBlock()); node->getBlock();
       node = node->getIDom()) {
    if (!repeated.contains(node->getBlock())) spine.push_back(node->getBlock());
  }
  return spine;
}

// How many blocks are worth merging, or 1.
unsigned CountWorthMerging(Function& function, unsigned warps) {
  // An H100 starts about one block in a nanosecond, and runs about this many instructions of warps.
  constexpr unsigned kWorkOfAStart = 1000;
  constexpr unsigned kLongest = 240;
  constexpr int64_t kEnoughBytes = 64;
  constexpr unsigned kMost = 4;
  llvm::SmallVector<std::pair<const BasicBlock*, const BasicBlock*>> loops;
  llvm::FindFunctionBackedges(function, loops);
  if (!loops.empty()) return 1;
  const std::vector<BasicBlock*> spine = SpineOf(function);
  int64_t bytes = 0;
  bool stores_aside = false;
  bool loads_aside = false;
  for (Instruction& each : llvm::instructions(function)) {
    if (llvm::isa<llvm::AllocaInst>(each)) return 1;
    const bool is_aside = !llvm::is_contained(spine, each.getParent());
    stores_aside |= is_aside && llvm::isa<llvm::StoreInst>(each);
    if (!llvm::isa<llvm::LoadInst>(each) || !SpacesOf(PointerOf(each)).is_global) continue;
    loads_aside |= is_aside;
    bytes += AccessBytes(each);
  }
  // What a branch both loads and stores would still run one block after the other, which only saves
  // their starts.
  if (stores_aside && loads_aside && warps * function.getInstructionCount() > kWorkOfAStart)
    return 1;
  unsigned count = kMost;
  while (count > 1 && (count * bytes > 2 * kEnoughBytes ||
                       count * function.getInstructionCount() > 2 * kLongest))
    count /= 2;
  return count;
}

// Cuts the function into steps, each entered at its first block and left from its last by a plain
// branch to the next: a run of stores, a run of anything else, or a branch with all that it leads
// to.
std::vector<BasicBlock*> CutIntoSteps(Function& function) {
  std::vector<BasicBlock*> starts;
  for (BasicBlock* block : SpineOf(function)) {
    std::vector<Instruction*> cuts = {&*block->getFirstNonPHIIt()};
    bool is_storing = false;
    for (Instruction& each : llvm::make_range(block->getFirstNonPHIIt(), block->end())) {
      const bool turns =
          each.mayReadOrWriteMemory() &&
          std::exchange(is_storing, each.mayWriteToMemory()) != each.mayWriteToMemory();
      if ((turns || each.isTerminator()) && cuts.back() != &each) cuts.push_back(&each);
    }
    for (Instruction* cut : cuts) starts.push_back(cut->getParent()->splitBasicBlock(cut));
  }
  return starts;
}

// Copies `model` into `kernel` once for each of `ids`, with the copies' steps taking turns. Returns
// where that starts.
BasicBlock* Interleave(Function& model, Function& kernel, llvm::ArrayRef<Value*> ids) {
  const std::vector<BasicBlock*> starts = CutIntoSteps(model);
  // By step and then by copy. The last step only returns.
  std::vector<BasicBlock*> firsts(starts.size() * ids.size());
  std::vector<BasicBlock*> lasts(firsts.size() - ids.size());
  for (const auto [copy, id] : llvm::enumerate(ids)) {
    llvm::ValueToValueMapTy map;
    for (auto [from, to] : llvm::zip(model.args(), kernel.args())) map[&from] = &to;
    llvm::SmallVector<BasicBlock*> blocks;
    for (BasicBlock& block : llvm::drop_begin(model))
      map[&block] = blocks.emplace_back(llvm::CloneBasicBlock(&block, map, "", &kernel));
    for (const llvm::CallBase* call : CallsIn(model, kBlockX)) map[call] = id;
    llvm::remapInstructionsInBlocks(blocks, map);
    for (const auto [step, start] : llvm::enumerate(starts)) {
      firsts[step * ids.size() + copy] = llvm::cast<BasicBlock>(map[start]);
      if (step != 0)
        lasts[(step - 1) * ids.size() + copy] =
            llvm::cast<BasicBlock>(map[start->getSinglePredecessor()]);
    }
  }
  for (const auto [index, last] : llvm::enumerate(lasts))
    last->getTerminator()->setSuccessor(0, firsts[index + 1]);
  return firsts.front();
}

// A copy of the kernel for the blocks below `end`.
Function* CopyFor(Function& kernel, uint32_t end, llvm::TargetMachine* machine) {
  llvm::ValueToValueMapTy map;
  Function* copy = llvm::CloneFunction(&kernel, map);
  for (llvm::CallBase* call : CallsIn(*copy, kBlockX)) {
    call->setMetadata(llvm::LLVMContext::MD_range, nullptr);
    call->addRangeRetAttr(llvm::ConstantRange(llvm::APInt(32, 0), llvm::APInt(32, end)));
  }
  RunPasses(*copy, std::format("correlated-propagation,{},mergereturn", kCleanup), machine);
  return copy;
}

void Merge(Function& kernel, Function& model, unsigned count, uint32_t groups) {
  const std::vector<llvm::CallBase*> old_ids = CallsIn(kernel, kBlockX);
  BasicBlock* rest = &kernel.getEntryBlock();
  BasicBlock* entry = BasicBlock::Create(kernel.getContext(), "", &kernel, rest);
  llvm::IRBuilder<> builder(entry);
  llvm::CallBase* id = builder.CreateIntrinsic(kBlockX, {});
  // The minimum changes nothing where it is used, but shows the optimiser the range.
  Value* group =
      builder.CreateBinaryIntrinsic(llvm::Intrinsic::umin, id, builder.getInt32(groups - 1));
  Value* first = builder.CreateNUWMul(group, builder.getInt32(count));
  llvm::SmallVector<Value*> ids;
  for (unsigned i = 0; i < count; ++i)
    ids.push_back(builder.CreateNUWAdd(first, builder.getInt32(i)));
  Value* own = builder.CreateNUWAdd(id, builder.getInt32(groups * (count - 1)));
  for (llvm::CallBase* call : old_ids) call->replaceAllUsesWith(own);
  builder.CreateCondBr(builder.CreateICmpULT(id, builder.getInt32(groups)),
                       Interleave(model, kernel, ids), rest);
  for (Instruction& each :
       llvm::make_early_inc_range(llvm::drop_begin(llvm::instructions(kernel)))) {
    if (llvm::isa<llvm::AllocaInst>(each)) each.moveBefore(entry->begin());
  }
}

}  // namespace

bool MergeBlocks(Lowering& lowering) {
  Function* kernel = lowering.module().getFunction(PtxName(lowering.unit.kernel));
  if (!lowering.unit.facts || !ThreadsAreIndependent(*kernel)) return false;
  const LaunchFacts& facts = *lowering.unit.facts;
  if (facts.grid[0] < 3 || !CallsIn(*kernel, llvm::Intrinsic::nvvm_read_ptx_sreg_nctaid_x).empty())
    return false;

  // What is left must still fill the device twice.
  uint64_t threads = 1;
  for (const auto [blocks, size] : llvm::zip(facts.grid, facts.block))
    threads = llvm::SaturatingMultiply(threads, uint64_t{std::max(blocks, 1U)} * size);
  const uint64_t most = std::min<uint64_t>(
      facts.grid[0] - 1, facts.resident_threads == 0 ? 3 : threads / (2 * facts.resident_threads));
  if (most < 2) return false;
  const unsigned warps = llvm::divideCeil(facts.block[0] * facts.block[1] * facts.block[2], 32);
  Function* model = CopyFor(*kernel, facts.grid[0] - 1, lowering.machine());
  const unsigned count =
      facts.resident_threads == 0
          ? most
          : std::min<uint64_t>(CountWorthMerging(*model, warps), llvm::bit_floor(most));
  const std::vector<BasicBlock*> spine = SpineOf(*model);
  const bool merges = count > 1 && llvm::isa<llvm::ReturnInst>(spine.back()->getTerminator());
  const uint32_t groups = (facts.grid[0] - 1) / count;
  if (merges) Merge(*kernel, *model, count, groups);
  model->eraseFromParent();
  if (!merges) return false;
  RunPasses(*kernel, std::format("simplifycfg,{}", kCleanup), lowering.machine());
  lowering.module().appendModuleInlineAsm(
      std::format("{}{}", kMergedBlocks, facts.grid[0] - groups * (count - 1)));
  return true;
}

}  // namespace tripod::nvptx
