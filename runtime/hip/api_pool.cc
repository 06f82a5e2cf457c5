// Stream-ordered allocation, and its pools.

#include <climits>
#include <ranges>

#include "runtime/hip/api.h"
#include "runtime/hip/nodes.h"
#include "runtime/hip/pools.h"

namespace tripod::hip {
namespace {

// Calls `use` with the pool's state, under the mutex.
template <typename Use>
auto WithPool(hipMemPool_t handle, Use use) {
  const std::scoped_lock lock(Lasting<Pools>().mutex);
  return Lasting<Pools>().table.Find(handle).and_then(
      [&](const auto& state) { return use(*state); });
}

Result<void*> Allocate(const Thread& thread, size_t bytes, hipMemPool_t handle, Stream& stream) {
  return Lasting<Pools>().table.Find(handle).and_then([&](const auto& state) -> Result<void*> {
    if (state->origin == PoolState::kImported)
      return InvalidValue("an imported pool cannot allocate");
    if (!stream.is_capturing || bytes == 0) return state->pool->Allocate(bytes, stream);
    const hipMemPoolProps props = {
        .allocType = hipMemAllocationTypePinned,
        .location = {hipMemLocationTypeDevice, state->pool->device().ordinal()}};
    return Plan(thread, hipMemAllocNodeParams{.poolProps = props, .bytesize = bytes})
        .and_then([&](const AllocateWork& work) {
          return Submit(stream, work).transform([&] { return work.allocation->start(); });
        });
  });
}

bool IsPolicy(hipMemPoolAttr attribute) { return attribute < hipMemPoolAttrReleaseThreshold; }

uint64_t& FigureOf(MemoryUsage& usage, hipMemPoolAttr attribute) {
  Gauge& gauge = attribute <= hipMemPoolAttrReservedMemHigh ? usage.reserved : usage.used;
  return attribute == hipMemPoolAttrReservedMemHigh || attribute == hipMemPoolAttrUsedMemHigh
             ? gauge.most
             : gauge.now;
}

Status SetAccess(const Thread& thread, PoolState& state, const hipMemAccessDesc& wanted) {
  Device& owner = state.pool->device();
  return thread.GetDevice(wanted.location).and_then([&](Device* device) -> Status {
    if (wanted.flags != hipMemAccessFlagsProtNone && wanted.flags != hipMemAccessFlagsProtRead &&
        wanted.flags != hipMemAccessFlagsProtReadWrite)
      return InvalidValue("{} is not a hipMemAccessFlags", +wanted.flags);
    const bool possible =
        device == &owner ? wanted.flags == hipMemAccessFlagsProtReadWrite
                         : wanted.flags == hipMemAccessFlagsProtNone || device->CanAccess(owner);
    if (!possible)
      return Fail(Code::kInvalidDevice, "device {} cannot have access {} to a pool of device {}",
                  device->ordinal(), +wanted.flags, owner.ordinal());
    // A device's pools all draw on one of the back end's, so access is never taken back.
    const bool is_new = device != &owner && wanted.flags != hipMemAccessFlagsProtNone;
    return (is_new ? device->backend().AccessPools(owner.backend()) : Status()).transform([&] {
      state.access[device] = wanted.flags;
    });
  });
}

}  // namespace

extern "C" {

hipError_t hipMallocAsync(void** pointer, size_t bytes, hipStream_t stream) {
  return Api(__func__, pointer, bytes, stream).Store(pointer, [&](Thread& thread) {
    return thread.GetStream(stream).and_then([&](const auto& on) {
      return Allocate(thread, bytes, Lasting<Pools>().CurrentOf(thread, on->device()), *on);
    });
  });
}

hipError_t hipMallocFromPoolAsync(void** pointer, size_t bytes, hipMemPool_t pool,
                                  hipStream_t stream) {
  return Api(__func__, pointer, bytes, pool, stream).Store(pointer, [&](Thread& thread) {
    return thread.GetStream(stream).and_then(
        [&](const auto& on) { return Allocate(thread, bytes, pool, *on); });
  });
}

hipError_t hipFreeAsync(void* pointer, hipStream_t stream) {
  return Api(__func__, pointer, stream).Needs(pointer)([&](Thread& thread) {
    return thread.GetStream(stream).and_then([&](const auto& on) {
      return on->is_capturing ? thread.Submit(stream, PlanFree(thread, pointer))
                              : thread.memory().Free(pointer, on.get());
    });
  });
}

hipError_t hipMemPoolCreate(hipMemPool_t* pool, const hipMemPoolProps* properties) {
  return Api(__func__, pool, properties)
      .Needs(properties)
      .Store(pool, [&](Thread& thread) -> Result<hipMemPool_t> {
        if (properties->allocType != hipMemAllocationTypePinned)
          return InvalidValue("the allocation type is {}, not pinned", +properties->allocType);
        const bool is_shareable = properties->handleTypes == hipMemHandleTypePosixFileDescriptor;
        if (!is_shareable && properties->handleTypes != hipMemHandleTypeNone)
          return Fail(Code::kNotSupported, "a pool is shared by a file descriptor only");
        return thread.GetDevice(properties->location)
            .transform([&](Device* device) {
              return Lasting<Pools>().Create(
                  thread, *device, properties->maxSize,
                  is_shareable ? PoolState::kShareable : PoolState::kCreated);
            })
            .or_else(Recode<hipMemPool_t>(Code::kInvalidDevice, Code::kInvalidValue));
      });
}

hipError_t hipMemPoolDestroy(hipMemPool_t pool) {
  return Api(__func__, pool)([&](Thread&) {
    return WithPool(pool, [&](const PoolState& state) -> Status {
      if (state.origin == PoolState::kDefault)
        return InvalidValue("a default pool cannot be destroyed");
      std::erase_if(Lasting<Pools>().chosen,
                    [&](const auto& entry) { return entry.second == pool; });
      return Lasting<Pools>().table.Erase(pool);
    });
  });
}

hipError_t hipDeviceGetDefaultMemPool(hipMemPool_t* pool, int device) {
  return Api(__func__, pool, device).Store(pool, [&](Thread& thread) {
    return thread.GetDevice(device).transform(
        [&](Device* found) { return Lasting<Pools>().DefaultOf(thread, *found); });
  });
}

hipError_t hipDeviceGetMemPool(hipMemPool_t* pool, int device) {
  return Api(__func__, pool, device).Within(device, 0, INT_MAX).Store(pool, [&](Thread& thread) {
    return thread.GetDevice(device)
        .transform([&](Device* found) { return Lasting<Pools>().CurrentOf(thread, *found); })
        .or_else(Recode<hipMemPool_t>(Code::kInvalidDevice, Code::kInvalidValue));
  });
}

hipError_t hipDeviceSetMemPool(int device, hipMemPool_t pool) {
  return Api(__func__, device, pool)([&](Thread&) {
    return WithPool(pool, [&](const PoolState& state) -> Status {
      if (state.pool->device().ordinal() != device)
        return InvalidValue("the pool is not of device {}", device);
      Lasting<Pools>().chosen[&state.pool->device()] = pool;
      return {};
    });
  });
}

hipError_t hipMemPoolTrimTo(hipMemPool_t pool, size_t bytes) {
  return Api(__func__, pool, bytes)([&](Thread&) {
    return Lasting<Pools>().table.Find(pool).transform(
        [&](const auto& state) { state->pool->TrimTo(bytes); });
  });
}

hipError_t hipMemPoolGetAttribute(hipMemPool_t pool, hipMemPoolAttr attribute, void* value) {
  return Api(__func__, pool, attribute, value)
      .Needs(value)
      .Within(attribute, hipMemPoolReuseFollowEventDependencies,
              hipMemPoolAttrUsedMemHigh)([&](Thread&) {
        return WithPool(pool, [&](PoolState& state) {
          if (IsPolicy(attribute)) {
            *static_cast<int*>(value) = state.policies.try_emplace(attribute, 1).first->second;
          } else if (attribute == hipMemPoolAttrReleaseThreshold) {
            *static_cast<uint64_t*>(value) = state.pool->threshold;
          } else {
            *static_cast<uint64_t*>(value) = state.pool->WithUsage(
                [&](MemoryUsage& usage) { return FigureOf(usage, attribute); });
          }
          return Status();
        });
      });
}

hipError_t hipMemPoolSetAttribute(hipMemPool_t pool, hipMemPoolAttr attribute, void* value) {
  return Api(__func__, pool, attribute, value)
      .Needs(value)
      .Within(attribute, hipMemPoolReuseFollowEventDependencies,
              hipMemPoolAttrUsedMemHigh)([&](Thread&) {
        return WithPool(pool, [&](PoolState& state) -> Status {
          if (IsPolicy(attribute)) {
            state.policies[attribute] = *static_cast<int*>(value) != 0 ? 1 : 0;
            state.pool->crosses_streams =
                std::ranges::count(state.policies | std::views::values, 0) <
                hipMemPoolReuseAllowInternalDependencies;
            if (attribute == hipMemPoolReuseFollowEventDependencies)
              state.pool->follows_events = state.policies[attribute] != 0;
          } else if (attribute == hipMemPoolAttrReleaseThreshold) {
            state.pool->threshold = *static_cast<uint64_t*>(value);
          } else if (*static_cast<uint64_t*>(value) != 0 ||
                     attribute == hipMemPoolAttrReservedMemCurrent ||
                     attribute == hipMemPoolAttrUsedMemCurrent) {
            return InvalidValue("of a pool's figures, only a high mark can be set, and only to 0");
          } else {
            state.pool->WithUsage([&](MemoryUsage& usage) { FigureOf(usage, attribute) = 0; });
          }
          return {};
        });
      });
}

hipError_t hipMemPoolSetAccess(hipMemPool_t pool, const hipMemAccessDesc* list, size_t count) {
  return Api(__func__, pool, list, count).Needs(list)([&](Thread& thread) {
    return WithPool(pool, [&](PoolState& state) -> Status {
      if (std::cmp_greater(count, thread.platform().device_count()))
        return Fail(Code::kInvalidDevice, "there are not {} devices", count);
      Status status;
      for (size_t i = 0; status && i < count; ++i) status = SetAccess(thread, state, list[i]);
      return status;
    });
  });
}

hipError_t hipMemPoolGetAccess(hipMemAccessFlags* flags, hipMemPool_t pool,
                               hipMemLocation* location) {
  return Api(__func__, flags, pool, location).Needs(location).Store(flags, [&](Thread& thread) {
    return WithPool(pool,
                    [&](PoolState& state) {
                      return thread.GetDevice(*location).transform(
                          [&](const Device* device) { return state.access[device]; });
                    })
        .or_else(Recode<hipMemAccessFlags>(Code::kInvalidDevice, Code::kInvalidValue));
  });
}

}  // extern "C"
}  // namespace tripod::hip
