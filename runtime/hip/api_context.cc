// Contexts, each of which only stands for its device, and access between devices.

#include "runtime/hip/api.h"

namespace tripod::hip {
namespace {

// The devices that were current before each push.
struct Contexts {
  std::array<Device*, 64> earlier = {};
  size_t count = 0;
};

constinit thread_local Contexts contexts;

Result<Device*> DeviceOf(const Thread& thread, hipCtx_t context) {
  const uintptr_t ordinal = std::bit_cast<uintptr_t>(context) - kFirstContext;
  if (std::cmp_less(ordinal, thread.platform().device_count()))
    return thread.GetDevice(static_cast<int>(ordinal));
  return Fail(Code::kInvalidContext, "{} is not a context", static_cast<void*>(context));
}

// A program may create contexts without end and pop none, so the oldest are forgotten.
hipCtx_t Push(Thread& thread, Device& device) {
  if (contexts.count == contexts.earlier.size()) {
    std::shift_left(contexts.earlier.begin(), contexts.earlier.end(), 1);
    --contexts.count;
  }
  contexts.earlier[contexts.count++] = &thread.device();
  thread.set_device(device);
  return ContextOf(device);
}

void Pop(Thread& thread) {
  if (contexts.count != 0) thread.set_device(*contexts.earlier[--contexts.count]);
}

Status SetPeerAccess(const Thread& thread, Result<Device*> peer, bool allowed) {
  if (!peer) return Propagate(peer);
  const int ordinal = (*peer)->ordinal();
  if (!thread.device().CanAccess(**peer) || ordinal >= 64)
    return Fail(Code::kInvalidDevice, "device {} cannot be a peer of device {}", ordinal,
                thread.device().ordinal());
  const uint64_t bit = uint64_t{1} << ordinal;
  std::atomic<uint64_t>& peers = thread.state().peers;
  if (((peers & bit) != 0) == allowed)
    return Fail(allowed ? Code::kPeerAlreadyEnabled : Code::kPeerNotEnabled,
                "access to device {} is so already", ordinal);
  return thread.device().backend().SetAccess((*peer)->backend(), allowed).transform([&] {
    allowed ? peers |= bit : peers &= ~bit;
  });
}

Result<bool> ArePeers(const Thread& thread, int device, int peer) {
  return Both(thread.GetDevice(device), thread.GetDevice(peer),
              [](Device* one, Device* other) { return Result<bool>(one->CanAccess(*other)); });
}

}  // namespace

extern "C" {

hipError_t hipCtxCreate(hipCtx_t* context, unsigned flags, hipDevice_t device) {
  return Api(__func__, context, flags, device).Store(context, [&](Thread& thread) {
    return thread.GetDevice(device)
        .transform([&](Device* found) {
          thread.StateOf(*found).flags = flags;
          return Push(thread, *found);
        })
        .or_else(Recode<hipCtx_t>(Code::kInvalidDevice, Code::kInvalidValue));
  });
}

hipError_t hipCtxDestroy(hipCtx_t context) {
  return Api(__func__, context).Needs(context)([&](Thread& thread) {
    return DeviceOf(thread, context).transform([&](const Device* device) {
      if (device == &thread.device()) Pop(thread);
    });
  });
}

hipError_t hipCtxPushCurrent(hipCtx_t context) {
  return Api(__func__, context)([&](Thread& thread) {
    return DeviceOf(thread, context).transform([&](Device* device) { Push(thread, *device); });
  });
}

hipError_t hipCtxPopCurrent(hipCtx_t* context) {
  return Api(__func__, context)([&](Thread& thread) {
    StoreIfWanted(context, ContextOf(thread.device()));
    Pop(thread);
  });
}

hipError_t hipCtxGetCurrent(hipCtx_t* context) {
  return Api(__func__, context).Store(context, [&](Thread& thread) {
    return ContextOf(thread.device());
  });
}

hipError_t hipCtxSetCurrent(hipCtx_t context) {
  return Api(__func__, context)([&](Thread& thread) -> Status {
    if (context)
      return DeviceOf(thread, context).transform([&](Device* device) {
        thread.set_device(*device);
      });
    Pop(thread);
    return {};
  });
}

hipError_t hipCtxGetDevice(hipDevice_t* device) { return hipGetDevice(device); }

hipError_t hipCtxSynchronize() { return hipDeviceSynchronize(); }

hipError_t hipCtxGetCacheConfig(hipFuncCache_t* config) { return hipDeviceGetCacheConfig(config); }

hipError_t hipCtxSetCacheConfig(hipFuncCache_t config) { return hipDeviceSetCacheConfig(config); }

hipError_t hipCtxGetSharedMemConfig(hipSharedMemConfig* config) {
  return hipDeviceGetSharedMemConfig(config);
}

hipError_t hipCtxSetSharedMemConfig(hipSharedMemConfig config) {
  return hipDeviceSetSharedMemConfig(config);
}

hipError_t hipDevicePrimaryCtxRetain(hipCtx_t* context, hipDevice_t device) {
  return Api(__func__, context, device).Store(context, [&](Thread& thread) {
    return thread.GetDevice(device).transform(
        [](const Device* found) { return ContextOf(*found); });
  });
}

// A context lasts as long as the process.
hipError_t hipDevicePrimaryCtxRelease(hipDevice_t device) {
  return Api(__func__, device)(
      [&](Thread& thread) { return thread.GetDevice(device).transform([](Device*) {}); });
}

hipError_t hipDevicePrimaryCtxGetState(hipDevice_t device, unsigned* flags, int* active) {
  return Api(__func__, device, flags, active)([&](Thread& thread) {
    return thread.GetDevice(device).transform([&](Device* found) {
      StoreIfWanted(flags, thread.StateOf(*found).flags);
      StoreIfWanted(active, found->streams().empty() ? 0 : 1);
    });
  });
}

hipError_t hipDeviceCanAccessPeer(int* can, int device, int peer) {
  return Api(__func__, can, device, peer).Store(can, [&](Thread& thread) {
    return ArePeers(thread, device, peer);
  });
}

hipError_t hipDeviceEnablePeerAccess(int peer, unsigned flags) {
  return Api(__func__, peer, flags).Flags(flags, 0)([&](Thread& thread) {
    return SetPeerAccess(thread, thread.GetDevice(peer), /*allowed=*/true);
  });
}

hipError_t hipDeviceDisablePeerAccess(int peer) {
  return Api(__func__, peer)([&](Thread& thread) {
    return SetPeerAccess(thread, thread.GetDevice(peer), /*allowed=*/false);
  });
}

hipError_t hipCtxEnablePeerAccess(hipCtx_t peer, unsigned flags) {
  return Api(__func__, peer, flags).Flags(flags, 0)([&](Thread& thread) {
    return SetPeerAccess(thread, DeviceOf(thread, peer), /*allowed=*/true);
  });
}

hipError_t hipCtxDisablePeerAccess(hipCtx_t peer) {
  return Api(__func__, peer)([&](Thread& thread) {
    return SetPeerAccess(thread, DeviceOf(thread, peer), /*allowed=*/false);
  });
}

hipError_t hipDeviceGetP2PAttribute(int* value, hipDeviceP2PAttr attribute, int device, int peer) {
  return Api(__func__, value, attribute, device, peer)
      .Within(attribute, hipDevP2PAttrPerformanceRank, hipDevP2PAttrHipArrayAccessSupported)
      .Store(value, [&](Thread& thread) -> Result<bool> {
        if (device == peer)
          return Fail(Code::kInvalidDevice, "device {} is not its own peer", device);
        return ArePeers(thread, device, peer).transform([&](bool peers) {
          if (attribute == hipDevP2PAttrNativeAtomicSupported)
            return peers && (*thread.GetDevice(device))->info().shares_host_memory;
          return peers && attribute != hipDevP2PAttrPerformanceRank;
        });
      });
}

// No back end tells of anything but the host's bus, one hop away.
hipError_t hipExtGetLinkTypeAndHopCount(int device, int peer, uint32_t* type, uint32_t* hops) {
  return Api(__func__, device, peer, type, hops).Needs(type, hops)([&](Thread& thread) -> Status {
    constexpr uint32_t kPcie = 2;
    if (device == peer || device < 0 || peer < 0)
      return InvalidValue("{} and {} are not two devices", device, peer);
    return ArePeers(thread, device, peer).transform([&](bool) {
      *type = kPcie;
      *hops = 1;
    });
  });
}

}  // extern "C"
}  // namespace tripod::hip
