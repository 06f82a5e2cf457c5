// A unit: the piece of an image that is lowered, cached and loaded as one.

#include "formats/unit.h"

#include <algorithm>
#include <climits>
#include <format>
#include <numeric>

#include "device_lib/targets/cpu_abi.h"
#include "formats/amd_target.h"

namespace tripod {

std::string Unit::Key() const {
  std::string key = kernel.empty() ? std::format("#{}", group) : kernel;
  if (warp_size != 0)
    key += std::format(" abi={} warp={} row={}", cpu::kAbiVersion, warp_size, row_lanes);
  if (block[0] != 0) key += std::format(" block={}x{}x{}", block[0], block[1], block[2]);
  if (observed != 0) key += std::format(" observed={}", observed);
  if (is_outline) key += " outline";
  if (facts) key += " " + Encode(*facts);
  return key;
}

Unit Unit::For(const LaunchFacts& launch) const {
  Unit special = *this;
  special.facts = launch;
  if (warp_size != 0) {
    special.block = launch.block;
    special.row_lanes = RowLanes(launch.block, warp_size);
  }
  return special;
}

bool IsCpuTarget(std::string_view target) {
  return target == "x86-64" || target == "x86-64-v2" || target == "x86-64-v3" ||
         target == "x86-64-v4";
}

Result<std::string> PrecompiledBundleId(std::string_view target) {
  if (IsCpuTarget(target)) return std::format("hip-{}-{}", kCpuTriple, target);
  if (std::ranges::contains(PtxTargetsFor(INT_MAX), target))
    return std::format("hip-{}--{}", kPtxTriple, target);
  if (AmdTarget::Parse(target)) return std::format("hip-{}--{}", kAmdTriple, target);
  return InvalidValue(
      "unknown target '{}': the targets are gfx900 to gfx1201, sm_70, sm_75, sm_80, sm_86, sm_89, "
      "sm_90, x86-64 and x86-64-v2 to x86-64-v4",
      target);
}

std::vector<std::string> PtxTargetsFor(int capability) {
  std::vector<std::string> targets;
  for (const int known : {90, 89, 86, 80, 75, 70}) {
    if (known <= capability) targets.push_back(std::format("sm_{}", known));
  }
  return targets;
}

std::string PtxName(std::string_view name) {
  std::string escaped;
  for (const char c : name) {
    const bool plain =
        (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
    escaped += plain ? std::string(1, c) : std::format("${:02x}", static_cast<unsigned char>(c));
  }
  return escaped;
}

std::string MovedSharedComment(std::string_view ptx_name) {
  return std::format("// Tripod: dynamic shared bytes of {}: ", ptx_name);
}

uint32_t RowLanes(const std::array<uint32_t, 3>& block, uint32_t warp_size) {
  // Scalar work is repeated for each row, which stops paying beyond this many.
  constexpr uint32_t kMostRows = 8;
  if (block[1] == 1 && block[2] == 1) return warp_size;
  const uint32_t lanes = std::gcd(block[0], warp_size);
  return lanes * kMostRows >= warp_size ? lanes : 1;
}

std::array<uint32_t, 3> GeneralRowLanes(uint32_t warp_size) { return {warp_size, 16, 1}; }

}  // namespace tripod
