// What a device is like, in the API's terms.

#include "runtime/hip/properties.h"

#include <algorithm>
#include <climits>

#include "runtime/hip/array.h"
#include "runtime/hip/launch_attributes.h"

static_assert(sizeof(hipDeviceProp_t) == 1472 && offsetof(hipDeviceProp_t, warpSize) == 308 &&
              offsetof(hipDeviceProp_t, gcnArchName) == 1160);

namespace tripod::hip {
namespace {

void SetImageLimits(hipDeviceProp_t& p) {
  p.maxTexture1D = p.maxSurface1D = kMost1D;
  p.maxTexture1DLinear = kMostLinear;
  p.maxTextureCubemap = p.maxSurfaceCubemap = kMost2D;
  for (int* limits : {p.maxTexture2D, p.maxTexture2DGather, p.maxSurface2D})
    std::fill_n(limits, 2, kMost2D);
  for (int* limits : {p.maxTexture3D, p.maxTexture3DAlt, p.maxSurface3D})
    std::fill_n(limits, 3, kMost3D);
  for (int* limits : {p.maxTexture1DLayered, p.maxSurface1DLayered, p.maxTextureCubemapLayered,
                      p.maxSurfaceCubemapLayered})
    std::ranges::copy(std::array{kMost2D, kMostLayers}, limits);
  for (int* limits : {p.maxTexture2DLayered, p.maxSurface2DLayered})
    std::ranges::copy(std::array{kMost2D, kMost2D, kMostLayers}, limits);
  std::ranges::copy(std::array{kMost1D, kMost1D, kMostTexturePitch}, p.maxTexture2DLinear);
}

}  // namespace

// What the runtime does not offer stays zero.
hipDeviceProp_t PropertiesOf(const backend::DeviceInfo& info) {
  hipDeviceProp_t p = {};
  info.name.copy(p.name, sizeof(p.name) - 1);
  info.target.Name().copy(p.gcnArchName, sizeof(p.gcnArchName) - 1);
  std::ranges::copy(info.uuid, p.uuid.bytes);
  p.major = info.target.processor->capability() / 10;
  p.minor = info.target.processor->capability() % 10;
  p.pciDomainID = info.pci_domain;
  p.pciBusID = info.pci_bus;
  p.pciDeviceID = info.pci_device;

  p.totalGlobalMem = info.memory_bytes;
  p.totalConstMem = info.constant_bytes;
  p.l2CacheSize = info.l2_bytes;
  p.accessPolicyMaxWindowSize = kLargestWindow;
  p.memoryClockRate = info.memory_clock_khz;
  p.memoryBusWidth = info.memory_bus_bits;
  p.memPitch = INT_MAX;
  p.textureAlignment = p.texturePitchAlignment = p.surfaceAlignment = kPitchAlignment;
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
      p.directManagedMemAccessFromHost = info.shares_host_memory ? 1 : 0;
  // The checker reports what a GPU could not reach.
  if (info.checks_memory) p.pageableMemoryAccess = p.pageableMemoryAccessUsesHostPageTables = 0;
  p.hostNativeAtomicSupported = info.shares_host_memory || info.has_host_atomics ? 1 : 0;
  p.isLargeBar = info.shares_host_memory || info.has_large_bar ? 1 : 0;
  p.canUseHostPointerForRegisteredMem = info.registers_in_place ? 1 : 0;
  p.hostRegisterSupported = p.memoryPoolsSupported = p.ipcEventSupported =
      p.streamPrioritiesSupported = 1;
  p.memoryPoolSupportedHandleTypes = hipMemHandleTypePosixFileDescriptor;
  p.globalL1CacheSupported = p.localL1CacheSupported = 1;
  SetImageLimits(p);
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
            .hasSurfaceFuncs = 1,
            .has3dGrid = 1};
  return p;
}

