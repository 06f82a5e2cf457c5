// Advice about managed memory, and moving it.

#include <algorithm>

#include "runtime/core/run.h"
#include "runtime/hip/api.h"

namespace tripod::hip {
namespace {

// Memory that is not managed lies still, so what is said of it is neither passed on nor kept.
Result<Allocation> FindRange(const Thread& thread, const void* pointer, size_t bytes) {
  const std::optional<Allocation> found = thread.memory().Find(pointer);
  if (!pointer || bytes == 0 || (found && bytes > found->BytesFrom(pointer)))
    return InvalidValue("{} bytes at {} are not within an allocation", bytes, pointer);
  if (found && found->advice) return *found;
  const bool is_of_device = found && found->kind == backend::MemoryKind::kDevice;
  if (is_of_device || !thread.device().info().shares_host_memory)
    return InvalidValue("{} is not managed memory", pointer);
  return Allocation();
}

Result<int> PlaceOf(const Thread& thread, int device) {
  if (device == hipCpuDeviceId) return kHostPlace;
  return thread.GetDevice(device).transform(&Device::ordinal);
}

Result<int> PlaceOf(const Thread& thread, const hipMemLocation& location) {
  if (location.type >= hipMemLocationTypeHost && location.type <= hipMemLocationTypeHostNumaCurrent)
    return kHostPlace;
  return thread.GetDevice(location).transform(&Device::ordinal);
}

// The device that moves the allocation to `place`, and whether that is to the host.
std::pair<Device*, bool> MoverOf(const Thread& thread, const Allocation& allocation, int place) {
  Device* device = thread.GetDevice(place).value_or(nullptr);
  if (device && !device->info().shares_host_memory) return {device, false};
  return {allocation.source, true};
}

void Note(PageAdvice& page, hipMemoryAdvise advice, int place) {
  const uint64_t bit = uint64_t{1} << std::clamp(place + 1, 0, 63);
  if (advice <= hipMemAdviseUnsetReadMostly) page.read_mostly = advice == hipMemAdviseSetReadMostly;
  if (advice == hipMemAdviseSetPreferredLocation) page.preferred = place;
  if (advice == hipMemAdviseUnsetPreferredLocation) page.preferred = kNoPlace;
  if (advice == hipMemAdviseSetAccessedBy) page.accessed_by |= bit;
  if (advice == hipMemAdviseUnsetAccessedBy) page.accessed_by &= ~bit;
  if (advice >= hipMemAdviseSetCoarseGrain)
    page.coarse_grained = advice == hipMemAdviseSetCoarseGrain;
}

Status Advise(const Thread& thread, const void* pointer, size_t bytes, hipMemoryAdvise advice,
              Result<int> wanted) {
  const bool is_grain =
      advice == hipMemAdviseSetCoarseGrain || advice == hipMemAdviseUnsetCoarseGrain;
  if (!is_grain && (advice < hipMemAdviseSetReadMostly || advice > hipMemAdviseUnsetAccessedBy))
    return InvalidValue("{} is not a hipMemoryAdvise", +advice);
  if (is_grain || advice <= hipMemAdviseUnsetReadMostly) wanted = kHostPlace;
  return Both(FindRange(thread, pointer, bytes), wanted,
              [&](const Allocation& allocation, int place) -> Status {
                if (!allocation.advice) return {};
                allocation.advice->Visit(pointer, bytes,
                                         [&](PageAdvice& page) { Note(page, advice, place); });
                const auto [mover, to_host] = MoverOf(thread, allocation, place);
                backend::Allocator& allocator = mover->backend().allocator();
                if (!is_grain)
                  return allocator.Advise(pointer, bytes, static_cast<backend::Advice>(advice),
                                          to_host);
                return allocator.SetCoherence(pointer, bytes,
                                              advice == hipMemAdviseSetCoarseGrain
                                                  ? backend::Coherence::kCoarse
                                                  : backend::Coherence::kFine);
              });
}

Status Prefetch(const Thread& thread, const void* pointer, size_t bytes, Result<int> wanted,
                hipStream_t handle) {
  const auto stream = thread.GetStream(handle);
  if (!stream) return Propagate(stream);
  return Both(FindRange(thread, pointer, bytes), std::move(wanted),
              [&](const Allocation& allocation, int place) -> Status {
                if (!allocation.advice || (*stream)->is_capturing) return {};
                allocation.advice->Visit(pointer, bytes,
                                         [&](PageAdvice& page) { page.prefetched = place; });
                const auto [mover, to_host] = MoverOf(thread, allocation, place);
                return RunOnDevice(*mover, **stream, [&](Stream& own) {
                  return own.Submit([&](backend::Queue& queue) {
                    return queue.Prefetch(pointer, bytes, to_host);
                  });
                });
              });
}

// Gives what holds for every page of the range.
Status GetAttribute(const Thread& thread, void* data, size_t room, hipMemRangeAttribute attribute,
                    const void* pointer, size_t bytes) {
  const std::span values(static_cast<int*>(data), room / sizeof(int));
  if (!data || room == 0 || room % sizeof(int) != 0 ||
      (values.size() != 1 && attribute != hipMemRangeAttributeAccessedBy))
    return InvalidValue("attribute {} does not fit {} bytes at {}", +attribute, room, data);
  const std::optional<Allocation> allocation = thread.memory().Find(pointer);
  if (!allocation || bytes == 0 || bytes > allocation->BytesFrom(pointer) ||
      (!allocation->advice && attribute != hipMemRangeAttributeCoherencyMode))
    return InvalidValue("{} bytes at {} are not managed memory", bytes, pointer);
  std::vector<PageAdvice> runs;
  if (allocation->advice) {
    allocation->advice->Visit(pointer, bytes,
                              [&](const PageAdvice& page) { runs.push_back(page); });
  } else {
    const bool fine = allocation->coherence == backend::Coherence::kUsual
                          ? allocation->kind == backend::MemoryKind::kHost
                          : allocation->coherence != backend::Coherence::kCoarse;
    runs.push_back({.coarse_grained = !fine});
  }
  const auto store = [&](auto member, int mixed) {
    values[0] = std::ranges::count(runs, runs[0].*member, member) == std::ssize(runs)
                    ? runs[0].*member
                    : mixed;
    return Status();
  };
  if (attribute == hipMemRangeAttributeReadMostly) return store(&PageAdvice::read_mostly, 0);
  if (attribute == hipMemRangeAttributePreferredLocation)
    return store(&PageAdvice::preferred, kNoPlace);
  if (attribute == hipMemRangeAttributeLastPrefetchLocation)
    return store(&PageAdvice::prefetched, kNoPlace);
  if (attribute == hipMemRangeAttributeCoherencyMode)
    return store(&PageAdvice::coarse_grained, hipMemRangeCoherencyModeIndeterminate);
  if (attribute != hipMemRangeAttributeAccessedBy)
    return InvalidValue("{} is not a hipMemRangeAttribute", +attribute);
  uint64_t places = ~uint64_t{0};
  for (const PageAdvice& page : runs) places &= page.accessed_by;
  // The devices come first, and then the host.
  places = std::rotr(places, 1);
  for (int& value : values) {
    value = places == 0 ? kNoPlace : ((std::countr_zero(places) + 1) % 64) - 1;
    places &= places - 1;
  }
  return {};
}

}  // namespace

extern "C" {

hipError_t hipMemAdvise(const void* pointer, size_t bytes, hipMemoryAdvise advice, int device) {
  return Api(__func__, pointer, bytes, advice, device)([&](Thread& thread) {
    return Advise(thread, pointer, bytes, advice, PlaceOf(thread, device));
  });
}

hipError_t hipMemAdvise_v2(const void* pointer, size_t bytes, hipMemoryAdvise advice,
                           hipMemLocation location) {
  return Api(__func__, pointer, bytes, advice, location)([&](Thread& thread) {
    return Advise(thread, pointer, bytes, advice, PlaceOf(thread, location));
  });
}

hipError_t hipMemPrefetchAsync(const void* pointer, size_t bytes, int device, hipStream_t stream) {
  return Api(__func__, pointer, bytes, device, stream)([&](Thread& thread) {
    return Prefetch(thread, pointer, bytes, PlaceOf(thread, device), stream);
  });
}

hipError_t hipMemPrefetchAsync_v2(const void* pointer, size_t bytes, hipMemLocation location,
                                  unsigned flags, hipStream_t stream) {
  return Api(__func__, pointer, bytes, location, flags, stream)
      .Flags(flags, 0)([&](Thread& thread) {
        return Prefetch(thread, pointer, bytes, PlaceOf(thread, location), stream);
      });
}

hipError_t hipMemRangeGetAttribute(void* data, size_t room, hipMemRangeAttribute attribute,
                                   const void* pointer, size_t bytes) {
  return Api(__func__, data, room, attribute, pointer, bytes)(
      [&](Thread& thread) { return GetAttribute(thread, data, room, attribute, pointer, bytes); });
}

hipError_t hipMemRangeGetAttributes(void** data, size_t* rooms, hipMemRangeAttribute* attributes,
                                    size_t count, const void* pointer, size_t bytes) {
  return Api(__func__, data, rooms, attributes, count, pointer, bytes)
      .Needs(data, rooms, attributes)
      .Positive(count)([&](Thread& thread) {
        Status status;
        for (size_t i = 0; status && i < count; ++i)
          status = GetAttribute(thread, data[i], rooms[i], attributes[i], pointer, bytes);
        return status;
      });
}

// Every stream and the host can use managed memory at all times.
hipError_t hipStreamAttachMemAsync(hipStream_t stream, void* pointer, size_t bytes,
                                   unsigned flags) {
  return Api(__func__, stream, pointer, bytes, flags)([&](Thread& thread) {
    return Both(thread.GetStream(stream), FindRange(thread, pointer, std::max<size_t>(bytes, 1)),
                [&](const auto& found, const Allocation& allocation) -> Status {
                  if (!std::has_single_bit(flags) || flags > hipMemAttachSingle ||
                      (flags == hipMemAttachSingle && found->kind() == Stream::Kind::kNull))
                    return InvalidValue("the flags {:#x} do not suit the stream", flags);
                  if (bytes == 0 ? allocation.advice != nullptr
                                 : !allocation.advice || bytes == allocation.bytes)
                    return {};
                  return InvalidValue("{} bytes are not a whole allocation", bytes);
                });
  });
}

}  // extern "C"
}  // namespace tripod::hip
