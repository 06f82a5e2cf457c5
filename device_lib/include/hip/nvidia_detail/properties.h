// A device's attributes and properties, from CUDA's.

#ifndef TRIPOD_HIP_NVIDIA_DETAIL_PROPERTIES_H_
#define TRIPOD_HIP_NVIDIA_DETAIL_PROPERTIES_H_

#include <hip/detail/device_attributes.h>
#include <hip/detail/device_properties.h>
#include <hip/nvidia_detail/convert.h>
#include <hip/nvidia_detail/driver.h>
#include <stdio.h>

// Where CUDA has an attribute for each dimension and HIP has one for all, that is the width.
static inline int __tripod_attribute(int* value, hipDeviceAttribute_t attribute, int device) {
  int cuda = -1;
#define __TRIPOD_AS(ours, theirs) \
  if (attribute == hipDeviceAttribute##ours) cuda = cudaDevAttr##theirs;
#define __TRIPOD_SAME(name) __TRIPOD_AS(name, name)
  // clang-format off
  __TRIPOD_SAME(AsyncEngineCount) __TRIPOD_SAME(CanMapHostMemory)
  __TRIPOD_SAME(CanUseHostPointerForRegisteredMem) __TRIPOD_SAME(ClockRate)
  __TRIPOD_SAME(ComputeCapabilityMajor) __TRIPOD_SAME(ComputeCapabilityMinor)
  __TRIPOD_SAME(ComputeMode) __TRIPOD_SAME(ComputePreemptionSupported)
  __TRIPOD_SAME(ConcurrentKernels) __TRIPOD_SAME(ConcurrentManagedAccess)
  __TRIPOD_SAME(CooperativeLaunch) __TRIPOD_SAME(DirectManagedMemAccessFromHost)
  __TRIPOD_SAME(EccEnabled) __TRIPOD_SAME(GlobalL1CacheSupported)
  __TRIPOD_SAME(HostNativeAtomicSupported) __TRIPOD_SAME(HostRegisterSupported)
  __TRIPOD_SAME(Integrated) __TRIPOD_SAME(IsMultiGpuBoard) __TRIPOD_SAME(KernelExecTimeout)
  __TRIPOD_SAME(L2CacheSize) __TRIPOD_SAME(LocalL1CacheSupported) __TRIPOD_SAME(ManagedMemory)
  __TRIPOD_SAME(MaxBlockDimX) __TRIPOD_SAME(MaxBlockDimY) __TRIPOD_SAME(MaxBlockDimZ)
  __TRIPOD_SAME(MaxGridDimX) __TRIPOD_SAME(MaxGridDimY) __TRIPOD_SAME(MaxGridDimZ)
  __TRIPOD_SAME(MaxPitch) __TRIPOD_SAME(MaxRegistersPerBlock)
  __TRIPOD_SAME(MaxRegistersPerMultiprocessor) __TRIPOD_SAME(MaxSharedMemoryPerBlock)
  __TRIPOD_SAME(MaxSharedMemoryPerMultiprocessor) __TRIPOD_SAME(MaxTexture1DWidth)
  __TRIPOD_SAME(MaxTexture2DHeight) __TRIPOD_SAME(MaxTexture2DWidth)
  __TRIPOD_SAME(MaxTexture3DDepth) __TRIPOD_SAME(MaxTexture3DHeight)
  __TRIPOD_SAME(MaxTexture3DWidth) __TRIPOD_SAME(MaxThreadsPerBlock)
  __TRIPOD_SAME(MaxThreadsPerMultiProcessor) __TRIPOD_SAME(MemoryClockRate)
  __TRIPOD_SAME(MemoryPoolSupportedHandleTypes) __TRIPOD_SAME(MemoryPoolsSupported)
  __TRIPOD_SAME(MultiGpuBoardGroupID) __TRIPOD_SAME(PageableMemoryAccess)
  __TRIPOD_SAME(PageableMemoryAccessUsesHostPageTables) __TRIPOD_SAME(PciBusId)
  __TRIPOD_SAME(PciDeviceId) __TRIPOD_SAME(PciDomainId)
  __TRIPOD_SAME(SingleToDoublePrecisionPerfRatio) __TRIPOD_SAME(StreamPrioritiesSupported)
  __TRIPOD_SAME(SurfaceAlignment) __TRIPOD_SAME(TccDriver) __TRIPOD_SAME(TextureAlignment)
  __TRIPOD_SAME(TexturePitchAlignment) __TRIPOD_SAME(TotalConstantMemory)
  __TRIPOD_SAME(UnifiedAddressing) __TRIPOD_SAME(WarpSize)
  __TRIPOD_AS(AccessPolicyMaxWindowSize, MaxAccessPolicyWindowSize)
  __TRIPOD_AS(ClockInstructionRate, ClockRate)
  __TRIPOD_AS(DeviceOverlap, GpuOverlap)
  __TRIPOD_AS(MaxBlocksPerMultiProcessor, MaxBlocksPerMultiprocessor)
  __TRIPOD_AS(MaxSurface1D, MaxSurface1DWidth)
  __TRIPOD_AS(MaxSurface1DLayered, MaxSurface1DLayeredWidth)
  __TRIPOD_AS(MaxSurface2D, MaxSurface2DWidth)
  __TRIPOD_AS(MaxSurface2DLayered, MaxSurface2DLayeredWidth)
  __TRIPOD_AS(MaxSurface3D, MaxSurface3DWidth)
  __TRIPOD_AS(MaxSurfaceCubemap, MaxSurfaceCubemapWidth)
  __TRIPOD_AS(MaxSurfaceCubemapLayered, MaxSurfaceCubemapLayeredWidth)
  __TRIPOD_AS(MaxTexture1DLayered, MaxTexture1DLayeredWidth)
  __TRIPOD_AS(MaxTexture1DLinear, MaxTexture1DLinearWidth)
  __TRIPOD_AS(MaxTexture1DMipmap, MaxTexture1DMipmappedWidth)
  __TRIPOD_AS(MaxTexture2DGather, MaxTexture2DGatherWidth)
  __TRIPOD_AS(MaxTexture2DLayered, MaxTexture2DLayeredWidth)
  __TRIPOD_AS(MaxTexture2DLinear, MaxTexture2DLinearWidth)
  __TRIPOD_AS(MaxTexture2DMipmap, MaxTexture2DMipmappedWidth)
  __TRIPOD_AS(MaxTexture3DAlt, MaxTexture3DWidthAlt)
  __TRIPOD_AS(MaxTextureCubemap, MaxTextureCubemapWidth)
  __TRIPOD_AS(MaxTextureCubemapLayered, MaxTextureCubemapLayeredWidth)
  __TRIPOD_AS(MaxThreadsDim, MaxBlockDimX)
  __TRIPOD_AS(MemoryBusWidth, GlobalMemoryBusWidth)
  __TRIPOD_AS(MultiprocessorCount, MultiProcessorCount)
  __TRIPOD_AS(PersistingL2CacheMaxSize, MaxPersistingL2CacheSize)
  __TRIPOD_AS(PhysicalMultiProcessorCount, MultiProcessorCount)
  __TRIPOD_AS(ReservedSharedMemPerBlock, ReservedSharedMemoryPerBlock)
  __TRIPOD_AS(SharedMemPerBlockOptin, MaxSharedMemoryPerBlockOptin)
  __TRIPOD_AS(SharedMemPerMultiprocessor, MaxSharedMemoryPerMultiprocessor)
  // clang-format on
#undef __TRIPOD_SAME
#undef __TRIPOD_AS
                                                                                                      if (attribute ==
                                                                                                          hipDeviceAttributeVirtualMemoryManagementSupported) {
    return __TRIPOD_CU_AS_IS(cuDeviceGetAttribute, value,
                             CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED, device);
  }
  // Every GPU that CUDA 12 runs on has both.
  if (attribute == hipDeviceAttributeImageSupport ||
      attribute == hipDeviceAttributeCanUseStreamWaitValue) {
    const int error = cudaDeviceGetAttribute(value, cudaDevAttrWarpSize, device);
    if (error == 0) *value = 1;
    return error;
  }
  return cudaDeviceGetAttribute(value, (enum cudaDeviceAttr)cuda, device);
}

#define __TRIPOD_PROPERTIES(to, from)                                                            \
  __TRIPOD_FIELDS3(to, from, name, uuid, luid),                                                  \
      __TRIPOD_FIELDS3(to, from, luidDeviceNodeMask, totalGlobalMem, sharedMemPerBlock),         \
      __TRIPOD_FIELDS3(to, from, regsPerBlock, warpSize, memPitch),                              \
      __TRIPOD_FIELDS3(to, from, maxThreadsPerBlock, maxThreadsDim, maxGridSize),                \
      __TRIPOD_FIELDS3(to, from, totalConstMem, major, minor),                                   \
      __TRIPOD_FIELDS3(to, from, textureAlignment, texturePitchAlignment, multiProcessorCount),  \
      __TRIPOD_FIELDS3(to, from, integrated, canMapHostMemory, maxTexture1D),                    \
      __TRIPOD_FIELDS3(to, from, maxTexture1DMipmap, maxTexture2D, maxTexture2DMipmap),          \
      __TRIPOD_FIELDS3(to, from, maxTexture2DLinear, maxTexture2DGather, maxTexture3D),          \
      __TRIPOD_FIELDS3(to, from, maxTexture3DAlt, maxTextureCubemap, maxTexture1DLayered),       \
      __TRIPOD_FIELDS3(to, from, maxTexture2DLayered, maxTextureCubemapLayered, maxSurface1D),   \
      __TRIPOD_FIELDS3(to, from, maxSurface2D, maxSurface3D, maxSurface1DLayered),               \
      __TRIPOD_FIELDS3(to, from, maxSurface2DLayered, maxSurfaceCubemap,                         \
                       maxSurfaceCubemapLayered),                                                \
      __TRIPOD_FIELDS3(to, from, surfaceAlignment, concurrentKernels, ECCEnabled),               \
      __TRIPOD_FIELDS3(to, from, pciBusID, pciDeviceID, pciDomainID),                            \
      __TRIPOD_FIELDS3(to, from, tccDriver, asyncEngineCount, unifiedAddressing),                \
      __TRIPOD_FIELDS3(to, from, memoryBusWidth, l2CacheSize, persistingL2CacheMaxSize),         \
      __TRIPOD_FIELDS3(to, from, maxThreadsPerMultiProcessor, streamPrioritiesSupported,         \
                       globalL1CacheSupported),                                                  \
      __TRIPOD_FIELDS3(to, from, localL1CacheSupported, sharedMemPerMultiprocessor,              \
                       regsPerMultiprocessor),                                                   \
      __TRIPOD_FIELDS3(to, from, managedMemory, isMultiGpuBoard, multiGpuBoardGroupID),          \
      __TRIPOD_FIELDS3(to, from, hostNativeAtomicSupported, pageableMemoryAccess,                \
                       concurrentManagedAccess),                                                 \
      __TRIPOD_FIELDS3(to, from, computePreemptionSupported, canUseHostPointerForRegisteredMem,  \
                       cooperativeLaunch),                                                       \
      __TRIPOD_FIELDS3(to, from, sharedMemPerBlockOptin, pageableMemoryAccessUsesHostPageTables, \
                       directManagedMemAccessFromHost),                                          \
      __TRIPOD_FIELDS3(to, from, maxBlocksPerMultiProcessor, accessPolicyMaxWindowSize,          \
                       reservedSharedMemPerBlock),                                               \
      __TRIPOD_FIELDS3(to, from, hostRegisterSupported, hostRegisterReadOnlySupported,           \
                       timelineSemaphoreInteropSupported),                                       \
      __TRIPOD_FIELDS3(to, from, memoryPoolsSupported, gpuDirectRDMASupported,                   \
                       gpuDirectRDMAFlushWritesOptions),                                         \
      __TRIPOD_FIELDS3(to, from, gpuDirectRDMAWritesOrdering, memoryPoolSupportedHandleTypes,    \
                       ipcEventSupported),                                                       \
      __TRIPOD_FIELDS2(to, from, clusterLaunch, unifiedFunctionPointers)

static inline int __tripod_properties(hipDeviceProp_t* p, int device) {
  const hipDeviceArch_t everything = {1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1};
  struct cudaDeviceProp cuda;
  const int error = cudaGetDeviceProperties(p ? &cuda : NULL, device);
  if (error != 0 || !p) return error;
  memset(p, 0, sizeof(*p));
  __TRIPOD_PROPERTIES(p, &cuda);
  // CUDA 13 has these only as attributes.
  cudaDeviceGetAttribute(&p->clockRate, cudaDevAttrClockRate, device);
  cudaDeviceGetAttribute(&p->computeMode, cudaDevAttrComputeMode, device);
  cudaDeviceGetAttribute(&p->deviceOverlap, cudaDevAttrGpuOverlap, device);
  cudaDeviceGetAttribute(&p->kernelExecTimeoutEnabled, cudaDevAttrKernelExecTimeout, device);
  cudaDeviceGetAttribute(&p->maxTexture1DLinear, cudaDevAttrMaxTexture1DLinearWidth, device);
  cudaDeviceGetAttribute(&p->memoryClockRate, cudaDevAttrMemoryClockRate, device);
  cudaDeviceGetAttribute(&p->singleToDoublePrecisionPerfRatio,
                         cudaDevAttrSingleToDoublePrecisionPerfRatio, device);
  p->sparseHipArraySupported = cuda.sparseCudaArraySupported;
  p->deferredMappingHipArraySupported = cuda.deferredMappingCudaArraySupported;
  p->maxSharedMemoryPerMultiProcessor = cuda.sharedMemPerMultiprocessor;
  p->clockInstructionRate = p->clockRate;
  p->arch = everything;
  snprintf(p->gcnArchName, sizeof(p->gcnArchName), "sm_%d%d", cuda.major, cuda.minor);
  return hipSuccess;
}

#endif  // TRIPOD_HIP_NVIDIA_DETAIL_PROPERTIES_H_
