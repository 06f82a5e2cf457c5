// Makes a thread's code track which bits were never set, and report where they matter.

#include "compiler/targets/cpu/observe/unset_values.h"

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/ADT/SmallVectorExtras.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Module.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>
#include <llvm/Transforms/Utils/Local.h>

#include "compiler/analysis/address.h"
#include "compiler/analysis/spaces.h"
#include "compiler/ir/conventions.h"
#include "compiler/targets/cpu/lower/primitives.h"
#include "compiler/targets/cpu/observe/shadow_memory.h"
#include "compiler/targets/cpu/observe/shadow_rules.h"
#include "compiler/targets/cpu/observe/sites.h"
#include "compiler/targets/cpu/observe/sync_points.h"

namespace tripod::cpu {
namespace {

using llvm::Instruction;
using llvm::IRBuilder;
using llvm::Value;

// i8 (ptr): the unset byte of the variable that is declared at that place.
constexpr char kUnset[] = "tripod.cpu.unset";

bool IsCallOf(const Value* value, llvm::StringRef name) {
  const auto* call = llvm::dyn_cast<llvm::CallBase>(value);
  return call && call->getCalledOperand()->getName() == name;
}

// Copies of whole structures come to integers without a source type.
bool MayBePadding(const Instruction& access) {
  const auto* store = llvm::dyn_cast<llvm::StoreInst>(&access);
  return store && !store->hasMetadata(llvm::LLVMContext::MD_tbaa) &&
         !llvm::isa<llvm::FPMathOperator>(store->getValueOperand());
}

class Tracker {
 public:
  Tracker(llvm::Function& function, unsigned& sources)
      : function_(function), sources_(sources), memory_(function) {}

  void Run() {
    std::vector<Instruction*> all;
    for (llvm::BasicBlock* block : llvm::ReversePostOrderTraversal(&function_))
      llvm::append_range(all, llvm::make_pointer_range(*block));
    std::erase_if(all, [](const Instruction* each) { return IsUnchecked(*each); });
    FindDoubtful(all);
    for (Instruction* each : all) Visit(*each);
    for (Instruction* each : all) {
      auto* phi = llvm::dyn_cast<llvm::PHINode>(each);
      if (!phi || !doubtful_.contains(phi)) continue;
      for (unsigned i = 0; i < phi->getNumIncomingValues(); ++i)
        llvm::cast<llvm::PHINode>(shadows_[phi])
            ->addIncoming(ShadowOf(phi->getIncomingValue(i)), phi->getIncomingBlock(i));
    }
    for (const Report& report : reports_) Emit(report);
  }

 private:
  // It is made once all sources have their bits.
  struct Report {
    Instruction* before;
    Value* condition;
    Site site;
    Value* value;                       // For the runtime.
    llvm::SmallVector<Value*, 2> from;  // What the unset bits have come through.
    llvm::DebugLoc location;
  };

  // Finds the values that may have unset bits, so that the others cost nothing.
  void FindDoubtful(llvm::ArrayRef<Instruction*> all) {
    llvm::SmallVector<Instruction*> open;
    const Instruction* named = nullptr;
    for (Instruction* each : all) {
      if (IsCallOf(each, kNamedLanes)) named = each;
      if (named && (named->getParent() != each->getParent() || llvm::isa<llvm::FenceInst>(each)))
        named = nullptr;
      if (named && IsCallOf(each, kShuffle)) masks_[each] = named->getOperand(0);
      if (IsCallOf(each, kUnset) || masks_.contains(each) ||
          (!each->getType()->isVoidTy() && memory_.Tracks(*each)))
        open.push_back(each);
    }
    while (!open.empty()) {
      Instruction* each = open.pop_back_val();
      if (!doubtful_.insert(each).second) continue;
      for (llvm::User* user : each->users()) {
        auto* next = llvm::cast<Instruction>(user);
        if (!next->getType()->isVoidTy() && !PointerOf(*next) && !CallsDeviceFunction(*next))
          open.push_back(next);
      }
    }
  }

  Value* ShadowOf(Value* value) {
    Value* shadow = shadows_.lookup(value);
    return shadow ? shadow : llvm::Constant::getNullValue(ShadowType(value->getType()));
  }

  void ReportIfUnset(Value* shadow, Instruction& before, const Instruction& about, const Site& site,
                     Value* value, llvm::SmallVector<Value*, 2> from = {}) {
    if (IsKnownToBeSet(shadow)) return;
    IRBuilder<> builder(&before);
    reports_.push_back({&before, EmitAnyUnset(builder, shadow), site, value, std::move(from),
                        about.getDebugLoc()});
  }

  void CheckUse(Value* value, Instruction& user, const char* what) {
    ReportIfUnset(ShadowOf(value), user, user, {.kind = Site::kUnsetUse, .object = what}, nullptr,
                  {value});
  }

