// HIP's element-wise operators, for CUDA's short vectors.

#ifndef TRIPOD_HIP_NVIDIA_DETAIL_VECTORS_H_
#define TRIPOD_HIP_NVIDIA_DETAIL_VECTORS_H_

#include <vector_functions.h>
#include <vector_types.h>

#ifdef __cplusplus

// CUDA 13 deprecates some of these types, and programs that do not use them should hear nothing.
#pragma GCC system_header

template <typename __V>
struct __tripod_vector {};
#define __TRIPOD_VECTOR(V)            \
  template <>                         \
  struct __tripod_vector<V> {         \
    typedef decltype(V::x) __element; \
  };
#define __TRIPOD_VECTORS(name) \
  __TRIPOD_VECTOR(name##1)     \
  __TRIPOD_VECTOR(name##2) __TRIPOD_VECTOR(name##3) __TRIPOD_VECTOR(name##4)
__TRIPOD_VECTORS(char)
__TRIPOD_VECTORS(uchar)
__TRIPOD_VECTORS(short)
__TRIPOD_VECTORS(ushort)
__TRIPOD_VECTORS(int)
__TRIPOD_VECTORS(uint)
__TRIPOD_VECTORS(long)
__TRIPOD_VECTORS(ulong)
__TRIPOD_VECTORS(longlong)
__TRIPOD_VECTORS(ulonglong)
__TRIPOD_VECTORS(float)
__TRIPOD_VECTORS(double)
#undef __TRIPOD_VECTORS
#undef __TRIPOD_VECTOR

// Programs written for CUDA have operators of their own. An operand reaches ours only by this
// conversion, so theirs win even if they are templates, or need a scalar converted.
template <typename __T>
struct __tripod_operand {
  typedef __tripod_operand __type;

  __host__ __device__ __tripod_operand(__T value) : __value(value) {}
  __host__ __device__ operator const __T&() const { return __value; }

  __T __value;
};

#define __TRIPOD_PARAMETERS                                              \
  typename __V, typename __T = typename __tripod_vector<__V>::__element, \
                         unsigned __N = sizeof(__V) / sizeof(__T)
#define __TRIPOD_V __V
#define __TRIPOD_SAME const typename __tripod_operand<__V>::__type&
#define __TRIPOD_SCALAR typename __tripod_operand<__T>::__type

template <__TRIPOD_PARAMETERS>
__host__ __device__ __forceinline__ __V& operator++(__V& a) {
  for (unsigned i = 0; i < __N; ++i) ++reinterpret_cast<__T*>(&a)[i];
  return a;
}
template <__TRIPOD_PARAMETERS>
__host__ __device__ __forceinline__ __V& operator--(__V& a) {
  for (unsigned i = 0; i < __N; ++i) --reinterpret_cast<__T*>(&a)[i];
  return a;
}

#include <hip/detail/vector_operators.inc>

#endif  // __cplusplus

#endif  // TRIPOD_HIP_NVIDIA_DETAIL_VECTORS_H_
