// Copies, fills and operations on words, checked against the allocations that they touch.

#include "runtime/core/transfer.h"

namespace tripod {
namespace {

// What a transfer asks about an address. The defaults are for memory of the program's own.
struct Place {
  static Place Of(const Memory& memory, const void* pointer) {
    return memory.Inspect(pointer, [&](const Allocation* found) -> Place {
      if (!found) return {};
      return {found->kind,   found->origin, found->device,
              found->source, found->bytes,  found->BytesFrom(pointer)};
    });
  }

  explicit operator bool() const { return bytes != 0; }

  backend::MemoryKind kind = backend::MemoryKind::kHost;
  Allocation::Origin origin = Allocation::kRegistered;
  Device* device = nullptr;
  Device* source = nullptr;
  size_t bytes = 0;
  size_t bytes_left = 0;
};

Result<Place> Locate(Platform& platform, const char* role, const backend::Region& region,
                     const backend::Copy& shape) {
  if (!region.start) return InvalidValue("the {} is null", role);
  if (!shape.IsLinear() && region.pitch < shape.width)
    return Fail(Code::kInvalidPitch, "the {}'s pitch {} is less than the width {}", role,
                region.pitch, shape.width);
  if (shape.slices > 1 && region.height < shape.rows)
    return InvalidValue("the {}'s slices have {} rows, not {}", role, region.height, shape.rows);
  size_t bytes = 0;
  if (__builtin_mul_overflow(shape.slices - 1, region.height, &bytes) ||
      __builtin_add_overflow(bytes, shape.rows - 1, &bytes) ||
      __builtin_mul_overflow(bytes, region.pitch, &bytes) ||
      __builtin_add_overflow(bytes, shape.width, &bytes) || bytes > PTRDIFF_MAX) {
    return InvalidValue("the size of the {} overflows", role);
  }
  const Place place = Place::Of(platform.memory(), region.start);
  if (!place && platform.virtual_memory().IsReserved(region.start))
    return InvalidValue("the {} is reserved, but not mapped", role);
  // Mappings that adjoin serve as one.
  for (size_t reach = place.bytes_left; place && bytes > reach;) {
    const Place next = Place::Of(platform.memory(), static_cast<std::byte*>(region.start) + reach);
    if (place.origin != Allocation::kMapped || next.origin != Allocation::kMapped) {
      return InvalidValue("{} bytes at offset {} overrun the {}, an allocation of {}", bytes,
                          place.bytes - place.bytes_left, role, place.bytes);
    }
    reach += next.bytes_left;
  }
  return place;
}

bool IsOnDevice(const Place& place) { return place.kind == backend::MemoryKind::kDevice; }

Device* Within(const Place& place) { return IsOnDevice(place) ? place.device : nullptr; }

Device* GpuOf(const Place& place) {
  return IsOnDevice(place) && !place.device->info().shares_host_memory ? place.device : nullptr;
}

backend::Region::Place ForDriver(const Place& place) {
  using enum backend::Region::Place;
  if (!place || place.source->info().shares_host_memory) return kPageable;
  if (place.kind == backend::MemoryKind::kManaged) return kAnywhere;
  return IsOnDevice(place) ? kGpu : kPinned;
}

bool IsOnHost(const Place& place) { return place.kind == backend::MemoryKind::kHost; }
bool IsOwned(const Place& place) { return place.origin == Allocation::kOwned; }

// Rows and slices with no gaps between them become one.
void Collapse(backend::Copy& copy) {
  if (copy.to.height == copy.rows && copy.from.height == copy.rows)
    copy.rows *= std::exchange(copy.slices, 1);
  if (copy.slices == 1 && copy.to.pitch == copy.width && copy.from.pitch == copy.width)
    copy.width *= std::exchange(copy.rows, 1);
}

}  // namespace

Result<CopyWork> PlanCopy(Platform& platform, backend::Copy copy) {
  if (copy.width == 0 || copy.rows == 0 || copy.slices == 0) return CopyWork{.copy = copy};
  return Both(
      Locate(platform, "destination", copy.to, copy), Locate(platform, "source", copy.from, copy),
      [&](const Place& to, const Place& from) -> Result<CopyWork> {
        Device* gpu = GpuOf(to) ? GpuOf(to) : GpuOf(from);
        if (GpuOf(from) && GpuOf(from) != gpu && GpuOf(from)->info().backend != gpu->info().backend)
          return Fail(Code::kNotSupported,
                      "a copy between two vendors' GPUs must go through the host");
        copy.to.place = ForDriver(to);
        copy.from.place = ForDriver(from);
        Collapse(copy);
        return CopyWork{.copy = copy,
                        .gpu = gpu,
                        .touches_unknown_memory = !to || !from,
                        .stays_on_host = IsOnHost(to) && IsOnHost(from),
                        .touches_owned_memory = IsOwned(to) || IsOwned(from),
                        .devices = {Within(to), Within(from)}};
      });
}

Result<FillWork> PlanFill(Platform& platform, backend::Fill fill) {
  if (fill.count == 0 || fill.rows == 0) return FillWork{.fill = fill};
  if (fill.count > PTRDIFF_MAX / fill.value_bytes)
    return InvalidValue("{} values overflow", fill.count);
  const backend::Copy shape = {.width = fill.count * fill.value_bytes, .rows = fill.rows};
  if (fill.rows > 1 && fill.pitch < shape.width)
    return InvalidValue("the pitch {} is less than the width {}", fill.pitch, shape.width);
  if ((reinterpret_cast<uintptr_t>(fill.destination) | (fill.rows > 1 ? fill.pitch : 0)) %
          fill.value_bytes !=
      0) {
    return InvalidValue("{} or its pitch is not aligned for values of {} bytes", fill.destination,
                        fill.value_bytes);
  }
  return Locate(platform, "destination", {fill.destination, fill.pitch}, shape)
      .and_then([&](const Place& to) -> Result<FillWork> {
        if (!to) return InvalidValue("{} is not in an allocation", fill.destination);
        fill.on_gpu = GpuOf(to) != nullptr;
        return FillWork{.fill = fill,
                        .gpu = GpuOf(to),
                        .touches_owned_memory = IsOwned(to),
                        .device = Within(to)};
      });
}

Status CheckWord(Platform& platform, const Device& device,
                 const backend::WordOperation& operation) {
  const size_t bytes = operation.wide ? sizeof(uint64_t) : sizeof(uint32_t);
  return Locate(platform, "word", {operation.address}, {.width = bytes})
      .and_then([&](const Place& place) -> Status {
        const bool reachable =
            place && (!IsOnDevice(place) || place.device->info().backend == device.info().backend);
        if (reachable && reinterpret_cast<uintptr_t>(operation.address) % bytes == 0) return {};
        return InvalidValue("{} is not an aligned word that device {} can reach", operation.address,
                            device.ordinal());
      });
}

}  // namespace tripod
