// Real and complex arithmetic under one set of names. Nothing is fused but by Fma, so the host and
// every device round alike.

#ifndef TRIPOD_HIPBLAS_NUMBERS_H_
#define TRIPOD_HIPBLAS_NUMBERS_H_

#include <hip/hip_runtime.h>
#include <hip/library_types.h>

#include <cstdint>
#include <type_traits>

#define TRIPOD_BOTH __host__ __device__ __forceinline__

namespace tripod::blas {

// Less aligned than hipComplex, as Fortran's and C++'s are.
template <typename R>
struct Complex {
  R re;
  R im;
};

using Half = _Float16;
using Bfloat = __bf16;

template <typename T>
struct RealPart : std::type_identity<T> {};
template <typename R>
struct RealPart<Complex<R>> : std::type_identity<R> {};
template <typename T>
using Real = RealPart<T>::type;

template <typename T>
inline constexpr bool kIsComplex = !std::is_same_v<T, Real<T>>;

// What arithmetic on a T is done in.
template <typename T>
using Wide = std::conditional_t<(sizeof(T) > 2), T, std::conditional_t<sizeof(T) == 2, float, int>>;

template <typename T>
consteval hipDataType TypeOf() {
  if (std::is_same_v<T, Half>) return HIP_R_16F;
  if (std::is_same_v<T, Bfloat>) return HIP_R_16BF;
  if (std::is_integral_v<T>) return sizeof(T) == 1 ? HIP_R_8I : HIP_R_32I;
  if (kIsComplex<T>) return sizeof(Real<T>) == sizeof(float) ? HIP_C_32F : HIP_C_64F;
  return sizeof(T) == sizeof(float) ? HIP_R_32F : HIP_R_64F;
}

// Calls `function` with a number of `type`, which is one of these.
template <typename T, typename... Others, typename Function>
TRIPOD_BOTH auto ForType(hipDataType type, Function function) {
  if constexpr (sizeof...(Others) != 0) {
    if (type != TypeOf<T>()) return ForType<Others...>(type, function);
  }
  return function(T());
}

// The four types that every routine has, and any more.
template <typename... More, typename Function>
TRIPOD_BOTH auto ForNumber(hipDataType type, Function function) {
  return ForType<float, double, Complex<float>, Complex<double>, More...>(type, function);
}

template <typename Function>
TRIPOD_BOTH auto ForAnyType(hipDataType type, Function function) {
  return ForNumber<Half, Bfloat, int8_t, int>(type, function);
}

inline size_t SizeOf(hipDataType type) {
  return ForAnyType(type, [](auto number) { return sizeof(number); });
}
inline hipDataType RealOf(hipDataType type) {
  return ForAnyType(type, []<typename T>(T) { return TypeOf<Real<T>>(); });
}
inline hipDataType WideOf(hipDataType type) {
  return ForAnyType(type, []<typename T>(T) { return TypeOf<Wide<T>>(); });
}

// To a real type, the imaginary part is dropped.
template <typename To, typename From>
TRIPOD_BOTH To Convert(From a) {
  if constexpr (kIsComplex<From> && kIsComplex<To>) {
    return {Convert<Real<To>>(a.re), Convert<Real<To>>(a.im)};
  } else if constexpr (kIsComplex<From>) {
    return Convert<To>(a.re);
  } else if constexpr (kIsComplex<To>) {
    return {Convert<Real<To>>(a), 0};
  } else {
    return static_cast<To>(a);
  }
}

template <typename T>
TRIPOD_BOTH Wide<T> Widen(T a) {
  return Convert<Wide<T>>(a);
}

template <typename T>
TRIPOD_BOTH bool Equals(T a, int b) {
  if constexpr (kIsComplex<T>) {
    return a.re == b && a.im == 0;
  } else {
    return a == b;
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
  } else if constexpr (std::is_integral_v<T>) {
    return static_cast<T>((static_cast<unsigned>(a) * b) + c);
  } else {
    return __builtin_elementwise_fma(a, b, c);
  }
}

template <typename R>
TRIPOD_BOTH Complex<R> operator*(Complex<R> a, Complex<R> b) {
  return {Fma(-a.im, b.im, a.re * b.re), Fma(a.im, b.re, a.re * b.im)};
}

// A complex 1 would turn an infinite part into NaNs, so these pass it over.
template <typename T>
TRIPOD_BOTH T Times(T a, T b) {
  if constexpr (std::is_integral_v<T>) return Fma(a, b, 0);
  return kIsComplex<T> && Equals(a, 1) ? b : a * b;
}
template <typename T>
TRIPOD_BOTH T AddTimes(T a, T b, T c) {
  return kIsComplex<T> && Equals(a, 1) ? b + c : Fma(a, b, c);
}

template <typename T>
TRIPOD_BOTH T Conjugate(T a) {
  if constexpr (kIsComplex<T>) a.im = -a.im;
  return a;
}

template <typename T>
TRIPOD_BOTH T ConjugateIf(bool conjugates, T a) {
  return conjugates ? Conjugate(a) : a;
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

// Smith's method, in which nothing is squared.
template <typename R>
TRIPOD_BOTH Complex<R> operator/(Complex<R> a, Complex<R> b) {
  if (Size(b.re) < Size(b.im)) {
    a = {a.im, -a.re};
    b = {b.im, -b.re};
  }
  const R ratio = b.im / b.re;
  return Complex<R>{Fma(a.im, ratio, a.re), Fma(-a.re, ratio, a.im)} / Fma(b.im, ratio, b.re);
}

constexpr int64_t DivideUp(int64_t a, int64_t b) { return (a + b - 1) / b; }
constexpr int64_t RoundUp(int64_t a, int64_t b) { return DivideUp(a, b) * b; }

}  // namespace tripod::blas

#endif  // TRIPOD_HIPBLAS_NUMBERS_H_
