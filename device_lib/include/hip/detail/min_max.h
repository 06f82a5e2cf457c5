// The integer abs, and min and max, which also work on the host.

#ifndef TRIPOD_HIP_DETAIL_MIN_MAX_H_
#define TRIPOD_HIP_DETAIL_MIN_MAX_H_

#include <hip/detail/attributes.h>

__TRIPOD_DEVICE long labs(long x) { return __builtin_labs(x); }
__TRIPOD_DEVICE long long llabs(long long x) { return __builtin_llabs(x); }
__TRIPOD_DEVICE int abs(int x) { return __builtin_abs(x); }
__TRIPOD_DEVICE long abs(long x) { return labs(x); }
__TRIPOD_DEVICE long long abs(long long x) { return llabs(x); }

// The lesser and the greater of two numbers of any types. Floats of two types meet as doubles.
template <typename __A, typename __B, typename __Sum = decltype(+__A() + __B()),
          bool = __is_integral(__Sum)>
struct __tripod_extremes {
  typedef decltype(__Sum() + 0.0) __Wide;
  static __host__ __device__ __forceinline__ __Wide __tripod_min(__Wide a, __Wide b) {
    return __builtin_elementwise_min(a, b);
  }
  static __host__ __device__ __forceinline__ __Wide __tripod_max(__Wide a, __Wide b) {
    return __builtin_elementwise_max(a, b);
  }
};

// Integers compare by value, as AMD's do by way of double: -1 is below 2U. So a minimum is signed
// if either side is.
template <typename __A, typename __B, typename __Sum>
struct __tripod_extremes<__A, __B, __Sum, true> {
  template <bool, typename __T>
  struct __signed_if {
    typedef __T __type;
  };
  template <typename __T>
  struct __signed_if<true, __T> {
    typedef __make_signed(__T) __type;
  };
  typedef typename __signed_if<__is_signed(decltype(+__A())) || __is_signed(decltype(+__B())),
                               __Sum>::__type __Least;

  static __host__ __device__ __forceinline__ bool __tripod_below(__A a, __B b) {
    return (a < __A()) != (b < __B()) ? a < __A() : (__Sum)a < (__Sum)b;
  }
  static __host__ __device__ __forceinline__ __Least __tripod_min(__A a, __B b) {
    return __tripod_below(a, b) ? (__Least)a : (__Least)b;
  }
  static __host__ __device__ __forceinline__ __Sum __tripod_max(__A a, __B b) {
    return __tripod_below(a, b) ? (__Sum)b : (__Sum)a;
  }
};

template <typename __T>
struct __tripod_extremes<__T, __T, float, false> {
  static __host__ __device__ __forceinline__ float __tripod_min(float a, float b) {
    return __builtin_fminf(a, b);
  }
  static __host__ __device__ __forceinline__ float __tripod_max(float a, float b) {
    return __builtin_fmaxf(a, b);
  }
};

#ifdef __HIP_NO_HOST_MIN_MAX_IN_GLOBAL_NAMESPACE__
#define __TRIPOD_SIDES __device__
#else
#define __TRIPOD_SIDES __host__ __device__
static __host__ inline int min(int a, int b) { return a < b ? a : b; }
static __host__ inline int max(int a, int b) { return a > b ? a : b; }
#endif

// The first four are AMD's. The last takes all other numbers. Its packs keep explicit template
// arguments away, and make it give way to std::min and to a program's own templates.
#define __TRIPOD_IS_NUMBER(T) (__is_arithmetic(T) || __is_enum(T))
#define __TRIPOD_EXTREME(name, beats)                                                              \
  template <typename __T>                                                                          \
  __TRIPOD_DEVICE __T name(__T a, __T b) {                                                         \
    return a beats b ? a : b;                                                                      \
  }                                                                                                \
  __TRIPOD_DEVICE int name(int a, int b) { return a beats b ? a : b; }                             \
  __TRIPOD_DEVICE float name(float a, float b) { return __builtin_f##name##f(a, b); }              \
  __TRIPOD_DEVICE double name(double a, double b) { return __builtin_f##name(a, b); }              \
  template <                                                                                       \
      int&..., typename __A, typename __B, typename... __None,                                     \
      typename =                                                                                   \
          char[__TRIPOD_IS_NUMBER(__A) && __TRIPOD_IS_NUMBER(__B) && sizeof...(__None) == 0 ? 1    \
                                                                                            : -1], \
      typename __Extremes = __tripod_extremes<__A, __B>>                                           \
  static __TRIPOD_SIDES __forceinline__ auto name(__A a, __B b, __None...)                         \
      -> decltype(__Extremes::__tripod_##name(a, b)) {                                             \
    return __Extremes::__tripod_##name(a, b);                                                      \
  }
__TRIPOD_EXTREME(min, <)
__TRIPOD_EXTREME(max, >)

#undef __TRIPOD_EXTREME
#undef __TRIPOD_IS_NUMBER
#undef __TRIPOD_SIDES

#endif  // TRIPOD_HIP_DETAIL_MIN_MAX_H_
