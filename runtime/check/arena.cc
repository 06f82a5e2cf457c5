// Memory for the CPU's devices while its use is checked.

#include "runtime/check/arena.h"

#include <sys/mman.h>

#include <mutex>

#include "support/align.h"

namespace tripod::check {
namespace {

constexpr uint64_t kRegion = uint64_t{1} << cpu::kHiddenBits;
constexpr uint64_t kPage = 4096;

// Fresh zeros, which take memory only as they are touched.
bool MapZeros(uint64_t address, uint64_t bytes) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  return mmap(reinterpret_cast<void*>(address), bytes, PROT_READ | PROT_WRITE,
              MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_FIXED, -1, 0) != MAP_FAILED;
}

// The unused space on each side of an allocation.
uint64_t MarginOf(uint64_t bytes) { return AlignUp(std::max<uint64_t>(bytes, 64 << 10), kPage); }

}  // namespace

Status Arena::Open() {
  const void* space =
      mmap(nullptr, 3 * kRegion, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  const uint64_t hidden = AlignUp(reinterpret_cast<uintptr_t>(space), kRegion);
  if (space == MAP_FAILED || !MapZeros(hidden + kRegion, kRegion)) {
    return Fail(Code::kOutOfMemory,
                "TRIPOD_CHECK=memory needs 3 TiB of addresses, which this process may not have");
  }
  hidden_region = hidden >> cpu::kHiddenBits;
  instance = new Arena;
  return {};
}

std::optional<uint64_t> Arena::FindRoom(uint64_t bytes) {
  const uint64_t margin = MarginOf(bytes);
  const uint64_t span = AlignUp(bytes, kPage) + (2 * margin);
  for (bool wrapped = false;;) {
    if (span > kRegion - next_) {
      if (std::exchange(wrapped, true)) return {};
      next_ = 0;
      continue;
    }
    auto obstacle = records_.lower_bound(next_);
    while (obstacle != records_.end() && obstacle->first < next_ + span && obstacle->second.freed)
      obstacle = records_.erase(obstacle);
    if (obstacle == records_.end() || obstacle->first >= next_ + span)
      return std::exchange(next_, next_ + span) + margin;
    const uint64_t size = obstacle->second.range.bytes;
    next_ = obstacle->first + AlignUp(size, kPage) + MarginOf(size);
  }
}

void* Arena::Allocate(size_t bytes, bool hidden, const CallStack& stack) {
  const std::scoped_lock lock(mutex_);
  const std::optional<uint64_t> offset = bytes < kRegion ? FindRoom(bytes) : std::nullopt;
  if (!offset) return nullptr;
  const uint64_t start = ((hidden_region + (hidden ? 0 : 1)) * kRegion) + *offset;
  records_[*offset] = {.range = {.start = start, .bytes = bytes}, .allocated = stack};
  return reinterpret_cast<void*>(start);  // NOLINT(performance-no-int-to-ptr)
}

bool Arena::Free(const void* pointer, const CallStack& stack) {
  constexpr size_t kRemembered = 10'000;
  const auto address = reinterpret_cast<uintptr_t>(pointer);
  const std::scoped_lock lock(mutex_);
  const auto found = records_.find(address % kRegion);
  if (found == records_.end() || found->second.range.start != address || found->second.freed)
    return false;
  found->second.freed = stack;
  ++generation_;
  MapZeros(reinterpret_cast<uintptr_t>(Reveal(pointer)), AlignUp(found->second.range.bytes, kPage));
  freed_.push_back(found->first);
  if (freed_.size() > kRemembered) {
    const auto oldest = records_.find(freed_.front());
    if (oldest != records_.end() && oldest->second.freed) records_.erase(oldest);
    freed_.pop_front();
  }
  return true;
}

std::optional<cpu::Range> Arena::Find(uint64_t address) const {
  const std::shared_lock lock(mutex_);
  const auto after = records_.upper_bound(address % kRegion);
  if (after == records_.begin()) return {};
  const Record& record = std::prev(after)->second;
  if (record.freed || !record.range.Holds(address, 1)) return {};
  return record.range;
}

std::string Arena::Describe(uint64_t address) const {
  const uint64_t offset = address % kRegion;
  std::shared_lock lock(mutex_);
  auto nearest = records_.upper_bound(offset);
  if (nearest != records_.begin() &&
      (nearest == records_.end() ||
       nearest->first - offset > MarginOf(nearest->second.range.bytes))) {
    --nearest;
  }
  if (nearest == records_.end() || !Contains(address)) return "outside every allocation";
  const auto distance = static_cast<int64_t>(offset - nearest->first);
  const Record record = nearest->second;
  lock.unlock();
  std::string text = std::format("at offset {} of {} bytes that were allocated{}", distance,
                                 record.range.bytes, record.allocated.At());
  if (record.freed) text += " and freed" + record.freed->At();
  return text;
}

std::string Arena::AllocatedAt(const void* pointer) const {
  const std::shared_lock lock(mutex_);
  const auto found = records_.find(reinterpret_cast<uintptr_t>(pointer) % kRegion);
  return found == records_.end() ? "" : found->second.allocated.At();
}

}  // namespace tripod::check
