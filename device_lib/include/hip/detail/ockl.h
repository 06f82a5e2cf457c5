// The functions of AMD's kernel library that some programs call by name. They are HIP's own.

#ifndef TRIPOD_DEVICE_LIB_INCLUDE_HIP_DETAIL_OCKL_H_
#define TRIPOD_DEVICE_LIB_INCLUDE_HIP_DETAIL_OCKL_H_

#ifndef TRIPOD_HIP_DETAIL_OCKL_H_
#define TRIPOD_HIP_DETAIL_OCKL_H_

#include <hip/detail/dot_products.h>
#include <hip/detail/integers.h>
#include <hip/detail/warp_sync.h>

typedef _Float16 __tripod_half2 __attribute__((ext_vector_type(2)));
typedef short __tripod_short2 __attribute__((ext_vector_type(2)));
typedef unsigned short __tripod_ushort2 __attribute__((ext_vector_type(2)));
typedef char __tripod_char4 __attribute__((ext_vector_type(4)));
typedef unsigned char __tripod_uchar4 __attribute__((ext_vector_type(4)));

// A program may declare them again.
#define __TRIPOD_OCKL(R, name, parameters, value) \
  extern "C" __device__ __forceinline__ R __ockl_##name parameters { return value; }
#define __TRIPOD_COORDINATE(name, own, beyond)           \
  __TRIPOD_OCKL(unsigned long, get_##name, (unsigned d), \
                d == 0   ? own(0)                        \
                : d == 1 ? own(1)                        \
                : d == 2 ? own(2)                        \
                         : beyond)
#define __TRIPOD_DOT(T, name, Packed, bits)                         \
  __TRIPOD_OCKL(T, name, (Packed a, Packed b, T c, bool clamps),    \
                __tripod_dot<bits>(__builtin_bit_cast(unsigned, a), \
                                   __builtin_bit_cast(unsigned, b), c, clamps))
#define __TRIPOD_REDUCTION(name)                                                             \
  __TRIPOD_OCKL(int, wfred_##name##_i32, (int x), __reduce_##name##_sync(__activemask(), x)) \
  __TRIPOD_OCKL(unsigned, wfred_##name##_u32, (unsigned x),                                  \
                __reduce_##name##_sync(__activemask(), x))

// clang-format off
__TRIPOD_COORDINATE(local_id, __tripod_thread_id, 0)
__TRIPOD_COORDINATE(group_id, __tripod_block_id, 0)
__TRIPOD_COORDINATE(local_size, __tripod_block_size, 1)
__TRIPOD_COORDINATE(num_groups, __tripod_grid_size, 1)
__TRIPOD_OCKL(unsigned, lane_u32, (), __lane_id())
__TRIPOD_OCKL(unsigned, activelane_u32, (), __popcll(__lanemask_lt()))
__TRIPOD_OCKL(bool, wfany_i32, (int predicate), __any(predicate))
__TRIPOD_OCKL(bool, wfall_i32, (int predicate), __all(predicate))
__TRIPOD_REDUCTION(add)
__TRIPOD_REDUCTION(min)
__TRIPOD_REDUCTION(max)
__TRIPOD_OCKL(unsigned, wfred_and_u32, (unsigned x), __reduce_and_sync(__activemask(), x))
__TRIPOD_OCKL(unsigned, wfred_or_u32, (unsigned x), __reduce_or_sync(__activemask(), x))
__TRIPOD_OCKL(unsigned, wfred_xor_u32, (unsigned x), __reduce_xor_sync(__activemask(), x))
__TRIPOD_OCKL(int, mul24_i32, (int x, int y), __mul24(x, y))
__TRIPOD_OCKL(unsigned, mul24_u32, (unsigned x, unsigned y), __umul24(x, y))
__TRIPOD_OCKL(int, mul_hi_i32, (int x, int y), __mulhi(x, y))
__TRIPOD_OCKL(unsigned, mul_hi_u32, (unsigned x, unsigned y), __umulhi(x, y))
__TRIPOD_OCKL(unsigned, sadd_u32, (unsigned x, unsigned y, unsigned sum), __usad(x, y, sum))
__TRIPOD_OCKL(unsigned char, clz_u8, (unsigned char x), __clz(x) - 24)
__TRIPOD_OCKL(unsigned short, clz_u16, (unsigned short x), __clz(x) - 16)
__TRIPOD_OCKL(unsigned, clz_u32, (unsigned x), __clz(x))
__TRIPOD_OCKL(unsigned long, clz_u64, (unsigned long x), __clzll(x))
__TRIPOD_DOT(int, sdot2, __tripod_short2, 16)
__TRIPOD_DOT(int, sdot4, __tripod_char4, 8)
__TRIPOD_DOT(int, sdot8, int, 4)
__TRIPOD_DOT(unsigned, udot2, __tripod_ushort2, 16)
__TRIPOD_DOT(unsigned, udot4, __tripod_uchar4, 8)
__TRIPOD_DOT(unsigned, udot8, unsigned, 4)
// clang-format on

// Clamping is to [0, 1].
extern "C" __device__ __forceinline__ float __ockl_fdot2(__tripod_half2 a, __tripod_half2 b,
                                                         float c, bool clamps) {
  const float sum = __builtin_fmaf(a.y, b.y, __builtin_fmaf(a.x, b.x, c));
  return clamps ? __builtin_fminf(__builtin_fmaxf(sum, 0), 1) : sum;
}

#undef __TRIPOD_REDUCTION
#undef __TRIPOD_DOT
#undef __TRIPOD_COORDINATE
#undef __TRIPOD_OCKL

#endif  // TRIPOD_HIP_DETAIL_OCKL_H_

#endif  // TRIPOD_DEVICE_LIB_INCLUDE_HIP_DETAIL_OCKL_H_
