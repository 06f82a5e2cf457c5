// The block that is being observed, and how findings name its parts.

#ifndef TRIPOD_RUNTIME_BACKENDS_CPU_CHECK_RUNNING_BLOCK_H_
#define TRIPOD_RUNTIME_BACKENDS_CPU_CHECK_RUNNING_BLOCK_H_

#include <atomic>
#include <bit>
#include <format>
#include <string>

#include "device_lib/targets/cpu_sites.h"
#include "runtime/backends/cpu/grid.h"
#include "runtime/check/findings.h"
#include "runtime/check/history.h"
#include "support/demangle.h"

namespace tripod::cpu {

inline constexpr uint32_t kMostWarps = kMaxBlockThreads / 32;

struct RunningBlock {
  const Grid* grid = nullptr;
  const Block* block = nullptr;

  [[nodiscard]] uint64_t index() const {
    return (((uint64_t{block->id[2]} * grid->size[1]) + block->id[1]) * grid->size[0]) +
           block->id[0];
  }

  [[nodiscard]] uint32_t ThreadOf(uint32_t warp, uint64_t lanes) const {
    return (warp * grid->warp_size) + std::countr_zero(lanes);
  }

  // The static variables, and the dynamic part if there is one.
  [[nodiscard]] Range AllShared() const {
    const auto start = std::bit_cast<uint64_t>(block->shared);
    const uint64_t dynamic = grid->dynamic_shared_bytes;
    return {start, dynamic == 0 ? grid->kernel->shared_bytes
                                : std::bit_cast<uint64_t>(block->dynamic_shared) - start + dynamic};
  }
  // Or just outside it.
  [[nodiscard]] bool IsShared(uint64_t address) const {
    constexpr uint64_t kGuard = 4096;
    return address - std::bit_cast<uint64_t>(block->shared) + kGuard < kSharedBytes + kGuard;
  }
  // For the checks that a warp calls, which run on its stack.
  [[gnu::always_inline]] static bool IsPrivate(uint64_t address) {
    return (address ^ std::bit_cast<uint64_t>(__builtin_frame_address(0))) < kStackBytes;
  }

  [[nodiscard]] std::string NameOfBlock(uint64_t linear) const {
    return "block " + Coordinates(linear, grid->size);
  }
  [[nodiscard]] std::string NameOnly(uint32_t thread) const {
    return "thread " + Coordinates(thread, grid->block);
  }
  [[nodiscard]] std::string Name() const {
    return std::format("kernel {}, {}", Demangle(grid->name), NameOfBlock(index()));
  }
  [[nodiscard]] std::string Name(uint32_t thread) const { return Name() + ", " + NameOnly(thread); }

  [[nodiscard]] std::string Describe(uint64_t address) const {
    if (!IsShared(address)) return check::DescribeAddress(address);
    return std::format("at offset {} of shared memory", address - AllShared().start);
  }

  [[nodiscard]] check::Location Locate(const Site& site) const {
    return {Demangle(grid->name), site.place};
  }

  [[nodiscard]] uint32_t ActorOf(const Site& site) const {
    const std::atomic_ref known(site.actor);
    uint32_t actor = known.load(std::memory_order_relaxed);
    if (actor == 0) [[unlikely]]
      known = actor = check::Actor::OfKernel(Demangle(grid->name), site.place);
    return actor;
  }

  // Whether this kind of finding is new for the site's line, or for the two lines.
  [[nodiscard]] bool IsFirst(check::Check check, const Site& site,
                             const Site* other = nullptr) const {
    return check::IsFirst(check, ActorOf(site),
                          other ? ActorOf(*other) : uint64_t{site.kind} << 32);
  }

 private:
  static std::string Coordinates(uint64_t linear, const backend::Extent& size) {
    const uint64_t row = linear / size[0];
    return std::format("({}, {}, {})", linear % size[0], row % size[1], row / size[1]);
  }
};

inline std::string At(const Site& site) { return check::At(site.place); }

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
