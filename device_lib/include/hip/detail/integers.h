// The integer and bit intrinsics.

#ifndef TRIPOD_HIP_DETAIL_INTEGERS_H_
#define TRIPOD_HIP_DETAIL_INTEGERS_H_

#include <hip/detail/attributes.h>

__TRIPOD_DEVICE unsigned __popc(unsigned x) { return __builtin_popcount(x); }
__TRIPOD_DEVICE unsigned __popcll(unsigned long long x) { return __builtin_popcountll(x); }
__TRIPOD_DEVICE int __clz(int x) { return __builtin_clzg((unsigned)x, 32); }
__TRIPOD_DEVICE int __clzll(long long x) { return __builtin_clzg((unsigned long long)x, 64); }
__TRIPOD_DEVICE int __ffs(unsigned x) { return __builtin_ctzg(x, -1) + 1; }
__TRIPOD_DEVICE int __ffs(int x) { return __ffs((unsigned)x); }
__TRIPOD_DEVICE int __ffsll(unsigned long long x) { return __builtin_ctzg(x, -1) + 1; }
__TRIPOD_DEVICE int __ffsll(long long x) { return __ffsll((unsigned long long)x); }
// uint64_t and int64_t, which would be ambiguous.
__TRIPOD_DEVICE int __ffsll(unsigned long x) { return __ffsll((unsigned long long)x); }
__TRIPOD_DEVICE int __ffsll(long x) { return __ffsll((unsigned long long)x); }
__TRIPOD_DEVICE unsigned __lastbit_u32_u64(unsigned long long x) { return __ffsll(x) - 1; }
__TRIPOD_DEVICE unsigned __brev(unsigned x) { return __builtin_bitreverse32(x); }
__TRIPOD_DEVICE unsigned long long __brevll(unsigned long long x) {
  return __builtin_bitreverse64(x);
}

// The position of the set bit that has `before` others below it. There is such a bit.
__TRIPOD_DEVICE int __tripod_select_bit(unsigned long long bits, unsigned before) {
  int position = 0;
#pragma unroll
  for (int step = 32; step != 0; step /= 2) {
    if (__popcll(bits << (64 - position - step)) <= before) position += step;
  }
  return position;
}

// The position of the |offset|-th set bit from `base` on, upwards or downwards, or -1.
__TRIPOD_DEVICE int __fns64(unsigned long long mask, unsigned base, int offset) {
  if (base > 63) return -1;
  if (offset == 0) return (mask >> base & 1) != 0 ? (int)base : -1;
  const long long below = __popcll(mask << 1 << (63 - base));
  const long long before =
      offset > 0 ? below + offset - 1 : below + (long long)(mask >> base & 1) + offset;
  return before < 0 || before >= __popcll(mask) ? -1 : __tripod_select_bit(mask, (unsigned)before);
}
__TRIPOD_DEVICE int __fns32(unsigned long long mask, unsigned base, int offset) {
  return __fns64((unsigned)mask, base, offset);
}
__TRIPOD_DEVICE int __fns(unsigned mask, unsigned base, int offset) {
  return __fns64(mask, base, offset);
}

#define __TRIPOD_BIT_FIELDS(T, bits)                                                           \
  __TRIPOD_DEVICE T __bitextract_u##bits(T x, unsigned offset, unsigned width) {               \
    return x >> offset % bits & (((T)1 << width % bits) - 1);                                  \
  }                                                                                            \
  __TRIPOD_DEVICE T __bitinsert_u##bits(T x, T field, unsigned offset, unsigned width) {       \
    return x ^ ((x ^ field << offset % bits) & (((T)1 << width % bits) - 1) << offset % bits); \
  }
__TRIPOD_BIT_FIELDS(unsigned, 32)
__TRIPOD_BIT_FIELDS(unsigned long long, 64)
#undef __TRIPOD_BIT_FIELDS

__device__ unsigned __tripod_funnel_left(unsigned, unsigned, unsigned) __asm__("llvm.fshl.i32");
__device__ unsigned __tripod_funnel_right(unsigned, unsigned, unsigned) __asm__("llvm.fshr.i32");

__TRIPOD_DEVICE unsigned __funnelshift_l(unsigned low, unsigned high, unsigned shift) {
  return __tripod_funnel_left(high, low, shift);
}
__TRIPOD_DEVICE unsigned __funnelshift_lc(unsigned low, unsigned high, unsigned shift) {
  return shift < 32 ? __funnelshift_l(low, high, shift) : low;
}
__TRIPOD_DEVICE unsigned __funnelshift_r(unsigned low, unsigned high, unsigned shift) {
  return __tripod_funnel_right(high, low, shift);
}
__TRIPOD_DEVICE unsigned __funnelshift_rc(unsigned low, unsigned high, unsigned shift) {
  return shift < 32 ? __funnelshift_r(low, high, shift) : high;
}

// Byte i of the result is the byte of y:x that the low three bits of `selector`'s nibble i name.
extern "C" __device__ __attribute__((const)) unsigned __tripod_permute_bytes(unsigned x, unsigned y,
                                                                             unsigned selector);
__TRIPOD_DEVICE unsigned __byte_perm(unsigned x, unsigned y, unsigned selector) {
  return __tripod_permute_bytes(x, y, selector);
}

// Means that cannot overflow, rounded down and up.
__TRIPOD_DEVICE int __hadd(int x, int y) { return (x & y) + ((x ^ y) >> 1); }
__TRIPOD_DEVICE int __rhadd(int x, int y) { return (x | y) - ((x ^ y) >> 1); }
__TRIPOD_DEVICE unsigned __uhadd(unsigned x, unsigned y) { return (x & y) + ((x ^ y) >> 1); }
__TRIPOD_DEVICE unsigned __urhadd(unsigned x, unsigned y) { return (x | y) - ((x ^ y) >> 1); }

__TRIPOD_DEVICE int __mul24(int x, int y) {
  return (int)((unsigned)((int)((unsigned)x << 8) >> 8) * (unsigned)((int)((unsigned)y << 8) >> 8));
}
__TRIPOD_DEVICE int __umul24(unsigned x, unsigned y) {
  return (int)((x & 0xffffff) * (y & 0xffffff));
}
__TRIPOD_DEVICE int __mulhi(int x, int y) { return (int)((long long)x * y >> 32); }
__TRIPOD_DEVICE unsigned __umulhi(unsigned x, unsigned y) {
  return (unsigned)((unsigned long long)x * y >> 32);
}
__TRIPOD_DEVICE long long __mul64hi(long long x, long long y) {
  return (long long)((__int128)x * y >> 64);
}
__TRIPOD_DEVICE unsigned long long __umul64hi(unsigned long long x, unsigned long long y) {
  return (unsigned long long)((unsigned __int128)x * y >> 64);
}

// |x - y| + z.
__TRIPOD_DEVICE unsigned __sad(int x, int y, unsigned z) {
  return (x < y ? (unsigned)y - x : (unsigned)x - y) + z;
}
__TRIPOD_DEVICE unsigned __usad(unsigned x, unsigned y, unsigned z) {
  return (x < y ? y - x : x - y) + z;
}

#endif  // TRIPOD_HIP_DETAIL_INTEGERS_H_
