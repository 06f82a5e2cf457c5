// Lowering, for whichever target a unit names.

#include "compiler/targets/targets.h"

#include <llvm/IR/Module.h>

#include <list>

#include "compiler/ir/context.h"
#include "compiler/targets/amdgpu/pipeline.h"
#include "compiler/targets/cpu/pipeline.h"
#include "compiler/targets/nvptx/pipeline.h"
#include "formats/amd_target.h"

namespace tripod {
namespace {

std::vector<Unit> UnitsOf(const Manifest& manifest, const std::string& target) {
  std::vector<Unit> units;
  const bool is_cpu = IsCpuTarget(target);
  for (const uint32_t lanes : is_cpu ? std::vector<uint32_t>{32, 64} : std::vector<uint32_t>{0}) {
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

}  // namespace

std::unique_ptr<Lowering> CreateLowering(Context& context, llvm::Module& module, const Unit& unit) {
  if (IsCpuTarget(unit.target)) return cpu::CreateLowering(context, module, unit);
  if (AmdTarget::Parse(unit.target)) return amdgpu::CreateLowering(context, module, unit);
  return nvptx::CreateLowering(context, module, unit);
}

Result<std::string> LowerUnit(std::string_view bitcode, const Unit& unit) {
  const Status valid = ReadyBundleId(unit.target).and_then([](const std::string&) {
    return CheckDisabledPasses({cpu::Passes(), nvptx::Passes(), amdgpu::Passes()});
  });
  if (!valid) return Propagate(valid);
  Context context;
  const auto module = context.Read(bitcode, /*lazily=*/true);
  if (!module) return Propagate(module);
  const std::unique_ptr<Lowering> lowering = CreateLowering(context, **module, unit);
  Result<std::string> code = lowering->Run().and_then([&] { return lowering->Emit(); });
  if (IsDumping() && (*module)->isMaterialized()) {
    lowering->Dump("ll", lowering->Print());
    lowering->Dump(unit.target.starts_with("sm_") ? "ptx" : "so", code.value_or(""));
  }
  return code;
}

Result<std::string> LowerAhead(const PortableImage& image, const std::string& target) {
  ReadyCode ready{.manifest = image.manifest, .target = target};
  std::list<std::string> storage;
  for (const Unit& unit : UnitsOf(image.manifest, target)) {
    Result<std::string> code = LowerUnit(image.bitcode, unit);
    if (!code) return code;
    ready.units[unit.Key()] = storage.emplace_back(*std::move(code));
  }
  return WriteReadyCode(ready);
}

}  // namespace tripod
