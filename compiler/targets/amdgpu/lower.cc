// The order of AMD's passes. The image is amdgcn already, and the common library is not.

#include "compiler/targets/amdgpu/lower.h"

#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/Module.h>
#include <llvm/Target/TargetMachine.h>

#include "compiler/ir/conventions.h"
#include "compiler/ir/pipeline.h"
#include "compiler/passes/extract_unit.h"
#include "compiler/passes/lower_printf.h"
#include "compiler/passes/retarget.h"
#include "compiler/passes/share_math.h"
#include "compiler/passes/stack_memory.h"
#include "compiler/passes/widen_narrow_floats.h"
#include "compiler/targets/amdgpu/interface.h"
#include "compiler/targets/amdgpu/operations.h"
#include "compiler/targets/device_library.h"
#include "compiler/targets/shared_object.h"

namespace tripod::amdgpu {
namespace {

std::string FeaturesOf(const AmdTarget& target) {
  std::string features = std::format("+wavefrontsize{}", target.processor->wave_size());
  if (target.sramecc) features += *target.sramecc ? ",+sramecc" : ",-sramecc";
  if (target.xnack) features += *target.xnack ? ",+xnack" : ",-xnack";
  return features;
}

void Adapt(llvm::Module& module, const llvm::TargetMachine& machine) {
  llvm::StripDebugInfo(module);
  module.setDataLayout(machine.createDataLayout());
  FuseContractions(module);
  WidenNarrowFloats(module, NarrowSupport::kFull, /*bfloat=*/NarrowSupport::kNone);
  LowerPrintf(module);
  ShareMath(module);
}

// Each library calls the other, and the target's has the first say.
Status LinkLibraries(Context& context, llvm::Module& module) {
  return context.LinkLibrary(module, AmdgpuLibrary())
      .and_then([&] { return context.LinkLibrary(module, CommonLibrary()); })
      .and_then([&] { return context.LinkLibrary(module, AmdgpuLibrary()); });
}

void Optimize(llvm::Module& module, const AmdProcessor& processor, llvm::TargetMachine& machine) {
  DefineConstant(module, kWarpSize, processor.wave_size());
  DefineConstant(module, "__tripod_amd_version", processor.version);
  CopyByValueArguments(module);
  MoveAllocasToStack(module);
  AllowAtomicsAnywhere(module);
  WidenCycleCounter(module, processor);
  AdaptInterface(module, processor);
  SetProcessor(module, machine);
  RunPasses(module, "default<O3>", &machine);
  // The code generator lets an internal function use any register, but does not tell the callers of
  // one with this attribute, which would then lose what they hold.
  for (llvm::Function& function : module) function.removeFnAttr(llvm::Attribute::NoBuiltin);
}

}  // namespace

Result<std::string> Lower(Context& context, llvm::Module& module, const Unit& unit) {
  const AmdTarget target = *AmdTarget::Parse(unit.target);
  const auto machine = CreateMachine(kAmdTriple, target.processor->name, FeaturesOf(target));
  return ExtractUnit(module, unit, /*group_kernels=*/true)
      .transform([&] { Adapt(module, *machine); })
      .and_then([&] { return LinkLibraries(context, module); })
      .transform([&] { Optimize(module, *target.processor, *machine); })
      .and_then([&] { return GenerateCode(module, *machine, CodeForm::kObject); })
      .and_then([&](const std::string& object) {
        return context.Check().and_then([&] { return LinkSharedObject(object); });
      });
}

}  // namespace tripod::amdgpu
