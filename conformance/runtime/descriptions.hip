// Calls that take or fill a structure, each field of which must arrive.

#include "conformance/array.h"
#include "conformance/graph.h"

namespace tripod::conformance {
namespace {

TEST(Descriptions, OfAPlaneToCopy) {
  const std::vector<int> values = Ramp<int>(12);
  const Array<int> array(std::vector<int>(6), {3, 2, 0});
  const hip_Memcpy2D copy = {.srcXInBytes = 4,
                             .srcY = 1,
                             .srcMemoryType = hipMemoryTypeHost,
                             .srcHost = values.data(),
                             .srcPitch = 16,
                             .dstXInBytes = 4,
                             .dstMemoryType = hipMemoryTypeArray,
                             .dstArray = array,
                             .WidthInBytes = 8,
                             .Height = 2};
  ASSERT_OK(hipMemcpyParam2D(&copy));
  EXPECT_EQ(array.Read(), (std::vector{0, 5, 6, 0, 9, 10}));
}

TEST(Descriptions, OfAVolumeToCopy) {
  const std::vector<int> values = Ramp<int>(27);
  const Buffer<int> to(8);
  const HIP_MEMCPY3D copy = {.srcXInBytes = 4,
                             .srcY = 1,
                             .srcZ = 1,
                             .srcMemoryType = hipMemoryTypeHost,
                             .srcHost = values.data(),
                             .srcPitch = 12,
                             .srcHeight = 3,
                             .dstMemoryType = hipMemoryTypeDevice,
                             .dstDevice = to.data(),
                             .dstPitch = 8,
                             .dstHeight = 2,
                             .WidthInBytes = 8,
                             .Height = 2,
                             .Depth = 2};
  ASSERT_OK(hipDrvMemcpy3D(&copy));
  EXPECT_EQ(to.Read(), (std::vector{13, 14, 16, 17, 22, 23, 25, 26}));
}

TEST(Descriptions, OfAnArray) {
  const HIP_ARRAY3D_DESCRIPTOR wanted = {5, 4, 3, HIP_AD_FORMAT_SIGNED_INT16, 2, hipArrayLayered};
  hipArray_t array = nullptr;
  ASSERT_OK(hipArray3DCreate(&array, &wanted));
  hipChannelFormatDesc format = {};
  hipExtent extent = {};
  unsigned flags = 0;
  EXPECT_OK(hipArrayGetInfo(&format, &extent, &flags, array));
  EXPECT_EQ(std::tuple(format.y, format.z, format.f, extent.width, extent.depth, flags),
            std::tuple(16, 0, hipChannelFormatKindSigned, 5UL, 3UL, unsigned{hipArrayLayered}));
  EXPECT_OK(hipArrayDestroy(array));
}

TEST(Descriptions, OfNodesComeBackAsTheyWereGiven) {
  const Buffer<int> cells(8);
  Graph graph;
  const hipMemsetParams fill = {
      .dst = cells.data(), .elementSize = 4, .height = 2, .pitch = 16, .value = 7, .width = 3};
  hipGraphNode_t filling = graph.Add(hipGraphAddMemsetNode, {}, &fill);
  hipGraphNode_t launch = graph.AddDigit({filling}, cells.data(), 1);
  hipMemsetParams filled = {};
  hipKernelNodeParams launched = {};
  EXPECT_OK(hipGraphMemsetNodeGetParams(filling, &filled));
  EXPECT_OK(hipGraphKernelNodeGetParams(launch, &launched));
  EXPECT_EQ(std::tuple(filled.dst, filled.elementSize, filled.height, filled.pitch, filled.value,
                       filled.width),
            std::tuple(fill.dst, 4U, 2UL, 16UL, 7U, 3UL));
  EXPECT_EQ(launched.func, reinterpret_cast<void*>(AppendDigit));
  EXPECT_EQ(*static_cast<int*>(launched.kernelParams[1]), 1);
  Executable(graph).Run();
  EXPECT_EQ(cells.Read(), (std::vector{71, 7, 7, 0, 7, 7, 7, 0}));
}

TEST(Descriptions, OfAnyNode) {
  const Buffer<int> cell(std::vector{4});
  const DigitLaunch launch(cell.data(), 2);
  Graph graph;
  hipGraphNodeParams parameters = {.type = hipGraphNodeTypeKernel};
  parameters.kernel = *launch.get();
  hipGraphNodeType type = hipGraphNodeTypeEmpty;
  EXPECT_OK(hipGraphNodeGetType(graph.Add(hipGraphAddNode, {}, &parameters), &type));
  EXPECT_EQ(type, hipGraphNodeTypeKernel);
  Executable(graph).Run();
  EXPECT_EQ(cell.Read()[0], 42);
}

TEST(Descriptions, OfALaunch) {
  const Buffer<int> cell(std::vector{4});
  hipLaunchAttribute attribute = {.id = hipLaunchAttributeCooperative};
  attribute.val.cooperative = 1;
  const hipLaunchConfig_t config = {
      .gridDim = 1, .blockDim = 1, .attrs = &attribute, .numAttrs = 1};
  EXPECT_OK(hipLaunchKernelEx(&config, AppendDigit, cell.data(), 3));
  EXPECT_EQ(cell.Read()[0], 43);
}

TEST(Descriptions, OfATexture) {
  const Array<float> array(Ramp<float>(4), {2, 2, 0});
  const hipResourceDesc resource = array.resource();
  const hipTextureDesc sampling = {.addressMode = {hipAddressModeMirror, hipAddressModeBorder},
                                   .filterMode = hipFilterModeLinear,
                                   .normalizedCoords = 1};
  hipTextureObject_t texture = {};
  ASSERT_OK(hipCreateTextureObject(&texture, &resource, &sampling, nullptr));
  hipResourceDesc found_resource = {};
  hipTextureDesc found = {};
  EXPECT_OK(hipGetTextureObjectResourceDesc(&found_resource, texture));
  EXPECT_OK(hipGetTextureObjectTextureDesc(&found, texture));
  EXPECT_EQ(found_resource.res.array.array, resource.res.array.array);
  EXPECT_EQ(std::tuple(found.addressMode[1], found.filterMode, found.normalizedCoords),
            std::tuple(hipAddressModeBorder, hipFilterModeLinear, 1));
  EXPECT_OK(hipDestroyTextureObject(texture));
}

}  // namespace
}  // namespace tripod::conformance
