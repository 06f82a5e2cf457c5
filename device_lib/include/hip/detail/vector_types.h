// The short vectors. In C++ they have element-wise arithmetic; in C they are plain structures.

#ifndef TRIPOD_HIP_DETAIL_VECTOR_TYPES_H_
#define TRIPOD_HIP_DETAIL_VECTOR_TYPES_H_

#include <hip/detail/attributes.h>

#ifdef __cplusplus

#define __TRIPOD_VECTOR_FUNCTION __host__ __device__ __forceinline__

template <typename T, unsigned N>
struct HIP_vector_base;

template <typename T>
struct HIP_vector_base<T, 1> {
  T x;
};
template <typename T>
struct alignas(2 * sizeof(T)) HIP_vector_base<T, 2> {
  T x, y;
};
template <typename T>
struct HIP_vector_base<T, 3> {
  T x, y, z;
};
template <typename T>
struct alignas(4 * sizeof(T)) HIP_vector_base<T, 4> {
  T x, y, z, w;
};

#define __TRIPOD_VECTOR_OPERATOR(op)                                                         \
  __TRIPOD_VECTOR_FUNCTION HIP_vector_type& operator op## = (const HIP_vector_type& other) { \
    for (unsigned i = 0; i < N; ++i) (*this)[i] op## = other[i];                             \
    return *this;                                                                            \
  }                                                                                          \
  __TRIPOD_VECTOR_FUNCTION HIP_vector_type& operator op## = (T scalar) {                     \
    return *this op## = __splat(scalar);                                                     \
  }

template <typename T, unsigned N>
struct HIP_vector_type : HIP_vector_base<T, N> {
  using value_type = T;

  HIP_vector_type() = default;

  // Elements that are left out are zero.
  __host__ __device__ constexpr HIP_vector_type(T x) : HIP_vector_base<T, N>{x} {}
  template <typename A, typename B, typename... Rest>
  __host__ __device__ constexpr HIP_vector_type(A x, B y, Rest... rest)
      : HIP_vector_base<T, N>{static_cast<T>(x), static_cast<T>(y), static_cast<T>(rest)...} {}

  __TRIPOD_VECTOR_FUNCTION T& operator[](unsigned i) { return reinterpret_cast<T*>(this)[i]; }
  __TRIPOD_VECTOR_FUNCTION const T& operator[](unsigned i) const {
    return reinterpret_cast<const T*>(this)[i];
  }

  static __TRIPOD_VECTOR_FUNCTION HIP_vector_type __splat(T scalar) {
    HIP_vector_type result;
    for (unsigned i = 0; i < N; ++i) result[i] = scalar;
    return result;
  }

  __TRIPOD_VECTOR_FUNCTION HIP_vector_type operator-() const {
    HIP_vector_type result;
    for (unsigned i = 0; i < N; ++i) result[i] = -(*this)[i];
    return result;
  }

  __TRIPOD_VECTOR_OPERATOR(+)
  __TRIPOD_VECTOR_OPERATOR(-)
  __TRIPOD_VECTOR_OPERATOR(*)
  __TRIPOD_VECTOR_OPERATOR(/)
};

#undef __TRIPOD_VECTOR_OPERATOR

// Templates, so that a program's own operators for these types are preferred to them.
#define __TRIPOD_VECTOR_OPERATOR(op)                                                           \
  template <typename T, unsigned N>                                                            \
  __TRIPOD_VECTOR_FUNCTION HIP_vector_type<T, N> operator op(HIP_vector_type<T, N> a,          \
                                                             const HIP_vector_type<T, N>& b) { \
    return a op## = b;                                                                         \
  }                                                                                            \
  template <typename T, unsigned N>                                                            \
  __TRIPOD_VECTOR_FUNCTION HIP_vector_type<T, N> operator op(                                  \
      HIP_vector_type<T, N> a, typename HIP_vector_type<T, N>::value_type b) {                 \
    return a op## = b;                                                                         \
  }                                                                                            \
  template <typename T, unsigned N>                                                            \
  __TRIPOD_VECTOR_FUNCTION HIP_vector_type<T, N> operator op(                                  \
      typename HIP_vector_type<T, N>::value_type a, const HIP_vector_type<T, N>& b) {          \
    return HIP_vector_type<T, N>::__splat(a) op## = b;                                         \
  }

__TRIPOD_VECTOR_OPERATOR(+)
__TRIPOD_VECTOR_OPERATOR(-)
__TRIPOD_VECTOR_OPERATOR(*)
__TRIPOD_VECTOR_OPERATOR(/)

#undef __TRIPOD_VECTOR_OPERATOR

template <typename T, unsigned N>
__TRIPOD_VECTOR_FUNCTION bool operator==(const HIP_vector_type<T, N>& a,
                                         const HIP_vector_type<T, N>& b) {
  bool equal = true;
  for (unsigned i = 0; i < N; ++i) equal &= a[i] == b[i];
  return equal;
}

template <typename T, unsigned N>
__TRIPOD_VECTOR_FUNCTION bool operator!=(const HIP_vector_type<T, N>& a,
                                         const HIP_vector_type<T, N>& b) {
  return !(a == b);
}

#define __TRIPOD_VECTOR(name, T, n, ...) typedef HIP_vector_type<T, n> name##n;

#else

#define __TRIPOD_VECTOR_FUNCTION __inline__
#define __TRIPOD_VECTOR(name, T, n, ...)                   \
  typedef struct __align__((n == 3 ? 1 : n) * sizeof(T)) { \
    T __VA_ARGS__;                                         \
  } name##n;

#endif  // __cplusplus

#define __TRIPOD_MAKE_VECTOR(type, parameters, ...)             \
  static __TRIPOD_VECTOR_FUNCTION type make_##type parameters { \
    type vector = {__VA_ARGS__};                                \
    return vector;                                              \
  }

#define __TRIPOD_VECTORS(name, T)                         \
  __TRIPOD_VECTOR(name, T, 1, x)                          \
  __TRIPOD_VECTOR(name, T, 2, x, y)                       \
  __TRIPOD_VECTOR(name, T, 3, x, y, z)                    \
  __TRIPOD_VECTOR(name, T, 4, x, y, z, w)                 \
  __TRIPOD_MAKE_VECTOR(name##1, (T x), x)                 \
  __TRIPOD_MAKE_VECTOR(name##2, (T x, T y), x, y)         \
  __TRIPOD_MAKE_VECTOR(name##3, (T x, T y, T z), x, y, z) \
  __TRIPOD_MAKE_VECTOR(name##4, (T x, T y, T z, T w), x, y, z, w)

__TRIPOD_VECTORS(char, char)
__TRIPOD_VECTORS(uchar, unsigned char)
__TRIPOD_VECTORS(short, short)
__TRIPOD_VECTORS(ushort, unsigned short)
__TRIPOD_VECTORS(int, int)
__TRIPOD_VECTORS(uint, unsigned)
__TRIPOD_VECTORS(long, long)
__TRIPOD_VECTORS(ulong, unsigned long)
__TRIPOD_VECTORS(longlong, long long)
__TRIPOD_VECTORS(ulonglong, unsigned long long)
__TRIPOD_VECTORS(float, float)
__TRIPOD_VECTORS(double, double)

#undef __TRIPOD_VECTORS
#undef __TRIPOD_MAKE_VECTOR
#undef __TRIPOD_VECTOR
#undef __TRIPOD_VECTOR_FUNCTION

#endif  // TRIPOD_HIP_DETAIL_VECTOR_TYPES_H_
