// Texture references.

#include "conformance/array.h"
#include "conformance/harness.h"

namespace tripod::conformance {
namespace {

texture<int2> pairs;
texture<uint8_t, hipTextureType1D, hipReadModeNormalizedFloat> shares;
texture<float, hipTextureType2D> plane;
texture<float, hipTextureTypeCubemapLayered> any_shape;

std::vector<int> FetchPairs() {
  return OnDevice<int>(1, 4, [] __device__(unsigned i) { return tex1Dfetch(pairs, i).y; });
}

TEST(TextureReferences, ReadWhatTheyAreBoundTo) {
  const Buffer<int> numbers(Ramp<int>(8));
  EXPECT_EQ(FetchPairs(), std::vector(4, 0));
  size_t offset = 1;
  EXPECT_OK(hipBindTexture(&offset, pairs, numbers.data()));
  EXPECT_EQ(offset, 0U);
  EXPECT_EQ(FetchPairs(), (std::vector{1, 3, 5, 7}));
  EXPECT_OK(hipBindTexture(nullptr, pairs, numbers.data() + 2, 2 * sizeof(int2)));
  EXPECT_EQ(FetchPairs(), (std::vector{3, 5, 0, 0}));
  // A failed call leaves the binding.
  EXPECT_EQ(hipBindTexture(nullptr, pairs, numbers.data(), 5 * sizeof(int2)), hipErrorInvalidValue);
  EXPECT_EQ(hipGetLastError(), hipErrorInvalidValue);
  EXPECT_EQ(FetchPairs(), (std::vector{3, 5, 0, 0}));
  EXPECT_OK(hipUnbindTexture(pairs));
  EXPECT_EQ(FetchPairs(), std::vector(4, 0));

  const Buffer<uint8_t> bytes({0, 51, 255});
  EXPECT_OK(hipBindTexture(nullptr, shares, bytes.data(), 3));
  EXPECT_EQ(OnDevice<float>(1, 3, [] __device__(unsigned i) { return tex1Dfetch(shares, i); }),
            (std::vector{0.0F, 0.2F, 1.0F}));
  EXPECT_OK(hipUnbindTexture(shares));
}

TEST(TextureReferences, TheDriversSettingsApplyAfterBindingToo) {
  const Buffer<float> rows(Ramp<float>(8));
  const auto read = [] {
    return OnDevice<float>(
        1, 2, [] __device__(unsigned i) { return tex2D(plane, 1.0F + (4.0F * i), 1.5F); });
  };
  EXPECT_OK(hipBindTexture2D(nullptr, plane, rows.data(), 3, 2, 4 * sizeof(float)));
  EXPECT_EQ(read(), (std::vector{5.0F, 6.0F}));
  EXPECT_OK(hipTexRefSetFilterMode(&plane, hipFilterModeLinear));
  EXPECT_OK(hipTexRefSetAddressMode(&plane, 0, hipAddressModeBorder));
  EXPECT_EQ(read(), (std::vector{4.5F, 0.0F}));
  hipDeviceptr_t start = nullptr;
  EXPECT_OK(hipTexRefGetAddress(&start, &plane));
  EXPECT_EQ(start, rows.data());
  EXPECT_OK(hipUnbindTexture(plane));
}

TEST(TextureReferences, MayBeSetAfterTheirMemoryIsFreed) {
  EXPECT_OK(hipBindTexture(nullptr, pairs, Buffer<int>(8).data()));
  EXPECT_OK(hipTexRefSetFilterMode(&pairs, hipFilterModePoint));
  EXPECT_OK(hipUnbindTexture(pairs));
}

TEST(TextureReferences, EveryReadIsThatOfAnObject) {
  const Array<float> array(Ramp<float>(4 * 4 * 12), {4, 4, 12}, hipArrayCubemap | hipArrayLayered);
  const Texture texture(array.resource(), {.addressMode = {hipAddressModeClamp, hipAddressModeClamp,
                                                           hipAddressModeClamp}});
  EXPECT_OK(hipBindTextureToArray(any_shape, array));
  const auto count_equal = [] __device__(hipTextureObject_t object, unsigned i) {
    const auto x = static_cast<float>(i);
#define SAME(name, ...) (name(any_shape, __VA_ARGS__) == name<float>(object, __VA_ARGS__))
#define SAME_THREE(name, Gradient, ...)                        \
  (SAME(name, __VA_ARGS__) + SAME(name##Lod, __VA_ARGS__, 0) + \
   SAME(name##Grad, __VA_ARGS__, Gradient(), Gradient()))
    return SAME_THREE(tex1D, float, x) + SAME_THREE(tex2D, float2, x, 1) +
           SAME_THREE(tex3D, float4, x, 1, 2) + SAME_THREE(tex1DLayered, float, x, 3) +
           SAME_THREE(tex2DLayered, float2, x, 2, 5) + SAME_THREE(texCubemap, float4, x, -1, 2) +
           SAME_THREE(texCubemapLayered, float4, x, -1, 2, 1) +
           (tex2Dgather(any_shape, x, 1) == tex2Dgather<float4>(object, x, 1));
  };
  EXPECT_EQ(texture.Sample<int>(4, count_equal), std::vector(4, 22));
  EXPECT_OK(hipUnbindTexture(any_shape));
}

TEST(TextureReferences, HaveABorderColor) {
  const Buffer<float> rows(Ramp<float>(8));
  float color[4] = {9, 8, 7, 6};
  EXPECT_OK(hipBindTexture2D(nullptr, plane, rows.data(), 3, 2, 4 * sizeof(float)));
  EXPECT_OK(hipTexRefSetAddressMode(&plane, 0, hipAddressModeBorder));
  EXPECT_OK(hipTexRefSetBorderColor(&plane, color));
  EXPECT_EQ(OnDevice<float>(1, 1, [] __device__(unsigned) { return tex2D(plane, -5.0F, 0.5F); })[0],
            9);
  color[3] = 0;
  EXPECT_OK(hipTexRefGetBorderColor(color, &plane));
  EXPECT_EQ(color[3], 6);
  EXPECT_OK(hipUnbindTexture(plane));
}

}  // namespace
}  // namespace tripod::conformance
