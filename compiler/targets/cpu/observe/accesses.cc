// Makes a thread's code report its accesses to memory.

#include "compiler/targets/cpu/observe/accesses.h"

#include <llvm/Analysis/Utils/Local.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/Demangle/Demangle.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Module.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>

#include "compiler/analysis/address.h"
#include "compiler/analysis/loop_analysis.h"
#include "compiler/analysis/spaces.h"
#include "compiler/ir/conventions.h"
#include "compiler/targets/cpu/lower/primitives.h"
#include "compiler/targets/cpu/observe/meetings.h"
#include "compiler/targets/cpu/observe/sites.h"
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
  bool is_in_bounds = false;

  [[nodiscard]] bool IsToVariable() const { return site.object_bytes != 0; }
  [[nodiscard]] bool IsShared() const {
    return (site.flags & (Site::kStaticShared | Site::kDynamicShared)) != 0;
  }
  [[nodiscard]] bool MayBeShared() const { return SpacesOf(*pointer).is_shared; }
};

Value* RootOf(Value* pointer) {
  llvm::SmallVector<const Value*> objects;
  llvm::getUnderlyingObjects(pointer, objects, nullptr, /*MaxLookup=*/0);
  if (objects.size() != 1 || llvm::isa<llvm::ConstantData, llvm::ConstantExpr>(objects.front()))
    return pointer;
  return const_cast<Value*>(objects.front());
}

// Zero unless `root` is a variable of a known size.
uint64_t SizeOf(const Value* root, const llvm::DataLayout& layout) {
  if (const auto* variable = llvm::dyn_cast<llvm::AllocaInst>(root))
    return variable->getAllocationSize(layout).value_or(llvm::TypeSize::getZero());
  if (const auto* variable = llvm::dyn_cast<llvm::GlobalVariable>(root)) {
    const bool is_dynamic = variable->isDeclaration() && GetMark(*variable, kSharedMark);
    return is_dynamic ? 0 : layout.getTypeAllocSize(variable->getValueType()).getFixedValue();
  }
  const auto* argument = llvm::dyn_cast<llvm::Argument>(root);
  if (!argument || !argument->hasByRefAttr()) return 0;
  return layout.getTypeAllocSize(argument->getParamByRefType());
}

std::optional<Access> AccessOf(Instruction& instruction) {
  if (!llvm::isa<llvm::LoadInst, llvm::StoreInst, llvm::AtomicRMWInst, llvm::AtomicCmpXchgInst>(
          instruction)) {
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
               .object_bytes = SizeOf(root, layout)};
  if (instruction.isAtomic() || instruction.isVolatile()) site.flags |= Site::kAtomic;
  if (is_store && llvm::isa<llvm::Constant>(moved)) site.flags |= Site::kConstant;
  if (const auto* variable = llvm::dyn_cast<llvm::GlobalVariable>(root);
      variable && GetMark(*variable, kSharedMark)) {
    site.flags |= variable->isDeclaration() ? Site::kDynamicShared : Site::kStaticShared;
  }
  return Access{.instruction = &instruction, .pointer = &pointer, .root = root, .site = site};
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

void ProveBounds(llvm::Function& function, std::vector<Access>& accesses) {
  LoopAnalysis analysis(function);
  llvm::ScalarEvolution& evolution = analysis.evolution;
  for (Access& access : accesses) {
    if (access.site.object_bytes < access.site.bytes) continue;
    const llvm::SCEV* offset =
        evolution.getMinusSCEV(evolution.getSCEV(*access.pointer), evolution.getSCEV(access.root));
    access.is_in_bounds =
        !llvm::isa<llvm::SCEVCouldNotCompute>(offset) &&
        evolution.getUnsignedRangeMax(offset).ule(access.site.object_bytes - access.site.bytes);
  }
}

// Taking a private array's address would keep it from being interleaved, so steps are added up.
Value* OffsetIn(IRBuilder<>& builder, Value* pointer, Value* root) {
  const Address address(pointer, builder.GetInsertBlock()->getDataLayout(),
                        [&](const Value* each) { return each == root; });
  Value* offset = address.EmitOffset(builder);
  if (address.base == root) return offset;
  return builder.CreateAdd(builder.CreatePtrDiff(builder.getInt8Ty(), address.base, root), offset);
}

void CheckBounds(const Access& access) {
  IRBuilder<> builder(access.instruction);
  Site site = access.site;
  Value* offset = OffsetIn(builder, *access.pointer, access.root);
  const uint64_t end = site.object_bytes < site.bytes ? 0 : site.object_bytes - site.bytes + 1;
  builder.SetInsertPoint(llvm::SplitBlockAndInsertIfThen(
      builder.CreateICmpUGE(offset, builder.getInt64(end)), access.instruction, false));
  std::string object = "a local variable";
  if (llvm::isa<llvm::GlobalVariable>(access.root)) object = llvm::demangle(access.root->getName());
  site.kind = Site::kOverrun;
  site.object = object.c_str();
  EmitObservation(builder, site, offset);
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
  builder.SetInsertPoint(llvm::SplitBlockAndInsertIfThen(builder.CreateICmpUGE(offset, end),
                                                         access.instruction, false));
  EmitObservation(builder, access.site, *access.pointer);
}

// The root decides, so that a pointer that steps with the lane still does.
void Reveal(const Access& access) {
  IRBuilder<> builder(access.instruction);
  llvm::Type* word = builder.getInt64Ty();
  Value* region = builder.CreateLShr(builder.CreatePtrToInt(access.root, word), kHiddenBits);
  Value* hidden = builder.CreateZExt(LoadBlockInteger(builder, offsetof(Block, hidden)), word);
  Value* is_hidden = builder.CreateZExt(builder.CreateICmpEQ(region, hidden), word);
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

void ObserveAccesses(llvm::Function& function) {
  std::vector<Access> accesses;
  std::vector<Instruction*> others;
  for (Instruction& instruction : llvm::instructions(function)) {
    if (const std::optional<Access> access = AccessOf(instruction)) accesses.push_back(*access);
    if (Releases(instruction) || CallsDeviceFunction(instruction)) others.push_back(&instruction);
  }
  MarkRaces(function, accesses);
  ProveBounds(function, accesses);
  ShareRanges(accesses);

  for (Instruction* instruction : others) {
    IRBuilder<> builder(instruction);
    EmitObservation(builder, {.kind = Releases(*instruction) ? Site::kFence : Site::kCall},
                    nullptr);
  }
  for (const Access& access : accesses) {
    if (access.IsToVariable() && !access.is_in_bounds) CheckBounds(access);
    if ((access.site.flags & (Site::kMayRace | Site::kAtomic)) != 0) {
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

void ObserveAccesses(llvm::Module& module) {
  for (llvm::Function* function : llvm::to_vector(llvm::make_pointer_range(module))) {
    if (!function->isDeclaration()) ObserveAccesses(*function);
  }
  if (llvm::Function* allocate = module.getFunction("malloc")) allocate->setName(kAllocate);
  if (llvm::Function* release = module.getFunction("free")) release->setName(kRelease);
}

}  // namespace tripod::cpu
