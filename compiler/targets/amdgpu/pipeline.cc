// The order of AMD's passes. The image is amdgcn already, and the common library is not.

#include "compiler/targets/amdgpu/pipeline.h"

#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/Module.h>
#include <llvm/Target/TargetMachine.h>

#include <format>

#include "compiler/builtins/device_library.h"
#include "compiler/ir/allow_undefined.h"
#include "compiler/ir/conventions.h"
#include "compiler/ir/llvm_passes.h"
#include "compiler/passes/expand_wide_integers.h"
#include "compiler/passes/extract_unit.h"
#include "compiler/passes/fence_restrict.h"
#include "compiler/passes/flush_subnormals.h"
#include "compiler/passes/guard_float_atomics.h"
#include "compiler/passes/lower_amd_builtins.h"
#include "compiler/passes/lower_printf.h"
#include "compiler/passes/mark_reconvergence.h"
#include "compiler/passes/merge_dynamic_shared.h"
#include "compiler/passes/order_before_waits.h"
#include "compiler/passes/retarget.h"
#include "compiler/passes/share_math.h"
#include "compiler/passes/specialize.h"
#include "compiler/passes/stack_memory.h"
#include "compiler/passes/widen_narrow_floats.h"
#include "compiler/targets/amdgpu/lower/interface.h"
#include "compiler/targets/amdgpu/lower/operations.h"
#include "compiler/targets/amdgpu/optimize/share_table_addresses.h"
#include "compiler/targets/amdgpu/workarounds/skip_faulty_passes.h"
#include "compiler/targets/amdgpu/workarounds/whole_registers.h"
#include "compiler/targets/link_libraries.h"
#include "formats/amd_target.h"

namespace tripod::amdgpu {
namespace {

using llvm::Module;

std::unique_ptr<llvm::TargetMachine> MachineFor(const AmdTarget& target) {
  std::string features = std::format("+wavefrontsize{}", target.processor->wave_size());
  if (target.sramecc) features += *target.sramecc ? ",+sramecc" : ",-sramecc";
  if (target.xnack) features += *target.xnack ? ",+xnack" : ",-xnack";
  return CreateMachine(kAmdTriple, target.processor->name, features);
}

struct AmdLowering final : Lowering {
  AmdLowering(Context& context, Module& module, const Unit& unit, const AmdTarget& target)
      : Lowering(Passes(), context, module, unit, MachineFor(target)),
        processor(*target.processor) {}

  Result<std::string> Generate(CodeForm form) override {
    SkipFaultyPasses(module());
    return Lowering::Generate(form);
  }
  Result<std::string> Emit() override { return EmitSharedObject(); }

  const AmdProcessor& processor;
};

void RetargetToProcessor(Lowering& l) {
  llvm::StripDebugInfo(l.module());
  l.module().setDataLayout(l.machine()->createDataLayout());
  FuseContractions(l.module());
}

// A smaller block may have more registers for each thread.
void SpecializeKernel(Lowering& l) {
  Specialize(l.module(), l.unit.facts);
  if (!l.unit.facts) return;
  const auto [x, y, z] = l.unit.facts->block;
  SetMark(*l.module().getFunction(l.unit.kernel), kKernelMark, uint64_t{x} * y * z);
}

Status LinkLibraries(AmdLowering& l) {
  return LinkGpuLibraries(l.context(), l.module(), AmdgpuLibrary()).transform([&] {
    DefineConstant(l.module(), kWarpSize, l.processor.wave_size());
    DefineConstant(l.module(), "__tripod_amd_version", l.processor.version);
  });
}

void Optimize(Lowering& l) {
  SetProcessor(l.module(), *l.machine());
  OptimizeFully(l.module(), *l.machine(),
                [&](llvm::Function& each) { return ApplyFacts(each, l.unit.facts); });
  DropEscapes(l.module());
  // The code generator lets an internal function use any register, but does not tell the callers of
  // one with this attribute, which would then lose what they hold.
  for (llvm::Function& function : l.module()) function.removeFnAttr(llvm::Attribute::NoBuiltin);
}

void OrderLanes(Pipeline& pipeline) {
  const ModuleEffects effects(pipeline.module());
  for (llvm::Function& function : pipeline.module()) OrderBeforeWaits(pipeline, function, effects);
}

}  // namespace

PassList Passes() {
  // clang-format off
  static const auto& passes = *new std::vector<Pass>{
      Required("extract-unit", [](Lowering& l) { return ExtractUnit(l.module(), l.unit, /*group_kernels=*/true); }),
      Required("lower-amd-builtins", [](Lowering& l) { return LowerAmdBuiltins(l.context(), l.module(), /*on_amd=*/true); }),
      Required("allow-undefined", [](Module& m) { llvm::for_each(m, AllowUndefined); }),
      Required("specialize", SpecializeKernel),
      Required("mark-reconvergence", [](Module& m) { MarkReconvergence(m, /*in_step=*/true); }),
      Required("merge-dynamic-shared", MergeDynamicShared),
      Required("fence-restrict", FenceRestrict),
      Required("retarget", RetargetToProcessor),
      Required("expand-wide-integers", ExpandWideIntegers),
      Required("flush-subnormals", [](llvm::Function& f) { FlushSubnormals(f, /*in_hardware=*/true); }),
      Required("widen-narrow-floats", [](Module& m) { WidenNarrowFloats(m, NarrowSupport::kFull, NarrowSupport::kNone); }),
      Required("lower-printf", LowerPrintf),
      Optional("share-math", ShareMath),
      Required("link-libraries", LinkLibraries),
      Required("copy-by-value", CopyByValueArguments),
      Required("move-to-stack", MoveAllocasToStack),
      Required("atomics-anywhere", AllowAtomicsAnywhere),
      Required("cycle-counter", [](AmdLowering& l) { WidenCycleCounter(l.module(), l.processor); }),
      Required("interface", [](AmdLowering& l) { AdaptInterface(l.module(), l.processor); }),
      Required("optimize", Optimize),
      Optional("share-table-addresses", ShareTableAddresses),
      Required("order-before-waits", OrderLanes),
      Required("keep-reconvergence", KeepReconvergence),
      Required("keep-huge-addends-apart", KeepHugeAddendsApart),
      Required("whole-registers", UseWholeRegisters),
  };
  // clang-format on
  return passes;
}

std::unique_ptr<Lowering> CreateLowering(Context& context, Module& module, const Unit& unit) {
  return std::make_unique<AmdLowering>(context, module, unit, *AmdTarget::Parse(unit.target));
}

}  // namespace tripod::amdgpu
