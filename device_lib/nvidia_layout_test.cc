// What the wrappers for HIP_PLATFORM=nvidia cast, HIP and CUDA lay out and number alike.

#include <gtest/gtest.h>
#include <hip/hip_runtime_api.h>

#include <boost/preprocessor/seq/for_each.hpp>
#include <boost/preprocessor/tuple/elem.hpp>
#include <boost/preprocessor/variadic/to_seq.hpp>
#include <cstddef>

namespace {

#define TRIPOD_FIELD(unused, data, field)                 \
  EXPECT_EQ(offsetof(Hip, field), offsetof(Cuda, field)); \
  EXPECT_EQ(sizeof(Hip::field), sizeof(Cuda::field));
#define TRIPOD_STARTS_AS(HipType, CudaType, ...)                                 \
  {                                                                              \
    SCOPED_TRACE(#HipType);                                                      \
    using Hip = HipType;                                                         \
    using Cuda = CudaType;                                                       \
    BOOST_PP_SEQ_FOR_EACH(TRIPOD_FIELD, , BOOST_PP_VARIADIC_TO_SEQ(__VA_ARGS__)) \
  }
#define TRIPOD_SAME(HipType, CudaType, ...)     \
  EXPECT_EQ(sizeof(HipType), sizeof(CudaType)); \
  TRIPOD_STARTS_AS(HipType, CudaType, __VA_ARGS__)
#define TRIPOD_VALUE(name) EXPECT_EQ(int{hip##name}, int{cuda##name})

TEST(NvidiaLayout, Copies){
    TRIPOD_SAME(hipExtent, cudaExtent, width, height,
                depth) TRIPOD_SAME(hipPitchedPtr, cudaPitchedPtr, ptr, pitch, xsize, ysize)
        TRIPOD_SAME(hipMemcpy3DParms, cudaMemcpy3DParms, srcPos, srcPtr, dstPos, dstPtr, extent,
                    kind) TRIPOD_SAME(hipMemcpy3DPeerParms, cudaMemcpy3DPeerParms, srcDevice,
                                      dstDevice, extent)
            TRIPOD_SAME(hipMemcpyAttributes, cudaMemcpyAttributes, srcLocHint, dstLocHint, flags)
                TRIPOD_SAME(hipMemcpy3DBatchOp, cudaMemcpy3DBatchOp, src, dst, extent,
                            srcAccessOrder, flags)}

TEST(NvidiaLayout, Memory){
    TRIPOD_SAME(HIP_ARRAY_DESCRIPTOR, CUDA_ARRAY_DESCRIPTOR, Height, Format, NumChannels)
        TRIPOD_SAME(HIP_ARRAY3D_DESCRIPTOR, CUDA_ARRAY3D_DESCRIPTOR, Depth, Format, NumChannels,
                    Flags) TRIPOD_SAME(hipMemAccessDesc, cudaMemAccessDesc, location, flags)
            TRIPOD_SAME(hipMemPoolProps, cudaMemPoolProps, handleTypes, location, maxSize)
                TRIPOD_SAME(hipIpcMemHandle_t, cudaIpcMemHandle_t, reserved)
                    TRIPOD_SAME(hipIpcEventHandle_t, cudaIpcEventHandle_t, reserved)
                        TRIPOD_SAME(hipMemPoolPtrExportData, cudaMemPoolPtrExportData, reserved)}

TEST(NvidiaLayout, LaunchesAndGraphs){
    TRIPOD_SAME(hipLaunchConfig_t, cudaLaunchConfig_t, blockDim, dynamicSmemBytes, numAttrs)
        TRIPOD_SAME(HIP_LAUNCH_CONFIG, CUlaunchConfig, blockDimZ, sharedMemBytes,
                    numAttrs) TRIPOD_SAME(cudaLaunchAttribute, CUlaunchAttribute, id, pad)
            TRIPOD_SAME(hipHostNodeParams, cudaHostNodeParams, fn, userData)
                TRIPOD_SAME(hipMemAllocNodeParams, cudaMemAllocNodeParams, accessDescCount,
                            bytesize, dptr) TRIPOD_SAME(hipBatchMemOpNodeParams,
                                                        CUDA_BATCH_MEM_OP_NODE_PARAMS, count, flags)
                    TRIPOD_SAME(hipStreamBatchMemOpParams, CUstreamBatchMemOpParams, waitValue,
                                writeValue)}

TEST(NvidiaLayout, Textures) {
  TRIPOD_SAME(hipChannelFormatDesc, cudaChannelFormatDesc, x, w, f)
  TRIPOD_SAME(HIP_RESOURCE_DESC, CUDA_RESOURCE_DESC, res, flags)
  TRIPOD_SAME(HIP_RESOURCE_VIEW_DESC, CUDA_RESOURCE_VIEW_DESC, width, firstMipmapLevel, lastLayer)
  TRIPOD_SAME(HIP_TEXTURE_DESC, CUDA_TEXTURE_DESC, filterMode, flags, borderColor)
  TRIPOD_STARTS_AS(hipTextureDesc, cudaTextureDesc, filterMode, readMode, sRGB, borderColor,
                   normalizedCoords, maxAnisotropy, maxMipmapLevelClamp)
  TRIPOD_STARTS_AS(hipResourceViewDesc, cudaResourceViewDesc, width, firstMipmapLevel, lastLayer)
  EXPECT_EQ(offsetof(hipResourceDesc, res.pitch2D.pitchInBytes),
            offsetof(cudaResourceDesc, res.pitch2D.pitchInBytes));
}

TEST(NvidiaLayout, Interoperation){
    TRIPOD_SAME(hipExternalMemoryHandleDesc, cudaExternalMemoryHandleDesc, handle, size, flags)
        TRIPOD_SAME(hipExternalMemoryBufferDesc, cudaExternalMemoryBufferDesc, size, flags)
            TRIPOD_SAME(hipExternalSemaphoreHandleDesc, cudaExternalSemaphoreHandleDesc, handle,
                        flags) TRIPOD_SAME(hipExternalSemaphoreSignalParams,
                                           cudaExternalSemaphoreSignalParams, params, flags)
                TRIPOD_SAME(hipExternalSemaphoreWaitParams, cudaExternalSemaphoreWaitParams, params,
                            flags)}

// The last value of each enumeration that they share.
TEST(NvidiaLayout, Enumerations) {
  TRIPOD_VALUE(AccessPropertyPersisting);
  TRIPOD_VALUE(AddressModeBorder);
  TRIPOD_VALUE(ChannelFormatKindNone);
  TRIPOD_VALUE(FuncAttributePreferredSharedMemoryCarveout);
  TRIPOD_VALUE(FuncCachePreferEqual);
  TRIPOD_VALUE(GraphExecUpdateErrorUnsupportedFunctionChange);
  TRIPOD_VALUE(GraphInstantiateMultipleDevicesNotSupported);
  TRIPOD_VALUE(GraphMemAttrReservedMemHigh);
  TRIPOD_VALUE(GraphNodeTypeMemFree);
  TRIPOD_VALUE(LaunchAttributeMemSyncDomain);
  TRIPOD_VALUE(LimitMallocHeapSize);
  TRIPOD_VALUE(MemAdviseUnsetAccessedBy);
  TRIPOD_VALUE(MemLocationTypeHostNumaCurrent);
  TRIPOD_VALUE(MemPoolAttrUsedMemHigh);
  TRIPOD_VALUE(MemRangeAttributeLastPrefetchLocation);
  TRIPOD_VALUE(MemoryTypeManaged);
  TRIPOD_VALUE(ResViewFormatUnsignedBlockCompressed7);
  TRIPOD_VALUE(StreamCaptureModeRelaxed);
  TRIPOD_VALUE(StreamCaptureStatusInvalidated);
  EXPECT_EQ(hipDevP2PAttrHipArrayAccessSupported + 1, cudaDevP2PAttrCudaArrayAccessSupported);
  EXPECT_EQ(int{hipJitOptionFma}, int{CU_JIT_FMA});
  EXPECT_EQ(hipJitOptionOverrideDirectiveValues + 5, CU_JIT_OVERRIDE_DIRECTIVE_VALUES);
  EXPECT_EQ(int{HIP_POINTER_ATTRIBUTE_MEMPOOL_HANDLE}, int{CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE});
}

}  // namespace
