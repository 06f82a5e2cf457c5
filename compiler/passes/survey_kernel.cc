// Finds what a kernel's code may be specialised on.

#include "compiler/passes/survey_kernel.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Module.h>

#include <map>

#include "compiler/analysis/effects.h"
#include "compiler/analysis/packed_arguments.h"
#include "compiler/ir/conventions.h"
#include "compiler/ir/llvm_passes.h"

namespace tripod {
namespace {

// By offset.
using Fields = std::map<uint32_t, ArgumentField>;

// Each is compared at every launch.
constexpr size_t kMostFields = 128;

void AddScalar(llvm::Type* type, uint32_t offset, const llvm::DataLayout& layout, Fields& fields) {
  const auto size = static_cast<uint32_t>(layout.getTypeStoreSize(type));
  if (type->isPointerTy() ? size == sizeof(void*) : type->isIntegerTy() && size <= sizeof(uint64_t))
    fields.try_emplace(offset, ArgumentField{offset, size, type->isPointerTy()});
}

// An array of bytes is padding, text, or something whose type has been lost.
void AddMembers(llvm::Type* type, uint32_t offset, const llvm::DataLayout& layout, Fields& fields) {
  if (auto* structure = llvm::dyn_cast<llvm::StructType>(type)) {
    const auto offsets = layout.getStructLayout(structure)->getMemberOffsets();
    for (const auto [member, within] : llvm::zip(structure->elements(), offsets))
      AddMembers(member, offset + within.getFixedValue(), layout, fields);
  } else if (auto* array = llvm::dyn_cast<llvm::ArrayType>(type)) {
    llvm::Type* element = array->getElementType();
    if (element->isIntegerTy(8)) return;
    for (uint64_t i = 0; i < array->getNumElements(); ++i)
      AddMembers(element, offset + i * layout.getTypeAllocSize(element), layout, fields);
  } else if (auto* vector = llvm::dyn_cast<llvm::FixedVectorType>(type)) {
    AddMembers(llvm::ArrayType::get(vector->getElementType(), vector->getNumElements()), offset,
               layout, fields);
  } else {
    AddScalar(type, offset, layout, fields);
  }
}

// What uses the memory at `pointer`, or a private copy of it, other than to work out an address.
std::vector<const llvm::User*> AccessesOf(const llvm::Value* pointer) {
  std::vector<const llvm::User*> accesses;
  llvm::SetVector<const llvm::User*> users(pointer->user_begin(), pointer->user_end());
  for (size_t i = 0; i < users.size(); ++i) {
    const llvm::User* user = users[i];
    if (llvm::isa<llvm::GetElementPtrInst, llvm::CastInst, llvm::PHINode, llvm::SelectInst>(user)) {
      users.insert_range(user->users());
      continue;
    }
    accesses.push_back(user);
    if (const auto* copy = llvm::dyn_cast<llvm::MemTransferInst>(user)) {
      if (const llvm::AllocaInst* variable = llvm::findAllocaForValue(copy->getRawDest()))
        users.insert_range(variable->users());
    }
  }
  return accesses;
}

// What has been masked, or is a flag, is taken to be in range.
void NoteUses(const llvm::Value* value, ArgumentField& field) {
  llvm::SetVector<const llvm::Value*> reached;
  reached.insert(value);
  for (size_t i = 0; i < reached.size(); ++i) {
    if (reached[i]->getType()->isIntegerTy(1)) continue;
    for (const llvm::Use& use : reached[i]->uses()) {
      const auto* user = llvm::cast<llvm::Instruction>(use.getUser());
      field.divides |= use.getOperandNo() == 1 && user->isIntDivRem();
      field.shifts |= use.getOperandNo() == 1 && user->isShift();
      if (user->getOpcode() == llvm::Instruction::And) continue;
      if (llvm::isa<llvm::BinaryOperator, llvm::CastInst, llvm::PHINode, llvm::SelectInst,
                    llvm::MinMaxIntrinsic, llvm::ExtractElementInst>(user))
        reached.insert(user);
      // A private array may end up in registers.
      const auto* store = llvm::dyn_cast<llvm::StoreInst>(user);
      if (const llvm::AllocaInst* array =
              store ? llvm::findAllocaForValue(store->getPointerOperand()) : nullptr)
        reached.insert_range(
            llvm::make_filter_range(AccessesOf(array), llvm::IsaPred<llvm::LoadInst>));
    }
  }
}

// Adds the members of `structure` that are read other than from a fixed place.
void AddIndexedMembers(const llvm::Argument& structure, const Fields& members,
                       const PackedArguments& packed, Fields& fields) {
  const ParameterInfo& whole = packed.parameters()[structure.getArgNo()];
  const llvm::DataLayout& layout = structure.getParent()->getDataLayout();
  for (const llvm::User* user : AccessesOf(&structure)) {
    if (packed.OffsetOf(user)) continue;
    llvm::Type* loaded = llvm::isa<llvm::LoadInst>(user) ? user->getType() : nullptr;
    ArgumentField uses;
    if (loaded) NoteUses(user, uses);
    for (const auto& [offset, member] : members) {
      const bool fits =
          !loaded || (member.is_pointer ? loaded->isPointerTy()
                                        : loaded->isIntegerTy() &&
                                              layout.getTypeStoreSize(loaded) == member.size);
      if (!fits || offset - whole.offset >= whole.size) continue;
      ArgumentField& field = fields.try_emplace(offset, member).first->second;
      field.divides |= uses.divides;
      field.shifts |= uses.shifts;
    }
  }
}

}  // namespace

KernelSurvey SurveyKernel(llvm::Function& kernel) {
  llvm::Module& module = *kernel.getParent();
  const llvm::DataLayout& layout = module.getDataLayout();
  InlineEagerly(module, "sroa,early-cse,instcombine<no-verify-fixpoint>,simplifycfg", nullptr);
  const PackedArguments packed(kernel);

  Fields members;
  for (const auto [argument, parameter] : llvm::zip(kernel.args(), packed.parameters())) {
    if (argument.hasByRefAttr())
      AddMembers(argument.getParamByRefType(), parameter.offset, layout, members);
  }
  Fields fields;
  for (const auto& [value, offset] : packed.Values(kernel)) {
    // One load may take several members, or what the structure's type does not show.
    const uint64_t end = offset + layout.getTypeStoreSize(value->getType());
    const auto first = members.lower_bound(offset);
    if (first == members.lower_bound(end)) AddMembers(value->getType(), offset, layout, fields);
    fields.insert(first, members.lower_bound(end));
    for (auto each = fields.lower_bound(offset); each != fields.lower_bound(end); ++each)
      NoteUses(value, each->second);
  }
  for (const llvm::Argument& argument : kernel.args()) {
    if (argument.hasByRefAttr()) AddIndexedMembers(argument, members, packed, fields);
  }

  KernelSurvey survey = {.polls = (ModuleEffects(module).Of(kernel) & effect::kPolls) != 0};
  for (const auto& [offset, field] : fields) {
    if (survey.fields.size() < kMostFields &&
        offset + field.size <= packed.parameters().back().offset + packed.parameters().back().size)
      survey.fields.push_back(field);
  }
  return survey;
}

}  // namespace tripod
