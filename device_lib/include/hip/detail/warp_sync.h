// The warp functions that take a mask, and those that match and reduce. The lanes of a mask reach
// the call together, with that mask. Lanes that have returned or never existed do not count.

#ifndef TRIPOD_HIP_DETAIL_WARP_SYNC_H_
#define TRIPOD_HIP_DETAIL_WARP_SYNC_H_

#include <hip/detail/warp.h>

__TRIPOD_DEVICE unsigned long long __tripod_all_lanes() { return ~0ULL >> (64 - warpSize); }

// The checker finds this function by its name.
template <typename Mask>
__TRIPOD_DEVICE unsigned long long __tripod_lanes_that_meet(Mask mask) {
  static_assert(__is_integral(Mask) && sizeof(Mask) == 8,
                "a warp may have 64 lanes, so a mask must be a 64-bit integer, such as ~0ULL");
  return mask & __tripod_all_lanes();
}

__TRIPOD_DEVICE void __syncwarp() { __tripod_warp_barrier(); }
template <typename Mask>
__TRIPOD_DEVICE void __syncwarp(Mask mask) {
  __tripod_lanes_that_meet(mask);
  __syncwarp();
}

template <typename Mask>
__TRIPOD_DEVICE unsigned long long __ballot_sync(Mask mask, int predicate) {
  return __ballot(predicate) & __tripod_lanes_that_meet(mask);
}
template <typename Mask>
__TRIPOD_DEVICE int __any_sync(Mask mask, int predicate) {
  return __ballot_sync(mask, predicate) != 0;
}
template <typename Mask>
__TRIPOD_DEVICE int __all_sync(Mask mask, int predicate) {
  return __ballot_sync(mask, !predicate) == 0;
}

#define __TRIPOD_SHUFFLE_SYNC(name, Operand, how)                                          \
  template <typename Mask, typename T>                                                     \
  __TRIPOD_DEVICE T name(Mask mask, __attribute__((maybe_undef)) T value, Operand operand, \
                         int width = warpSize) {                                           \
    __tripod_lanes_that_meet(mask);                                                        \
    return __tripod_shuffle_words<how>(value, operand, width);                             \
  }
__TRIPOD_SHUFFLE_SYNC(__shfl_sync, int, __tripod_shuffle_index)
__TRIPOD_SHUFFLE_SYNC(__shfl_up_sync, unsigned, __tripod_shuffle_up)
__TRIPOD_SHUFFLE_SYNC(__shfl_down_sync, unsigned, __tripod_shuffle_down)
__TRIPOD_SHUFFLE_SYNC(__shfl_xor_sync, int, __tripod_shuffle_xor)
#undef __TRIPOD_SHUFFLE_SYNC

template <typename T>
__TRIPOD_DEVICE unsigned long long __tripod_bits_to_match(T value) {
  static_assert(sizeof(T) <= 8, "values to match have at most 64 bits");
  unsigned long long bits = 0;
  __builtin_memcpy(&bits, (const void*)&value, sizeof(T));
  return bits;
}

// Values match if their bits do.
template <typename Mask, typename T>
__TRIPOD_DEVICE unsigned long long __match_any_sync(Mask mask, T value) {
  return __tripod_match_any(__tripod_lanes_that_meet(mask), __tripod_bits_to_match(value),
                            sizeof(T) > 4);
}
template <typename Mask, typename T>
__TRIPOD_DEVICE unsigned long long __match_all_sync(Mask mask, T value, int* all) {
  const unsigned long long lanes = __tripod_lanes_that_meet(mask);
  *all = __tripod_match_all(lanes, __tripod_bits_to_match(value), sizeof(T) > 4);
  return *all ? lanes : 0;
}
template <typename T>
__TRIPOD_DEVICE unsigned long long __match_any(T value) {
  return __tripod_match_any(__tripod_all_lanes(), __tripod_bits_to_match(value), sizeof(T) > 4);
}
template <typename T>
__TRIPOD_DEVICE unsigned long long __match_all(T value, int* all) {
  return __match_all_sync(__activemask(), value, all);
}

// The order of the operations depends on the lanes alone, so a sum of floats is the same on every
// device with that warp size.
template <typename T, typename Combine>
__TRIPOD_DEVICE T __tripod_reduce_by_shuffles(unsigned long long mask, T value, Combine combine) {
  unsigned long long left = mask & __activemask();
  if (left == __tripod_all_lanes()) {
#pragma unroll
    for (int step = 32; step != 0; step /= 2) {
      if (step < warpSize) value = combine(value, __shfl_xor_sync(mask, value, step));
    }
    return value;
  }
  T total = __tripod_read_lane(value, __builtin_ctzll(left));
  while ((left &= left - 1) != 0)
    total = combine(total, __tripod_read_lane(value, __builtin_ctzll(left)));
  return total;
}

#define __TRIPOD_REDUCE(T, name, combined)                                      \
  template <typename Mask>                                                      \
  __TRIPOD_DEVICE T __reduce_##name##_sync(Mask mask, T value) {                \
    return __tripod_reduce_by_shuffles(__tripod_lanes_that_meet(mask), value,   \
                                       [](T a, T b) -> T { return combined; }); \
  }
#define __TRIPOD_REDUCE_WORD(T, name, combined, operation)                                    \
  template <typename Mask>                                                                    \
  __TRIPOD_DEVICE T __reduce_##name##_sync(Mask mask, T value) {                              \
    const unsigned long long lanes = __tripod_lanes_that_meet(mask);                          \
    unsigned word = value;                                                                    \
    if (__tripod_try_reduce(lanes, &word, operation)) return word;                            \
    return __tripod_reduce_by_shuffles(lanes, value, [](T a, T b) -> T { return combined; }); \
  }
#define __TRIPOD_REDUCE_WIDE(T, name, combined, operation) __TRIPOD_REDUCE(T, name, combined)
#define __TRIPOD_REDUCE_INTEGERS(how, T, least, greatest)                                       \
  how(T, add, (unsigned long long)a + b, __tripod_reduce_add) how(T, min, b < a ? b : a, least) \
      how(T, max, a < b ? b : a, greatest) how(T, and, a& b, __tripod_reduce_and)               \
          how(T, or, a | b, __tripod_reduce_or) how(T, xor, a ^ b, __tripod_reduce_xor)
#define __TRIPOD_REDUCE_FLOATS(T)                          \
  __TRIPOD_REDUCE(T, add, a + b)                           \
  __TRIPOD_REDUCE(T, min, __builtin_elementwise_min(a, b)) \
  __TRIPOD_REDUCE(T, max, __builtin_elementwise_max(a, b))

__TRIPOD_REDUCE_INTEGERS(__TRIPOD_REDUCE_WORD, int, __tripod_reduce_min, __tripod_reduce_max)
__TRIPOD_REDUCE_INTEGERS(__TRIPOD_REDUCE_WORD, unsigned, __tripod_reduce_umin, __tripod_reduce_umax)
__TRIPOD_REDUCE_INTEGERS(__TRIPOD_REDUCE_WIDE, long long, , )
__TRIPOD_REDUCE_INTEGERS(__TRIPOD_REDUCE_WIDE, unsigned long long, , )
__TRIPOD_REDUCE_FLOATS(float)
__TRIPOD_REDUCE_FLOATS(double)

#undef __TRIPOD_REDUCE_FLOATS
#undef __TRIPOD_REDUCE_INTEGERS
#undef __TRIPOD_REDUCE_WIDE
#undef __TRIPOD_REDUCE_WORD

#endif  // TRIPOD_HIP_DETAIL_WARP_SYNC_H_
