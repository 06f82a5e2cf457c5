// Reading texture objects. Every device does it in code, by the same steps, so all give the same
// bits. As in hardware, a filter's weights have eight bits of fraction.

#ifndef TRIPOD_HIP_DETAIL_TEXTURES_H_
#define TRIPOD_HIP_DETAIL_TEXTURES_H_

#include <hip/detail/image.h>
#include <hip/detail/prelude.h>
#include <hip/detail/texels.h>
#include <hip/detail/types/texture.h>

// A texel's index along one axis, or -1 for the border.
__TRIPOD_DEVICE int __tripod_address(int index, int size, int mode) {
  if (mode == hipAddressModeBorder) return (unsigned)index < (unsigned)size ? index : -1;
  if (mode == hipAddressModeWrap) return index < 0 ? size - 1 : index < size ? index : 0;
  if (mode == hipAddressModeMirror && index >= size) index = 2 * size - 1 - index;
  return index < 0 ? 0 : index < size ? index : size - 1;
}

// Two neighbouring texels on one axis, and the weight of the second.
struct __tripod_span {
  int index[2];
  float weight;
};

__TRIPOD_DEVICE __tripod_span __tripod_span_at(float x, int size, int mode, bool normalized,
                                               bool filters) {
  if (mode == hipAddressModeWrap) x -= floorf(x);
  if (mode == hipAddressModeMirror) x -= 2 * floorf(x / 2);
  if (normalized) x *= (float)size;
  if (filters) x -= 0.5F;
  x = fminf(fmaxf(x, -2), 2 * (float)size + 1);
  const float whole = floorf(x);
  // Rounding can bring a coordinate just below a whole number up to the far edge.
  const int first = !filters && mode == hipAddressModeWrap ? min((int)whole, size - 1) : (int)whole;
  return {{__tripod_address(first, size, mode), __tripod_address(first + 1, size, mode)},
          rintf((x - whole) * 256) / 256};
}

// One channel as a float: as it is, or an integer scaled to [0, 1] or [-1, 1].
__TRIPOD_DEVICE float __tripod_channel_as_float(const __tripod_image& image, const char* texel,
                                                int channel) {
  if (image.channel_bytes == 4) return ((const float*)texel)[channel];
  if (image.kind == hipChannelFormatKindFloat) return ((const _Float16*)texel)[channel];
  const bool narrow = image.channel_bytes == 1;
  const int bits =
      narrow ? ((const unsigned char*)texel)[channel] : ((const unsigned short*)texel)[channel];
  if (image.kind == hipChannelFormatKindSigned)
    return fmaxf(narrow ? (signed char)bits / 127.0F : (short)bits / 32767.0F, -1);
  const float x = (float)bits / (narrow ? 255.0F : 65535.0F);
  if (!image.srgb || channel == 3) return x;
  return x <= 0.04045F ? x / 12.92F : powf((x + 0.055F) / 1.055F, 2.4F);
}

template <typename C>
__TRIPOD_DEVICE C __tripod_channel(const __tripod_image& image, int x, int y, int z, int channel) {
  if (channel >= image.channels) return 0;
  if ((x | y | z) < 0) return (C)image.border[channel];
  const char* texel = image.data + z * image.slice_bytes + y * image.row_bytes +
                      (size_t)x * (image.channels * image.channel_bytes);
  if (__is_same(C, float)) return (C)__tripod_channel_as_float(image, texel, channel);
  const bool is_signed = image.kind == hipChannelFormatKindSigned;
  if (image.channel_bytes == 4) return (C)((const int*)texel)[channel];
  if (image.channel_bytes == 2)
    return is_signed ? (C)((const short*)texel)[channel]
                     : (C)((const unsigned short*)texel)[channel];
  return is_signed ? (C)((const signed char*)texel)[channel]
                   : (C)((const unsigned char*)texel)[channel];
}

// Makes a T of channel(0), channel(1) and so on.
template <typename T, typename Function>
__TRIPOD_DEVICE T __tripod_texel_of(Function channel) {
  typename __tripod_texel<T>::__channel channels[__tripod_texel<T>::__count];
  static_assert(sizeof(channels[0]) <= 4 && __tripod_texel<T>::__count != 3,
                "a texel has 1, 2 or 4 channels of up to 32 bits");
#pragma unroll
  for (int i = 0; i < __tripod_texel<T>::__count; ++i) channels[i] = channel(i);
  return __builtin_bit_cast(T, channels);
}

// Filters along the first kAxes axes, and takes slice `z` unless there are three.
template <typename T, int kAxes>
__TRIPOD_DEVICE T __tripod_sample(const __tripod_image& image, const float (&at)[3], int z) {
  typedef typename __tripod_texel<T>::__channel C;
  const bool filters = __is_same(C, float) && image.filters;
  __tripod_span spans[3] = {{}, {}, {{max(0, min(z, image.size[2] - 1))}}};
#pragma unroll
  for (int i = 0; i < kAxes; ++i)
    spans[i] = __tripod_span_at(at[i], image.size[i], image.address_mode[i],
                                image.normalized_coordinates, filters);
  if (!filters) {
    return __tripod_texel_of<T>([&](int channel) {
      return __tripod_channel<C>(image, spans[0].index[0], spans[1].index[0], spans[2].index[0],
                                 channel);
    });
  }
  float sums[__tripod_texel<T>::__count] = {};
#pragma nounroll
  for (int corner = 0; corner < 1 << kAxes; ++corner) {
    float weight = 1;
    int index[3];
#pragma unroll
    for (int i = 0; i < 3; ++i) {
      const bool second = i < kAxes && (corner >> i & 1) != 0;
      index[i] = second ? spans[i].index[1] : spans[i].index[0];
      if (i < kAxes) weight *= second ? spans[i].weight : 1 - spans[i].weight;
    }
#pragma unroll
    for (int i = 0; i < __tripod_texel<T>::__count; ++i) {
      const float value = __tripod_channel<float>(image, index[0], index[1], index[2], i);
      sums[i] = weight == 0 ? sums[i] : fmaf(weight, value, sums[i]);
    }
  }
  return __tripod_texel_of<T>([&](int channel) { return (C)sums[channel]; });
}

