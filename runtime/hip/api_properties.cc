// What a device is like.

#include <algorithm>
#include <climits>
#include <cstdio>

#include "runtime/hip/api.h"

static_assert(sizeof(hipDeviceProp_t) == 1472 && offsetof(hipDeviceProp_t, warpSize) == 308 &&
              offsetof(hipDeviceProp_t, gcnArchName) == 1160);

namespace tripod::hip {
namespace {

// What the runtime does not offer, such as textures, stays zero.
hipDeviceProp_t PropertiesOf(const backend::DeviceInfo& info) {
  constexpr size_t kAlignment = 256;
  hipDeviceProp_t p = {};
  info.name.copy(p.name, sizeof(p.name) - 1);
  info.architecture.copy(p.gcnArchName, sizeof(p.gcnArchName) - 1);
  std::ranges::copy(info.uuid, p.uuid.bytes);
  p.major = info.major;
  p.minor = info.minor;
  p.pciDomainID = info.pci_domain;
  p.pciBusID = info.pci_bus;
  p.pciDeviceID = info.pci_device;

  p.totalGlobalMem = info.memory_bytes;
  p.totalConstMem = info.constant_bytes;
  p.l2CacheSize = info.l2_bytes;
  p.memoryClockRate = info.memory_clock_khz;
  p.memoryBusWidth = info.memory_bus_bits;
  p.memPitch = INT_MAX;
  p.textureAlignment = p.texturePitchAlignment = p.surfaceAlignment = kAlignment;
  p.sharedMemPerBlock = p.sharedMemPerBlockOptin = info.shared_bytes_per_block;
  p.sharedMemPerMultiprocessor = p.maxSharedMemoryPerMultiProcessor = info.shared_bytes_per_unit;

  p.multiProcessorCount = info.compute_units;
  p.clockRate = p.clockInstructionRate = info.clock_khz;
  p.warpSize = info.warp_size;
  p.regsPerBlock = p.regsPerMultiprocessor = info.registers_per_block;
  p.maxThreadsPerBlock = kMaxBlockThreads;
  p.maxThreadsPerMultiProcessor = info.threads_per_unit;
  p.maxBlocksPerMultiProcessor = info.blocks_per_unit;
  std::ranges::copy(info.max_block, p.maxThreadsDim);
  std::ranges::copy(info.max_grid, p.maxGridSize);

  p.canMapHostMemory = p.unifiedAddressing = p.managedMemory = p.concurrentManagedAccess = 1;
  p.cooperativeLaunch = p.concurrentKernels = p.deviceOverlap = p.asyncEngineCount = 1;
  p.integrated = p.pageableMemoryAccess = p.pageableMemoryAccessUsesHostPageTables =
      p.directManagedMemAccessFromHost = p.hostNativeAtomicSupported = p.isLargeBar =
          info.shares_host_memory ? 1 : 0;
  p.arch = {.hasGlobalInt32Atomics = 1,
            .hasGlobalFloatAtomicExch = 1,
            .hasSharedInt32Atomics = 1,
            .hasSharedFloatAtomicExch = 1,
            .hasFloatAtomicAdd = 1,
            .hasGlobalInt64Atomics = 1,
            .hasSharedInt64Atomics = 1,
            .hasDoubles = 1,
            .hasWarpVote = 1,
            .hasWarpBallot = 1,
            .hasWarpShuffle = 1,
            .hasFunnelShift = 1,
            .hasThreadFenceSystem = 1,
            .hasSyncThreadsExt = 1,
            .has3dGrid = 1};
  return p;
}

Result<int> AttributeOf(const hipDeviceProp_t& p, hipDeviceAttribute_t attribute) {
  const std::pair<hipDeviceAttribute_t, uint64_t> values[] = {
      {hipDeviceAttributeAsyncEngineCount, p.asyncEngineCount},
      {hipDeviceAttributeCanMapHostMemory, p.canMapHostMemory},
      {hipDeviceAttributeClockInstructionRate, p.clockInstructionRate},
      {hipDeviceAttributeClockRate, p.clockRate},
      {hipDeviceAttributeComputeCapabilityMajor, p.major},
      {hipDeviceAttributeComputeCapabilityMinor, p.minor},
      {hipDeviceAttributeComputeMode, p.computeMode},
      {hipDeviceAttributeConcurrentKernels, p.concurrentKernels},
      {hipDeviceAttributeConcurrentManagedAccess, p.concurrentManagedAccess},
      {hipDeviceAttributeCooperativeLaunch, p.cooperativeLaunch},
      {hipDeviceAttributeCooperativeMultiDeviceLaunch, p.cooperativeMultiDeviceLaunch},
      {hipDeviceAttributeDeviceOverlap, p.deviceOverlap},
      {hipDeviceAttributeDirectManagedMemAccessFromHost, p.directManagedMemAccessFromHost},
      {hipDeviceAttributeEccEnabled, p.ECCEnabled},
      {hipDeviceAttributeHostNativeAtomicSupported, p.hostNativeAtomicSupported},
      {hipDeviceAttributeHostRegisterSupported, p.hostRegisterSupported},
      {hipDeviceAttributeIntegrated, p.integrated},
      {hipDeviceAttributeIsLargeBar, p.isLargeBar},
      {hipDeviceAttributeIsMultiGpuBoard, p.isMultiGpuBoard},
      {hipDeviceAttributeKernelExecTimeout, p.kernelExecTimeoutEnabled},
      {hipDeviceAttributeL2CacheSize, p.l2CacheSize},
      {hipDeviceAttributeManagedMemory, p.managedMemory},
      {hipDeviceAttributeMaxBlockDimX, p.maxThreadsDim[0]},
      {hipDeviceAttributeMaxBlockDimY, p.maxThreadsDim[1]},
      {hipDeviceAttributeMaxBlockDimZ, p.maxThreadsDim[2]},
      {hipDeviceAttributeMaxBlocksPerMultiProcessor, p.maxBlocksPerMultiProcessor},
      {hipDeviceAttributeMaxGridDimX, p.maxGridSize[0]},
      {hipDeviceAttributeMaxGridDimY, p.maxGridSize[1]},
      {hipDeviceAttributeMaxGridDimZ, p.maxGridSize[2]},
      {hipDeviceAttributeMaxPitch, p.memPitch},
      {hipDeviceAttributeMaxRegistersPerBlock, p.regsPerBlock},
      {hipDeviceAttributeMaxRegistersPerMultiprocessor, p.regsPerMultiprocessor},
      {hipDeviceAttributeMaxSharedMemoryPerBlock, p.sharedMemPerBlock},
      {hipDeviceAttributeMaxSharedMemoryPerMultiprocessor, p.maxSharedMemoryPerMultiProcessor},
      {hipDeviceAttributeMaxThreadsPerBlock, p.maxThreadsPerBlock},
      {hipDeviceAttributeMaxThreadsPerMultiProcessor, p.maxThreadsPerMultiProcessor},
      {hipDeviceAttributeMemoryBusWidth, p.memoryBusWidth},
      {hipDeviceAttributeMemoryClockRate, p.memoryClockRate},
      {hipDeviceAttributeMemoryPoolsSupported, p.memoryPoolsSupported},
      {hipDeviceAttributeMultiprocessorCount, p.multiProcessorCount},
      {hipDeviceAttributePageableMemoryAccess, p.pageableMemoryAccess},
      {hipDeviceAttributePageableMemoryAccessUsesHostPageTables,
       p.pageableMemoryAccessUsesHostPageTables},
      {hipDeviceAttributePciBusId, p.pciBusID},
      {hipDeviceAttributePciDeviceId, p.pciDeviceID},
      {hipDeviceAttributePciDomainId, p.pciDomainID},
      {hipDeviceAttributePhysicalMultiProcessorCount, p.multiProcessorCount},
      {hipDeviceAttributeSharedMemPerBlockOptin, p.sharedMemPerBlockOptin},
      {hipDeviceAttributeSharedMemPerMultiprocessor, p.sharedMemPerMultiprocessor},
      {hipDeviceAttributeTextureAlignment, p.textureAlignment},
      {hipDeviceAttributeTexturePitchAlignment, p.texturePitchAlignment},
      {hipDeviceAttributeTotalConstantMemory, p.totalConstMem},
      {hipDeviceAttributeTotalGlobalMem, p.totalGlobalMem},
      {hipDeviceAttributeUnifiedAddressing, p.unifiedAddressing},
      {hipDeviceAttributeWallClockRate, 1000000},  // In kHz: every device counts nanoseconds.
      {hipDeviceAttributeWarpSize, p.warpSize},
  };
  const auto* found =
      std::ranges::find(values, attribute, &std::pair<hipDeviceAttribute_t, uint64_t>::first);
  if (found == std::end(values)) return InvalidValue("attribute {} is not supported", +attribute);
  return static_cast<int>(std::min<uint64_t>(found->second, INT_MAX));
}

Result<hipDeviceProp_t> PropertiesOf(const Thread& thread, int ordinal) {
  return thread.platform().GetDevice(ordinal).transform(
      [](const Device* device) { return PropertiesOf(device->info()); });
}

}  // namespace

extern "C" {

hipError_t hipGetDeviceProperties(hipDeviceProp_t* properties, int device) {
  return Api(__func__, properties, device)([&](Thread& thread) -> Status {
    if (!properties) return InvalidValue("properties is null");
    return PropertiesOf(thread, device).transform(StoreIn(properties));
  });
}

hipError_t hipDeviceGetAttribute(int* value, hipDeviceAttribute_t attribute, int device) {
  return Api(__func__, value, attribute, device)([&](Thread& thread) -> Status {
    if (!value) return InvalidValue("value is null");
    return PropertiesOf(thread, device)
        .and_then([&](const auto& all) { return AttributeOf(all, attribute); })
        .transform(StoreIn(value));
  });
}

hipError_t hipDeviceGetName(char* name, int capacity, hipDevice_t device) {
  return Api(__func__, name, capacity, device)([&](Thread& thread) -> Status {
    if (!name || capacity <= 0) return InvalidValue("there is no room for the name");
    return PropertiesOf(thread, device).transform([&](const auto& all) {
      std::snprintf(name, capacity, "%s", all.name);
    });
  });
}

hipError_t hipDeviceTotalMem(size_t* bytes, hipDevice_t device) {
  return Api(__func__, bytes, device)([&](Thread& thread) -> Status {
    if (!bytes) return InvalidValue("bytes is null");
    return PropertiesOf(thread, device).transform([&](const auto& all) {
      *bytes = all.totalGlobalMem;
    });
  });
}

}  // extern "C"
}  // namespace tripod::hip
