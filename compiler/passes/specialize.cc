// Writes the facts of a launch into its kernel.

#include "compiler/passes/specialize.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/Analysis/ConstantFolding.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/MDBuilder.h>
#include <llvm/IR/Module.h>

#include <algorithm>
#include <set>
#include <span>
#include <utility>

#include "compiler/analysis/address.h"
#include "compiler/analysis/effects.h"
#include "compiler/analysis/packed_arguments.h"
#include "compiler/analysis/spaces.h"
#include "compiler/ir/conventions.h"
#include "compiler/passes/bound_coordinates.h"

namespace tripod {
namespace {

using llvm::Instruction;
using llvm::LLVMContext;
using llvm::Value;
using Pointer = LaunchFacts::Pointer;
using Regions = std::set<uint32_t>;

// The region of all variables, be they private, shared or the device's.
constexpr uint32_t kVariables = UINT32_MAX;

bool IsVariable(const Value* object) {
  const auto* parameter = llvm::dyn_cast<llvm::Argument>(object);
  return llvm::isa<llvm::AllocaInst, llvm::GlobalVariable>(object) ||
         (parameter && parameter->hasPointeeInMemoryValueAttr());
}

// Whether the distance between two pointers could pass through it whole, in some unit.
bool IsSumOrMultiple(const Instruction& term) {
  switch (term.getOpcode()) {
    case Instruction::Mul:
    case Instruction::Shl:
    case Instruction::AShr:
    case Instruction::LShr:
    case Instruction::SDiv:
    case Instruction::UDiv:
      return llvm::isa<llvm::Constant>(term.getOperand(1));
    default:
      return term.getOpcode() == Instruction::Add || term.getOpcode() == Instruction::Sub ||
             llvm::isa<llvm::GetElementPtrInst, llvm::PHINode, llvm::CastInst>(term);
  }
}

// What a value of `type` at `offset` is, or null unless `known` has all its bytes.
llvm::Constant* ConstantAt(std::span<const LaunchFacts::Value> known, uint32_t offset,
                           llvm::Type* type, const llvm::DataLayout& layout) {
  llvm::SmallVector<uint8_t> bytes;
  for (uint64_t at = offset; at < offset + layout.getTypeStoreSize(type); ++at) {
    const auto found = llvm::find_if(known, [&](auto& v) { return at - v.offset < v.size; });
    if (found == known.end()) return nullptr;
    bytes.push_back(static_cast<uint8_t>(found->bits >> (8 * (at - found->offset))));
  }
  if (type->isIntegerTy(1)) return llvm::ConstantInt::get(type, bytes[0] & 1);
  return llvm::ConstantFoldLoadFromConst(llvm::ConstantDataArray::get(type->getContext(), bytes),
                                         type, layout);
}

class Kernel {
 public:
  Kernel(const llvm::Function& kernel, const LaunchFacts& facts) : packed_(kernel), facts_(facts) {}

  [[nodiscard]] const PackedArguments& packed() const { return packed_; }

  // What `load` reads of the constants behind an argument, or null.
  [[nodiscard]] llvm::Constant* PointeeOf(const llvm::LoadInst& load) const {
    const llvm::DataLayout& layout = load.getDataLayout();
    int64_t within = 0;
    const std::optional<uint32_t> pointer = packed_.OffsetOf(
        llvm::GetPointerBaseWithConstantOffset(load.getPointerOperand(), within, layout));
    if (!pointer || !std::in_range<uint32_t>(within)) return nullptr;
    llvm::SmallVector<LaunchFacts::Value> known;
    for (const LaunchFacts::Pointee& each : facts_.pointees) {
      if (each.pointer == *pointer) known.push_back({4 * each.word, 4, each.bits});
    }
    return ConstantAt(known, within, load.getType(), layout);
  }

  [[nodiscard]] const Pointer* FactOf(const Value* value) const {
    if (!value->getType()->isPointerTy()) return nullptr;
    const auto found =
        std::ranges::find(facts_.pointers, packed_.OffsetOf(value), &Pointer::offset);
    return found == facts_.pointers.end() ? nullptr : &*found;
  }

