// Reading and writing images, on the texel access of HIP's textures. Unlike theirs, a filter's
// weights are whole floats.

#ifndef TRIPOD_DEVICE_LIB_OPENCL_IMAGES_H_
#define TRIPOD_DEVICE_LIB_OPENCL_IMAGES_H_

#include "device_lib/opencl/abi.h"
#include "device_lib/opencl/conversions.h"

namespace tripod::opencl {

// A layer's index follows the coordinates along the axes.
template <int kAxes, bool kLayered>
struct Image {
  const ImageDescriptor* descriptor;
};

template <typename C>
Vector<C, 4> Colour(const ImageDescriptor& image, const int (&at)[3]) {
  return Generate<4>([&](int i) -> C {
    const int channel = image.channel_of[i];
    if (channel == ImageDescriptor::kOne) return 1;
    return __tripod_channel<C>(image.texels, at[0], at[1], at[2], channel);
  });
}

// The two texels around a coordinate, or -1 for the border, and the weight of the second.
template <typename T>
__tripod_span SpanAt(T coordinate, int size, unsigned sampler) {
  const unsigned mode = sampler & kAddressing;
  const int beyond = mode == kClamp    ? hipAddressModeBorder
                     : mode == kRepeat ? hipAddressModeWrap
                                       : hipAddressModeClamp;
  if constexpr (__is_integral(T)) {
    return {{__tripod_address(coordinate, size, beyond)}};
  } else {
    float x = coordinate;
    if (mode == kRepeat) x -= floor(x);
    if (mode == kMirroredRepeat) x = fabs(x - 2 * rint(x / 2));
    if (sampler & kNormalized) x *= static_cast<float>(size);
    if (sampler & kLinear) x -= 0.5F;
    x = clamp(x, -2.0F, static_cast<float>(size + 1));
    const int first = static_cast<int>(floor(x));
    return {{__tripod_address(first, size, beyond), __tripod_address(first + 1, size, beyond)},
            x - floor(x)};
  }
}

template <typename C, int kAxes, bool kLayered, typename V>
Vector<C, 4> read_image(Image<kAxes, kLayered> handle, const void* sampler_bits, V at) {
  const ImageDescriptor image = *handle.descriptor;
  const unsigned sampler = reinterpret_cast<unsigned long>(sampler_bits);
  __tripod_span spans[3] = {};
#pragma unroll
  for (int i = 0; i < kAxes; ++i) spans[i] = SpanAt(At(at, i), image.texels.size[i], sampler);
  if constexpr (kLayered)
    spans[2].index[0] = clamp(convert<int, true, 'e'>(at[kAxes]), 0, image.texels.size[2] - 1);
  if constexpr (__is_same(C, float) && __is_same(Element<V>, float)) {
    if (sampler & kLinear) {
      Vector<C, 4> sum = {};
      __tripod_each_corner<kAxes>(spans, __builtin_constant_p(image.texels.channel_bytes),
                                  [&](float weight, int x, int y, int z) __TRIPOD_INLINED {
                                    sum = fma(Colour<C>(image, {x, y, z}), weight, sum);
                                  });
      return sum;
    }
  }
  return Colour<C>(image, {spans[0].index[0], spans[1].index[0], spans[2].index[0]});
}

template <typename C, int kAxes, bool kLayered, typename V>
Vector<C, 4> read_image(Image<kAxes, kLayered> image, V at) {
  return read_image<C>(image, nullptr, at);
}

// A float is scaled to an integer's range, and an integer saturates.
template <typename Stored, typename C>
void StoreChannel(char* texel, int channel, C value) {
  if constexpr (__is_same(C, float))
    value = clamp(value != value ? 0 : value, -1.0F, 1.0F) * kMost<Stored>;
  reinterpret_cast<Stored*>(texel)[channel] = convert<Stored, true, 'e'>(value);
}

template <typename C, int kAxes, bool kLayered, typename V>
void write_image(Image<kAxes, kLayered> handle, V at, Vector<C, 4> colour) {
  const ImageDescriptor image = *handle.descriptor;
  const __tripod_image& texels = image.texels;
  int index[3] = {};
#pragma unroll
  for (int i = 0; i < kAxes; ++i) index[i] = At(at, i);
  if constexpr (kLayered) index[2] = clamp(at[kAxes], 0, texels.size[2] - 1);
#pragma unroll
  for (int i = 0; i < 3; ++i) {
    if (index[i] < 0 || index[i] >= texels.size[i]) return;
  }
  char* texel = texels.data + index[2] * texels.slice_bytes + index[1] * texels.row_bytes +
                static_cast<size_t>(index[0]) * (texels.channels * texels.channel_bytes);
  const bool is_signed = texels.kind == hipChannelFormatKindSigned;
#pragma unroll
  for (int i = 0; i < 4; ++i) {
    if (i >= texels.channels) break;
    const int from = image.component_of[i];
    const C value = from == 0 ? colour.x : from == 1 ? colour.y : from == 2 ? colour.z : colour.w;
    if (texels.channel_bytes == 4) {
      reinterpret_cast<C*>(texel)[i] = value;
    } else if (texels.kind == hipChannelFormatKindFloat) {
      reinterpret_cast<_Float16*>(texel)[i] = static_cast<_Float16>(static_cast<float>(value));
    } else if (texels.channel_bytes == 2) {
      is_signed ? StoreChannel<short>(texel, i, value)
                : StoreChannel<unsigned short>(texel, i, value);
    } else {
      is_signed ? StoreChannel<char>(texel, i, value)
                : StoreChannel<unsigned char>(texel, i, value);
    }
  }
}

#define TRIPOD_PROPERTY(name, value)                    \
  template <int kAxes, bool kLayered>                   \
  auto get_image_##name(Image<kAxes, kLayered> image) { \
    const ImageDescriptor& it = *image.descriptor;      \
    return value;                                       \
  }

// clang-format off
TRIPOD_PROPERTY(width, it.texels.size[0])
TRIPOD_PROPERTY(height, it.texels.size[1])
TRIPOD_PROPERTY(depth, it.texels.size[2])
TRIPOD_PROPERTY(array_size, it.texels.size[2])
TRIPOD_PROPERTY(channel_order, it.order)
TRIPOD_PROPERTY(channel_data_type, it.type)
TRIPOD_PROPERTY(dim, Generate<2 * kAxes - 2>([&](int i) { return i < 3 ? it.texels.size[i] : 0; }))
// clang-format on

}  // namespace tripod::opencl

#endif  // TRIPOD_DEVICE_LIB_OPENCL_IMAGES_H_
