// The functions that clang calls to multiply and divide _Complex numbers, on which std::complex is
// built. Infinities follow Annex G of C.

#ifndef TRIPOD_HIP_DETAIL_COMPLEX_BUILTINS_H_
#define TRIPOD_HIP_DETAIL_COMPLEX_BUILTINS_H_

#include <hip/detail/math.h>

// An infinite number becomes its direction. Returns whether it was one.
template <typename T>
__TRIPOD_DEVICE bool __tripod_to_direction(T& real, T& imaginary) {
  if (!__builtin_isinf(real) && !__builtin_isinf(imaginary)) return false;
  real = __builtin_elementwise_copysign((T)__builtin_isinf(real), real);
  imaginary = __builtin_elementwise_copysign((T)__builtin_isinf(imaginary), imaginary);
  return true;
}

#define __TRIPOD_COMPLEX_BUILTINS(T, f, letter)                                                    \
  extern "C" __device__ inline _Complex T __mul##letter##c3(T a, T b, T c, T d) {                  \
    const _Complex T product = __builtin_complex(a * c - b * d, a * d + b * c);                    \
    if (!__builtin_isnan(__real__ product) || !__builtin_isnan(__imag__ product)) return product;  \
    const int infinite = __tripod_to_direction(a, b) + __tripod_to_direction(c, d) +               \
                         __builtin_isinf(a * c) + __builtin_isinf(b * d) +                         \
                         __builtin_isinf(a * d) + __builtin_isinf(b * c);                          \
    if (infinite == 0) return product;                                                             \
    const auto known = [](T part) { return __builtin_isnan(part) ? (T)0 : part; };                 \
    a = known(a), b = known(b), c = known(c), d = known(d);                                        \
    return __builtin_complex(__builtin_inf##f() * (a * c - b * d),                                 \
                             __builtin_inf##f() * (a * d + b * c));                                \
  }                                                                                                \
  extern "C" __device__ inline _Complex T __div##letter##c3(T a, T b, T c, T d) {                  \
    int exponent = 0;                                                                              \
    frexp##f(fmax##f(fabs##f(c), fabs##f(d)), &exponent);                                          \
    c = ldexp##f(c, -exponent), d = ldexp##f(d, -exponent);                                        \
    const T norm = c * c + d * d;                                                                  \
    const _Complex T quotient = __builtin_complex(ldexp##f((a * c + b * d) / norm, -exponent),     \
                                                  ldexp##f((b * c - a * d) / norm, -exponent));    \
    if (!__builtin_isnan(__real__ quotient) || !__builtin_isnan(__imag__ quotient))                \
      return quotient;                                                                             \
    T scale = __builtin_inf##f();                                                                  \
    if (norm == 0) return __builtin_complex(copysign##f(scale, c) * a, copysign##f(scale, c) * b); \
    if (__builtin_isfinite(a) && __builtin_isfinite(b) && __tripod_to_direction(c, d)) {           \
      scale = 0;                                                                                   \
    } else if (!__builtin_isfinite(norm) || !__tripod_to_direction(a, b)) {                        \
      return quotient;                                                                             \
    }                                                                                              \
    return __builtin_complex(scale * (a * c + b * d), scale * (b * c - a * d));                    \
  }

// The host has the C library's.
#ifdef __HIP_DEVICE_COMPILE__
__TRIPOD_COMPLEX_BUILTINS(float, f, s)
__TRIPOD_COMPLEX_BUILTINS(double, , d)
#endif

#undef __TRIPOD_COMPLEX_BUILTINS

#endif  // TRIPOD_HIP_DETAIL_COMPLEX_BUILTINS_H_
