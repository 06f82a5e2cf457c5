// Makes a thread's code report its accesses to memory.

#include "compiler/targets/cpu/observe/accesses.h"

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Module.h>

#include "compiler/analysis/spaces.h"
#include "compiler/ir/conventions.h"
#include "compiler/targets/cpu/lower/primitives.h"
#include "compiler/targets/cpu/observe/bounds.h"
#include "compiler/targets/cpu/observe/sites.h"
#include "compiler/targets/cpu/observe/sync_points.h"
#include "device_lib/targets/cpu_abi.h"

namespace tripod::cpu {
namespace {

using llvm::Instruction;
using llvm::IRBuilder;
using llvm::Value;

struct Access {
  Instruction* instruction;
  llvm::Use* pointer;
  Value* root;  // What the pointer is derived from, or else the pointer.
  Site site;

  [[nodiscard]] bool IsToVariable() const { return site.object_bytes != 0; }
  [[nodiscard]] bool IsShared() const {
    return (site.flags & (Site::kStaticShared | Site::kDynamicShared)) != 0;
  }
  [[nodiscard]] bool MayBeShared() const { return SpacesOf(*pointer).is_shared; }
  // Whether it may be to global memory that some kernel writes.
  [[nodiscard]] bool MayBeGlobal() const {
    const auto* variable = llvm::dyn_cast<llvm::GlobalVariable>(root);
    return SpacesOf(*pointer).is_global &&
           (variable ? !variable->isConstant() && !IsShared() : !IsToVariable());
  }
};

std::optional<Access> AccessOf(Instruction& instruction) {
  if (!llvm::isa<llvm::LoadInst, llvm::StoreInst, llvm::AtomicRMWInst, llvm::AtomicCmpXchgInst>(
          instruction) ||
      IsUnchecked(instruction)) {
    return {};
  }
  const bool is_load = llvm::isa<llvm::LoadInst>(instruction);
  const bool is_store = llvm::isa<llvm::StoreInst>(instruction);
  llvm::Use& pointer = instruction.getOperandUse(is_store ? 1 : 0);
  const Value* moved = is_load ? &instruction : instruction.getOperand(is_store ? 0 : 1);
  const llvm::DataLayout& layout = instruction.getDataLayout();
  Value* root = RootOf(pointer);
  Site site = {.kind = is_load ? Site::kRead : Site::kWrite,
               .bytes = layout.getTypeStoreSize(moved->getType()),
               .object_bytes = VariableBytes(root, instruction)};
  if (instruction.isAtomic() || instruction.isVolatile()) site.flags |= Site::kAtomic;
  if (!instruction.isAtomic() && instruction.isVolatile()) site.flags |= Site::kVolatile;
  if (!is_load && !is_store) site.flags |= Site::kUpdate;
  if (is_store && llvm::isa<llvm::Constant>(moved)) site.flags |= Site::kConstant;
  if (const auto* variable = llvm::dyn_cast<llvm::GlobalVariable>(root);
      variable && GetMark(*variable, kSharedMark)) {
    site.flags |= variable->isDeclaration() ? Site::kDynamicShared : Site::kStaticShared;
  }
  return Access{.instruction = &instruction, .pointer = &pointer, .root = root, .site = site};
}

bool ReadsFixedSharedCell(Instruction& instruction) {
  const auto* load = llvm::dyn_cast<llvm::LoadInst>(&instruction);
  const std::optional<Access> access =
      load && load->isSimple() ? AccessOf(instruction) : std::nullopt;
  if (!access || (access->site.flags & Site::kStaticShared) == 0) return false;
  int64_t offset = 0;
  return llvm::GetPointerBaseWithConstantOffset(load->getPointerOperand(), offset,
                                                load->getDataLayout()) == access->root &&
         offset >= 0 && offset + access->site.bytes <= access->site.object_bytes;
}

// What may run from `start` on, before a barrier.
llvm::SmallPtrSet<const Instruction*, 32> Interval(const Instruction* start) {
  llvm::SmallPtrSet<const Instruction*, 32> found;
  for (llvm::SmallVector<const Instruction*> open = {start}; !open.empty();) {
    const Instruction* next = open.pop_back_val();
    for (; !IsBarrier(*next) && found.insert(next).second; next = next->getNextNode()) {
      if (!next->isTerminator()) continue;
      for (const llvm::BasicBlock* block : llvm::successors(next)) open.push_back(&block->front());
      break;
    }
  }
  return found;
}

// Only where shared memory may be written between two barriers can there be a race.
void MarkRaces(llvm::Function& function, std::vector<Access>& accesses) {
  const auto mark = [&](auto runs) {
    for (Access& access : accesses) {
      if (access.MayBeShared() && runs(access)) access.site.flags |= Site::kMayRace;
    }
  };
  if (!IsKernel(function) || llvm::any_of(llvm::instructions(function), CallsDeviceFunction))
    return mark([](const Access&) { return true; });
  for (const Instruction& first : llvm::instructions(function)) {
    if (&first != &function.front().front() &&
        (!first.getPrevNode() || !IsBarrier(*first.getPrevNode()))) {
      continue;
    }
    const auto interval = Interval(&first);
    const auto runs = [&](const Access& access) { return interval.contains(access.instruction); };
    if (llvm::any_of(accesses, [&](const Access& access) {
          return access.site.kind == Site::kWrite && access.MayBeShared() && runs(access);
        })) {
      mark(runs);
    }
  }
}

// A read ahead of an atomic update of the same cell is a guess, as in a loop of compare-and-swap.
void MarkGuesses(llvm::Function& function, std::vector<Access>& accesses) {
  const llvm::DominatorTree dominators(function);
  for (Access& access : accesses) {
    if (access.site.kind != Site::kRead) continue;
    const auto is_later_update = [&](const llvm::User* user) {
      const auto* update = llvm::dyn_cast<Instruction>(user);
      return llvm::isa<llvm::AtomicRMWInst, llvm::AtomicCmpXchgInst>(user) &&
             update->getFunction() == &function && dominators.dominates(access.instruction, update);
    };
    const Value* pointer = *access.pointer;
    if (llvm::isa<llvm::ConstantData>(pointer) || llvm::none_of(pointer->users(), is_later_update))
      continue;
    access.site.flags = (access.site.flags | Site::kAtomic) & ~Site::kVolatile;
  }
}

// Accesses from one root are likely to be to one allocation.
void ShareRanges(std::vector<Access>& accesses) {
  llvm::DenseMap<const Value*, unsigned> roots;
  for (Access& access : accesses) {
    if (access.IsToVariable() || access.IsShared()) continue;
    const unsigned index = roots.try_emplace(access.root, roots.size()).first->second;
    access.site.range = 1 + (index % (kValidRanges - 1));
  }
}

void ReportUnlessValid(const Access& access) {
  IRBuilder<> builder(access.instruction);
  llvm::Type* word = builder.getInt64Ty();
  Value* ranges = LoadBlockPointer(builder, offsetof(Block, valid));
  const auto field = [&](size_t offset) {
    Value* place = builder.getInt64((access.site.range * sizeof(Range)) + offset);
    return builder.CreateLoad(word, builder.CreateInBoundsPtrAdd(ranges, place));
  };
  Value* start = field(offsetof(Range, start));
  Value* end =
      builder.CreateBinaryIntrinsic(llvm::Intrinsic::usub_sat, field(offsetof(Range, bytes)),
                                    builder.getInt64(access.site.bytes - 1));
  Value* offset = builder.CreateSub(builder.CreatePtrToInt(*access.pointer, word), start);
  EmitObservationIf(builder.CreateICmpUGE(offset, end), access.instruction, access.site,
                    *access.pointer);
}

// The root decides, so that a pointer that steps with the lane still does.
void Reveal(const Access& access) {
  IRBuilder<> builder(access.instruction);
  Value* is_hidden = builder.CreateZExt(EmitIsHidden(builder, access.root), builder.getInt64Ty());
  access.pointer->set(
      builder.CreatePtrAdd(*access.pointer, builder.CreateShl(is_hidden, kHiddenBits)));
}

bool Releases(const Instruction& instruction) {
  if (const auto* fence = llvm::dyn_cast<llvm::FenceInst>(&instruction))
    return llvm::isReleaseOrStronger(fence->getOrdering());
  if (const auto* store = llvm::dyn_cast<llvm::StoreInst>(&instruction))
    return llvm::isReleaseOrStronger(store->getOrdering());
  if (const auto* update = llvm::dyn_cast<llvm::AtomicRMWInst>(&instruction))
    return llvm::isReleaseOrStronger(update->getOrdering());
  const auto* exchange = llvm::dyn_cast<llvm::AtomicCmpXchgInst>(&instruction);
  return exchange && llvm::isReleaseOrStronger(exchange->getSuccessOrdering());
}

bool ReleasesToOtherBlocks(const Instruction& instruction) {
  return Releases(instruction) &&
         llvm::getAtomicSyncScopeID(&instruction) != llvm::SyncScope::SingleThread;
}

bool UsesHeap(const Instruction& instruction) {
  const auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction);
  const llvm::StringRef name = call ? call->getCalledOperand()->getName() : "";
  return name == "malloc" || name == "free";
}

void ObserveAccesses(llvm::Function& function, bool all, bool has_wide_fence) {
  ObserveOverruns(function, /*only_local=*/false);
  std::vector<Access> accesses;
  std::vector<Instruction*> others;
  for (Instruction& instruction : llvm::instructions(function)) {
    if (const std::optional<Access> access = AccessOf(instruction)) accesses.push_back(*access);
    if (Releases(instruction) || CallsDeviceFunction(instruction) || UsesHeap(instruction))
      others.push_back(&instruction);
  }
  MarkRaces(function, accesses);
  MarkGuesses(function, accesses);
  ShareRanges(accesses);

  for (Instruction* instruction : others) {
    IRBuilder<> builder(instruction);
    Site site = {.kind = Releases(*instruction) ? Site::kFence : Site::kCall};
    if (ReleasesToOtherBlocks(*instruction)) site.flags = Site::kDeviceWide;
    EmitObservation(builder, site, nullptr);
  }
  for (Access& access : accesses) {
    if (has_wide_fence) access.site.flags |= Site::kDeviceWide;
    if ((access.site.flags & (Site::kMayRace | Site::kAtomic)) != 0 ||
        (all && access.MayBeGlobal())) {
      IRBuilder<> builder(access.instruction);
      EmitObservation(builder, access.site, *access.pointer);
    } else if (!access.IsToVariable()) {
      ReportUnlessValid(access);
    }
    if (!access.IsToVariable() && !access.IsShared()) Reveal(access);
  }
}

}  // namespace

