// Memory for the CPU's devices while its use is checked.

#ifndef TRIPOD_RUNTIME_CHECK_ARENA_H_
#define TRIPOD_RUNTIME_CHECK_ARENA_H_

#include <atomic>
#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <shared_mutex>
#include <string>
#include <vector>

#include "runtime/check/actors.h"
#include "runtime/check/hidden.h"
#include "support/result.h"

namespace tripod::check {

// Addresses that take memory only as they are touched.
Result<void*> ReserveZeros(uint64_t bytes);
// For the part of those that an allocation uses: gives huge pages to a large one, and takes all
// pages back.
void UsePages(void* start, uint64_t bytes);
void ReturnPages(void* start, uint64_t bytes);

// Allocations lie far apart, and an address is reused only after 768 GiB of others. There are
// four regions: hidden addresses, contents, and two for unset_memory.h.
class Arena {
 public:
  static constexpr uint64_t kRegion = uint64_t{1} << cpu::kHiddenBits;

  enum Use : uint8_t {
    kDevice,  // It is hidden, if the checks want that.
    kHeap,    // The same, from a kernel's malloc.
    kShared   // With the host. For the check of order it has a hidden address that works.
  };

  struct Record {
    cpu::Range range;  // As the program sees it.
    Use use;
    uint32_t allocated_by;  // Actors.
    uint32_t freed_by = 0;
  };

  // Creates the one arena, which is never destroyed.
  static Status Open();
  // Null unless it is open.
  static Arena* Get() { return instance; }

  // Null if there is no room.
  void* Allocate(size_t bytes, Use use, uint32_t actor);
  // Fails unless `pointer` starts an allocation of the heap's, or of another use, as is said.
  bool Free(const void* pointer, bool of_heap, uint32_t actor);

  [[nodiscard]] static bool Contains(uint64_t address) {
    return (address >> cpu::kHiddenBits) - hidden_region < 2;
  }
  // Changes whenever something is freed.
  [[nodiscard]] uint64_t generation() const { return generation_.load(std::memory_order_relaxed); }

  // The live allocation that `address` points into.
  [[nodiscard]] std::optional<Record> Find(uint64_t address) const;
  // Whether it is a hidden address that the host may use.
  [[nodiscard]] bool IsWatched(uint64_t address) const;
  [[nodiscard]] std::vector<Record> Heap() const;
  // Says where `address` lies in relation to the nearest allocation, live or freed.
  [[nodiscard]] std::string Describe(uint64_t address) const;

 private:
  // Unused at each end, since kernels go by an array's base, which may be biased.
  static constexpr uint64_t kBorder = kRegion / 8;

  Arena() = default;

  std::optional<uint64_t> FindRoom(uint64_t bytes);

  static inline Arena* instance = nullptr;

  std::atomic<uint64_t> generation_ = 0;
  mutable std::shared_mutex mutex_;     // Guards the rest.
  std::map<uint64_t, Record> records_;  // By offset in any region.
  std::deque<uint64_t> freed_;          // The offsets of the latest.
  uint64_t next_ = kBorder;
};

}  // namespace tripod::check

#endif  // TRIPOD_RUNTIME_CHECK_ARENA_H_
