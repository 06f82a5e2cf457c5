// Memory for the CPU's devices while its use is checked.

#include "runtime/check/arena.h"

#include <sys/mman.h>

#include <mutex>

#include "support/align.h"
#include "support/shared_file.h"

namespace tripod::check {
namespace {

constexpr uint64_t kPage = 4096;
constexpr uint64_t kLarge = 4 << 20;  // It holds a whole huge page.
constexpr int kAnonymous = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE;

void* AddressIn(uint64_t region, uint64_t offset) {
  return std::bit_cast<void*>(((hidden_region + region) * Arena::kRegion) + offset);
}

// Gives the same pages to a hidden address and to its contents.
bool MapTwice(uint64_t offset, uint64_t bytes) {
  const Result<SharedFile> file = SharedFile::Create(bytes);
  return file && file->Map(bytes, AddressIn(1, offset)) && file->Map(bytes, AddressIn(0, offset));
}

void Wipe(uint64_t offset, uint64_t bytes, bool is_mapped_twice) {
  if (is_mapped_twice) {
    std::ignore = mmap(AddressIn(0, offset), bytes, PROT_NONE, kAnonymous | MAP_FIXED, -1, 0);
    std::ignore =
        mmap(AddressIn(1, offset), bytes, PROT_READ | PROT_WRITE, kAnonymous | MAP_FIXED, -1, 0);
  }
  for (uint64_t region = 1; region < (Wanted()->Has(kInit) ? 4 : 2); ++region)
    ReturnPages(AddressIn(region, offset), bytes);
}

// The unused space on each side of an allocation.
uint64_t MarginOf(uint64_t bytes) { return AlignUp(std::max<uint64_t>(bytes, 64 << 10), kPage); }

}  // namespace

Result<void*> ReserveZeros(uint64_t bytes) {
  void* pages = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, kAnonymous, -1, 0);
  if (pages == MAP_FAILED)
    return Fail(Code::kOutOfMemory,
                "TRIPOD_CHECK needs 7 TiB of addresses, which this process may not have");
  madvise(pages, bytes, MADV_NOHUGEPAGE);
  madvise(pages, bytes, MADV_DONTDUMP);
  return pages;
}

void UsePages(void* start, uint64_t bytes) {
  if (bytes >= kLarge) madvise(start, bytes, MADV_HUGEPAGE);
}

void ReturnPages(void* start, uint64_t bytes) {
  madvise(start, bytes, MADV_DONTNEED);
  if (bytes >= kLarge) madvise(start, bytes, MADV_NOHUGEPAGE);
}

Status Arena::Open() {
  return ReserveZeros(5 * kRegion).transform([](const void* space) {
    hidden_region = AlignUp(reinterpret_cast<uintptr_t>(space), kRegion) / kRegion;
    mprotect(AddressIn(0, 0), kRegion, PROT_NONE);
    instance = new Arena;
  });
}

std::optional<uint64_t> Arena::FindRoom(uint64_t bytes) {
  const uint64_t margin = MarginOf(bytes);
  const uint64_t span = AlignUp(bytes, kPage) + (2 * margin);
  for (bool wrapped = false;;) {
    if (span > kRegion - kBorder - next_) {
      if (std::exchange(wrapped, true)) return {};
      next_ = kBorder;
      continue;
    }
    auto obstacle = records_.lower_bound(next_);
    while (obstacle != records_.end() && obstacle->first < next_ + span &&
           obstacle->second.freed_by != 0)
      obstacle = records_.erase(obstacle);
    if (obstacle == records_.end() || obstacle->first >= next_ + span)
      return std::exchange(next_, next_ + span) + margin;
    const uint64_t size = obstacle->second.range.bytes;
    next_ = obstacle->first + AlignUp(size, kPage) + MarginOf(size);
  }
}

void* Arena::Allocate(size_t bytes, Use use, uint32_t actor) {
  const std::scoped_lock lock(mutex_);
  const std::optional<uint64_t> offset = bytes < kRegion ? FindRoom(bytes) : std::nullopt;
  if (!offset) return nullptr;
  const bool is_hidden = use == kShared
                             ? Wanted()->Has(kOrder) && MapTwice(*offset, AlignUp(bytes, kPage))
                             : Wanted()->HidesDeviceMemory();
  UsePages(AddressIn(1, *offset), bytes);
  if (Wanted()->Has(kInit)) UsePages(AddressIn(2, *offset), bytes);
  void* start = AddressIn(is_hidden ? 0 : 1, *offset);
  records_[*offset] = {{std::bit_cast<uint64_t>(start), bytes}, use, actor};
  return start;
}

bool Arena::Free(const void* pointer, bool of_heap, uint32_t actor) {
  constexpr size_t kRemembered = 10'000;
  const auto address = reinterpret_cast<uintptr_t>(pointer);
  const std::scoped_lock lock(mutex_);
  const auto found = records_.find(address % kRegion);
  if (found == records_.end()) return false;
  Record& record = found->second;
  if (record.range.start != address || record.freed_by != 0 || (record.use == kHeap) != of_heap)
    return false;
  record.freed_by = actor;
  ++generation_;
  Wipe(found->first, AlignUp(record.range.bytes, kPage),
       record.use == kShared && IsHidden(address));
  freed_.push_back(found->first);
  if (freed_.size() > kRemembered) {
    const auto oldest = records_.find(freed_.front());
    if (oldest != records_.end() && oldest->second.freed_by != 0) records_.erase(oldest);
    freed_.pop_front();
  }
  return true;
}

std::optional<Arena::Record> Arena::Find(uint64_t address) const {
  const std::shared_lock lock(mutex_);
  const auto after = records_.upper_bound(address % kRegion);
  if (after == records_.begin()) return {};
  const Record& record = std::prev(after)->second;
  if (record.freed_by != 0 || !record.range.Holds(address, 1)) return {};
  return record;
}

// The C library reads whole vectors, which may reach past the end.
bool Arena::IsWatched(uint64_t address) const {
  const std::optional<Record> record = IsHidden(address) ? Find(address & -kPage) : std::nullopt;
  return record && record->use == kShared;
}

std::vector<Arena::Record> Arena::Heap() const {
  const std::shared_lock lock(mutex_);
  std::vector<Record> live;
  for (const auto& [offset, record] : records_) {
    if (record.use == kHeap && record.freed_by == 0) live.push_back(record);
  }
  return live;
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
  std::string text =
      std::format("at offset {} of {} bytes that were allocated{}", distance, record.range.bytes,
                  At(Actor::Find(record.allocated_by).Locate().place));
  if (record.freed_by != 0) text += " and freed" + At(Actor::Find(record.freed_by).Locate().place);
  return text;
}

}  // namespace tripod::check
