// What all of the API's copies and fills come down to.

#include "runtime/hip/transfers.h"

#include <climits>

#include <sys/uio.h>
#include <unistd.h>
#include <cerrno>
#include "runtime/core/run.h"
#include "runtime/core/transfer.h"
#include "runtime/hip/array.h"
#include "runtime/hip/registry.h"

namespace tripod::hip {
namespace {

Status CheckKind(hipMemcpyKind kind) {
  if (static_cast<unsigned>(kind) <= hipMemcpyDefault || kind == hipMemcpyDeviceToDeviceNoCU)
    return {};
  return Fail(Code::kInvalidCopyDirection, "{} is not a hipMemcpyKind", +kind);
}

bool IsUnreadable(const void* pointer) {
  char byte = 0;
  const iovec into = {&byte, 1};
  const iovec from = {const_cast<void*>(pointer), 1};
  return process_vm_readv(getpid(), &into, 1, &from, 1, 0) < 0 && errno == EFAULT;
}

// HIP goes by the pointers and not by the kind, so a "device" pointer may be the host's. It may
// also be one that has been freed.
Result<CopyWork> PlanAs(hipMemcpyKind kind, const Thread& thread, const backend::Copy& copy) {
  if (const Status known = CheckKind(kind); !known) return Propagate(known);
  Result<CopyWork> work = PlanCopy(thread.platform(), copy);
  if (work) work->direction = kind;
  if (!work || !work->touches_unknown_memory || kind == hipMemcpyDefault ||
      kind == hipMemcpyHostToHost)
    return work;
  for (const void* end : {kind == hipMemcpyDeviceToHost ? nullptr : copy.to.start,
                          kind == hipMemcpyHostToDevice ? nullptr : copy.from.start}) {
    if (end && !thread.memory().Find(end) && IsUnreadable(end))
      return InvalidValue("{} is not in an allocation", end);
  }
  return work;
}

bool Fits(size_t start, size_t count, size_t limit) {
  return start <= limit && count <= limit - start;
}

Result<backend::Region> Resolve(const Thread& thread, const End& end, const hipExtent& extent) {
  backend::Region region = {const_cast<void*>(end.pointer), end.pitch, end.height};
  // A single slice may have any number of rows.
  size_t rows = extent.depth > 1 || end.at.z != 0 ? end.height : PTRDIFF_MAX;
  size_t slices = INT_MAX;
  if (end.array) {
    const auto array = Array::Find(*end.array);
    if (!array) return Propagate(array);
    region = {(*array)->data, (*array)->row_bytes(), (*array)->rows()};
    rows = (*array)->rows();
    slices = (*array)->slices();
  } else if (end.pitch < extent.width) {
    return Fail(Code::kInvalidPitch, "the pitch {} is less than the width {}", end.pitch,
                extent.width);
  } else if (end.pitch > INT_MAX && extent.height > 1) {
    return InvalidValue("the pitch {} is above the limit of {}", end.pitch, INT_MAX);
  }
  if (!Fits(end.at.x, extent.width, region.pitch) || !Fits(end.at.y, extent.height, rows) ||
      !Fits(end.at.z, extent.depth, slices)) {
    return InvalidValue("{} x {} x {} at ({}, {}, {}) overruns rows of {} bytes, {} to a slice",
                        extent.width, extent.height, extent.depth, end.at.x, end.at.y, end.at.z,
                        region.pitch, region.height);
  }
  if (!region.start) return region;
  const std::optional<Allocation> base = thread.memory().Find(region.start);
  region.start = region.Row(end.at.y, end.at.z) + end.at.x;
  if (base && base->origin != Allocation::kMapped && extent.width != 0 &&
      region.start >= base->start + base->bytes)
    return InvalidValue("({}, {}, {}) is outside the allocation", end.at.x, end.at.y, end.at.z);
  return region;
}

// Gives 0 for no array.
Result<size_t> TexelBytesOf(hipArray_const_t array, const hipPitchedPtr& rows) {
  if ((array != nullptr) == (rows.ptr != nullptr))
    return InvalidValue("each end needs either an array or a pointer");
  if (!array) return 0;
  return Array::Find(array).transform([](const auto& found) { return found->texel_bytes; });
}

End EndOf(hipArray_const_t array, const hipPitchedPtr& rows, const hipPos& at, size_t texel_bytes) {
  if (array) return End::Of(array, std::min<size_t>(at.x, INT_MAX) * texel_bytes, at.y, at.z);
  return {.pointer = rows.ptr, .pitch = rows.pitch, .height = rows.ysize, .at = at};
}

// A pitch or height of 0 is that of the copy.
Result<End> EndOf(hipMemoryType type, const void* host, const End& device, hipArray_const_t array,
                  const HIP_MEMCPY3D& copy) {
  if (type == hipMemoryTypeArray) return End::Of(array, device.at.x, device.at.y, device.at.z);
  if (type != hipMemoryTypeHost && type != hipMemoryTypeDevice && type != hipMemoryTypeUnified &&
      type != hipMemoryTypeManaged)
    return InvalidValue("{} is not a hipMemoryType", +type);
  return End{.pointer = type == hipMemoryTypeHost ? host : device.pointer,
             .pitch = device.pitch == 0 ? device.at.x + copy.WidthInBytes : device.pitch,
             .height = device.height == 0 ? device.at.y + copy.Height : device.height,
             .at = device.at};
}

template <typename Description>
Result<CopyWork> Described(Result<CopyWork> work, const Description& description) {
  if (work) work->description = description;
  return work;
}

// `wrong_kind` is the one between host and device that goes the other way.
Result<std::byte*> FindInSymbol(const Thread& thread, const void* symbol, size_t bytes,
                                size_t offset, hipMemcpyKind kind, hipMemcpyKind wrong_kind) {
  return Registry::Get()
      .FindVariable(thread, symbol)
      .and_then([&](std::span<std::byte> variable) -> Result<std::byte*> {
        if (kind == wrong_kind || kind == hipMemcpyHostToHost)
          return Fail(Code::kInvalidCopyDirection, "kind {} takes the variable for host memory",
                      +kind);
        if (Fits(offset, bytes, variable.size())) return variable.data() + offset;
        return InvalidValue("{} bytes at offset {} overrun a variable of {}", bytes, offset,
                            variable.size());
      });
}

Wait WaitFor(const Thread& thread, Wait wait, std::initializer_list<const void*> ends) {
  const auto is_synchronous = [&](const void* end) {
    return thread.memory().Inspect(
        end, [](const Allocation* found) { return found && found->is_synchronous; });
  };
  return wait == Wait::kIfHostCanTell && std::ranges::any_of(ends, is_synchronous) ? Wait::kAfterAll
                                                                                   : wait;
}

bool AreOfBackEnd(std::array<Device*, 2> devices, const Device& own) {
  return std::ranges::all_of(devices, [&](const Device* each) {
    return each && each->info().backend == own.info().backend;
  });
}

// It comes between the earlier and the later work of both devices, and the host goes on.
Status TransferBetweenPeers(Work&& work, std::array<Device*, 2> devices, Stream& stream) {
  return Both(devices[0]->NullStream(), devices[1]->NullStream(),
              [&](const auto& to, const auto& from) {
                Status status = PutInOrder(*to, stream)
                                    .and_then([&] { return PutInOrder(*from, stream); })
                                    .and_then([&] { return Submit(stream, std::move(work)); });
                for (Stream* each : {to.get(), from.get()})
                  status = status.and_then([&] { return PutInOrder(stream, *each); }).and_then([&] {
                    return each->PrecedeAll();
                  });
                return status;
              });
}

// The program may use memory of its own again as soon as the call returns.
Status Transfer(const Thread& thread, Work&& work, std::array<Device*, 2> devices,
                bool uses_own_memory, hipStream_t handle, Wait wait) {
  const auto found = thread.GetStream(handle);
  if (!found) return Propagate(found);
  Stream& stream = **found;
  Status status = wait == Wait::kNo ? Status() : CheckNotCaptured(stream);
  if (status && wait == Wait::kIfHostCanTell && AreOfBackEnd(devices, stream.device()) &&
      devices[0] != devices[1])
    return TransferBetweenPeers(std::move(work), devices, stream);
  // A call that names no stream also comes after the work of the memory's own device.
  const bool names_no_stream = wait == Wait::kIfHostCanTell || wait == Wait::kAfterAll;
  for (Device* device : devices) {
    if (status && names_no_stream && device && device != &stream.device())
      status = device->NullStream().and_then(&Stream::Synchronize);
  }
  if (status) status = Submit(stream, std::move(work));
  if (!status || stream.is_capturing) return status;
  if (wait == Wait::kNo && (!uses_own_memory || stream.device().info().stages_pageable_copies))
    return status;
  const bool within = devices == std::array{&stream.device(), &stream.device()};
  return wait == Wait::kIfHostCanTell && within ? stream.PrecedeAll() : stream.Synchronize();
}

}  // namespace

Result<CopyWork> Plan(const Thread& thread, const void* to, const void* from, size_t bytes,
                      hipMemcpyKind kind) {
  return PlanAs(kind, thread,
                {.to = {const_cast<void*>(to)}, .from = {const_cast<void*>(from)}, .width = bytes});
}

Result<CopyWork> Plan(const Thread& thread, const End& to, const End& from, const hipExtent& extent,
                      hipMemcpyKind kind) {
  if (const Status known = CheckKind(kind); !known) return Propagate(known);
  return Both(Resolve(thread, to, extent), Resolve(thread, from, extent),
              [&](const backend::Region& destination, const backend::Region& source) {
                return PlanAs(kind, thread,
                              {destination, source, extent.width, extent.height, extent.depth});
              });
}

Result<CopyWork> Plan(const Thread& thread, const hipMemcpy3DParms& copy) {
  return Both(
      TexelBytesOf(copy.dstArray, copy.dstPtr), TexelBytesOf(copy.srcArray, copy.srcPtr),
      [&](size_t to, size_t from) -> Result<CopyWork> {
        if (to != 0 && from != 0 && to != from)
          return InvalidValue("the arrays have texels of {} and {} bytes", to, from);
        hipExtent extent = copy.extent;
        if (__builtin_mul_overflow(extent.width, std::max({to, from, size_t{1}}), &extent.width))
          return InvalidValue("the width {} overflows", copy.extent.width);
        return Described(
            Plan(thread, EndOf(copy.dstArray, copy.dstPtr, copy.dstPos, to),
                 EndOf(copy.srcArray, copy.srcPtr, copy.srcPos, from), extent, copy.kind),
            copy);
      });
}

Result<CopyWork> Plan(const Thread& thread, const HIP_MEMCPY3D& copy) {
  const End to = {.pointer = copy.dstDevice,
                  .pitch = copy.dstPitch,
                  .height = copy.dstHeight,
                  .at = {copy.dstXInBytes, copy.dstY, copy.dstZ}};
  const End from = {.pointer = copy.srcDevice,
                    .pitch = copy.srcPitch,
                    .height = copy.srcHeight,
                    .at = {copy.srcXInBytes, copy.srcY, copy.srcZ}};
  return Both(EndOf(copy.dstMemoryType, copy.dstHost, to, copy.dstArray, copy),
              EndOf(copy.srcMemoryType, copy.srcHost, from, copy.srcArray, copy),
              [&](const End& destination, const End& source) {
                auto work =
                    Plan(thread, destination, source, {copy.WidthInBytes, copy.Height, copy.Depth});
                if (work) work->direction.reset();
                return Described(std::move(work), copy);
              })
      .or_else(Recode<CopyWork>(Code::kInvalidPitch, Code::kInvalidValue))
      .or_else(Recode<CopyWork>(Code::kInvalidHandle, Code::kInvalidValue));
}

Result<CopyWork> PlanToSymbol(const Thread& thread, const void* symbol, const void* from,
                              size_t bytes, size_t offset, hipMemcpyKind kind) {
  return FindInSymbol(thread, symbol, bytes, offset, kind, hipMemcpyDeviceToHost)
      .and_then([&](std::byte* to) { return Plan(thread, to, from, bytes, kind); });
}

Result<CopyWork> PlanFromSymbol(const Thread& thread, void* to, const void* symbol, size_t bytes,
                                size_t offset, hipMemcpyKind kind) {
  return FindInSymbol(thread, symbol, bytes, offset, kind, hipMemcpyHostToDevice)
      .and_then([&](std::byte* from) { return Plan(thread, to, from, bytes, kind); });
}

Status Transfer(const Thread& thread, Result<CopyWork> work, hipStream_t stream, Wait wait) {
  if (!work) return Propagate(work);
  const std::array devices = work->devices;
  const bool uses_own_memory = work->touches_unknown_memory || work->stays_on_host;
  wait = WaitFor(thread, wait, {work->copy.to.start, work->copy.from.start});
  return Transfer(thread, *std::move(work), devices, uses_own_memory, stream, wait);
}

Status Transfer(const Thread& thread, const backend::Fill& fill, hipStream_t stream, Wait wait) {
  return PlanFill(thread.platform(), fill).and_then([&](const FillWork& work) {
    return Transfer(thread, work, {work.device, work.device}, /*uses_own_memory=*/false, stream,
                    WaitFor(thread, wait, {fill.destination}));
  });
}

Status TransferBatch(const Thread& thread, size_t count,
                     const std::function<Result<CopyWork>(size_t)>& plan, size_t* failed,
                     hipStream_t stream) {
  std::vector<Result<CopyWork>> batch;
  for (size_t i = 0; i < count; ++i) {
    if (!batch.emplace_back(plan(i))) break;
  }
  if (failed) *failed = batch.back() ? SIZE_MAX : batch.size() - 1;
  Status status = batch.back().transform([](const CopyWork&) {});
  for (size_t i = 0; status && i < count; ++i)
    status = Transfer(thread, std::move(batch[i]), stream, Wait::kNo);
  return status;
}

}  // namespace tripod::hip