  // Where `access` may go. That includes Pointer::kAnywhere if it is not known, as for a pointer
  // that was loaded from memory.
  [[nodiscard]] Regions RegionsOf(const Instruction& access) const {
    llvm::SmallVector<const Value*> objects;
    Regions regions;
    const auto add = [&](const Value* pointer) {
      if (MayLeaveAllocation(pointer)) regions.insert(Pointer::kAnywhere);
      llvm::getUnderlyingObjects(pointer, objects, nullptr, /*MaxLookup=*/0);
    };
    if (const Value* pointer = PointerOf(access)) add(pointer);
    if (const auto* fill = llvm::dyn_cast<llvm::MemIntrinsic>(&access)) add(fill->getRawDest());
    if (const auto* copy = llvm::dyn_cast<llvm::MemTransferInst>(&access))
      add(copy->getRawSource());
    for (const Value* object : objects) {
      const Pointer* fact = FactOf(object);
      regions.insert(IsVariable(object) ? kVariables : fact ? fact->region : Pointer::kAnywhere);
    }
    return regions.empty() ? Regions{Pointer::kAnywhere} : regions;
  }

 private:
  // C++ does not let an offset lead from one allocation to another, but programs that subtract
  // pointers count on it. Such an offset is worked out here, or is a 64-bit number from memory.
  // The runtime looks for those among the arguments.
  [[nodiscard]] static bool MayLeaveAllocation(const Value* pointer) {
    if (!SpacesOf(pointer).is_global) return false;
    llvm::SmallSetVector<const Value*, 16> terms;
    terms.insert(pointer);
    for (size_t i = 0; i < terms.size(); ++i) {
      const auto* term = llvm::dyn_cast<Instruction>(terms[i]);
      if (!term) continue;
      if (llvm::isa<llvm::PtrToIntInst>(term)) return true;
      if (llvm::isa<llvm::LoadInst>(term) && term->getType()->isIntegerTy(64) &&
          !IsVariable(llvm::getUnderlyingObject(PointerOf(*term))))
        return true;
      if (const auto* choice = llvm::dyn_cast<llvm::SelectInst>(term)) {
        terms.insert(choice->getTrueValue());
        terms.insert(choice->getFalseValue());
      } else if (IsSumOrMultiple(*term)) {
        terms.insert_range(term->operand_values());
      }
    }
    return false;
  }

