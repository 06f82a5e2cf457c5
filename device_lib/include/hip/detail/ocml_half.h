// The functions of AMD's math library for _Float16 and its pairs. hip_fp16.h includes this last.

#ifndef TRIPOD_HIP_DETAIL_OCML_HALF_H_
#define TRIPOD_HIP_DETAIL_OCML_HALF_H_

typedef _Float16 __2f16 __attribute__((ext_vector_type(2)));
typedef short __2i16 __attribute__((ext_vector_type(2)));

// A program may declare them again.
#define __TRIPOD_OCML(R, name, parameters, ...) \
  extern "C" __device__ __forceinline__ R __ocml_##name parameters { return __VA_ARGS__; }
// Each is the float function, rounded.
#define __TRIPOD_ONE(name)                                                \
  __TRIPOD_OCML(_Float16, name##_f16, (_Float16 x), (_Float16)name##f(x)) \
  __TRIPOD_OCML(__2f16, name##_2f16, (__2f16 x),                          \
                {__ocml_##name##_f16(x.x), __ocml_##name##_f16(x.y)})
#define __TRIPOD_CLASSIFY(name)                                \
  __TRIPOD_OCML(int, name##_f16, (_Float16 x), __##name##f(x)) \
  __TRIPOD_OCML(__2i16, name##_2f16, (__2f16 x), {__##name##f(x.x), __##name##f(x.y)})
#define __TRIPOD_DIRECTED(name, mode)                     \
  __TRIPOD_OCML(_Float16, cvt##name##_f16_f32, (float x), \
                __builtin_bit_cast(_Float16, __float2half_##mode(x)))

// clang-format off
__TRIPOD_ONE(ceil) __TRIPOD_ONE(cos) __TRIPOD_ONE(exp) __TRIPOD_ONE(exp10) __TRIPOD_ONE(exp2)
__TRIPOD_ONE(fabs) __TRIPOD_ONE(floor) __TRIPOD_ONE(log) __TRIPOD_ONE(log10) __TRIPOD_ONE(log2)
__TRIPOD_ONE(rint) __TRIPOD_ONE(rsqrt) __TRIPOD_ONE(sin) __TRIPOD_ONE(sqrt) __TRIPOD_ONE(trunc)
__TRIPOD_CLASSIFY(isinf) __TRIPOD_CLASSIFY(isnan)
__TRIPOD_DIRECTED(rtn, rd) __TRIPOD_DIRECTED(rtp, ru) __TRIPOD_DIRECTED(rtz, rz)
__TRIPOD_OCML(_Float16, fmax_f16, (_Float16 x, _Float16 y), (_Float16)fmaxf(x, y))
__TRIPOD_OCML(_Float16, fmin_f16, (_Float16 x, _Float16 y), (_Float16)fminf(x, y))
__TRIPOD_OCML(_Float16, fma_f16, (_Float16 x, _Float16 y, _Float16 z), fma(x, y, z))
__TRIPOD_OCML(__2f16, fma_2f16, (__2f16 x, __2f16 y, __2f16 z), __builtin_elementwise_fma(x, y, z))
__TRIPOD_OCML(_Float16, pown_f16, (_Float16 x, int n), pow(x, n))
__TRIPOD_OCML(__2f16, pown_2f16, (__2f16 x, __2i16 n), {__ocml_pown_f16(x.x, n.x), __ocml_pown_f16(x.y, n.y)})
// clang-format on

#undef __TRIPOD_DIRECTED
#undef __TRIPOD_CLASSIFY
#undef __TRIPOD_ONE
#undef __TRIPOD_OCML

#endif  // TRIPOD_HIP_DETAIL_OCML_HALF_H_
