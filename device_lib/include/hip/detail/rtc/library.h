// What kernels get from the C and C++ libraries under hipcc, for hiprtc, which has neither. The
// overloads are templates, so that the system's own can still be included after them.

#ifndef TRIPOD_HIP_DETAIL_RTC_LIBRARY_H_
#define TRIPOD_HIP_DETAIL_RTC_LIBRARY_H_

#include <hip/detail/prelude.h>

typedef unsigned short ushort;
typedef unsigned uint;
typedef unsigned long ulong;

#ifdef NDEBUG
#define assert(...) ((void)0)
#else
#define assert(...) \
  ((__VA_ARGS__) ? (void)0 : __assert_fail(#__VA_ARGS__, __FILE__, __LINE__, __PRETTY_FUNCTION__))
#endif

#define __TRIPOD_ALLOCATION(new_, delete_)                                                   \
  __device__ inline void* operator new_(size_t bytes) { return malloc(bytes ? bytes : 1); }  \
  __device__ inline void* operator new_(size_t, void* place) noexcept { return place; }      \
  __device__ inline void operator delete_(void* pointer) noexcept { free(pointer); }         \
  __device__ inline void operator delete_(void* pointer, size_t) noexcept { free(pointer); } \
  __device__ inline void operator delete_(void*, void*) noexcept {}
__TRIPOD_ALLOCATION(new, delete)
__TRIPOD_ALLOCATION(new[], delete[])
#undef __TRIPOD_ALLOCATION

#define __TRIPOD_IF(condition) template <typename T, char (*)[(condition) ? 1 : -1] = nullptr>
// Other arguments, and mixed ones, convert to double.
#define __TRIPOD_FOR_FLOAT(name, parameters, arguments) \
  __TRIPOD_IF(__is_same(T, float))                      \
  __TRIPOD_DEVICE auto name parameters->decltype(name##f arguments) { return name##f arguments; }
#define __TRIPOD_ONE(name) __TRIPOD_FOR_FLOAT(name, (T x), (x))
#define __TRIPOD_TWO(name) __TRIPOD_FOR_FLOAT(name, (T x, T y), (x, y))
#define __TRIPOD_CLASSIFY(name)   \
  __TRIPOD_IF(__is_arithmetic(T)) \
  __TRIPOD_DEVICE bool name(T x) { return __builtin_##name(x * 1.0F); }

// clang-format off
__TRIPOD_ONE(acos) __TRIPOD_ONE(acosh) __TRIPOD_ONE(asin) __TRIPOD_ONE(asinh) __TRIPOD_ONE(atan)
__TRIPOD_ONE(atanh) __TRIPOD_ONE(cbrt) __TRIPOD_ONE(ceil) __TRIPOD_ONE(cos) __TRIPOD_ONE(cosh)
__TRIPOD_ONE(erf) __TRIPOD_ONE(erfc) __TRIPOD_ONE(exp) __TRIPOD_ONE(exp2) __TRIPOD_ONE(expm1)
__TRIPOD_ONE(fabs) __TRIPOD_ONE(floor) __TRIPOD_ONE(ilogb) __TRIPOD_ONE(lgamma) __TRIPOD_ONE(llrint)
__TRIPOD_ONE(llround) __TRIPOD_ONE(log) __TRIPOD_ONE(log10) __TRIPOD_ONE(log1p) __TRIPOD_ONE(log2)
__TRIPOD_ONE(logb) __TRIPOD_ONE(lrint) __TRIPOD_ONE(lround) __TRIPOD_ONE(nearbyint)
__TRIPOD_ONE(rint) __TRIPOD_ONE(round) __TRIPOD_ONE(sin) __TRIPOD_ONE(sinh) __TRIPOD_ONE(sqrt)
__TRIPOD_ONE(tan) __TRIPOD_ONE(tanh) __TRIPOD_ONE(tgamma) __TRIPOD_ONE(trunc)
__TRIPOD_TWO(atan2) __TRIPOD_TWO(copysign) __TRIPOD_TWO(fdim) __TRIPOD_TWO(fmax) __TRIPOD_TWO(fmin)
__TRIPOD_TWO(fmod) __TRIPOD_TWO(hypot) __TRIPOD_TWO(nextafter) __TRIPOD_TWO(remainder)
__TRIPOD_FOR_FLOAT(fma, (T x, T y, T z), (x, y, z))
__TRIPOD_FOR_FLOAT(ldexp, (T x, int n), (x, n))
__TRIPOD_FOR_FLOAT(scalbn, (T x, int n), (x, n))
__TRIPOD_FOR_FLOAT(scalbln, (T x, long n), (x, n))
__TRIPOD_CLASSIFY(isfinite) __TRIPOD_CLASSIFY(isinf) __TRIPOD_CLASSIFY(isnan)
__TRIPOD_CLASSIFY(isnormal) __TRIPOD_CLASSIFY(signbit)
    // clang-format on

    // Its overloads for an int exponent would make other calls ambiguous.
    template <typename T, typename U,
              char (*)[__is_arithmetic(T) && __is_arithmetic(U) ? 1 : -1] = nullptr,
              char (*)[__is_same(T, float) && __is_same(U, float) ? -1 : 1] = nullptr>
    __TRIPOD_DEVICE double pow(T x, U y) {
  return __tripod_pow(x, y);
}
__TRIPOD_TWO(pow)

__TRIPOD_IF(__is_floating_point(T))
__TRIPOD_DEVICE T abs(T x) { return __builtin_elementwise_abs(x); }

#undef __TRIPOD_CLASSIFY
#undef __TRIPOD_TWO
#undef __TRIPOD_ONE
#undef __TRIPOD_FOR_FLOAT
#undef __TRIPOD_IF

#endif  // TRIPOD_HIP_DETAIL_RTC_LIBRARY_H_
