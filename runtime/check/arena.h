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

#include "runtime/check/call_stack.h"
#include "runtime/check/hidden.h"
#include "support/result.h"

namespace tripod::check {

// Allocations lie far apart, and an address is reused only after a terabyte of others. Those that
// only devices may use are hidden.
class Arena {
 public:
  // Creates the one arena, which is never destroyed.
  static Status Open();
  // Null unless it is open.
  static Arena* Get() { return instance; }

  // Null if there is no room.
  void* Allocate(size_t bytes, bool hidden, const CallStack& stack);
  // Fails unless `pointer` starts an allocation.
  bool Free(const void* pointer, const CallStack& stack);

  [[nodiscard]] static bool Contains(uint64_t address) {
    return (address >> cpu::kHiddenBits) - hidden_region < 2;
  }
  // Changes whenever something is freed.
  [[nodiscard]] uint64_t generation() const { return generation_.load(std::memory_order_relaxed); }

  [[nodiscard]] std::optional<cpu::Range> Find(uint64_t address) const;
  // Says where `address` lies in relation to the nearest allocation, live or freed.
  [[nodiscard]] std::string Describe(uint64_t address) const;
  // As CallStack::At, for the call that made the allocation.
  [[nodiscard]] std::string AllocatedAt(const void* pointer) const;

 private:
  struct Record {
    cpu::Range range;  // As the program sees it.
    CallStack allocated;
    std::optional<CallStack> freed;
  };

  Arena() = default;

  std::optional<uint64_t> FindRoom(uint64_t bytes);

  static inline Arena* instance = nullptr;

  std::atomic<uint64_t> generation_ = 0;
  mutable std::shared_mutex mutex_;     // Guards the rest.
  std::map<uint64_t, Record> records_;  // By offset in either region.
  std::deque<uint64_t> freed_;          // The offsets of the latest.
  uint64_t next_ = 0;
};

}  // namespace tripod::check

#endif  // TRIPOD_RUNTIME_CHECK_ARENA_H_
