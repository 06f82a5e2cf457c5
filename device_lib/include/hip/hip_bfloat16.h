// hip_bfloat16, the older and plainer bfloat16 of ROCm's libraries. In C it only holds the bits.

#ifndef TRIPOD_HIP_HIP_BFLOAT16_H_
#define TRIPOD_HIP_HIP_BFLOAT16_H_

// Libraries test for AMD's include guards.
#define _HIP_BFLOAT16_H_

#ifndef __HIPCC_RTC__
#include <stdint.h>
#endif

#ifndef __cplusplus

typedef struct {
  unsigned short data;
} hip_bfloat16;

#else

#include <hip/detail/narrow_bits.h>
#include <hip/hip_runtime.h>
#ifndef __HIPCC_RTC__
#include <ostream>
#endif

struct hip_bfloat16 {
  enum truncate_t { truncate };

  hip_bfloat16() = default;
  __host__ __device__ explicit hip_bfloat16(float x) : data(__tripod_float_to_bfloat_bits(x)) {}
  __host__ __device__ explicit hip_bfloat16(float x, truncate_t)
      : data(__builtin_isnan(x) ? hip_bfloat16(x).data
                                : (unsigned short)(__builtin_bit_cast(unsigned, x) >> 16)) {}

  __host__ __device__ hip_bfloat16& operator=(const float& x) { return *this = hip_bfloat16(x); }
  __host__ __device__ operator float() const { return __tripod_bfloat_bits_to_float(data); }

  static __host__ __device__ hip_bfloat16 round_to_bfloat16(float x) { return hip_bfloat16(x); }
  static __host__ __device__ hip_bfloat16 round_to_bfloat16(float x, truncate_t how) {
    return hip_bfloat16(x, how);
  }

  unsigned short data;
};

#define __TRIPOD_OPERATOR(op)                                                          \
  __TRIPOD_PORTABLE hip_bfloat16 operator op(hip_bfloat16 a, hip_bfloat16 b) {         \
    return hip_bfloat16((float)a op(float) b);                                         \
  }                                                                                    \
  __TRIPOD_PORTABLE hip_bfloat16& operator op## = (hip_bfloat16 & a, hip_bfloat16 b) { \
    return a = a op b;                                                                 \
  }
#define __TRIPOD_SIGN(op, twice)                                                                   \
  __TRIPOD_PORTABLE hip_bfloat16 operator op(hip_bfloat16 a) { return hip_bfloat16(op(float) a); } \
  __TRIPOD_PORTABLE hip_bfloat16& operator twice(hip_bfloat16& a) { return a = (float)a op 1; }    \
  __TRIPOD_PORTABLE hip_bfloat16 operator twice(hip_bfloat16& a, int) {                            \
    const hip_bfloat16 before = a;                                                                 \
    twice a;                                                                                       \
    return before;                                                                                 \
  }
__TRIPOD_OPERATOR(+)
__TRIPOD_OPERATOR(-)
__TRIPOD_OPERATOR(*)
__TRIPOD_OPERATOR(/)
__TRIPOD_SIGN(+, ++)
__TRIPOD_SIGN(-, --)
#undef __TRIPOD_SIGN
#undef __TRIPOD_OPERATOR

#define __TRIPOD_COMPARISON(op)                                        \
  __TRIPOD_PORTABLE bool operator op(hip_bfloat16 a, hip_bfloat16 b) { \
    return (float)a op(float) b;                                       \
  }
__TRIPOD_COMPARISON(==)
__TRIPOD_COMPARISON(!=)
__TRIPOD_COMPARISON(<)
__TRIPOD_COMPARISON(<=)
__TRIPOD_COMPARISON(>)
__TRIPOD_COMPARISON(>=)
#undef __TRIPOD_COMPARISON

#ifndef __HIPCC_RTC__
inline std::ostream& operator<<(std::ostream& stream, const hip_bfloat16& x) {
  return stream << (float)x;
}
#endif

namespace std {
constexpr __host__ __device__ bool isinf(hip_bfloat16 x) { return (x.data & 0x7fff) == 0x7f80; }
constexpr __host__ __device__ bool isnan(hip_bfloat16 x) { return (x.data & 0x7fff) > 0x7f80; }
constexpr __host__ __device__ bool iszero(hip_bfloat16 x) { return (x.data & 0x7fff) == 0; }
}  // namespace std

#endif  // __cplusplus

#endif  // TRIPOD_HIP_HIP_BFLOAT16_H_
