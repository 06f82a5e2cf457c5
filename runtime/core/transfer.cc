// Copies and fills, checked against the allocations that they touch.

#include "runtime/core/transfer.h"

namespace tripod {
namespace {

// The allocation that holds `rows` runs of `width` bytes, or nothing for memory of the program's
// own.
Result<std::optional<Allocation>> Locate(const Memory& memory, const char* role,
                                         const void* pointer, size_t width, size_t rows,
                                         size_t pitch) {
  if (!pointer) return InvalidValue("the {} is null", role);
  if (pitch < width)
    return Fail(Code::kInvalidPitch, "the {}'s pitch {} is less than the width {}", role, pitch,
                width);
  size_t bytes = 0;
  if (__builtin_mul_overflow(rows - 1, pitch, &bytes) ||
      __builtin_add_overflow(bytes, width, &bytes)) {
    return InvalidValue("{} rows with a pitch of {} overflow", rows, pitch);
  }
  const std::optional<Allocation> allocation = memory.Find(pointer);
  if (!allocation) return allocation;
  const size_t offset = static_cast<const std::byte*>(pointer) - allocation->start;
  if (bytes > allocation->bytes - offset) {
    return InvalidValue("{} bytes at offset {} overrun the {}, an allocation of {}", bytes, offset,
                        role, allocation->bytes);
  }
  return allocation;
}

// The device that must move `allocation`'s bytes, if `device` cannot.
Device* OwnerIfOutOfReach(const Device& device, const std::optional<Allocation>& allocation) {
  const bool reachable = !allocation || allocation->kind != backend::MemoryKind::kDevice ||
                         allocation->device->info().shares_host_memory ||
                         allocation->device->info().backend == device.info().backend;
  return reachable ? nullptr : allocation->device;
}

// Runs `command` on `owner`, at this point of `stream`, and waits for it.
template <typename Command>
Status RunElsewhere(Device& owner, Stream& stream, const Command& command) {
  return stream.Synchronize()
      .and_then([&] { return owner.NullStream(); })
      .and_then([&](const auto& other) {
        return other->Submit([&](backend::Queue& queue) { return queue.Enqueue(command); })
            .and_then([&] { return other->Synchronize(); });
      });
}

}  // namespace

Status EnqueueCopy(const Memory& memory, Stream& stream, const backend::Copy& copy) {
  if (copy.width == 0 || copy.rows == 0) return {};
  const auto to = Locate(memory, "destination", copy.destination, copy.width, copy.rows,
                         copy.destination_pitch);
  if (!to) return Propagate(to);
  const auto from = Locate(memory, "source", copy.source, copy.width, copy.rows, copy.source_pitch);
  if (!from) return Propagate(from);

  for (const auto& side : {*to, *from}) {
    if (Device* owner = OwnerIfOutOfReach(stream.device(), side))
      return RunElsewhere(*owner, stream, copy);
  }
  const bool must_wait = !(*to && *from) && !stream.device().info().stages_pageable_copies;
  return stream.Submit([&](backend::Queue& queue) {
    return queue.Enqueue(copy).and_then([&] { return must_wait ? queue.Synchronize() : Status(); });
  });
}

Status EnqueueFill(const Memory& memory, Stream& stream, const backend::Fill& fill) {
  if (fill.count == 0) return {};
  const auto to = Locate(memory, "destination", fill.destination, fill.value_bytes, fill.count,
                         fill.value_bytes);
  if (!to) return Propagate(to);
  if (!*to) return InvalidValue("{} is not in an allocation", fill.destination);
  if (Device* owner = OwnerIfOutOfReach(stream.device(), *to))
    return RunElsewhere(*owner, stream, fill);
  return stream.Submit([&](backend::Queue& queue) { return queue.Enqueue(fill); });
}

}  // namespace tripod
