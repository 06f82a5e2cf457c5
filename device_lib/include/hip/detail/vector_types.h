// The short vectors. In C++ they have element-wise arithmetic; in C they are plain structures.

#ifndef TRIPOD_HIP_DETAIL_VECTOR_TYPES_H_
#define TRIPOD_HIP_DETAIL_VECTOR_TYPES_H_

#include <hip/detail/attributes.h>

#ifdef __cplusplus

#define __TRIPOD_VECTOR_FUNCTION __host__ __device__ __forceinline__

// Before HIP 7, `data` was the elements as a vector of clang's. A property has its getter's type.
#ifdef __HIP__
#define __TRIPOD_DATA(declarator)                                              \
  typedef __T declarator;                                                      \
  __TRIPOD_VECTOR_FUNCTION Native_vec_& __tripod_data() {                      \
    return *reinterpret_cast<Native_vec_*>(this);                              \
  }                                                                            \
  __TRIPOD_VECTOR_FUNCTION const Native_vec_& __tripod_data() const {          \
    return *reinterpret_cast<const Native_vec_*>(this);                        \
  }                                                                            \
  __TRIPOD_VECTOR_FUNCTION void __tripod_set_data(const Native_vec_& __data) { \
    __builtin_memcpy(this, &__data, sizeof(__data));                           \
  }                                                                            \
  __declspec(property(get = __tripod_data, put = __tripod_set_data)) __T* data;
#else
#define __TRIPOD_DATA(declarator)
#endif

// Libraries such as rocWMMA specialise this for other lengths and types, with a `data` of their
// own.
template <typename __T, unsigned __N>
struct HIP_vector_base;

template <typename __T>
struct HIP_vector_base<__T, 1> {
  __T x;
  __TRIPOD_DATA(Native_vec_ __attribute__((ext_vector_type(1))))
};
template <typename __T>
struct alignas(2 * sizeof(__T)) HIP_vector_base<__T, 2> {
  __T x, y;
  __TRIPOD_DATA(Native_vec_ __attribute__((ext_vector_type(2))))
};
template <typename __T>
struct HIP_vector_base<__T, 3> {
  __T x, y, z;
  __TRIPOD_DATA(Native_vec_[3])
};
template <typename __T>
struct alignas(4 * sizeof(__T)) HIP_vector_base<__T, 4> {
  __T x, y, z, w;
  __TRIPOD_DATA(Native_vec_ __attribute__((ext_vector_type(4))))
};
#undef __TRIPOD_DATA

template <typename __T, unsigned __N>
struct HIP_vector_type : HIP_vector_base<__T, __N> {
  using value_type = __T;

  HIP_vector_type() = default;

  // Elements that are left out are zero.
  __host__ __device__ constexpr HIP_vector_type(__T x) : HIP_vector_base<__T, __N>{x} {}
  template <typename __A, typename __B, typename... Rest>
  __host__ __device__ constexpr HIP_vector_type(__A x, __B y, Rest... rest)
      : HIP_vector_base<__T, __N>{static_cast<__T>(x), static_cast<__T>(y),
                                  static_cast<__T>(rest)...} {}

  __TRIPOD_VECTOR_FUNCTION __T& operator[](unsigned i) { return reinterpret_cast<__T*>(this)[i]; }
  __TRIPOD_VECTOR_FUNCTION const __T& operator[](unsigned i) const {
    return reinterpret_cast<const __T*>(this)[i];
  }

  // They specialise these too, so they are members.
  __TRIPOD_VECTOR_FUNCTION HIP_vector_type& operator++() noexcept { return *this += 1; }
  __TRIPOD_VECTOR_FUNCTION HIP_vector_type& operator--() noexcept { return *this -= 1; }

  static __TRIPOD_VECTOR_FUNCTION HIP_vector_type __splat(__T scalar) {
    HIP_vector_type result;
    for (unsigned i = 0; i < __N; ++i) result[i] = scalar;
    return result;
  }
};

// The operators are templates, so that a program's own for these types are preferred to them.
#define __TRIPOD_OPERATOR_GIVING        \
  template <typename __T, unsigned __N> \
  __TRIPOD_VECTOR_FUNCTION
#define __TRIPOD_V HIP_vector_type<__T, __N>
#define __TRIPOD_SCALAR typename __TRIPOD_V::value_type

