// Reading textures. Every device does it in code, by the same steps, so all give the same
// bits. As in hardware, a filter's weights have eight bits of fraction.

#ifndef TRIPOD_HIP_DETAIL_TEXTURES_H_
#define TRIPOD_HIP_DETAIL_TEXTURES_H_

#include <hip/detail/image.h>
#include <hip/detail/prelude.h>
#include <hip/detail/texels.h>
#include <hip/detail/texture_reference.h>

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

// The bits of one channel, at the low end. Those of a texel of four bytes come from one word.
__TRIPOD_DEVICE unsigned __tripod_channel_bits(const __tripod_image& image, const char* row, int x,
                                               int channel) {
  const int texel_bytes = image.channels * image.channel_bytes;
  const unsigned at = (unsigned)(channel * image.channel_bytes);
  const unsigned word = texel_bytes == 1 ? ((const unsigned char*)row)[x]
                        : texel_bytes == 2
                            ? ((const unsigned short*)row)[x]
                            : ((const unsigned*)row)[x * (texel_bytes / 4L) + at / 4];
  return word >> at % 4 * 8;
}

__TRIPOD_DEVICE int __tripod_channel_as_int(const __tripod_image& image, unsigned bits) {
  const int unused = 32 - 8 * image.channel_bytes;
  bits <<= unused;
  return image.kind == hipChannelFormatKindSigned ? (int)bits >> unused : (int)(bits >> unused);
}

// For each whole `x` of a channel's range, this rounds as x / kMost does.
template <int kMost>
__TRIPOD_DEVICE float __tripod_share_of(float x) {
  return fmaf(x, 1.0F / kMost, x * (float)(1.0 / kMost - 1.0F / kMost));
}

// As it is, or an integer scaled to [0, 1] or [-1, 1].
__TRIPOD_DEVICE float __tripod_channel_as_float(const __tripod_image& image, unsigned bits,
                                                int channel) {
  if (image.channel_bytes == 4) return __builtin_bit_cast(float, bits);
  if (image.kind == hipChannelFormatKindFloat)
    return __builtin_bit_cast(_Float16, (unsigned short)bits);
  const bool narrow = image.channel_bytes == 1;
  const float whole = (float)__tripod_channel_as_int(image, bits);
  if (image.kind == hipChannelFormatKindSigned)
    return fmaxf(narrow ? __tripod_share_of<127>(whole) : __tripod_share_of<32767>(whole), -1);
  const float x = narrow ? __tripod_share_of<255>(whole) : __tripod_share_of<65535>(whole);
  if (!image.srgb || channel == 3) return x;
  return x <= 0.04045F ? x / 12.92F : powf((x + 0.055F) / 1.055F, 2.4F);
}

__TRIPOD_DEVICE const char* __tripod_row(const __tripod_image& image, int y, int z) {
  return image.data + z * image.slice_bytes + y * image.row_bytes;
}

// An index that is not a constant would keep a copy of the image in memory.
__TRIPOD_DEVICE float __tripod_border(const __tripod_image& image, int channel) {
  const float red = image.border[0], green = image.border[1];
  const float blue = image.border[2], alpha = image.border[3];
  return channel == 0 ? red : channel == 1 ? green : channel == 2 ? blue : alpha;
}

template <typename C>
__TRIPOD_DEVICE C __tripod_channel(const __tripod_image& image, int x, int y, int z, int channel) {
  if (channel >= image.channels) return 0;
  if ((x | y | z) < 0) return (C)__tripod_border(image, channel);
  const unsigned bits = __tripod_channel_bits(image, __tripod_row(image, y, z), x, channel);
  if (__is_same(C, float)) return (C)__tripod_channel_as_float(image, bits, channel);
  return (C)__tripod_channel_as_int(image, bits);
}

#define __TRIPOD_INLINED __attribute__((always_inline))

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

// Whether the texels need no conversion.
template <typename T>
__TRIPOD_DEVICE bool __tripod_holds(const __tripod_image& image) {
  return image.channels == __tripod_texel<T>::__count &&
         image.channel_bytes == sizeof(typename __tripod_texel<T>::__channel);
}

template <typename T>
__TRIPOD_DEVICE T __tripod_texel_at(const __tripod_image& image, bool as_stored, int x, int y,
                                    int z) {
  typedef typename __tripod_texel<T>::__channel C;
  if (as_stored && (x | y | z) >= 0) return ((const T*)__tripod_row(image, y, z))[x];
  return __tripod_texel_of<T>([&](int channel) __TRIPOD_INLINED {
    return as_stored ? (C)image.border[channel] : __tripod_channel<C>(image, x, y, z, channel);
  });
}

// Calls add(weight, x, y, z) for each texel that a filter blends.
template <int kAxes, typename Add>
__TRIPOD_DEVICE void __tripod_each_corner(const __tripod_span (&spans)[3], bool unrolls, Add add) {
  const auto visit = [&](int corner) __TRIPOD_INLINED {
    float weight = 1;
    int index[3];
#pragma unroll
    for (int i = 0; i < 3; ++i) {
      const bool second = i < kAxes && (corner >> i & 1) != 0;
      index[i] = second ? spans[i].index[1] : spans[i].index[0];
      if (i < kAxes) weight *= second ? spans[i].weight : 1 - spans[i].weight;
    }
    add(weight, index[0], index[1], index[2]);
  };
  if (unrolls) {
#pragma unroll
    for (int corner = 0; corner < 1 << kAxes; ++corner) visit(corner);
    return;
  }
#pragma nounroll
  for (int corner = 0; corner < 1 << kAxes; ++corner) visit(corner);
}