  PackedArguments packed_;
  const LaunchFacts& facts_;
};

void Describe(Value& pointer, const Pointer& fact) {
  LLVMContext& context = pointer.getContext();
  if (auto* parameter = llvm::dyn_cast<llvm::Argument>(&pointer)) {
    parameter->addAttr(llvm::Attribute::NonNull);
    if (parameter->getParamAlign().valueOrOne() < fact.alignment)
      parameter->addAttr(llvm::Attribute::getWithAlignment(context, llvm::Align(fact.alignment)));
    return;
  }
  auto& load = llvm::cast<Instruction>(pointer);
  load.setMetadata(LLVMContext::MD_nonnull, llvm::MDNode::get(context, {}));
  load.setMetadata(
      LLVMContext::MD_align,
      llvm::MDNode::get(context, llvm::MDBuilder(context).createConstant(llvm::ConstantInt::get(
                                     llvm::Type::getInt64Ty(context), fact.alignment))));
}

bool FoldPointees(llvm::Function& function, const Kernel& kernel) {
  bool has_folded = false;
  for (Instruction& each : llvm::instructions(function)) {
    const auto* load = llvm::dyn_cast<llvm::LoadInst>(&each);
    llvm::Constant* known = load && !load->use_empty() ? kernel.PointeeOf(*load) : nullptr;
    if (known) each.replaceAllUsesWith(known);
    has_folded |= known != nullptr;
  }
  return has_folded;
}

constexpr char kRegionDomain[] = "allocations";

// Each region is an alias scope. `noalias` would say too much, since the kernel may reach the same
// memory through a pointer that it loads.
void KeepRegionsApart(llvm::Function& function, const Kernel& kernel, const LaunchFacts& facts) {
  Regions all = {kVariables};
  for (const Pointer& pointer : facts.pointers) all.insert(pointer.region);
  all.erase(Pointer::kAnywhere);
  if (all.size() == 1) return;
  llvm::MDBuilder nodes(function.getContext());
  llvm::MDNode* domain = nodes.createAliasScopeDomain(kRegionDomain);
  for (Instruction& each : llvm::instructions(function)) {
    if (!each.mayReadOrWriteMemory()) continue;
    const Regions own = kernel.RegionsOf(each);
    if (own.contains(Pointer::kAnywhere)) continue;
    for (const uint32_t region : all) {
      const unsigned kind =
          own.contains(region) ? LLVMContext::MD_alias_scope : LLVMContext::MD_noalias;
      llvm::Metadata* scope = nodes.createAliasScope(std::to_string(region), domain);
      each.setMetadata(kind,
                       llvm::MDNode::concatenate(each.getMetadata(kind),
                                                 llvm::MDNode::get(function.getContext(), scope)));
    }
  }
}

// Hashes of signed integers overflow, and work while the optimiser does not know their signs.
void LetProductsWrap(llvm::Function& function) {
  for (Instruction& each : llvm::instructions(function)) {
    if (each.getOpcode() == Instruction::Mul || each.getOpcode() == Instruction::Shl)
      each.setHasNoSignedWrap(false);
  }
}

}  // namespace

bool AreInOtherAllocations(const Instruction& a, const Instruction& b) {
  const auto regions_of = [](const Instruction& access) {
    llvm::SmallVector<const llvm::MDNode*> regions;
    if (const llvm::MDNode* scopes = access.getMetadata(LLVMContext::MD_alias_scope)) {
      for (const llvm::MDOperand& each : scopes->operands()) {
        const llvm::AliasScopeNode scope(llvm::cast<llvm::MDNode>(each));
        const auto* domain = llvm::dyn_cast<llvm::MDString>(scope.getDomain()->getOperand(0));
        if (domain && domain->getString() == kRegionDomain) regions.push_back(scope.getNode());
      }
    }
    return regions;
  };
  const auto ours = regions_of(a);
  const auto theirs = regions_of(b);
  return !ours.empty() && !theirs.empty() && std::ranges::find_first_of(ours, theirs) == ours.end();
}

void Specialize(llvm::Module& module, const std::optional<LaunchFacts>& facts) {
  if (!facts) return;
  BoundCoordinates(module, facts->block, facts->grid);
  // An access through a null argument must still fault, and not be taken for unreachable.
  const bool may_be_null = llvm::any_of(
      facts->values, [](auto& each) { return each.size == sizeof(void*) && each.bits == 0; });
  for (llvm::Function& function : module) {
    if (may_be_null && !function.isDeclaration())
      function.addFnAttr(llvm::Attribute::NullPointerIsValid);
    LetProductsWrap(function);
    ApplyFacts(function, facts);
  }
}

bool ApplyFacts(llvm::Function& function, const std::optional<LaunchFacts>& facts) {
  if (!facts || !IsKernel(function)) return false;
  const Kernel kernel(function, *facts);
  bool has_folded = false;
  for (const auto& [value, offset] : kernel.packed().Values(function)) {
    if (llvm::Constant* known =
            ConstantAt(facts->values, offset, value->getType(), function.getDataLayout())) {
      value->replaceAllUsesWith(known);
      has_folded = true;
    } else if (const Pointer* fact = kernel.FactOf(value)) {
      Describe(*value, *fact);
    }
  }
  if (!facts->pointees.empty()) has_folded |= FoldPointees(function, kernel);
  KeepRegionsApart(function, kernel, *facts);
  return has_folded;
}

std::vector<Value*> FindReadOnlyPointers(llvm::Function& kernel, const LaunchFacts& facts) {
  const ModuleEffects effects(*kernel.getParent());
  // What another stream or the host has written may be read after a flag has said so.
  if ((effects.Of(kernel) & effect::kPolls) != 0) return {};
  const Kernel known(kernel, facts);
  Regions written = {Pointer::kAnywhere};
  for (const Instruction& each : llvm::instructions(kernel)) {
    if ((effects.Of(each) & (effect::kWrites | effect::kAtomic)) == 0) continue;
    if (PointerOf(each) && !SpacesOf(PointerOf(each)).is_global) continue;
    const Regions regions = known.RegionsOf(each);
    if (regions.contains(Pointer::kAnywhere)) return {};
    written.insert(regions.begin(), regions.end());
  }
  std::vector<Value*> pointers;
  for (const auto& [value, offset] : known.packed().Values(kernel)) {
    const Pointer* fact = known.FactOf(value);
    if (fact && !written.contains(fact->region)) pointers.push_back(value);
  }
  return pointers;
}

}  // namespace tripod