// clang-format off
#define __TRIPOD_BINARY(op) \
  __TRIPOD_OPERATOR_GIVING __TRIPOD_V& operator op##=(__TRIPOD_V& a, const __TRIPOD_V& b) { \
    for (unsigned i = 0; i < __N; ++i) a[i] op##= b[i]; \
    return a; \
  } \
  __TRIPOD_OPERATOR_GIVING __TRIPOD_V& operator op##=(__TRIPOD_V& a, __TRIPOD_SCALAR b) { return a op##= __TRIPOD_V::__splat(b); } \
  __TRIPOD_OPERATOR_GIVING __TRIPOD_V operator op(__TRIPOD_V a, const __TRIPOD_V& b) { return a op##= b; } \
  __TRIPOD_OPERATOR_GIVING __TRIPOD_V operator op(__TRIPOD_V a, __TRIPOD_SCALAR b) { return a op##= b; } \
  __TRIPOD_OPERATOR_GIVING __TRIPOD_V operator op(__TRIPOD_SCALAR a, const __TRIPOD_V& b) { return __TRIPOD_V::__splat(a) op b; }
#define __TRIPOD_UNARY(op) \
  __TRIPOD_OPERATOR_GIVING __TRIPOD_V operator op(__TRIPOD_V a) { \
    for (unsigned i = 0; i < __N; ++i) a[i] = op a[i]; \
    return a; \
  }
#define __TRIPOD_STEP(twice) \
  __TRIPOD_OPERATOR_GIVING __TRIPOD_V operator twice(__TRIPOD_V& a, int) { \
    const __TRIPOD_V before = a; \
    twice a; \
    return before; \
  }
// clang-format on

__TRIPOD_BINARY(+)
__TRIPOD_BINARY(-)
__TRIPOD_BINARY(*)
__TRIPOD_BINARY(/)
__TRIPOD_BINARY(%)
__TRIPOD_BINARY(&)
__TRIPOD_BINARY(|)
__TRIPOD_BINARY(^)
__TRIPOD_BINARY(<<)
__TRIPOD_BINARY(>>)
__TRIPOD_UNARY(-)
__TRIPOD_UNARY(~)
__TRIPOD_STEP(++)
__TRIPOD_STEP(--)

// Equal in every element.
__TRIPOD_OPERATOR_GIVING bool operator==(const __TRIPOD_V& a, const __TRIPOD_V& b) {
  bool equal = true;
  for (unsigned i = 0; i < __N; ++i) equal &= a[i] == b[i];
  return equal;
}
__TRIPOD_OPERATOR_GIVING bool operator==(const __TRIPOD_V& a, __TRIPOD_SCALAR b) {
  return a == __TRIPOD_V::__splat(b);
}
__TRIPOD_OPERATOR_GIVING bool operator==(__TRIPOD_SCALAR a, const __TRIPOD_V& b) {
  return __TRIPOD_V::__splat(a) == b;
}
__TRIPOD_OPERATOR_GIVING bool operator!=(const __TRIPOD_V& a, const __TRIPOD_V& b) {
  return !(a == b);
}
__TRIPOD_OPERATOR_GIVING bool operator!=(const __TRIPOD_V& a, __TRIPOD_SCALAR b) {
  return !(a == b);
}
__TRIPOD_OPERATOR_GIVING bool operator!=(__TRIPOD_SCALAR a, const __TRIPOD_V& b) {
  return !(a == b);
}

#undef __TRIPOD_STEP
#undef __TRIPOD_UNARY
#undef __TRIPOD_BINARY
#undef __TRIPOD_SCALAR
#undef __TRIPOD_V
#undef __TRIPOD_OPERATOR_GIVING

#define __TRIPOD_VECTOR(name, __T, n, ...) typedef HIP_vector_type<__T, n> name##n;

#else

#define __TRIPOD_VECTOR_FUNCTION __inline__
#define __TRIPOD_VECTOR(name, __T, n, ...)                   \
  typedef struct __align__((n == 3 ? 1 : n) * sizeof(__T)) { \
    __T __VA_ARGS__;                                         \
  } name##n;

#endif  // __cplusplus

#define __TRIPOD_MAKE_VECTOR(type, parameters, ...)             \
  static __TRIPOD_VECTOR_FUNCTION type make_##type parameters { \
    type vector = {__VA_ARGS__};                                \
    return vector;                                              \
  }

#define __TRIPOD_VECTORS(name, __T)                             \
  __TRIPOD_VECTOR(name, __T, 1, x)                              \
  __TRIPOD_VECTOR(name, __T, 2, x, y)                           \
  __TRIPOD_VECTOR(name, __T, 3, x, y, z)                        \
  __TRIPOD_VECTOR(name, __T, 4, x, y, z, w)                     \
  __TRIPOD_MAKE_VECTOR(name##1, (__T x), x)                     \
  __TRIPOD_MAKE_VECTOR(name##2, (__T x, __T y), x, y)           \
  __TRIPOD_MAKE_VECTOR(name##3, (__T x, __T y, __T z), x, y, z) \
  __TRIPOD_MAKE_VECTOR(name##4, (__T x, __T y, __T z, __T w), x, y, z, w)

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
