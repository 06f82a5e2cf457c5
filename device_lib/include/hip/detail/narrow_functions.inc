// The functions that half and bfloat16 share, on single values and on pairs. Each type's header
// includes this, having defined
//   __TRIPOD_ONE, __TRIPOD_TWO   the two types,
//   __TRIPOD_NAME(a, b)          a, the type's name in functions, and b, pasted together,
//   __TRIPOD_NATIVE_ONE and _TWO clang's own types for them,
//   __TRIPOD_IS_HALF             1 or 0,
//   __TRIPOD_OPERATORS           if the types have operators,
// and __tripod_bits, __tripod_widen and the two functions that are named next.

#define __TRIPOD_ROUND __TRIPOD_NAME(__tripod_round_to_, )
#define __TRIPOD_OF_BITS __TRIPOD_NAME(__ushort_as_, )

// CUDA has functions that ROCm lacks for one type or both, so many programs define them. As
// templates, ours give way to those, and to ROCm's for the other type. These say which type ROCm
// has a function for.
#define __TRIPOD_EXTRA template <typename = void>
#if __TRIPOD_IS_HALF
#define __TRIPOD_ROCM_HALF
#define __TRIPOD_ROCM_BFLOAT __TRIPOD_EXTRA
#else
#define __TRIPOD_ROCM_HALF __TRIPOD_EXTRA
#define __TRIPOD_ROCM_BFLOAT
#endif

__TRIPOD_PORTABLE short __TRIPOD_NAME(__, _as_short)(__TRIPOD_ONE x) {
  return (short)__tripod_bits(x);
}
__TRIPOD_PORTABLE unsigned short __TRIPOD_NAME(__, _as_ushort)(__TRIPOD_ONE x) {
  return __tripod_bits(x);
}
__TRIPOD_PORTABLE __TRIPOD_ONE __TRIPOD_NAME(__short_as_, )(short bits) {
  return __TRIPOD_OF_BITS((unsigned short)bits);
}

// Conversions.

__TRIPOD_PORTABLE float __TRIPOD_NAME(__, 2float)(__TRIPOD_ONE x) { return __tripod_widen(x); }
__TRIPOD_PORTABLE __TRIPOD_ONE __TRIPOD_NAME(__float2, )(float x) { return __TRIPOD_ROUND(x); }
__TRIPOD_ROCM_BFLOAT __TRIPOD_PORTABLE __TRIPOD_ONE __TRIPOD_NAME(__double2, )(double x) {
  return __TRIPOD_ROUND(__tripod_double_to_odd(x));
}

// The nearest value, or its neighbour if that is on the wrong side of `x`.
#define __TRIPOD_DIRECTED(mode, step)                                       \
  __TRIPOD_ROCM_HALF                                                            \
  __TRIPOD_PORTABLE __TRIPOD_ONE __TRIPOD_NAME(__float2, mode)(float x) {   \
    const __TRIPOD_ONE nearest = __TRIPOD_ROUND(x);                         \
    const float y = __tripod_widen(nearest);                                \
    const int up = __tripod_bits(nearest) < 0x8000 ? 1 : -1;                \
    return __TRIPOD_OF_BITS((unsigned short)(__tripod_bits(nearest) + (step))); \
  }
__TRIPOD_DIRECTED(_rn, ((void)y, (void)up, 0))
__TRIPOD_DIRECTED(_rd, y > x ? -up : 0)
__TRIPOD_DIRECTED(_ru, y < x ? up : 0)
__TRIPOD_DIRECTED(_rz, (up > 0 ? y > x : y < x) ? -1 : 0)
#undef __TRIPOD_DIRECTED

// Conversions to integers saturate, and give 0 for NaN.
#define __TRIPOD_INTEGER(T, from, to, mode, round)                                \
  __TRIPOD_ROCM_HALF __TRIPOD_PORTABLE __TRIPOD_ONE __TRIPOD_NAME(from, mode)(T x) {  \
    return __TRIPOD_NAME(__float2, mode)(__tripod_integer_to_odd(x));             \
  }                                                                               \
  __TRIPOD_ROCM_HALF __TRIPOD_PORTABLE T __TRIPOD_NAME(__, to##mode)(__TRIPOD_ONE x) { \
    return __tripod_saturate<T>(round(__tripod_widen(x)));                        \
  }
