// Allocating and freeing in the arena, with all that the checks keep about memory.

#include "runtime/check/allocations.h"

#include "runtime/check/findings.h"
#include "runtime/check/history.h"
#include "runtime/check/host_watch.h"
#include "runtime/check/unset_memory.h"

namespace tripod::check {

Status Start() {
  return Wanted().and_then([](const Checks& checks) {
    Status status = checks.any() ? StartReporting() : Status();
    if (status && checks.NeedsArena()) status = Arena::Open();
    return status && checks.KeepsHistory() ? History::Open() : status;
  });
}

void* Allocate(size_t bytes, Arena::Use use, uint32_t actor) {
  void* start = Arena::Get()->Allocate(bytes, use, actor);
  if (start) History::Expect(std::bit_cast<uint64_t>(start), bytes);
  if (use == Arena::kShared) unset_memory::MarkAsSet(start, bytes);
  return start;
}

bool Free(const void* pointer, bool of_heap, uint32_t actor) {
  const std::optional<Arena::Record> record = Arena::Get()->Find(std::bit_cast<uint64_t>(pointer));
  if (record && record->use == Arena::kShared && !of_heap)
    host_watch::Forget(record->range.start, record->range.bytes);
  if (!record || !Arena::Get()->Free(pointer, of_heap, actor)) return false;
  History::Forget(record->range.start, record->range.bytes);
  return true;
}

void ReportLeaks(const std::vector<const void*>& starts) {
  struct Total {
    size_t count = 0;
    size_t bytes = 0;
  };
  std::vector<Arena::Record> leaks = Arena::Get()->Heap();
  for (const void* start : starts) {
    if (const auto record = Arena::Get()->Find(std::bit_cast<uint64_t>(start)))
      leaks.push_back(*record);
  }
  std::map<uint32_t, Total> by_actor;
  for (const Arena::Record& leak : leaks) {
    ++by_actor[leak.allocated_by].count;
    by_actor[leak.allocated_by].bytes += leak.range.bytes;
  }
  // Calls from one line may have come there in several ways.
  std::map<std::pair<std::string, std::string>, Total> by_place;
  for (const auto& [actor, part] : by_actor) {
    const auto [kernel, place] = Actor::Find(actor).Locate();
    by_place[{kernel, place}].count += part.count;
    by_place[{kernel, place}].bytes += part.bytes;
  }
  for (const auto& [where, total] : by_place) {
    const auto& [kernel, place] = where;
    Report({kMemory,
            std::format("leak of {} bytes in {} allocation{}{}{}", total.bytes, total.count,
                        total.count == 1 ? "" : "s", kernel.empty() ? "" : " by kernel " + kernel,
                        At(place)),
            {{kernel, place}}});
  }
}

}  // namespace tripod::check