// The direction's longest component picks one of six faces: +x, -x, +y, -y, +z, -z.
template <typename T>
__TRIPOD_DEVICE T __tripod_sample_cube(__tripod_image image, float x, float y, float z, int layer) {
  const bool by_x = fabsf(x) > fabsf(y) && fabsf(x) > fabsf(z);
  const bool by_y = !by_x && fabsf(y) > fabsf(z);
  const float major = by_x ? x : by_y ? y : z;
  const float s = by_x ? (x < 0 ? z : -z) : by_y || z >= 0 ? x : -x;
  const float t = by_y ? (y < 0 ? -z : z) : -y;
  const int face = (by_x ? 0 : by_y ? 2 : 4) + (major < 0);
  image.normalized_coordinates = 1;
  image.address_mode[0] = image.address_mode[1] = hipAddressModeClamp;
  return __tripod_sample<T, 2>(image, {(s / fabsf(major) + 1) / 2, (t / fabsf(major) + 1) / 2},
                               6 * max(0, min(layer, image.size[2] / 6 - 1)) + face);
}

// Nothing changes an object while kernels use it.
__TRIPOD_DEVICE const __tripod_image& __tripod_image_of(const void* object) {
  return *(const __tripod_image*)object;
}

// One channel of the four texels that a filter would blend.
template <typename T>
__TRIPOD_DEVICE T __tripod_gather(const __tripod_image& image, float x, float y, int channel) {
  const __tripod_span across =
      __tripod_span_at(x, image.size[0], image.address_mode[0], image.normalized_coordinates, true);
  const __tripod_span down =
      __tripod_span_at(y, image.size[1], image.address_mode[1], image.normalized_coordinates, true);
  return __tripod_texel_of<T>([&](int i) {
    return __tripod_channel<typename __tripod_texel<T>::__channel>(
        image, across.index[i == 1 || i == 2], down.index[i < 2], 0, channel & 3);
  });
}

template <typename T>
__TRIPOD_DEVICE T __tripod_fetch(const __tripod_image& image, int x) {
  typedef typename __tripod_texel<T>::__channel C;
  return __tripod_texel_of<T>([&](int channel) {
    return (unsigned)x < (unsigned)image.size[0] ? __tripod_channel<C>(image, x, 0, 0, channel)
                                                 : C();
  });
}

#define __TRIPOD_READ(name, result, ...)                                       \
  template <typename T>                                                        \
  __TRIPOD_DEVICE T name(hipTextureObject_t texture, __VA_ARGS__) {            \
    const __tripod_image image = __tripod_image_of(texture);                   \
    return result;                                                             \
  }                                                                            \
  template <typename T>                                                        \
  __TRIPOD_DEVICE void name(T* out, hipTextureObject_t texture, __VA_ARGS__) { \
    const __tripod_image image = __tripod_image_of(texture);                   \
    *out = result;                                                             \
  }
// There are no mipmaps, so every level and gradient gives the one image.
#define __TRIPOD_READS(name, Gradient, result, ...)    \
  __TRIPOD_READ(name, result, __VA_ARGS__)             \
  __TRIPOD_READ(name##Lod, result, __VA_ARGS__, float) \
  __TRIPOD_READ(name##Grad, result, __VA_ARGS__, Gradient, Gradient)

// clang-format off
__TRIPOD_READ(tex1Dfetch, __tripod_fetch<T>(image, x), int x)
__TRIPOD_READ(tex2Dgather, __tripod_gather<T>(image, x, y, channel), float x, float y, int channel = 0)
__TRIPOD_READS(tex1D, float, (__tripod_sample<T, 1>(image, {x}, 0)), float x)
__TRIPOD_READS(tex2D, float2, (__tripod_sample<T, 2>(image, {x, y}, 0)), float x, float y)
__TRIPOD_READS(tex3D, float4, (__tripod_sample<T, 3>(image, {x, y, z}, 0)), float x, float y, float z)
__TRIPOD_READS(tex1DLayered, float, (__tripod_sample<T, 1>(image, {x}, layer)), float x, int layer)
__TRIPOD_READS(tex2DLayered, float2, (__tripod_sample<T, 2>(image, {x, y}, layer)), float x, float y, int layer)
__TRIPOD_READS(texCubemap, float4, __tripod_sample_cube<T>(image, x, y, z, 0), float x, float y, float z)
__TRIPOD_READS(texCubemapLayered, float4, __tripod_sample_cube<T>(image, x, y, z, layer), float x, float y, float z, int layer)
// clang-format on

#undef __TRIPOD_READS
#undef __TRIPOD_READ

#endif  // TRIPOD_HIP_DETAIL_TEXTURES_H_