// The code for all formats is long, so it is repeated only once special code knows the format.
template <typename T, int kAxes>
__TRIPOD_DEVICE T __tripod_filter(const __tripod_image& image, bool as_stored,
                                  const __tripod_span (&spans)[3]) {
  typedef typename __tripod_texel<T>::__channel C;
  struct Channels {
    C at[__tripod_texel<T>::__count];
  } sums = {};
  const bool unrolls = as_stored || __builtin_constant_p(image.channel_bytes);
  __tripod_each_corner<kAxes>(
      spans, unrolls, [&](float weight, int x, int y, int z) __TRIPOD_INLINED {
        const Channels values =
            __builtin_bit_cast(Channels, __tripod_texel_at<T>(image, as_stored, x, y, z));
#pragma unroll
        for (int i = 0; i < __tripod_texel<T>::__count; ++i) {
          const C sum = sums.at[i];
          sums.at[i] = weight == 0 ? sum : (C)fmaf(weight, (float)values.at[i], (float)sum);
        }
      });
  return __builtin_bit_cast(T, sums);
}

// Filters along the first kAxes axes, and takes slice `z` unless there are three.
template <typename T, int kAxes>
__TRIPOD_DEVICE T __tripod_sample(const __tripod_image& image, const float (&at)[3], int z) {
  const bool filters = __is_same(typename __tripod_texel<T>::__channel, float) && image.filters;
  __tripod_span spans[3] = {{}, {}, {{max(0, min(z, image.size[2] - 1))}}};
#pragma unroll
  for (int i = 0; i < kAxes; ++i)
    spans[i] = __tripod_span_at(at[i], image.size[i], image.address_mode[i],
                                image.normalized_coordinates, filters);
  const bool as_stored = __tripod_holds<T>(image);
  if (!filters) {
    return __tripod_texel_at<T>(image, as_stored, spans[0].index[0], spans[1].index[0],
                                spans[2].index[0]);
  }
  return as_stored ? __tripod_filter<T, kAxes>(image, true, spans)
                   : __tripod_filter<T, kAxes>(image, false, spans);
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
  return __tripod_texel_of<T>([&](int i) __TRIPOD_INLINED {
    return __tripod_channel<typename __tripod_texel<T>::__channel>(
        image, across.index[i == 1 || i == 2], down.index[i < 2], 0, channel & 3);
  });
}

template <typename T>
__TRIPOD_DEVICE T __tripod_fetch(const __tripod_image& image, int x) {
  if ((unsigned)x >= (unsigned)image.size[0] || x < 0) return T();
  return __tripod_texel_at<T>(image, __tripod_holds<T>(image), x, 0, 0);
}

// What reading a reference to texels of type E gives, with kCount channels.
template <typename E, hipTextureReadMode kMode, int kCount>
struct __tripod_read_as {
  typedef typename __tripod_texel<E>::__channel C;
  typedef decltype(__builtin_choose_expr(kMode == hipReadModeElementType, C(), 0.0F)) Channel;
  typedef HIP_vector_type<Channel, kCount> Vector;
  typedef decltype(__builtin_choose_expr(kCount == 1 && __is_same(E, C), Channel(), Vector())) type;
};

// A reference that is not bound reads as zero.
#define __TRIPOD_READ_CHANNELS(name, count, result, ...)                            \
  template <typename T>                                                             \
  __TRIPOD_DEVICE T name(hipTextureObject_t object, __VA_ARGS__) {                  \
    const __tripod_image image = __tripod_image_of(object);                         \
    return result;                                                                  \
  }                                                                                 \
  template <typename T>                                                             \
  __TRIPOD_DEVICE void name(T* out, hipTextureObject_t object, __VA_ARGS__) {       \
    const __tripod_image image = __tripod_image_of(object);                         \
    *out = result;                                                                  \
  }                                                                                 \
  template <typename E, int kShape, hipTextureReadMode kMode,                       \
            typename T = typename __tripod_read_as<E, kMode, count>::type>          \
  __TRIPOD_DEVICE T name(const texture<E, kShape, kMode>& reference, __VA_ARGS__) { \
    if (!reference.textureObject) return T();                                       \
    const __tripod_image image = __tripod_image_of(reference.textureObject);        \
    return result;                                                                  \
  }
#define __TRIPOD_READ(name, ...) \
  __TRIPOD_READ_CHANNELS(name, __tripod_texel<E>::__count, __VA_ARGS__)
// There are no mipmaps, so every level and gradient gives the one image.
#define __TRIPOD_READS(name, Gradient, result, ...)    \
  __TRIPOD_READ(name, result, __VA_ARGS__)             \
  __TRIPOD_READ(name##Lod, result, __VA_ARGS__, float) \
  __TRIPOD_READ(name##Grad, result, __VA_ARGS__, Gradient, Gradient)

// clang-format off
__TRIPOD_READ(tex1Dfetch, __tripod_fetch<T>(image, x), int x)
__TRIPOD_READ_CHANNELS(tex2Dgather, 4, __tripod_gather<T>(image, x, y, channel), float x, float y, int channel = 0)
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
#undef __TRIPOD_READ_CHANNELS

#endif  // TRIPOD_HIP_DETAIL_TEXTURES_H_
