// The short vectors. In C++ they have element-wise arithmetic; in C they are plain structures.

#ifndef TRIPOD_HIP_DETAIL_VECTOR_TYPES_H_
#define TRIPOD_HIP_DETAIL_VECTOR_TYPES_H_

#include <hip/detail/attributes.h>

#ifdef __cplusplus

#define __TRIPOD_VECTOR_FUNCTION __host__ __device__ __forceinline__

// `Native_vec_` is the elements as a vector of clang's, where there is one of the same layout.
#ifdef __clang__
#define __TRIPOD_NATIVE(n) typedef __T Native_vec_ __attribute__((ext_vector_type(n)));
#else
#define __TRIPOD_NATIVE(n) typedef __T Native_vec_[n];
#endif

// Before HIP 7, `data` was a `Native_vec_`. A property has its getter's type.
#ifdef __HIP__
#define __TRIPOD_DATA                                                                        \
  __TRIPOD_VECTOR_FUNCTION Native_vec_& __tripod_data() { return get_native_vector(*this); } \
  __TRIPOD_VECTOR_FUNCTION const Native_vec_& __tripod_data() const {                        \
    return get_native_vector(*this);                                                         \
  }                                                                                          \
  __TRIPOD_VECTOR_FUNCTION void __tripod_set_data(const Native_vec_& __data) {               \
    __builtin_memcpy(this, &__data, sizeof(__data));                                         \
  }                                                                                          \
  __declspec(property(get = __tripod_data, put = __tripod_set_data)) __T* data;
#else
#define __TRIPOD_DATA
#endif

template <typename __T, unsigned __N>
struct HIP_vector_type;

// Libraries such as rocWMMA specialise this for other lengths and types, with a `data` of their
// own.
template <typename __T, unsigned __N>
struct HIP_vector_base;

template <typename __T, unsigned __N>
__TRIPOD_VECTOR_FUNCTION typename HIP_vector_base<__T, __N>::Native_vec_& get_native_vector(
    HIP_vector_base<__T, __N>& vector) {
  return reinterpret_cast<typename HIP_vector_base<__T, __N>::Native_vec_&>(vector);
}
template <typename __T, unsigned __N>
__TRIPOD_VECTOR_FUNCTION const typename HIP_vector_base<__T, __N>::Native_vec_& get_native_vector(
    const HIP_vector_base<__T, __N>& vector) {
  return reinterpret_cast<const typename HIP_vector_base<__T, __N>::Native_vec_&>(vector);
}

// Only named in decltype, to say that an argument converts implicitly.
template <typename __T>
__host__ __device__ void __tripod_accept(__T);
template <typename __T>
__host__ __device__ __T&& __tripod_value_of();

template <typename __T>
struct HIP_vector_base<__T, 1> {
  __T x;
  __TRIPOD_NATIVE(1)
  __TRIPOD_DATA
};
template <typename __T>
struct alignas(2 * sizeof(__T)) HIP_vector_base<__T, 2> {
  __T x, y;
  __TRIPOD_NATIVE(2)
  __TRIPOD_DATA
};
template <typename __T>
struct HIP_vector_base<__T, 3> {
  __T x, y, z;
  typedef HIP_vector_type<__T, 3> Native_vec_;
  __TRIPOD_DATA
};
template <typename __T>
struct alignas(4 * sizeof(__T)) HIP_vector_base<__T, 4> {
  __T x, y, z, w;
  __TRIPOD_NATIVE(4)
  __TRIPOD_DATA
};
#undef __TRIPOD_DATA
#undef __TRIPOD_NATIVE

template <typename __T, unsigned __N>
struct HIP_vector_type : HIP_vector_base<__T, __N> {
  using value_type = __T;

  HIP_vector_type() = default;

  // The other elements are zero.
  template <typename __A, typename = decltype(__tripod_accept<__T>(__tripod_value_of<__A>()))>
  __host__ __device__ explicit constexpr HIP_vector_type(__A x) noexcept
      : HIP_vector_base<__T, __N>{static_cast<__T>(x)} {}
  template <typename __A, typename __B, typename... __Rest,
            typename = char[sizeof...(__Rest) + 2 == __N ? 1 : -1]>
  __host__ __device__ constexpr HIP_vector_type(__A x, __B y, __Rest... rest) noexcept
      : HIP_vector_base<__T, __N>{static_cast<__T>(x), static_cast<__T>(y),
                                  static_cast<__T>(rest)...} {}

  __TRIPOD_VECTOR_FUNCTION __T& operator[](unsigned i) { return reinterpret_cast<__T*>(this)[i]; }
  __TRIPOD_VECTOR_FUNCTION const __T& operator[](unsigned i) const {
    return reinterpret_cast<const __T*>(this)[i];
  }

  // They specialise these too, so they are members.
  __TRIPOD_VECTOR_FUNCTION HIP_vector_type& operator++() noexcept { return *this += 1; }
  __TRIPOD_VECTOR_FUNCTION HIP_vector_type& operator--() noexcept { return *this -= 1; }
};

// A vector with `value` in every element.
template <typename __T, unsigned __N>
__TRIPOD_VECTOR_FUNCTION HIP_vector_type<__T, __N> make_vector_type(__T value) {
  HIP_vector_type<__T, __N> vector;
  for (unsigned i = 0; i < __N; ++i) vector[i] = value;
  return vector;
}

#define __TRIPOD_PARAMETERS typename __T, unsigned __N
#define __TRIPOD_V HIP_vector_type<__T, __N>
#define __TRIPOD_SAME const __TRIPOD_V&
#define __TRIPOD_SCALAR typename __TRIPOD_V::value_type
#include <hip/detail/vector_operators.inc>

#define __TRIPOD_FROM
#define __TRIPOD_VECTOR(name, __T, n, ...) typedef HIP_vector_type<__T, n> name##n;

#else

#define __TRIPOD_VECTOR_FUNCTION __inline__
#define __TRIPOD_FROM =
#define __TRIPOD_VECTOR(name, __T, n, ...)                   \
  typedef struct __align__((n == 3 ? 1 : n) * sizeof(__T)) { \
    __T __VA_ARGS__;                                         \
  } name##n;

#endif  // __cplusplus

#define __TRIPOD_MAKE_VECTOR(type, parameters, ...)             \
  static __TRIPOD_VECTOR_FUNCTION type make_##type parameters { \
    type vector __TRIPOD_FROM{__VA_ARGS__};                     \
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
#undef __TRIPOD_FROM
#undef __TRIPOD_VECTOR_FUNCTION

#endif  // TRIPOD_HIP_DETAIL_VECTOR_TYPES_H_
