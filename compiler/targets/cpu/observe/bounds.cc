// The checks that a thread's code makes by itself.

#include "compiler/targets/cpu/observe/bounds.h"

#include <llvm/Demangle/Demangle.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Module.h>
#include <llvm/Transforms/Utils/Local.h>

#include "compiler/analysis/address.h"
#include "compiler/analysis/loop_analysis.h"
#include "compiler/analysis/spaces.h"
#include "compiler/ir/conventions.h"
#include "compiler/targets/cpu/observe/sites.h"

namespace tripod::cpu {
namespace {

using llvm::Instruction;
using llvm::IRBuilder;
using llvm::Value;

constexpr char kBoundedMark[] = "tripod.bounded";

struct Access {
  Instruction* instruction;
  Value* pointer;
  uint64_t bytes;  // Zero if they vary.
  llvm::Align alignment;
};

std::vector<Access> AccessesOf(llvm::Function& function) {
  std::vector<Access> accesses;
  for (Instruction& each : llvm::instructions(function)) {
    if (IsUnchecked(each)) continue;
    if (Value* pointer = PointerOf(each)) {
      const uint64_t bytes = AccessBytes(each);
      accesses.push_back({&each, pointer, bytes,
                          each.isAtomic() ? llvm::Align(std::bit_floor(bytes))
                                          : llvm::getLoadStoreAlignment(&each)});
    } else if (auto* call = llvm::dyn_cast<llvm::MemIntrinsic>(&each)) {
      const auto* length = llvm::dyn_cast<llvm::ConstantInt>(call->getLength());
      const uint64_t bytes = length ? length->getZExtValue() : 0;
      accesses.push_back({call, call->getRawDest(), bytes, call->getDestAlign().valueOrOne()});
      if (auto* copy = llvm::dyn_cast<llvm::MemTransferInst>(call))
        accesses.push_back(
            {call, copy->getRawSource(), bytes, copy->getSourceAlign().valueOrOne()});
    }
  }
  return accesses;
}

// Taking a private array's address would keep it from being interleaved, so steps are added up.
Value* OffsetIn(IRBuilder<>& builder, Value* pointer, Value* root) {
  const Address address(pointer, builder.GetInsertBlock()->getDataLayout(),
                        [&](const Value* each) { return each == root; });
  Value* offset = address.EmitOffset(builder);
  if (address.base == root) return offset;
  return builder.CreateAdd(builder.CreatePtrDiff(builder.getInt8Ty(), address.base, root), offset);
}

void CheckBounds(const Access& access, Value* root) {
  IRBuilder<> builder(access.instruction);
  const uint64_t size = VariableBytes(root, *access.instruction);
  Value* offset = OffsetIn(builder, access.pointer, root);
  const uint64_t end = size < access.bytes ? 0 : size - access.bytes + 1;
  const std::string object =
      llvm::isa<llvm::GlobalVariable>(root) ? llvm::demangle(root->getName()) : "a local variable";
  EmitObservationIf(builder.CreateICmpUGE(offset, builder.getInt64(end)), access.instruction,
                    {.kind = Site::kOverrun,
                     .bytes = access.bytes,
                     .object = object.c_str(),
                     .object_bytes = size},
                    offset);
  access.instruction->setMetadata(kBoundedMark, llvm::MDNode::get(builder.getContext(), {}));
}

bool IsInBounds(llvm::ScalarEvolution& evolution, const Access& access, Value* root,
                uint64_t size) {
  const llvm::SCEV* offset =
      evolution.getMinusSCEV(evolution.getSCEV(access.pointer), evolution.getSCEV(root));
  return size >= access.bytes && !llvm::isa<llvm::SCEVCouldNotCompute>(offset) &&
         evolution.getUnsignedRangeMax(offset).ule(size - access.bytes);
}

}  // namespace

uint64_t VariableBytes(const Value* root, const Instruction& user) {
  const llvm::DataLayout& layout = user.getDataLayout();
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

void ObserveOverruns(llvm::Function& function, bool only_local) {
  std::vector<std::pair<Access, Value*>> doubtful;
  std::optional<LoopAnalysis> analysis;
  for (const Access& access : AccessesOf(function)) {
    Value* root = only_local ? Address(access.pointer, function.getDataLayout()).base
                             : RootOf(access.pointer);
    const uint64_t size = VariableBytes(root, *access.instruction);
    if (size == 0 || access.bytes == 0 || (only_local && !llvm::isa<llvm::AllocaInst>(root)) ||
        (root == access.pointer && access.bytes <= size) ||
        access.instruction->hasMetadata(kBoundedMark))
      continue;
    if (!analysis) analysis.emplace(function);
    if (!IsInBounds(analysis->evolution, access, root, size)) doubtful.emplace_back(access, root);
  }
  analysis.reset();
  for (const auto& [access, root] : doubtful) CheckBounds(access, root);
}

void ObserveAlignment(llvm::Function& function) {
  for (const Access& access : AccessesOf(function)) {
    const uint64_t alignment = access.alignment.value();
    // A warp's private memory is laid out to suit its accesses.
    if (alignment == 1 || SpacesOf(access.pointer).OnlyPrivate() ||
        llvm::getKnownAlignment(access.pointer, function.getDataLayout()) >= access.alignment)
      continue;
    IRBuilder<> builder(access.instruction);
    Value* low_bits = builder.CreatePtrToInt(access.pointer, builder.getInt32Ty());
    EmitObservationIf(builder.CreateIsNotNull(builder.CreateAnd(low_bits, alignment - 1)),
                      access.instruction, {.kind = Site::kMisaligned, .bytes = alignment},
                      access.pointer);
  }
}

}  // namespace tripod::cpu
