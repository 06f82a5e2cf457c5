// What the headers of half and bfloat16 both need.

#ifndef TRIPOD_HIP_DETAIL_NARROW_COMMON_H_
#define TRIPOD_HIP_DETAIL_NARROW_COMMON_H_

#include <hip/detail/narrow_bits.h>
#include <hip/detail/vector_types.h>
#ifndef __HIPCC_RTC__
#include <limits>
#include <type_traits>
#endif

#ifdef __HIP__
#include <hip/detail/prelude.h>
#include <hip/detail/warp_sync.h>
#endif

#define __TRIPOD_MEMBER __host__ __device__ __forceinline__

// What converts to and from a narrow float. hiprtc has no <type_traits> to say so.
template <typename __T>
struct __tripod_number {};
#define __TRIPOD_NUMBER(__T, saturates) \
  template <>                           \
  struct __tripod_number<__T> {         \
    typedef int __exists;               \
    enum { __saturates = saturates };   \
  };
#define __TRIPOD_INTEGERS(__T) __TRIPOD_NUMBER(signed __T, 1) __TRIPOD_NUMBER(unsigned __T, 1)
__TRIPOD_NUMBER(bool, 0)
__TRIPOD_NUMBER(float, 0)
__TRIPOD_NUMBER(double, 0)
__TRIPOD_NUMBER(long double, 0)
__TRIPOD_NUMBER(char, 1)
__TRIPOD_NUMBER(wchar_t, 1)
__TRIPOD_NUMBER(char16_t, 1)
__TRIPOD_NUMBER(char32_t, 1)
__TRIPOD_INTEGERS(char)
__TRIPOD_INTEGERS(short)
__TRIPOD_INTEGERS(int)
__TRIPOD_INTEGERS(long)
__TRIPOD_INTEGERS(long long)
#undef __TRIPOD_INTEGERS
#undef __TRIPOD_NUMBER
template <typename __T>
using __tripod_if_number = typename __tripod_number<__T>::__exists;
template <typename __T>
using __tripod_if_integer = decltype(__tripod_if_number<__T>() + (int)(__T() % 1));

// What converts to one: also an enumeration without a scope.
template <typename __T, bool = __is_enum(__T), typename = void>
struct __tripod_source : __tripod_number<__T> {};
template <typename __T>
struct __tripod_source<__T, true, decltype((void)(true ? __T() : 0))> : __tripod_number<int> {};
template <typename __T>
using __tripod_if_source = typename __tripod_source<__T>::__exists;

// A float that rounds to a narrower type as `x` does.
__TRIPOD_PORTABLE float __tripod_to_odd(float x) { return x; }
__TRIPOD_PORTABLE float __tripod_to_odd(double x) { return __tripod_double_to_odd(x); }
__TRIPOD_PORTABLE float __tripod_to_odd(long double x) { return __tripod_double_to_odd((double)x); }
template <typename __T>
__TRIPOD_PORTABLE float __tripod_to_odd(__T x) {
  return __tripod_integer_to_odd(true ? x : 0);
}

// Truncates. What is out of an integer's range saturates, and NaN gives 0.
template <typename __T>
__TRIPOD_PORTABLE __T __tripod_saturate(float x) {
  if (!__tripod_number<__T>::__saturates) return (__T)x;
  const int is_signed = (__T)-1 < (__T)1;
  const __T most = (__T)(~0ULL >> (64 - 8 * (sizeof(__T) < 8 ? sizeof(__T) : 8) + is_signed));
  const __T least = (__T)(is_signed ? -1 - most : 0);
  if (x >= (float)most) return most;
  if (x <= (float)least) return least;
  return __builtin_isnan(x) ? __T() : (__T)x;
}

// The members that move a narrow float to and from its raw form, and to and from numbers. The
// templates keep `= {}` and the assignment of a temporary from being ambiguous.
#define __TRIPOD_RAW_MEMBERS(Type, Raw)                                           \
  Type() = default;                                                               \
  __TRIPOD_MEMBER constexpr Type(const Raw& raw) : __x(raw.x) {}                  \
  template <typename = void>                                                      \
  __TRIPOD_MEMBER Type& operator=(const Raw& raw) {                               \
    return __x = raw.x, *this;                                                    \
  }                                                                               \
  __TRIPOD_MEMBER volatile Type& operator=(const volatile Raw& raw) volatile {    \
    __x = raw.x;                                                                  \
    return *this;                                                                 \
  }                                                                               \
  __TRIPOD_MEMBER volatile Type& operator=(const Raw& raw) volatile {             \
    __x = raw.x;                                                                  \
    return *this;                                                                 \
  }                                                                               \
  template <typename __T, typename = char[__is_same(__T, volatile Raw) ? 1 : -1]> \
  __TRIPOD_MEMBER volatile Type& operator=(__T&& raw) volatile {                  \
    return *this = raw;                                                           \
  }                                                                               \
  __TRIPOD_MEMBER operator Raw() const { return __builtin_bit_cast(Raw, __x); }   \
  __TRIPOD_MEMBER operator Raw() const volatile {                                 \
    return __builtin_bit_cast(Raw, (unsigned short)__x);                          \
  }
#define __TRIPOD_NUMBER_MEMBERS(Type, round, widen, if_target)    \
  template <typename __T, __tripod_if_source<__T> = 0>            \
  __TRIPOD_MEMBER Type(__T x) : __x(round(__tripod_to_odd(x))) {} \
  template <typename __T, __tripod_if_source<__T> = 0>            \
  __TRIPOD_MEMBER Type& operator=(__T x) {                        \
    return *this = Type(x);                                       \
  }                                                               \
  template <typename __T, if_target<__T> = 0>                     \
  __TRIPOD_MEMBER operator __T() const {                          \
    return __tripod_saturate<__T>(widen(__x));                    \
  }

#endif  // TRIPOD_HIP_DETAIL_NARROW_COMMON_H_
