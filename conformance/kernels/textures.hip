// Texture objects: every shape, addressing mode and filter.

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <vector>

#include "conformance/array.h"
#include "conformance/harness.h"

#if __HIP_NO_IMAGE_SUPPORT || __HIP_NO_IMAGE_SUPPORT__
#error "programs would leave their texture code out"
#endif

namespace tripod::conformance {
namespace {

constexpr int kWidth = 8;
constexpr float kBorder = -7;

// The texel that an index on a row of squares stands for.
float Addressed(int i, hipTextureAddressMode mode) {
  if (mode == hipAddressModeBorder && (i < 0 || i >= kWidth)) return kBorder;
  while (mode == hipAddressModeWrap && (i < 0 || i >= kWidth)) i += i < 0 ? kWidth : -kWidth;
  while (mode == hipAddressModeMirror && (i < 0 || i >= kWidth)) {
    i = i < 0 ? -1 - i : (2 * kWidth) - 1 - i;
  }
  i = std::clamp(i, 0, kWidth - 1);
  return static_cast<float>(i * i);
}

// Quarter texels, from two widths before the row to two after it.
constexpr float Position(unsigned i) { return (static_cast<float>(i) / 4) - (2 * kWidth); }

TEST(Textures, AddressAndFilterInEveryMode) {
  const Array<float> array(Tabulate(kWidth, [](unsigned i) { return static_cast<float>(i * i); }),
                           {kWidth, 0, 0});
  for (const auto mode :
       {hipAddressModeWrap, hipAddressModeClamp, hipAddressModeMirror, hipAddressModeBorder}) {
    for (const auto filter : {hipFilterModePoint, hipFilterModeLinear}) {
      for (const int normalized : {0, 1}) {
        const Texture texture(array.resource(), {.addressMode = {mode},
                                                 .filterMode = filter,
                                                 .borderColor = {kBorder},
                                                 .normalizedCoords = normalized});
        const auto acts = normalized || mode == hipAddressModeBorder ? mode : hipAddressModeClamp;
        const auto model = [&](unsigned i) {
          if (filter == hipFilterModePoint) return Addressed(std::floor(Position(i)), acts);
          const float low = std::floor(Position(i) - 0.5F);
          return std::lerp(Addressed(low, acts), Addressed(low + 1, acts),
                           Position(i) - 0.5F - low);
        };
        const auto read = [=] __device__(hipTextureObject_t t, unsigned i) {
          return tex1D<float>(t, Position(i) / (normalized ? kWidth : 1));
        };
        EXPECT_EQ(texture.Sample(20 * kWidth, read), Tabulate(20 * kWidth, model))
            << "mode " << mode << ", filter " << filter << ", normalized " << normalized;
      }
    }
  }
}

constexpr hipTextureDesc kBlended = {
    .addressMode = {hipAddressModeClamp, hipAddressModeClamp, hipAddressModeClamp},
    .filterMode = hipFilterModeLinear};

TEST(Textures, WeightsHaveEightBits) {
  const Array<float> array({0, 256}, {2, 0, 0});
  const auto read = [] __device__(hipTextureObject_t t, unsigned i) {
    return tex1D<float>(t, 0.5F + ((i + 0.25F) / 256));
  };
  EXPECT_EQ(Texture(array.resource(), kBlended).Sample(256, read), Ramp<float>(256));
}

// A ramp is linear in each coordinate, so filtering it gives the position. Each form of the call
// must agree, since there is one level.
template <typename Read>
void ExpectFromRamp(hipExtent extent, unsigned flags, float expected, Read read) {
  const unsigned size = extent.width * std::max(extent.height, 1UL) * std::max(extent.depth, 1UL);
  const Array<float> array(Ramp<float>(size), extent, flags);
  EXPECT_EQ(Texture(array.resource(), kBlended).Sample(6, read), std::vector(6, expected));
}

#define EVERY_FORM(name, Gradient, ...)                                               \
  [] __device__(hipTextureObject_t t, unsigned form) {                                \
    float value = name<float>(t, __VA_ARGS__);                                        \
    if (form != 0) value = -1;                                                        \
    if (form == 1) name(&value, t, __VA_ARGS__);                                      \
    if (form == 2) value = name##Lod<float>(t, __VA_ARGS__, 0);                       \
    if (form == 3) value = name##Grad<float>(t, __VA_ARGS__, Gradient(), Gradient()); \
    if (form == 4) name##Lod(&value, t, __VA_ARGS__, 0);                              \
    if (form == 5) name##Grad(&value, t, __VA_ARGS__, Gradient(), Gradient());        \
    return value;                                                                     \
  }

TEST(Textures, FilterAlongEachAxisButNotAcrossLayers) {
  ExpectFromRamp({4, 0, 0}, 0, 1.25, EVERY_FORM(tex1D, float, 1.75));
  ExpectFromRamp({4, 4, 0}, 0, 1.25 + (4 * 2.5), EVERY_FORM(tex2D, float2, 1.75, 3));
  ExpectFromRamp({4, 4, 4}, 0, 1.25 + (4 * 2.5) + (16 * 0.75),
                 EVERY_FORM(tex3D, float4, 1.75, 3, 1.25));
  ExpectFromRamp({4, 0, 3}, hipArrayLayered, 1.25 + (4 * 2),
                 EVERY_FORM(tex1DLayered, float, 1.75, 2));
  ExpectFromRamp({4, 4, 3}, hipArrayLayered, 1.25 + (4 * 2.5) + (16 * 2),
                 EVERY_FORM(tex2DLayered, float2, 1.75, 3, 2));
  // On the face +x, columns run towards -z and rows towards -y.
  constexpr float kOnFace = 0.5 + (4 * 2.5);
  ExpectFromRamp({4, 4, 6}, hipArrayCubemap, kOnFace, EVERY_FORM(texCubemap, float4, 2, -1, 1));
  ExpectFromRamp({4, 4, 12}, hipArrayCubemap | hipArrayLayered, kOnFace + (6 * 16),
                 EVERY_FORM(texCubemapLayered, float4, 2, -1, 1, 1));
}

TEST(Textures, ADirectionPicksItsFace) {
  const Array<float> array(Ramp<float>(6), {1, 1, 6}, hipArrayCubemap);
  const auto read = [] __device__(hipTextureObject_t t, unsigned face) {
    float direction[] = {0.25, -0.5, 0.75};
    direction[face / 2] = face % 2 ? -1 : 1;
    return texCubemap<float>(t, direction[0], direction[1], direction[2]);
  };
  EXPECT_EQ(Texture(array.resource()).Sample(6, read), Ramp<float>(6));
}

TEST(Textures, GatherOneChannelOfFourTexels) {
  const Array<int2> array({{1, 10}, {2, 20}, {3, 30}, {4, 40}}, {2, 2, 0}, hipArrayTextureGather);
  const auto read = [] __device__(hipTextureObject_t t, unsigned channel) {
    int4 four = {};
    tex2Dgather(&four, t, 1, 1, channel);
    return channel == 0 ? tex2Dgather<int4>(t, 1, 1) : four;
  };
  const Texture texture(array.resource(),
                        {.addressMode = {hipAddressModeClamp, hipAddressModeClamp}});
  std::vector<int> found;
  for (const int4 four : texture.Sample<int4>(2, read))
    found.insert(found.end(), {four.x, four.y, four.z, four.w});
  EXPECT_EQ(found, (std::vector{3, 4, 2, 1, 30, 40, 20, 10}));
}

TEST(Textures, FetchLinearMemoryAndScaleIntegers) {
  const Buffer<signed char> memory({-128, -127, 0, 127});
  const hipResourceDesc resource = {
      .resType = hipResourceTypeLinear,
      .res = {.linear = {memory.data(), hipCreateChannelDesc<signed char>(), memory.bytes()}}};
  const auto fetch = [] __device__(hipTextureObject_t t, unsigned i) {
    float value = 9;
    tex1Dfetch(&value, t, i);
    return value;
  };
  EXPECT_EQ(Texture(resource, {.readMode = hipReadModeNormalizedFloat}).Sample(5, fetch),
            (std::vector<float>{-1, -1, 0, 1, 0}));
}

// Each value of a channel, in texels of four.
template <typename Texel, typename Channel>
void ExpectScaled() {
  constexpr unsigned kValues = 1 << (8 * sizeof(Channel));
  const std::vector<Channel> channels = Ramp<Channel>(kValues);
  const Buffer<Channel> memory(channels);
  const hipResourceDesc resource = {
      .resType = hipResourceTypeLinear,
      .res = {.linear = {memory.data(), hipCreateChannelDesc<Texel>(), memory.bytes()}}};
  const Texture texture(resource, {.readMode = hipReadModeNormalizedFloat});
  const auto fetch = [] __device__(hipTextureObject_t t, unsigned i) {
    return std::bit_cast<std::array<float, 4>>(tex1Dfetch<float4>(t, i / 4))[i % 4];
  };
  EXPECT_EQ(texture.Sample(kValues, fetch), Tabulate(kValues, [&](unsigned i) {
              return std::max(static_cast<float>(channels[i]) / std::numeric_limits<Channel>::max(),
                              -1.0F);
            }));
}

TEST(Textures, ScaleEachIntegerAsADivisionDoes) {
  ExpectScaled<uchar4, uint8_t>();
  ExpectScaled<char4, int8_t>();
  ExpectScaled<ushort4, uint16_t>();
  ExpectScaled<short4, int16_t>();
}

// Each texture may take the place of the last, and meet the special code that was made for it.
TEST(Textures, OneKernelReadsOtherFormatsAndSizes) {
  const auto expect = [](const hipResourceDesc& resource, hipTextureReadMode mode, float first,
                         float last) {
    hipTextureDesc sampling = kBlended;
    sampling.readMode = mode;
    const auto read = []
        __device__(hipTextureObject_t t, unsigned i) { return tex1D<float2>(t, 1 + (99 * i)).y; };
    EXPECT_EQ(Texture(resource, sampling).Sample(2, read), (std::vector{first, last}));
  };
  expect(Array<float2>({{0, 1}, {0, 2}}, {2, 0, 0}).resource(), hipReadModeElementType, 1.5, 2);
  expect(Array<float2>({{0, 1}, {0, 2}, {0, 3}}, {3, 0, 0}).resource(), hipReadModeElementType, 1.5,
         3);
  expect(Array<uchar2>({{9, 0}, {9, 255}}, {2, 0, 0}).resource(), hipReadModeNormalizedFloat, 0.5,
         1);
  expect(Array<short2>({{9, 0}, {9, -32767}}, {2, 0, 0}).resource(), hipReadModeNormalizedFloat,
         -0.5, -1);
}

TEST(Textures, ReadPitchedMemory) {
  const unsigned pitch = Properties().texturePitchAlignment;
  const Buffer<int> memory(Ramp<int>(pitch));
  const hipResourceDesc resource = {
      .resType = hipResourceTypePitch2D,
      .res = {.pitch2D = {memory.data(), hipCreateChannelDesc<int>(), 3, 4, pitch}}};
  const auto read = [] __device__(hipTextureObject_t t, unsigned y) { return tex2D<int>(t, 2, y); };
  EXPECT_EQ(Texture(resource).Sample<int>(4, read),
            Tabulate(4, [&](unsigned y) { return static_cast<int>(2 + (y * pitch / 4)); }));
}

}  // namespace
}  // namespace tripod::conformance