#define __TRIPOD_INTEGERS(mode, round)                          \
  __TRIPOD_INTEGER(short, __short2, 2short, mode, round)        \
  __TRIPOD_INTEGER(unsigned short, __ushort2, 2ushort, mode, round) \
  __TRIPOD_INTEGER(int, __int2, 2int, mode, round)              \
  __TRIPOD_INTEGER(unsigned, __uint2, 2uint, mode, round)       \
  __TRIPOD_INTEGER(long long, __ll2, 2ll, mode, round)          \
  __TRIPOD_INTEGER(unsigned long long, __ull2, 2ull, mode, round)
__TRIPOD_INTEGERS(_rd, __builtin_floorf)
__TRIPOD_INTEGERS(_rn, __builtin_rintf)
__TRIPOD_INTEGERS(_ru, __builtin_ceilf)
__TRIPOD_INTEGERS(_rz, __builtin_truncf)
#undef __TRIPOD_INTEGERS
#undef __TRIPOD_INTEGER

// Making pairs and taking them apart. The low half is x.

// clang-format off
__TRIPOD_ROCM_HALF __TRIPOD_PORTABLE __TRIPOD_TWO __TRIPOD_NAME(make_, 2)(__TRIPOD_ONE x, __TRIPOD_ONE y) { return {x, y}; }
__TRIPOD_PORTABLE __TRIPOD_TWO __TRIPOD_NAME(__halves2, 2)(__TRIPOD_ONE x, __TRIPOD_ONE y) { return {x, y}; }
__TRIPOD_PORTABLE __TRIPOD_TWO __TRIPOD_NAME(__lows2, 2)(__TRIPOD_TWO a, __TRIPOD_TWO b) { return {a.x, b.x}; }
__TRIPOD_PORTABLE __TRIPOD_TWO __TRIPOD_NAME(__highs2, 2)(__TRIPOD_TWO a, __TRIPOD_TWO b) { return {a.y, b.y}; }
__TRIPOD_PORTABLE __TRIPOD_TWO __TRIPOD_NAME(__low2, 2)(__TRIPOD_TWO a) { return {a.x, a.x}; }
__TRIPOD_PORTABLE __TRIPOD_TWO __TRIPOD_NAME(__high2, 2)(__TRIPOD_TWO a) { return {a.y, a.y}; }
__TRIPOD_PORTABLE __TRIPOD_TWO __lowhigh2highlow(__TRIPOD_TWO a) { return {a.y, a.x}; }
__TRIPOD_PORTABLE __TRIPOD_ONE __TRIPOD_NAME(__low2, )(__TRIPOD_TWO a) { return a.x; }
__TRIPOD_PORTABLE __TRIPOD_ONE __TRIPOD_NAME(__high2, )(__TRIPOD_TWO a) { return a.y; }
__TRIPOD_PORTABLE float __low2float(__TRIPOD_TWO a) { return __tripod_widen(a.x); }
__TRIPOD_PORTABLE float __high2float(__TRIPOD_TWO a) { return __tripod_widen(a.y); }
__TRIPOD_PORTABLE float2 __TRIPOD_NAME(__, 22float2)(__TRIPOD_TWO a) { return make_float2(__low2float(a), __high2float(a)); }
__TRIPOD_ROCM_HALF __TRIPOD_PORTABLE __TRIPOD_TWO __TRIPOD_NAME(__floats2, 2_rn)(float x, float y) { return {__TRIPOD_ROUND(x), __TRIPOD_ROUND(y)}; }
__TRIPOD_ROCM_HALF __TRIPOD_PORTABLE __TRIPOD_TWO __TRIPOD_NAME(__float2, 2_rn)(float x) { return {__TRIPOD_ROUND(x), __TRIPOD_ROUND(x)}; }
__TRIPOD_PORTABLE __TRIPOD_TWO __TRIPOD_NAME(__float22, 2_rn)(float2 a) { return {__TRIPOD_ROUND(a.x), __TRIPOD_ROUND(a.y)}; }
// clang-format on

// Comparisons. For pairs there is a form that gives 1 or 0 in each half, and one, with b, that holds
// if both halves do. Those that end in u also hold if either side is NaN. So does __hne, as on AMD
// GPUs, where half's forms with both b and u are those without the u.

#define __TRIPOD_COMPARISON(name, holds, kind, in_both)                                 \
  __TRIPOD_PORTABLE bool __h##name(__TRIPOD_ONE a, __TRIPOD_ONE b) {                    \
    const float x = __tripod_widen(a);                                                  \
    const float y = __tripod_widen(b);                                                  \
    return holds;                                                                       \
  }                                                                                     \
  kind __TRIPOD_PORTABLE __TRIPOD_TWO __h##name##2(__TRIPOD_TWO a, __TRIPOD_TWO b) {    \
    return {__TRIPOD_ROUND(__h##name(a.x, b.x)), __TRIPOD_ROUND(__h##name(a.y, b.y))};  \
  }                                                                                     \
  __TRIPOD_PORTABLE bool __hb##name##2(__TRIPOD_TWO a, __TRIPOD_TWO b) {                \
    return in_both(a.x, b.x) && in_both(a.y, b.y);                                      \
  }
