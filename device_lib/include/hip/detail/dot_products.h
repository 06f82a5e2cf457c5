// Arithmetic on packed integers: amd_mixed_dot, which adds their dot product to a wide integer, and
// the operations on four bytes.

#ifndef TRIPOD_HIP_DETAIL_DOT_PRODUCTS_H_
#define TRIPOD_HIP_DETAIL_DOT_PRODUCTS_H_

#include <hip/detail/attributes.h>
#include <hip/detail/vector_types.h>

// `a` and `b` hold fields of kBits bits, which are signed if T is.
template <int kBits, typename T>
__TRIPOD_DEVICE T __tripod_dot(unsigned a, unsigned b, T c, bool saturate) {
  const long long least = (T)-1 < 0 ? -0x80000000LL : 0;
  const long long most = least + 0xffffffff;
  long long sum = c;
#pragma unroll
  for (int shift = 0; shift < 32; shift += kBits) {
    sum += (long long)((T)(a << shift) >> (32 - kBits)) * ((T)(b << shift) >> (32 - kBits));
  }
  if (saturate) sum = sum < least ? least : sum > most ? most : sum;
  return (T)sum;
}

#define __TRIPOD_DOT(T, Packed, bits)                                                              \
  __TRIPOD_DEVICE T amd_mixed_dot(Packed a, Packed b, T c, bool saturate) {                        \
    return __tripod_dot<bits>(__builtin_bit_cast(unsigned, a), __builtin_bit_cast(unsigned, b), c, \
                              saturate);                                                           \
  }
__TRIPOD_DOT(int, short2, 16)
__TRIPOD_DOT(int, char4, 8)
__TRIPOD_DOT(int, int, 4)
__TRIPOD_DOT(unsigned, ushort2, 16)
__TRIPOD_DOT(unsigned, uchar4, 8)
__TRIPOD_DOT(unsigned, unsigned, 4)
#undef __TRIPOD_DOT

// Each byte wraps around by itself.
__TRIPOD_DEVICE char4 __hip_hc_add8pk(char4 a, char4 b) { return a + b; }
__TRIPOD_DEVICE char4 __hip_hc_sub8pk(char4 a, char4 b) { return a - b; }
__TRIPOD_DEVICE char4 __hip_hc_mul8pk(char4 a, char4 b) { return a * b; }

#endif  // TRIPOD_HIP_DETAIL_DOT_PRODUCTS_H_
