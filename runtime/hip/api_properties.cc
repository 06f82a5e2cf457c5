// Asking what devices are like.

#include <hip/hip_deprecated.h>

#include <algorithm>
#include <cstdio>
#include <ranges>

#include "runtime/hip/api.h"
#include "runtime/hip/array.h"
#include "runtime/hip/properties.h"

namespace tripod::hip {
namespace {

Result<hipDeviceProp_t> PropertiesOf(const Thread& thread, int ordinal) {
  return thread.GetDevice(ordinal).transform(
      [](const Device* device) { return hip::PropertiesOf(device->info()); });
}

hipDeviceProp_tR0000 InOldLayout(const hipDeviceProp_t& p) {
  hipDeviceProp_tR0000 old = {};
  std::ranges::copy(p.name, old.name);
  std::ranges::copy(p.gcnArchName, old.gcnArchName);
  std::ranges::copy(p.maxThreadsDim, old.maxThreadsDim);
  std::ranges::copy(p.maxGridSize, old.maxGridSize);
  std::ranges::copy(p.maxTexture2D, old.maxTexture2D);
  std::ranges::copy(p.maxTexture3D, old.maxTexture3D);
  old.totalGlobalMem = p.totalGlobalMem;
  old.sharedMemPerBlock = p.sharedMemPerBlock;
  old.regsPerBlock = p.regsPerBlock;
  old.warpSize = p.warpSize;
  old.maxThreadsPerBlock = p.maxThreadsPerBlock;
  old.clockRate = p.clockRate;
  old.memoryClockRate = p.memoryClockRate;
  old.memoryBusWidth = p.memoryBusWidth;
  old.totalConstMem = p.totalConstMem;
  old.major = p.major;
  old.minor = p.minor;
  old.multiProcessorCount = p.multiProcessorCount;
  old.l2CacheSize = p.l2CacheSize;
  old.maxThreadsPerMultiProcessor = p.maxThreadsPerMultiProcessor;
  old.clockInstructionRate = p.clockInstructionRate;
  old.arch = p.arch;
  old.concurrentKernels = p.concurrentKernels;
  old.pciDomainID = p.pciDomainID;
  old.pciBusID = p.pciBusID;
  old.pciDeviceID = p.pciDeviceID;
  old.maxSharedMemoryPerMultiProcessor = p.maxSharedMemoryPerMultiProcessor;
  old.canMapHostMemory = p.canMapHostMemory;
  old.integrated = p.integrated;
  old.cooperativeLaunch = p.cooperativeLaunch;
  old.maxTexture1DLinear = p.maxTexture1DLinear;
  old.maxTexture1D = p.maxTexture1D;
  old.memPitch = p.memPitch;
  old.textureAlignment = p.textureAlignment;
  old.texturePitchAlignment = p.texturePitchAlignment;
  old.isLargeBar = p.isLargeBar;
  old.managedMemory = p.managedMemory;
  old.directManagedMemAccessFromHost = p.directManagedMemAccessFromHost;
  old.concurrentManagedAccess = p.concurrentManagedAccess;
  old.pageableMemoryAccess = p.pageableMemoryAccess;
  old.pageableMemoryAccessUsesHostPageTables = p.pageableMemoryAccessUsesHostPageTables;
  return old;
}

// The first of the devices that reach the most of the wanted figures.
template <typename Properties>
int Choose(const Thread& thread, const Properties& wanted) {
  const auto score = [&](int ordinal) {
    const hipDeviceProp_t p = *PropertiesOf(thread, ordinal);
    return std::ranges::count(
        std::array{std::pair(p.major, p.minor) >= std::pair(wanted.major, wanted.minor),
                   p.totalGlobalMem >= wanted.totalGlobalMem,
                   p.sharedMemPerBlock >= wanted.sharedMemPerBlock,
                   p.totalConstMem >= wanted.totalConstMem,
                   p.multiProcessorCount >= wanted.multiProcessorCount,
                   p.maxThreadsPerMultiProcessor >= wanted.maxThreadsPerMultiProcessor,
                   p.regsPerBlock >= wanted.regsPerBlock, p.warpSize >= wanted.warpSize,
                   p.memoryClockRate >= wanted.memoryClockRate,
                   p.memoryBusWidth >= wanted.memoryBusWidth, p.l2CacheSize >= wanted.l2CacheSize},
        true);
  };
  return std::ranges::max(std::views::iota(0, thread.platform().device_count()), {}, score);
}

}  // namespace

extern "C" {

hipError_t hipGetDevicePropertiesR0600(hipDeviceProp_tR0600* properties, int device) {
  return Api(__func__, properties, device).Store(properties, [&](Thread& thread) {
    return PropertiesOf(thread, device);
  });
}

hipError_t hipGetDevicePropertiesR0000(hipDeviceProp_tR0000* properties, int device) {
  return Api(__func__, properties, device).Store(properties, [&](Thread& thread) {
    return PropertiesOf(thread, device).transform(InOldLayout);
  });
}

hipError_t hipChooseDeviceR0600(int* device, const hipDeviceProp_tR0600* wanted) {
  return Api(__func__, device, wanted).Needs(wanted).Store(device, [&](Thread& thread) {
    return Choose(thread, *wanted);
  });
}

hipError_t hipChooseDeviceR0000(int* device, const hipDeviceProp_tR0000* wanted) {
  return Api(__func__, device, wanted).Needs(wanted).Store(device, [&](Thread& thread) {
    return Choose(thread, *wanted);
  });
}

// Programs that were built before HIP 6 call these by their plain names.
[[gnu::alias("hipGetDevicePropertiesR0000")]] hipError_t OldProperties(
    hipDeviceProp_tR0000*, int) asm("hipGetDeviceProperties");
[[gnu::alias("hipChooseDeviceR0000")]] hipError_t OldChoice(int*, const hipDeviceProp_tR0000*) asm(
    "hipChooseDevice");

hipError_t hipDeviceGetAttribute(int* value, hipDeviceAttribute_t attribute, int device) {
  // These two are pointers to registers, and null as in the properties.
  if (attribute == hipDeviceAttributeHdpMemFlushCntl ||
      attribute == hipDeviceAttributeHdpRegFlushCntl) {
    auto** pointer = reinterpret_cast<unsigned**>(value);
    return Api(__func__, pointer, attribute, device).Store(pointer, [&](Thread& thread) {
      return thread.GetDevice(device).transform([](Device*) { return nullptr; });
    });
  }
  return Api(__func__, value, attribute, device).Store(value, [&](Thread& thread) {
    return PropertiesOf(thread, device).and_then([&](const auto& all) {
      return AttributeOf((*thread.GetDevice(device))->info(), all, attribute);
    });
  });
}

hipError_t hipDeviceGetName(char* name, int capacity, hipDevice_t device) {
  return Api(__func__, name, capacity, device).Needs(name).Positive(capacity)([&](Thread& thread) {
    return PropertiesOf(thread, device).transform([&](const auto& all) {
      std::snprintf(name, capacity, "%s", all.name);
    });
  });
}

hipError_t hipDeviceTotalMem(size_t* bytes, hipDevice_t device) {
  return Api(__func__, bytes, device).Store(bytes, [&](Thread& thread) {
    return PropertiesOf(thread, device).transform([](const auto& all) {
      return all.totalGlobalMem;
    });
  });
}

hipError_t hipDeviceGetUuid(hipUUID* uuid, hipDevice_t device) {
  return Api(__func__, uuid, device).Store(uuid, [&](Thread& thread) {
    return PropertiesOf(thread, device).transform([](const auto& all) { return all.uuid; });
  });
}

hipError_t hipDeviceComputeCapability(int* major, int* minor, hipDevice_t device) {
  return Api(__func__, major, minor, device).Needs(minor).Store(major, [&](Thread& thread) {
    return PropertiesOf(thread, device).transform([&](const auto& all) {
      *minor = all.minor;
      return all.major;
    });
  });
}

hipError_t hipDeviceGetPCIBusId(char* text, int capacity, int device) {
  return Api(__func__, text, capacity, device).Needs(text).Positive(capacity)([&](Thread& thread) {
    return PropertiesOf(thread, device).and_then([&](const auto& all) -> Status {
      if (std::snprintf(text, capacity, "%04x:%02x:%02x.0", all.pciDomainID, all.pciBusID,
                        all.pciDeviceID) < capacity)
        return {};
      return InvalidValue("{} characters are too few", capacity);
    });
  });
}

hipError_t hipDeviceGetByPCIBusId(int* device, const char* text) {
  return Api(__func__, device, text).Needs(text).Store(device, [&](Thread& thread) -> Result<int> {
    std::array<int, 3> wanted = {};
    const bool parsed =
        std::sscanf(text, "%4x:%2x:%2x", wanted.data(), &wanted[1], &wanted[2]) == 3;
    for (int i = 0; parsed && i < thread.platform().device_count(); ++i) {
      const backend::DeviceInfo& info = (*thread.GetDevice(i))->info();
      if (wanted == std::array{info.pci_domain, info.pci_bus, info.pci_device}) return i;
    }
    return InvalidValue("no device is at '{}'", text);
  });
}

hipError_t hipDeviceGetTexture1DLinearMaxWidth(size_t* width, const hipChannelFormatDesc* format,
                                               int device) {
  return Api(__func__, width, format, device).Needs(format).Store(width, [&](Thread& thread) {
    return Both(thread.GetDevice(device), TexelBytes(*format),
                [](Device*, size_t) { return Result<int>(kMostLinear); })
        .or_else(Recode<int>(Code::kInvalidChannels, Code::kInvalidValue));
  });
}

}  // extern "C"
}  // namespace tripod::hip