#define __TRIPOD_COMPARISONS(name, op, unordered)           \
  __TRIPOD_COMPARISON(name, x op y, , __h##name)            \
  __TRIPOD_COMPARISON(name##u, unordered, __TRIPOD_ROCM_HALF, __TRIPOD_IN_BOTH(__h##name, __h##name##u))
#if __TRIPOD_IS_HALF
#define __TRIPOD_IN_BOTH(ordered, unordered) ordered
#else
#define __TRIPOD_IN_BOTH(ordered, unordered) unordered
#endif
__TRIPOD_COMPARISONS(eq, ==, !(x < y || x > y))
__TRIPOD_COMPARISONS(ne, !=, x != y)
__TRIPOD_COMPARISONS(lt, <, !(x >= y))
__TRIPOD_COMPARISONS(le, <=, !(x > y))
__TRIPOD_COMPARISONS(gt, >, !(x <= y))
__TRIPOD_COMPARISONS(ge, >=, !(x < y))
#undef __TRIPOD_IN_BOTH
#undef __TRIPOD_COMPARISONS
#undef __TRIPOD_COMPARISON

__TRIPOD_PORTABLE bool __hisnan(__TRIPOD_ONE a) { return __builtin_isnan(__tripod_widen(a)); }
__TRIPOD_PORTABLE __TRIPOD_TWO __hisnan2(__TRIPOD_TWO a) { return __hne2(a, a); }

// Arithmetic. A float has over twice the digits, so rounding twice gives the nearest result. No
// operation is fused with another, which is all that the _rn forms ask.

#define __TRIPOD_EACH(kind, name, pair_name, result)                \
  kind __TRIPOD_ONE name(__TRIPOD_ONE a) { return result; }         \
  kind __TRIPOD_TWO pair_name(__TRIPOD_TWO a) { return {name(a.x), name(a.y)}; }
#define __TRIPOD_EACH_OF_TWO(one, name, two, pair_name, result)                              \
  one __TRIPOD_PORTABLE __TRIPOD_ONE name(__TRIPOD_ONE a, __TRIPOD_ONE b) { return result; } \
  two __TRIPOD_PORTABLE __TRIPOD_TWO pair_name(__TRIPOD_TWO a, __TRIPOD_TWO b) {             \
    return {name(a.x, b.x), name(a.y, b.y)};                                                 \
  }

#ifdef __HIP_DEVICE_COMPILE__
#define __TRIPOD_NATIVE(pair) __builtin_bit_cast(__TRIPOD_NATIVE_TWO, pair)
#define __TRIPOD_ON_PAIRS(name, op) \
  __builtin_bit_cast(__TRIPOD_TWO, (__TRIPOD_NATIVE_TWO)(__TRIPOD_NATIVE(a) op __TRIPOD_NATIVE(b)))
#else
#define __TRIPOD_ON_PAIRS(name, op) __TRIPOD_TWO(name(a.x, b.x), name(a.y, b.y))
#endif
#define __TRIPOD_ARITHMETIC(name, pair_name, op)                             \
  __TRIPOD_PORTABLE __TRIPOD_ONE name(__TRIPOD_ONE a, __TRIPOD_ONE b) {      \
    return __TRIPOD_ROUND(__tripod_widen(a) op __tripod_widen(b));           \
  }                                                                          \
  __TRIPOD_PORTABLE __TRIPOD_TWO pair_name(__TRIPOD_TWO a, __TRIPOD_TWO b) { \
    return __TRIPOD_ON_PAIRS(name, op);                                      \
  }
#define __TRIPOD_VARIANTS(name, op)                   \
  __TRIPOD_ARITHMETIC(name, name##2, op)              \
  __TRIPOD_ARITHMETIC(name##_rn, name##2_rn, op)      \
  __TRIPOD_EACH_OF_TWO(__TRIPOD_ROCM_HALF, name##_sat, __TRIPOD_ROCM_HALF, name##2_sat, \
                       __tripod_clamp(name(a, b)))

// To [0, 1]. NaN and -0 stay, as on AMD GPUs.
__TRIPOD_EACH(__TRIPOD_PORTABLE, __tripod_clamp, __tripod_clamp,
              __tripod_widen(a) < 0 ? __TRIPOD_ROUND(0) : __tripod_widen(a) > 1 ? __TRIPOD_ROUND(1) : a)
__TRIPOD_EACH(__TRIPOD_PORTABLE, __habs, __habs2, __TRIPOD_OF_BITS(__tripod_bits(a) & 0x7fff))
__TRIPOD_EACH(__TRIPOD_PORTABLE, __hneg, __hneg2, __TRIPOD_OF_BITS(__tripod_bits(a) ^ 0x8000))
__TRIPOD_VARIANTS(__hadd, +)
__TRIPOD_VARIANTS(__hsub, -)
__TRIPOD_VARIANTS(__hmul, *)
__TRIPOD_ARITHMETIC(__hdiv, __h2div, /)

// -0 is below +0. A NaN loses to a number, except in the _nan forms.
#define __TRIPOD_EXTREME(name, beats, on_tie)                                                    \
  __TRIPOD_EACH_OF_TWO(, name, __TRIPOD_ROCM_BFLOAT, name##2,                                        \
                       __heq(a, b) ? __TRIPOD_OF_BITS(__tripod_bits(a) on_tie __tripod_bits(b))  \
                       : beats(a, b) || __hisnan(b) ? a : b)                                     \
  __TRIPOD_EACH_OF_TWO(__TRIPOD_ROCM_HALF, name##_nan, __TRIPOD_EXTRA, name##2_nan,                  \
                       __hisnan(a) ? a : __hisnan(b) ? b : name(a, b))
__TRIPOD_EXTREME(__hmin, __hlt, |)
__TRIPOD_EXTREME(__hmax, __hgt, &)

#ifdef __HIP__

__TRIPOD_DEVICE __TRIPOD_TWO __hfma2(__TRIPOD_TWO a, __TRIPOD_TWO b, __TRIPOD_TWO c) {
  return __builtin_bit_cast(__TRIPOD_TWO, __builtin_elementwise_fma(
      __builtin_bit_cast(__TRIPOD_NATIVE_TWO, a), __builtin_bit_cast(__TRIPOD_NATIVE_TWO, b),
      __builtin_bit_cast(__TRIPOD_NATIVE_TWO, c)));
}
__TRIPOD_DEVICE __TRIPOD_ONE __hfma(__TRIPOD_ONE a, __TRIPOD_ONE b, __TRIPOD_ONE c) {
  return __builtin_bit_cast(__TRIPOD_ONE, __builtin_elementwise_fma(
      __builtin_bit_cast(__TRIPOD_NATIVE_ONE, a), __builtin_bit_cast(__TRIPOD_NATIVE_ONE, b),
      __builtin_bit_cast(__TRIPOD_NATIVE_ONE, c)));
}
__TRIPOD_ROCM_HALF __TRIPOD_DEVICE __TRIPOD_ONE __hfma_sat(__TRIPOD_ONE a, __TRIPOD_ONE b, __TRIPOD_ONE c) {
  return __tripod_clamp(__hfma(a, b, c));
}
__TRIPOD_ROCM_HALF __TRIPOD_DEVICE __TRIPOD_TWO __hfma2_sat(__TRIPOD_TWO a, __TRIPOD_TWO b, __TRIPOD_TWO c) {
  return __tripod_clamp(__hfma2(a, b, c));
}

// Each is the float function, rounded.
#define __TRIPOD_MATH(name, function) \
  __TRIPOD_EACH(__TRIPOD_DEVICE, h##name, h2##name, __TRIPOD_ROUND(function(__tripod_widen(a))))
__TRIPOD_MATH(ceil, ceilf)
__TRIPOD_MATH(cos, cosf)
__TRIPOD_MATH(exp, expf)
__TRIPOD_MATH(exp10, exp10f)
__TRIPOD_MATH(exp2, exp2f)
__TRIPOD_MATH(floor, floorf)
__TRIPOD_MATH(log, logf)
__TRIPOD_MATH(log10, log10f)
__TRIPOD_MATH(log2, log2f)
__TRIPOD_MATH(rcp, 1 /)
__TRIPOD_MATH(rint, rintf)
__TRIPOD_MATH(rsqrt, rsqrtf)
__TRIPOD_MATH(sin, sinf)
__TRIPOD_MATH(sqrt, sqrtf)
__TRIPOD_MATH(trunc, truncf)
#undef __TRIPOD_MATH

__TRIPOD_SHUFFLES(, __TRIPOD_ONE)
__TRIPOD_SHUFFLES(__TRIPOD_ROCM_HALF, __TRIPOD_TWO)
__TRIPOD_REDUCE(__TRIPOD_ONE, add, __hadd(a, b))
__TRIPOD_REDUCE(__TRIPOD_ONE, min, __hmin(a, b))
__TRIPOD_REDUCE(__TRIPOD_ONE, max, __hmax(a, b))

// Each half of a pair is atomic by itself.
extern "C" __device__ unsigned short __TRIPOD_NAME(__tripod_atomic_add_, )(void* cell, unsigned short value);
extern "C" __device__ unsigned __TRIPOD_NAME(__tripod_atomic_add_, 2)(void* cell, unsigned value);
__TRIPOD_DEVICE __TRIPOD_ONE unsafeAtomicAdd(__TRIPOD_ONE* cell, __TRIPOD_ONE value) {
  return __TRIPOD_OF_BITS(__TRIPOD_NAME(__tripod_atomic_add_, )(cell, __tripod_bits(value)));
}
__TRIPOD_DEVICE __TRIPOD_TWO unsafeAtomicAdd(__TRIPOD_TWO* cell, __TRIPOD_TWO value) {
  return __builtin_bit_cast(__TRIPOD_TWO, __TRIPOD_NAME(__tripod_atomic_add_, 2)(cell, __builtin_bit_cast(unsigned, value)));
}

#endif  // __HIP__

#ifdef __TRIPOD_OPERATORS
#define __TRIPOD_OPERATOR(T, op, function)                                          \
  __TRIPOD_PORTABLE T operator op(const T& a, const T& b) { return function(a, b); } \
  __TRIPOD_PORTABLE T& operator op##=(T& a, const T& b) { return a = function(a, b); }
#define __TRIPOD_STEP(T, twice, op, one)                          \
  __TRIPOD_PORTABLE T& operator twice(T& a) { return a op one; }  \
  __TRIPOD_PORTABLE T operator twice(T& a, int) {                 \
    const T before = a;                                           \
    twice a;                                                      \
    return before;                                                \
  }
#define __TRIPOD_RELATION(T, op, holds) \
  __TRIPOD_PORTABLE bool operator op(const T& a, const T& b) { return holds(a, b); }
#define __TRIPOD_ALL_OPERATORS(T, two, divide, both, one)               \
  __TRIPOD_OPERATOR(T, +, __hadd##two)                                  \
  __TRIPOD_OPERATOR(T, -, __hsub##two)                                  \
  __TRIPOD_OPERATOR(T, *, __hmul##two)                                  \
  __TRIPOD_OPERATOR(T, /, divide)                                       \
  __TRIPOD_STEP(T, ++, +=, one)                                         \
  __TRIPOD_STEP(T, --, -=, one)                                         \
  __TRIPOD_PORTABLE T operator+(const T& a) { return a; }               \
  __TRIPOD_PORTABLE T operator-(const T& a) { return __hneg##two(a); }  \
  __TRIPOD_RELATION(T, ==, both##eq##two)                               \
  __TRIPOD_RELATION(T, !=, !both##eq##two)                              \
  __TRIPOD_RELATION(T, <, both##lt##two)                                \
  __TRIPOD_RELATION(T, <=, both##le##two)                               \
  __TRIPOD_RELATION(T, >, both##gt##two)                                \
  __TRIPOD_RELATION(T, >=, both##ge##two)
__TRIPOD_ALL_OPERATORS(__TRIPOD_ONE, , __hdiv, __h, __TRIPOD_ROUND(1))
__TRIPOD_ALL_OPERATORS(__TRIPOD_TWO, 2, __h2div, __hb, __TRIPOD_NAME(__float2, 2_rn)(1))
#undef __TRIPOD_ALL_OPERATORS
#undef __TRIPOD_RELATION
#undef __TRIPOD_STEP
#undef __TRIPOD_OPERATOR
#endif  // __TRIPOD_OPERATORS

#undef __TRIPOD_EXTREME
#undef __TRIPOD_VARIANTS
#undef __TRIPOD_ARITHMETIC
#undef __TRIPOD_ON_PAIRS
#undef __TRIPOD_NATIVE
#undef __TRIPOD_EACH_OF_TWO
#undef __TRIPOD_EACH
#undef __TRIPOD_OF_BITS
#undef __TRIPOD_ROUND
#undef __TRIPOD_ROCM_BFLOAT
#undef __TRIPOD_ROCM_HALF
#undef __TRIPOD_EXTRA
#undef __TRIPOD_IS_HALF
#undef __TRIPOD_OPERATORS
#undef __TRIPOD_NATIVE_TWO
#undef __TRIPOD_NATIVE_ONE
#undef __TRIPOD_NAME
#undef __TRIPOD_TWO
#undef __TRIPOD_ONE