void ForbidSpeculation(llvm::Module& module) {
  for (llvm::Function& function : module) {
    if (!function.isDeclaration()) function.addFnAttr(llvm::Attribute::SanitizeThread);
  }
}

void SinkSharedReads(llvm::Function& function) {
  const llvm::DominatorTree dominators(function);
  for (llvm::BasicBlock* block : llvm::ReversePostOrderTraversal(&function)) {
    for (Instruction& each : llvm::make_early_inc_range(llvm::reverse(*block))) {
      if (each.mayWriteToMemory() || IsBarrier(each)) break;
      if (!ReadsFixedSharedCell(each)) continue;
      for (llvm::BasicBlock* next : llvm::successors(block)) {
        const llvm::BasicBlockEdge edge(block, next);
        if (!next->getSinglePredecessor() || llvm::isa<llvm::PHINode>(next->front()) ||
            !llvm::all_of(each.uses(), [&](auto& use) { return dominators.dominates(edge, use); }))
          continue;
        each.moveBefore(next->begin());
        break;
      }
    }
  }
}

void ObserveAccesses(llvm::Module& module, bool all) {
  const bool has_wide_fence = llvm::any_of(module, [](const llvm::Function& function) {
    return llvm::any_of(llvm::instructions(function), ReleasesToOtherBlocks);
  });
  for (llvm::Function* function : llvm::to_vector(llvm::make_pointer_range(module))) {
    if (!function->isDeclaration()) ObserveAccesses(*function, all, has_wide_fence);
  }
  if (llvm::Function* allocate = module.getFunction("malloc")) allocate->setName(kAllocate);
  if (llvm::Function* release = module.getFunction("free")) release->setName(kRelease);
}

}  // namespace tripod::cpu
