// The channels of a texel of type T, and their hipChannelFormatDesc.

#ifndef TRIPOD_HIP_DETAIL_TEXELS_H_
#define TRIPOD_HIP_DETAIL_TEXELS_H_

#include <hip/detail/types/array.h>
#include <hip/hip_vector_types.h>

extern "C++" {

template <typename __T>
struct __tripod_texel {
  typedef __T __channel;
  static constexpr int __count = 1;
};
#ifdef __HIP_PLATFORM_NVIDIA__
#define __TRIPOD_TEXEL(V, __N)             \
  template <>                              \
  struct __tripod_texel<V##__N> {          \
    typedef decltype(V##__N::x) __channel; \
    static constexpr int __count = __N;    \
  };
#define __TRIPOD_TEXELS(V) __TRIPOD_TEXEL(V, 1) __TRIPOD_TEXEL(V, 2) __TRIPOD_TEXEL(V, 4)
__TRIPOD_TEXELS(char)
__TRIPOD_TEXELS(uchar)
__TRIPOD_TEXELS(short)
__TRIPOD_TEXELS(ushort)
__TRIPOD_TEXELS(int)
__TRIPOD_TEXELS(uint)
__TRIPOD_TEXELS(float)
#undef __TRIPOD_TEXELS
#undef __TRIPOD_TEXEL
#else
template <typename __T, unsigned __N>
struct __tripod_texel<HIP_vector_type<__T, __N> > {
  typedef __T __channel;
  static constexpr int __count = __N;
};
#endif

inline hipChannelFormatDesc __tripod_format(int channels, int bits, hipChannelFormatKind kind) {
  return {bits, channels > 1 ? bits : 0, channels > 2 ? bits : 0, channels > 3 ? bits : 0, kind};
}
template <typename __T>
inline hipChannelFormatKind __tripod_kind_of(__T*) {
  return hipChannelFormatKindNone;
}
inline hipChannelFormatKind __tripod_kind_of(float*) { return hipChannelFormatKindFloat; }
inline hipChannelFormatKind __tripod_kind_of(char*) { return hipChannelFormatKindSigned; }
#define __TRIPOD_KINDS(__T)                                                                        \
  inline hipChannelFormatKind __tripod_kind_of(signed __T*) { return hipChannelFormatKindSigned; } \
  inline hipChannelFormatKind __tripod_kind_of(unsigned __T*) {                                    \
    return hipChannelFormatKindUnsigned;                                                           \
  }
__TRIPOD_KINDS(char)
__TRIPOD_KINDS(short)
__TRIPOD_KINDS(int)
#undef __TRIPOD_KINDS

template <typename __T>
inline hipChannelFormatDesc hipCreateChannelDesc() {
  typedef typename __tripod_texel<__T>::__channel Channel;
  const hipChannelFormatKind kind = __tripod_kind_of((Channel*)nullptr);
  return __tripod_format(__tripod_texel<__T>::__count,
                         kind == hipChannelFormatKindNone ? 0 : 8 * (int)sizeof(Channel), kind);
}
inline hipChannelFormatDesc hipCreateChannelDescHalf() {
  return __tripod_format(1, 16, hipChannelFormatKindFloat);
}
inline hipChannelFormatDesc hipCreateChannelDescHalf1() { return hipCreateChannelDescHalf(); }
inline hipChannelFormatDesc hipCreateChannelDescHalf2() {
  return __tripod_format(2, 16, hipChannelFormatKindFloat);
}
inline hipChannelFormatDesc hipCreateChannelDescHalf4() {
  return __tripod_format(4, 16, hipChannelFormatKindFloat);
}

}  // extern "C++"

#endif  // TRIPOD_HIP_DETAIL_TEXELS_H_