  uint64_t NewSource(const Instruction& source) {
    return bits_[&source] = uint64_t{1} << (sources_++ % 64);
  }

  void VisitAccess(Instruction& access) {
    Value* pointer = PointerOf(access);
    CheckUse(pointer, access, "an address");
    auto* store = llvm::dyn_cast<llvm::StoreInst>(&access);
    const bool is_load = llvm::isa<llvm::LoadInst>(access);
    Value* written = is_load ? nullptr : access.getOperand(store ? 0 : access.getNumOperands() - 1);
    if (store &&
        llvm::any_of(RootOf(pointer)->users(), [](Value* user) { return IsCallOf(user, kPrint); }))
      CheckUse(written, access, "what printf prints");
    if (!memory_.Tracks(access)) return;

    // Whoever sees an atomic write must see its shadow too.
    Instruction& after = *access.getNextNode();
    Instruction& place = store && !store->isSimple() ? access : after;
    const bool is_local = memory_.IsLocal(access);
    const uint64_t bytes = AccessBytes(access);
    Value* shadow = written ? ShadowOf(written) : nullptr;
    if (!store) {
      Value* old =
          memory_.Load(access, after, ShadowType((is_load ? &access : written)->getType()));
      IRBuilder<> builder(&after);
      shadows_[&access] = access.getType()->isAggregateType() ? EmitAnyUnset(builder, old) : old;
      if (!is_local)
        ReportIfUnset(old, after, access,
                      {.kind = Site::kUnsetLoad, .bytes = bytes, .bits = NewSource(access)},
                      pointer);
      const auto* update = llvm::dyn_cast<llvm::AtomicRMWInst>(&access);
      if (!is_load && (!update || update->getOperation() != llvm::AtomicRMWInst::Xchg))
        shadow = builder.CreateOr(old, shadow);
    }
    if (is_load) return;
    memory_.Store(access, place, shadow);
    if (is_local) return local_stores_[RootOf(pointer)].push_back(written);
    if (!SpacesOf(pointer).is_global) return;
    const uint32_t flags = MayBePadding(access) ? Site::kRawBytes : 0;
    ReportIfUnset(shadow, after, access,
                  {.kind = Site::kUnsetStore, .flags = flags, .bytes = bytes}, pointer,
                  {written, &access});
  }

  // A _sync shuffle gives nothing from a lane that its mask leaves out, or that is not there.
  Value* ShadowOfShuffle(IRBuilder<>& builder, llvm::CallBase& shuffle) {
    Value* source = shuffle.getArgOperand(1);
    Value* shadow = ShadowOf(shuffle.getArgOperand(0));
    if (!IsKnownToBeSet(shadow))
      shadow = builder.CreateCall(shuffle.getCalledFunction(), {shadow, source});
    Value* is_unset = EmitAnyUnset(builder, ShadowOf(source));
    if (Value* mask = masks_.lookup(&shuffle)) {
      llvm::FunctionCallee ballot = function_.getParent()->getOrInsertFunction(
          kBallot, builder.getInt64Ty(), builder.getInt1Ty());
      llvm::CallInst* present = builder.CreateCall(ballot, builder.getTrue());
      present->setConvergent();
      Value* lane = builder.CreateZExt(builder.CreateAnd(builder.CreateFreeze(source), 63),
                                       builder.getInt64Ty());
      Value* is_stray = builder.CreateIsNull(
          builder.CreateAnd(builder.CreateLShr(builder.CreateAnd(mask, present), lane), 1));
      ReportIfUnset(is_stray, *builder.GetInsertPoint(), shuffle,
                    {.kind = Site::kStrayShuffle, .bits = NewSource(shuffle)}, lane);
      is_unset = builder.CreateOr(is_unset, is_stray);
    }
    return builder.CreateOr(shadow, EmitAllUnsetIf(builder, is_unset, shuffle.getType()));
  }

  Value* ShadowOfResult(Instruction& instruction) {
    llvm::Type* type = ShadowType(instruction.getType());
    if (IsCallOf(&instruction, kUnset)) return llvm::Constant::getAllOnesValue(type);
    if (auto* phi = llvm::dyn_cast<llvm::PHINode>(&instruction))
      return IRBuilder<>(phi).CreatePHI(type, phi->getNumIncomingValues());
    IRBuilder<> builder(instruction.getNextNode());
    auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction);
    if (IsCallOf(&instruction, kShuffle)) return ShadowOfShuffle(builder, *call);
    const auto shadows = llvm::map_to_vector(call ? call->args() : instruction.operands(),
                                             [&](Value* each) { return ShadowOf(each); });
    if (IsCallOf(&instruction, kBallot))
      return builder.CreateCall(call->getCalledFunction(), shadows);
    return EmitShadow(builder, instruction, shadows);
  }

