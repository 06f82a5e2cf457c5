// Real and complex arithmetic under one set of names. Nothing is fused but by Fma, so the host and
// every device round alike.

#ifndef TRIPOD_HIPBLAS_NUMBERS_H_
#define TRIPOD_HIPBLAS_NUMBERS_H_

#include <hip/hip_runtime.h>

#include <type_traits>

#include "hipblas/routines.h"

#define TRIPOD_BOTH __host__ __device__ __forceinline__

namespace tripod::blas {

// Less aligned than hipComplex, as Fortran's and C++'s are.
template <typename R>
struct Complex {
  R re;
  R im;
};

template <typename T>
inline constexpr bool kIsComplex = !std::is_floating_point_v<T>;

template <typename T>
struct RealPart : std::type_identity<T> {};
template <typename R>
struct RealPart<Complex<R>> : std::type_identity<R> {};
template <typename T>
using Real = RealPart<T>::type;

// Calls `function` with a number of the kind's elements and one of its scalars, for their types.
template <typename Function>
hipblasStatus_t ForKind(Kind kind, Function function) {
  switch (kind) {
    case Kind::kS:
      return function(0.0F, 0.0F);
    case Kind::kD:
      return function(0.0, 0.0);
    case Kind::kC:
      return function(Complex<float>(), Complex<float>());
    case Kind::kZ:
      return function(Complex<double>(), Complex<double>());
    case Kind::kCs:
      return function(Complex<float>(), float());
    default:
      return function(Complex<double>(), double());
  }
}

template <typename R>
TRIPOD_BOTH Complex<R> operator-(Complex<R> a) {
  return {-a.re, -a.im};
}
template <typename R>
TRIPOD_BOTH Complex<R> operator+(Complex<R> a, Complex<R> b) {
  return {a.re + b.re, a.im + b.im};
}
template <typename R>
TRIPOD_BOTH Complex<R> operator*(R a, Complex<R> b) {
  return {a * b.re, a * b.im};
}
template <typename R>
TRIPOD_BOTH Complex<R> operator/(Complex<R> a, R b) {
  return {a.re / b, a.im / b};
}

// a b + c
template <typename A, typename T>
TRIPOD_BOTH T Fma(A a, T b, T c) {
  if constexpr (kIsComplex<A>) {
    return {Fma(-a.im, b.im, Fma(a.re, b.re, c.re)), Fma(a.im, b.re, Fma(a.re, b.im, c.im))};
  } else if constexpr (kIsComplex<T>) {
    return {Fma(a, b.re, c.re), Fma(a, b.im, c.im)};
  } else {
    return __builtin_elementwise_fma(a, b, c);
  }
}

template <typename R>
TRIPOD_BOTH Complex<R> operator*(Complex<R> a, Complex<R> b) {
  return {Fma(-a.im, b.im, a.re * b.re), Fma(a.im, b.re, a.re * b.im)};
}

template <typename T>
TRIPOD_BOTH T Conjugate(T a) {
  if constexpr (kIsComplex<T>) a.im = -a.im;
  return a;
}

// BLAS's cheap modulus: |re| + |im|.
template <typename T>
TRIPOD_BOTH Real<T> Size(T a) {
  if constexpr (kIsComplex<T>) {
    return Size(a.re) + Size(a.im);
  } else {
    return __builtin_elementwise_abs(a);
  }
}

}  // namespace tripod::blas

#endif  // TRIPOD_HIPBLAS_NUMBERS_H_
