// A block that is being observed, and its threads' names in messages.

#ifndef TRIPOD_RUNTIME_BACKENDS_CPU_CHECK_RUNNING_BLOCK_H_
#define TRIPOD_RUNTIME_BACKENDS_CPU_CHECK_RUNNING_BLOCK_H_

#include <bit>
#include <format>
#include <string>

#include "device_lib/targets/cpu_sites.h"
#include "runtime/backends/cpu/grid.h"
#include "support/demangle.h"

namespace tripod::cpu {

inline constexpr uint32_t kMostWarps = kMaxBlockThreads / 32;

struct RunningBlock {
  const Grid* grid = nullptr;
  const Block* block = nullptr;

  [[nodiscard]] uint32_t ThreadOf(uint32_t warp, uint64_t lanes) const {
    return (warp * grid->warp_size) + std::countr_zero(lanes);
  }

  [[nodiscard]] std::string Name() const {
    return std::format("kernel {}, block ({}, {}, {})", Demangle(grid->name), block->id[0],
                       block->id[1], block->id[2]);
  }

  [[nodiscard]] std::string Name(uint32_t thread) const { return Name() + ", " + NameOnly(thread); }

  [[nodiscard]] std::string NameOnly(uint32_t thread) const {
    const uint32_t row = thread / block->size[0];
    return std::format("thread ({}, {}, {})", thread % block->size[0], row % block->size[1],
                       row / block->size[1]);
  }
};

// " at FILE:LINE", or nothing.
inline std::string At(const Site& site) {
  return *site.place != '\0' ? std::format(" at {}", site.place) : "";
}

inline uint64_t ValueOf(const Observation& seen, uint32_t lane) {
  return seen.bases[lane >> seen.row_shift] + (seen.stride * (lane & ((1U << seen.row_shift) - 1)));
}

// Calls visit(lane, value) for each active lane.
template <typename Visit>
void ForEachLane(const Observation& seen, Visit visit) {
  for (uint64_t left = seen.mask; left != 0; left &= left - 1) {
    const auto lane = static_cast<uint32_t>(std::countr_zero(left));
    visit(lane, ValueOf(seen, lane));
  }
}

}  // namespace tripod::cpu

#endif  // TRIPOD_RUNTIME_BACKENDS_CPU_CHECK_RUNNING_BLOCK_H_