  void Visit(Instruction& instruction) {
    if (PointerOf(instruction)) return VisitAccess(instruction);
    if (doubtful_.contains(&instruction)) shadows_[&instruction] = ShadowOfResult(instruction);
    if (const auto* branch = llvm::dyn_cast<llvm::BranchInst>(&instruction);
        branch && branch->isConditional())
      CheckUse(branch->getCondition(), instruction, "a branch");
    if (const auto* choice = llvm::dyn_cast<llvm::SwitchInst>(&instruction))
      CheckUse(choice->getCondition(), instruction, "a branch");
  }

  void Emit(const Report& report) {
    Site site = report.site;
    llvm::StringRef local;
    llvm::SmallPtrSet<const Value*, 32> seen;
    for (llvm::SmallVector<Value*> open(report.from.begin(), report.from.end()); !open.empty();) {
      auto* each = llvm::dyn_cast<Instruction>(open.pop_back_val());
      if (!each || !doubtful_.contains(each) || !seen.insert(each).second) continue;
      site.bits |= bits_.lookup(each);
      if (IsCallOf(each, kUnset)) {
        llvm::getConstantStringInfo(each->getOperand(0), local);
        site.local = local.empty() ? "" : local.data();
      } else if (Value* pointer = PointerOf(*each)) {
        llvm::append_range(open, local_stores_.lookup(RootOf(pointer)));
      } else {
        llvm::append_range(open, each->operand_values());
      }
    }
    IRBuilder<> builder(llvm::SplitBlockAndInsertIfThen(report.condition, report.before, false));
    builder.SetCurrentDebugLocation(report.location);
    EmitObservation(builder, site, report.value);
  }

  llvm::Function& function_;
  unsigned& sources_;
  ShadowMemory memory_;
  llvm::SmallPtrSet<const Value*, 32> doubtful_;
  llvm::DenseMap<const Value*, Value*> shadows_;
  llvm::DenseMap<const Value*, Value*> masks_;   // Of _sync shuffles.
  llvm::DenseMap<const Value*, uint64_t> bits_;  // Of sources.
  llvm::DenseMap<const Value*, llvm::SmallVector<Value*>> local_stores_;
  std::vector<Report> reports_;
};

void FillWithUnset(llvm::AllocaInst& variable, uint64_t bytes, Instruction& after) {
  IRBuilder<> builder(after.getNextNode());
  llvm::FunctionCallee marker =
      after.getModule()->getOrInsertFunction(kUnset, builder.getInt8Ty(), builder.getPtrTy());
  auto* declaration = llvm::cast<llvm::Function>(marker.getCallee());
  declaration->setDoesNotAccessMemory();
  declaration->setDoesNotThrow();
  declaration->setWillReturn();
  Value* byte =
      builder.CreateCall(marker, builder.CreateGlobalString(PlaceOf(after.getDebugLoc())));
  builder.CreateMemSet(&variable, byte, bytes, variable.getAlign());
}

}  // namespace

void MarkUnsetVariables(llvm::Function& function) {
  llvm::SmallVector<llvm::AllocaInst*> variables;
  for (Instruction& each : llvm::instructions(function)) {
    if (auto* variable = llvm::dyn_cast<llvm::AllocaInst>(&each);
        variable && variable->isStaticAlloca())
      variables.push_back(variable);
  }
  for (llvm::AllocaInst* variable : variables) {
    // Clang gives no lifetime to the copies of parameters, nor to anything at -O0.
    llvm::SmallVector<Instruction*> starts;
    bool is_parameter = false;
    for (llvm::User* user : variable->users()) {
      if (auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(user);
          call && call->getIntrinsicID() == llvm::Intrinsic::lifetime_start)
        starts.push_back(call);
      const auto* store = llvm::dyn_cast<llvm::StoreInst>(user);
      is_parameter |= store && llvm::isa<llvm::Argument>(store->getValueOperand());
    }
    if (starts.empty() && !is_parameter) starts.push_back(variable);
    const auto bytes = variable->getAllocationSize(function.getDataLayout());
    for (Instruction* start : starts)
      FillWithUnset(*variable, bytes.value_or(llvm::TypeSize::getZero()), *start);
  }
}

void ObserveUnsetValues(llvm::Module& module) {
  unsigned sources = 0;
  for (llvm::Function* function : llvm::to_vector(llvm::make_pointer_range(module))) {
    if (function->isDeclaration()) continue;
    llvm::removeUnreachableBlocks(*function);
    Tracker(*function, sources).Run();
  }
  // As in fresh device memory, and so that no finding becomes a fault.
  for (llvm::CallBase* marker : CallsTo(module, kUnset)) {
    marker->replaceAllUsesWith(llvm::ConstantInt::get(marker->getType(), 0));
    marker->eraseFromParent();
  }
}

}  // namespace tripod::cpu
