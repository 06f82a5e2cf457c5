// The latest accesses to each line of global memory.

#ifndef TRIPOD_RUNTIME_CHECK_HISTORY_H_
#define TRIPOD_RUNTIME_CHECK_HISTORY_H_

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <mutex>

#include "device_lib/targets/cpu_sites.h"
#include "runtime/check/actors.h"
#include "runtime/check/clocks.h"
#include "support/spin_lock.h"

namespace tripod::check {

inline constexpr uint32_t kLineBytes = 64;

// An access to one line. It is by one warp, or by the whole of a copy.
struct Use {
  static Use By(const Operation& operation, uint32_t actor, bool writes) {
    return {.tick = operation.tick, .slot = operation.slot, .actor = actor, .writes = writes};
  }

  [[nodiscard]] bool IsAtOddsWith(const Use& other) const {
    return (bytes & other.bytes) != 0 && (writes || other.writes) &&
           !(is_atomic && other.is_atomic);
  }
  [[nodiscard]] bool IsAlike(const Use& other) const {
    return tick == other.tick && writes == other.writes && is_atomic == other.is_atomic;
  }
  [[nodiscard]] bool HasSameWarp(const Use& other) const {
    return block == other.block && barriers == other.barriers && warp == other.warp;
  }

  uint64_t bytes;  // A bit for each of the line's.
  uint64_t tick : 36;
  uint64_t slot : kSlotBits;
  uint64_t actor : kActorBits;
  uint64_t writes : 1;
  uint64_t is_atomic : 1;
  uint64_t may_publish : 1;  // Its kernel has a fence, by which it may hand this over.
  uint64_t block : 32;
  uint64_t barriers : 27;  // That the warp has passed.
  uint64_t warp : 5;
};

// It takes twice the memory that has been accessed. A line keeps five uses, so a race may be
// missed, but none is made up.
class History {
 public:
  static Status Open();
  // For memory that is allocated or freed, whose address starts a page.
  static void Expect(uint64_t address, uint64_t bytes);
  static void Forget(uint64_t address, uint64_t bytes);

  // Calls `clash` with each earlier use that is at odds with `use`, unless it `precedes`.
  template <typename Precedes, typename Clash>
  [[gnu::always_inline]] static void Add(uint64_t address, const Use& use, Precedes precedes,
                                         Clash clash) {
    Line& line = LineOf(address);
    if (!use.writes && IsOldNews(line, address, use)) return;
    const std::scoped_lock lock(line.mutex);
    if (line.region != address >> cpu::kHiddenBits) {
      line.region = address >> cpu::kHiddenBits;
      line.uses = {};
    }
    Use* same = nullptr;
    for (Use& earlier : line.uses) {
      if (earlier.bytes == 0) continue;
      if (earlier.IsAlike(use) && earlier.HasSameWarp(use)) {
        if (earlier.actor == use.actor || (use.bytes & ~earlier.bytes) == 0) same = &earlier;
      } else if ((earlier.bytes & use.bytes) != 0) {
        if (!precedes(earlier)) {
          if (earlier.IsAtOddsWith(use)) clash(earlier);
        } else if ((use.writes || !earlier.writes) && (!use.is_atomic || earlier.is_atomic)) {
          // Whatever races with that races with this too.
          earlier.bytes &= ~use.bytes;
        }
      }
    }
    if (same) {
      same->bytes |= use.bytes;
    } else {
      RoomIn(line, use) = use;
    }
  }

  static void Prefetch(uint64_t address) {
    const Line& line = LineOf(address);
    __builtin_prefetch(&line);
    __builtin_prefetch(&line.uses.back());
  }

  // For a copy, a fill or the host: reports what the order of streams does not put ahead.
  static void AddRange(const Operation& operation, Use use, uint64_t address, uint64_t bytes);

  // Reports two uses by operations that have no order.
  static void ReportDisorder(const Use& later, const Use& earlier, uint64_t line);

  // The address of the first byte that two uses of a line have in common.
  static uint64_t FirstInCommon(const Use& a, const Use& b, uint64_t line) {
    return line + std::countr_zero(a.bytes & b.bytes);
  }

 private:
  struct alignas(128) Line {
    SpinLock mutex;
    uint32_t region;  // The bits of its address above those that choose the line.
    std::array<Use, 5> uses;
  };
  static_assert(sizeof(Line) == 128);

  static uint64_t BytesFor(uint64_t bytes);
  static Line& LineOf(uint64_t address) {
    return lines[address % (uint64_t{1} << cpu::kHiddenBits) / kLineBytes];
  }

  // Writes are worth most, and then the uses of the same launch.
  static Use& RoomIn(Line& line, const Use& fresh) {
    for (Use& kept : line.uses) {
      if (kept.bytes == 0) return kept;
    }
    return *std::ranges::min_element(line.uses, {}, [&](const Use& kept) {
      return (kept.tick == fresh.tick ? 1 : 0) + (kept.writes ? 2 : 0);
    });
  }

  // What all blocks read would move from core to core if each read were noted. Two readers are
  // enough, since a writer cannot be both. This looks without the lock, where a torn use can only
  // lose a finding.
  [[clang::no_sanitize("thread")]] static bool IsOldNews(const Line& line, uint64_t address,
                                                         const Use& use) {
    int readers = 0;
    for (const Use& earlier : line.uses) {
      if (earlier.IsAlike(use) && (use.bytes & ~earlier.bytes) == 0)
        readers += earlier.HasSameWarp(use) ? 2 : 1;
    }
    return readers >= 2 && line.region == address >> cpu::kHiddenBits;
  }

  static inline Line* lines = nullptr;
};

// Such as "offset 8 of 64 bytes that were allocated at a.hip:3".
std::string DescribeAddress(uint64_t address);

}  // namespace tripod::check

#endif  // TRIPOD_RUNTIME_CHECK_HISTORY_H_