Result<int> AttributeOf(const backend::DeviceInfo& info, const hipDeviceProp_t& p,
                        hipDeviceAttribute_t attribute) {
  const std::pair<hipDeviceAttribute_t, uint64_t> values[] = {
      {hipDeviceAttributeAccessPolicyMaxWindowSize, p.accessPolicyMaxWindowSize},
      {hipDeviceAttributeAsicRevision, p.asicRevision},
      {hipDeviceAttributeAsyncEngineCount, p.asyncEngineCount},
      {hipDeviceAttributeCanMapHostMemory, p.canMapHostMemory},
      {hipDeviceAttributeCanUseHostPointerForRegisteredMem, p.canUseHostPointerForRegisteredMem},
      {hipDeviceAttributeCanUseStreamWaitValue, 1},
      {hipDeviceAttributeClockInstructionRate, p.clockInstructionRate},
      {hipDeviceAttributeClockRate, p.clockRate},
      {hipDeviceAttributeComputeCapabilityMajor, p.major},
      {hipDeviceAttributeComputeCapabilityMinor, p.minor},
      {hipDeviceAttributeComputeMode, p.computeMode},
      {hipDeviceAttributeComputePreemptionSupported, p.computePreemptionSupported},
      {hipDeviceAttributeConcurrentKernels, p.concurrentKernels},
      {hipDeviceAttributeConcurrentManagedAccess, p.concurrentManagedAccess},
      {hipDeviceAttributeCooperativeLaunch, p.cooperativeLaunch},
      {hipDeviceAttributeCooperativeMultiDeviceLaunch, p.cooperativeMultiDeviceLaunch},
      {hipDeviceAttributeCooperativeMultiDeviceUnmatchedBlockDim,
       p.cooperativeMultiDeviceUnmatchedBlockDim},
      {hipDeviceAttributeCooperativeMultiDeviceUnmatchedFunc,
       p.cooperativeMultiDeviceUnmatchedFunc},
      {hipDeviceAttributeCooperativeMultiDeviceUnmatchedGridDim,
       p.cooperativeMultiDeviceUnmatchedGridDim},
      {hipDeviceAttributeCooperativeMultiDeviceUnmatchedSharedMem,
       p.cooperativeMultiDeviceUnmatchedSharedMem},
      {hipDeviceAttributeDeviceOverlap, p.deviceOverlap},
      {hipDeviceAttributeDirectManagedMemAccessFromHost, p.directManagedMemAccessFromHost},
      {hipDeviceAttributeEccEnabled, p.ECCEnabled},
      {hipDeviceAttributeFineGrainSupport, info.has_fine_grain ? 1 : 0},
      {hipDeviceAttributeGlobalL1CacheSupported, p.globalL1CacheSupported},
      {hipDeviceAttributeHostNativeAtomicSupported, p.hostNativeAtomicSupported},
      {hipDeviceAttributeHostRegisterSupported, p.hostRegisterSupported},
      {hipDeviceAttributeImageSupport, 1},
      {hipDeviceAttributeIntegrated, p.integrated},
      {hipDeviceAttributeIsLargeBar, p.isLargeBar},
      {hipDeviceAttributeIsMultiGpuBoard, p.isMultiGpuBoard},
      {hipDeviceAttributeKernelExecTimeout, p.kernelExecTimeoutEnabled},
      {hipDeviceAttributeL2CacheSize, p.l2CacheSize},
      {hipDeviceAttributeLocalL1CacheSupported, p.localL1CacheSupported},
      {hipDeviceAttributeLuidDeviceNodeMask, p.luidDeviceNodeMask},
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
      {hipDeviceAttributeMaxSurface1D, p.maxSurface1D},
      {hipDeviceAttributeMaxSurface1DLayered, p.maxSurface1DLayered[0]},
      {hipDeviceAttributeMaxSurface2D, p.maxSurface2D[0]},
      {hipDeviceAttributeMaxSurface2DLayered, p.maxSurface2DLayered[0]},
      {hipDeviceAttributeMaxSurface3D, p.maxSurface3D[0]},
      {hipDeviceAttributeMaxSurfaceCubemap, p.maxSurfaceCubemap},
      {hipDeviceAttributeMaxSurfaceCubemapLayered, p.maxSurfaceCubemapLayered[0]},
      {hipDeviceAttributeMaxTexture1DLayered, p.maxTexture1DLayered[0]},
      {hipDeviceAttributeMaxTexture1DLinear, p.maxTexture1DLinear},
      {hipDeviceAttributeMaxTexture1DMipmap, p.maxTexture1DMipmap},
      {hipDeviceAttributeMaxTexture1DWidth, p.maxTexture1D},
      {hipDeviceAttributeMaxTexture2DGather, p.maxTexture2DGather[0]},
      {hipDeviceAttributeMaxTexture2DHeight, p.maxTexture2D[1]},
      {hipDeviceAttributeMaxTexture2DLayered, p.maxTexture2DLayered[0]},
      {hipDeviceAttributeMaxTexture2DLinear, p.maxTexture2DLinear[0]},
      {hipDeviceAttributeMaxTexture2DMipmap, p.maxTexture2DMipmap[0]},
      {hipDeviceAttributeMaxTexture2DWidth, p.maxTexture2D[0]},
      {hipDeviceAttributeMaxTexture3DAlt, p.maxTexture3DAlt[0]},
      {hipDeviceAttributeMaxTexture3DDepth, p.maxTexture3D[2]},
      {hipDeviceAttributeMaxTexture3DHeight, p.maxTexture3D[1]},
      {hipDeviceAttributeMaxTexture3DWidth, p.maxTexture3D[0]},
      {hipDeviceAttributeMaxTextureCubemap, p.maxTextureCubemap},
      {hipDeviceAttributeMaxTextureCubemapLayered, p.maxTextureCubemapLayered[0]},
      {hipDeviceAttributeMaxThreadsDim, p.maxThreadsDim[0]},
      {hipDeviceAttributeMaxThreadsPerBlock, p.maxThreadsPerBlock},
      {hipDeviceAttributeMaxThreadsPerMultiProcessor, p.maxThreadsPerMultiProcessor},
      {hipDeviceAttributeMemoryBusWidth, p.memoryBusWidth},
      {hipDeviceAttributeMemoryClockRate, p.memoryClockRate},
      {hipDeviceAttributeMemoryPoolSupportedHandleTypes, p.memoryPoolSupportedHandleTypes},
      {hipDeviceAttributeMemoryPoolsSupported, p.memoryPoolsSupported},
      {hipDeviceAttributeMultiGpuBoardGroupID, p.multiGpuBoardGroupID},
      {hipDeviceAttributeMultiprocessorCount, p.multiProcessorCount},
      {hipDeviceAttributeNumberOfXccs, 1},
      {hipDeviceAttributePageableMemoryAccess, p.pageableMemoryAccess},
      {hipDeviceAttributePageableMemoryAccessUsesHostPageTables,
       p.pageableMemoryAccessUsesHostPageTables},
      {hipDeviceAttributePciBusId, p.pciBusID},
      {hipDeviceAttributePciDeviceId, p.pciDeviceID},
      {hipDeviceAttributePciDomainId, p.pciDomainID},
      {hipDeviceAttributePersistingL2CacheMaxSize, p.persistingL2CacheMaxSize},
      {hipDeviceAttributePhysicalMultiProcessorCount, p.multiProcessorCount},
      {hipDeviceAttributeReservedSharedMemPerBlock, p.reservedSharedMemPerBlock},
      {hipDeviceAttributeSharedMemPerBlockOptin, p.sharedMemPerBlockOptin},
      {hipDeviceAttributeSharedMemPerMultiprocessor, p.sharedMemPerMultiprocessor},
      {hipDeviceAttributeSingleToDoublePrecisionPerfRatio, p.singleToDoublePrecisionPerfRatio},
      {hipDeviceAttributeStreamPrioritiesSupported, p.streamPrioritiesSupported},
      {hipDeviceAttributeSurfaceAlignment, p.surfaceAlignment},
      {hipDeviceAttributeTccDriver, p.tccDriver},
      {hipDeviceAttributeTextureAlignment, p.textureAlignment},
      {hipDeviceAttributeTexturePitchAlignment, p.texturePitchAlignment},
      {hipDeviceAttributeTotalConstantMemory, p.totalConstMem},
      {hipDeviceAttributeTotalGlobalMem, p.totalGlobalMem},
      {hipDeviceAttributeUnifiedAddressing, p.unifiedAddressing},
      {hipDeviceAttributeVirtualMemoryManagementSupported, 1},
      {hipDeviceAttributeWallClockRate, info.wall_clock_khz},
      {hipDeviceAttributeWarpSize, p.warpSize},
  };
  const auto* found =
      std::ranges::find(values, attribute, &std::pair<hipDeviceAttribute_t, uint64_t>::first);
  if (found == std::end(values)) return InvalidValue("attribute {} is not supported", +attribute);
  return static_cast<int>(std::min<uint64_t>(found->second, INT_MAX));
}

}  // namespace tripod::hip
