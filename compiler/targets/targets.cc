// Lowering, for whichever target a unit names.

#include "compiler/targets/targets.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/Module.h>
#include <llvm/Target/TargetMachine.h>

#include "compiler/ir/context.h"
#include "compiler/ir/guard.h"
#include "compiler/passes/survey_kernel.h"
#include "compiler/targets/amdgpu/pipeline.h"
#include "compiler/targets/cpu/pipeline.h"
#include "compiler/targets/nvptx/pipeline.h"
#include "compiler/targets/shared_object.h"
#include "formats/amd_target.h"

namespace tripod {
namespace {

std::vector<Unit> UnitsOf(const Manifest& manifest, const std::string& target,
                          const AmdProcessor* processor) {
  std::vector<Unit> units;
  const bool is_cpu = IsCpuTarget(target);
  for (const uint32_t lanes : is_cpu ? std::vector<uint32_t>{32, 64} : std::vector<uint32_t>{0}) {
    if (is_cpu && processor && lanes != processor->wave_size()) continue;
    for (int group = 0; group < manifest.groups; ++group) {
      units.push_back(
          {.target = target, .group = group, .warp_size = lanes, .row_lanes = is_cpu ? 1U : 0U});
    }
    for (const KernelInfo& kernel : manifest.kernels) {
      if (is_cpu) {
        for (const uint32_t row_lanes : GeneralRowLanes(lanes)) {
          units.push_back({.target = target,
                           .kernel = kernel.name,
                           .warp_size = lanes,
                           .row_lanes = row_lanes});
        }
      } else if (kernel.group == kNoGroup) {
        units.push_back({.target = target, .kernel = kernel.name});
      }
    }
  }
  return units;
}

// What to make of a unit once its passes have run.
using Finish = std::function<Result<std::string>(Lowering&)>;

Result<std::string> Lower(OpenImage& image, const Unit& unit, const Finish& finish) {
  const Status valid = PrecompiledBundleId(unit.target).and_then([](const std::string&) {
    return CheckDisabledPasses({cpu::Passes(), nvptx::Passes(), amdgpu::Passes()});
  });
  const Result<std::string> bitcode = valid.and_then([&] { return image.Cut(unit); });
  if (!bitcode) return bitcode;
  Context context;
  const auto module = context.Read(*bitcode);
  if (!module) return Propagate(module);
  const std::unique_ptr<Lowering> lowering = CreateLowering(context, **module, unit);
  Result<std::string> code = lowering->Run().and_then([&] { return finish(*lowering); });
  if (IsDumping()) {
    lowering->Dump("ll", lowering->Print());
    lowering->Dump(unit.target.starts_with("sm_") ? "ptx" : "so", code.value_or(""));
  }
  return code;
}

Result<std::vector<std::string>> LowerAll(const PortableImage& image, std::span<const Unit> units,
                                          const Finish& finish) {
  OpenImage open(image.bitcode);
  std::vector<std::string> codes(units.size());
  const Status lowered = RunInParallel(units.size(), [&](size_t i) {
    return Lower(open, units[i], finish).transform([&](std::string code) {
      codes[i] = std::move(code);
    });
  });
  return lowered.transform([&] { return std::move(codes); });
}

// One code object, as AMD's tools expect. A section of it has `description`.
Result<std::string> LinkCodeObject(const PortableImage& image, std::span<const Unit> units,
                                   std::string_view description) {
  const auto generate = [&](Lowering& lowering) {
    if (lowering.unit.Key() == units.front().Key()) {
      auto* bytes = llvm::ConstantDataArray::getString(lowering.module().getContext(), description,
                                                       /*AddNull=*/false);
      auto* variable =
          new llvm::GlobalVariable(lowering.module(), bytes->getType(), /*isConstant=*/true,
                                   llvm::GlobalValue::PrivateLinkage, bytes);
      variable->setSection(".tripod");
    }
    return lowering.Generate(CodeForm::kObject);
  };
  return LowerAll(image, units, generate).and_then(LinkSharedObject);
}

}  // namespace

std::unique_ptr<Lowering> CreateLowering(Context& context, llvm::Module& module, const Unit& unit) {
  if (IsCpuTarget(unit.target)) return cpu::CreateLowering(context, module, unit);
  if (AmdTarget::Parse(unit.target)) return amdgpu::CreateLowering(context, module, unit);
  return nvptx::CreateLowering(context, module, unit);
}

Result<std::string> LowerUnit(OpenImage& image, const Unit& unit) {
  return Lower(image, unit, &Lowering::Emit);
}

Result<std::string> SurveyUnit(OpenImage& image, const Unit& unit) {
  Context context;
  return image.Cut(unit).and_then([&](const std::string& bitcode) {
    return context.Read(bitcode).and_then([&](const auto& module) -> Result<std::string> {
      llvm::Function* kernel = module->getFunction(unit.kernel);
      if (!kernel) return Fail(Code::kInvalidFunction, "the image lacks {}", unit.kernel);
      return Encode(SurveyKernel(*kernel));
    });
  });
}

Result<std::string> LowerAhead(const PortableImage& image, const std::string& target,
                               const AmdProcessor* processor) {
  const std::vector<Unit> units = UnitsOf(image.manifest, target, processor);
  PrecompiledCode precompiled{.manifest = image.manifest,
                              .target = target,
                              .tag = std::string(processor ? processor->name : "")};
  if (AmdTarget::Parse(target) && !units.empty())
    return LinkCodeObject(image, units, WritePrecompiledCode(precompiled));
  return LowerAll(image, units, &Lowering::Emit).transform([&](const auto& codes) {
    for (size_t i = 0; i < units.size(); ++i) precompiled.units[units[i].Key()] = codes[i];
    return WritePrecompiledCode(precompiled);
  });
}

Result<std::string> ListCode(const PortableImage& image, const std::string& target,
                             const AmdProcessor* processor, Listing kind) {
  const auto list = [&](Lowering& lowering) {
    // Its comments give the registers and the occupancy.
    lowering.machine()->Options.MCOptions.AsmVerbose = true;
    return kind == Listing::kIr ? lowering.Print() : lowering.Generate(CodeForm::kAssembly);
  };
  return LowerAll(image, UnitsOf(image.manifest, target, processor), list)
      .transform([](const auto& texts) { return llvm::join(texts, "\n"); });
}

}  // namespace tripod
