// A unit: the piece of an image that is lowered, cached and loaded as one.

#ifndef TRIPOD_FORMATS_UNIT_H_
#define TRIPOD_FORMATS_UNIT_H_

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/launch_facts.h"
#include "formats/manifest.h"
#include "support/result.h"

namespace tripod {

struct Unit {
  std::string target;    // Such as gfx942, sm_90 or x86-64-v3.
  std::string kernel;    // Either one kernel,
  int group = kNoGroup;  // or a group: its state, and on a GPU its kernels too.

  // The rest is for CPU targets.
  uint32_t warp_size = 0;
  // Each run of this many lanes lies in one row of the block. 1 promises nothing.
  uint32_t row_lanes = 0;
  // The one block shape that the code serves, or zeros for any that `row_lanes` allows.
  std::array<uint32_t, 3> block = {};
  // What the code reports: the bits of cpu::Observed, in device_lib/targets/cpu_sites.h.
  uint8_t observed = 0;
  // Whether it only says what memory the kernel needs, which is quick to make. It must not be run.
  bool is_outline = false;

  // Of special code, which is for one kernel.
  std::optional<LaunchFacts> facts;

  // This kernel's special code.
  [[nodiscard]] Unit For(const LaunchFacts& launch) const;

  // Names the unit within its image and target. Precompiled code stores these names.
  [[nodiscard]] std::string Key() const;
};

inline constexpr std::string_view kCpuTriple = "x86_64-unknown-linux-gnu";
inline constexpr std::string_view kPtxTriple = "nvptx64-nvidia-cuda";

bool IsCpuTarget(std::string_view target);

// The bundle id of precompiled code for `target`. Fails, listing the targets, if there is no such
// one.
Result<std::string> PrecompiledBundleId(std::string_view target);

// The targets whose PTX a GPU of this compute capability (90 for 9.0) can run, best first.
std::vector<std::string> PtxTargetsFor(int capability);

// A kernel's or variable's name in PTX, which allows fewer characters than ELF does.
std::string PtxName(std::string_view name);

// The largest `row_lanes` that holds for `block`.
uint32_t RowLanes(const std::array<uint32_t, 3>& block, uint32_t warp_size);

// The `row_lanes` that code for any block shape comes in, best first.
std::array<uint32_t, 3> GeneralRowLanes(uint32_t warp_size);

// A line of a PTX module whose kernels may be launched before the one ahead of them has ended.
inline constexpr char kAwaitsEarlierGrid[] = "// Tripod: each kernel awaits the grid before it.";

// A line of a PTX module with a loop that may not end until the host has written to memory.
inline constexpr char kMayAwaitHost[] = "// Tripod: a kernel may await the host.";

// Starts a line of special PTX, which ends with the blocks to launch along x, if not the grid's.
inline constexpr char kMergedBlocks[] = "// Tripod: merged blocks: ";

// Starts a line of a PTX module, which ends with the bytes of static variables that a kernel keeps
// in dynamic shared memory. They come after the launch's own bytes, at this alignment.
std::string MovedSharedComment(std::string_view ptx_name);
inline constexpr uint32_t kMovedSharedAlignment = 128;

}  // namespace tripod

#endif  // TRIPOD_FORMATS_UNIT_H_
