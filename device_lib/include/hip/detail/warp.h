// Votes and shuffles, among the lanes that reach them together.

#ifndef TRIPOD_HIP_DETAIL_WARP_H_
#define TRIPOD_HIP_DETAIL_WARP_H_

#include <hip/detail/builtins.h>

__TRIPOD_DEVICE unsigned __lane_id() { return __tripod_lane_id(); }

__TRIPOD_DEVICE unsigned long long __ballot(int predicate) { return __tripod_ballot(predicate); }
__TRIPOD_DEVICE unsigned long long __activemask() { return __tripod_ballot(true); }
__TRIPOD_DEVICE int __any(int predicate) { return __tripod_ballot(predicate) != 0; }
__TRIPOD_DEVICE int __all(int predicate) { return __tripod_ballot(!predicate) == 0; }

template <typename T>
__TRIPOD_DEVICE T __tripod_read_lane(T value, unsigned lane) {
  unsigned words[sizeof(T) / sizeof(unsigned)];
  __builtin_memcpy(words, &value, sizeof(T));
#pragma unroll
  for (unsigned& word : words) word = __tripod_shuffle(word, lane);
  __builtin_memcpy(&value, words, sizeof(T));
  return value;
}

// `width`, a power of two, splits the warp into segments. A source past its segment's end, or
// before its start for __shfl_up, is the lane itself.
#define __TRIPOD_SHUFFLES(T)                                                                     \
  __TRIPOD_DEVICE T __shfl(T value, int source, int width = warpSize) {                          \
    return __tripod_read_lane(value, (__lane_id() & -width) + (source & (width - 1)));           \
  }                                                                                              \
  __TRIPOD_DEVICE T __shfl_up(T value, unsigned delta, int width = warpSize) {                   \
    const unsigned self = __lane_id();                                                           \
    return __tripod_read_lane(value, (self & (width - 1)) < delta ? self : self - delta);        \
  }                                                                                              \
  __TRIPOD_DEVICE T __shfl_down(T value, unsigned delta, int width = warpSize) {                 \
    const unsigned self = __lane_id();                                                           \
    return __tripod_read_lane(value, (~self & (width - 1)) < delta ? self : self + delta);       \
  }                                                                                              \
  __TRIPOD_DEVICE T __shfl_xor(T value, int mask, int width = warpSize) {                        \
    const unsigned self = __lane_id();                                                           \
    return __tripod_read_lane(value, (self ^ mask) > (self | (width - 1)) ? self : self ^ mask); \
  }

__TRIPOD_SHUFFLES(int)
__TRIPOD_SHUFFLES(unsigned)
__TRIPOD_SHUFFLES(long)
__TRIPOD_SHUFFLES(unsigned long)
__TRIPOD_SHUFFLES(long long)
__TRIPOD_SHUFFLES(unsigned long long)
__TRIPOD_SHUFFLES(float)
__TRIPOD_SHUFFLES(double)

#undef __TRIPOD_SHUFFLES

#endif  // TRIPOD_HIP_DETAIL_WARP_H_
