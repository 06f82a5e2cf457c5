// Lowering, for whichever target a unit names.

#include "compiler/targets/targets.h"

#include <llvm/IR/Module.h>

#include <list>

#include "compiler/bundle/amd_target.h"
#include "compiler/ir/context.h"
#include "compiler/targets/amdgpu/lower.h"
#include "compiler/targets/cpu/lower.h"
#include "compiler/targets/nvptx/lower.h"
#include "support/environment.h"
#include "support/file.h"

namespace tripod {
namespace {

void Dump(const llvm::Module& module, const Unit& unit, std::string_view code) {
  // Keeps a mangled name within the limit on a file's name.
  constexpr size_t kLongestName = 200;
  const std::filesystem::path folder = Environment("TRIPOD_DUMP_DIR");
  if (folder.empty()) return;
  std::string name = unit.Key().substr(0, kLongestName) + "." + unit.target;
  std::ranges::replace(name, ' ', '.');
  std::string text;
  llvm::raw_string_ostream(text) << module;
  const Status written = WriteFile(folder / (name + ".ll"), text).and_then([&] {
    return WriteFile(folder / (name + (unit.target.starts_with("sm_") ? ".ptx" : ".so")), code);
  });
  if (!written) llvm::errs() << "tripod: " << written.error().message << '\n';
}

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

Result<std::string> LowerUnit(std::string_view bitcode, const Unit& unit) {
  if (const auto known = ReadyBundleId(unit.target); !known) return Propagate(known);
  Context context;
  const auto module = context.Read(bitcode, /*lazily=*/true);
  if (!module) return Propagate(module);
  auto* lower = nvptx::Lower;
  if (IsCpuTarget(unit.target)) lower = cpu::Lower;
  if (AmdTarget::Parse(unit.target)) lower = amdgpu::Lower;
  Result<std::string> code = lower(context, **module, unit);
  if ((*module)->isMaterialized()) Dump(**module, unit, code.value_or(""));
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
