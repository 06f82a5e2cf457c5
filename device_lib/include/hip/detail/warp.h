// Votes and shuffles, among the lanes that reach them together.

#ifndef TRIPOD_HIP_DETAIL_WARP_H_
#define TRIPOD_HIP_DETAIL_WARP_H_

#include <hip/detail/builtins.h>

__TRIPOD_DEVICE unsigned __lane_id() { return __tripod_lane_id(); }

__TRIPOD_DEVICE unsigned long long __ballot(int predicate) { return __tripod_ballot(predicate); }
__TRIPOD_DEVICE unsigned long long __ballot64(int predicate) { return __tripod_ballot(predicate); }
__TRIPOD_DEVICE unsigned long long __activemask() { return __tripod_ballot(true); }
__TRIPOD_DEVICE int __any(int predicate) { return __tripod_ballot(predicate) != 0; }
__TRIPOD_DEVICE int __all(int predicate) { return __tripod_ballot(!predicate) == 0; }

// As on AMD GPUs, these hold only active lanes.
__TRIPOD_DEVICE unsigned long long __lanemask_eq() { return 1UL << __lane_id(); }
__TRIPOD_DEVICE unsigned long long __lanemask_lt() {
  return __activemask() & (__lanemask_eq() - 1);
}
__TRIPOD_DEVICE unsigned long long __lanemask_gt() { return __activemask() & ~1UL << __lane_id(); }

// Adds to `sum` the bits of one half of a mask that stand for lanes below this one.
__TRIPOD_DEVICE unsigned __mbcnt_lo(unsigned half, unsigned sum) {
  return sum + __builtin_popcountl(half & (__lanemask_eq() - 1));
}
__TRIPOD_DEVICE unsigned __mbcnt_hi(unsigned half, unsigned sum) {
  return sum + __builtin_popcountl(half & (__lanemask_eq() - 1) >> 32);
}

// Applies `move` to each 32 bits of `value`.
template <typename T, typename Move>
__TRIPOD_DEVICE T __tripod_by_words(T value, Move move) {
  unsigned words[(sizeof(T) + sizeof(unsigned) - 1) / sizeof(unsigned)] = {};
  __builtin_memcpy(words, (const void*)&value, sizeof(T));
#pragma unroll
  for (unsigned& word : words) word = move(word);
  __builtin_memcpy((void*)&value, words, sizeof(T));
  return value;
}

template <typename T>
__TRIPOD_DEVICE T __tripod_read_lane(T value, unsigned lane) {
  return __tripod_by_words(value, [=](unsigned word) { return __tripod_shuffle(word, lane); });
}

template <unsigned (*kShuffle)(unsigned, unsigned, unsigned), typename T>
__TRIPOD_DEVICE T __tripod_shuffle_words(T value, unsigned operand, int width) {
  const unsigned lanes = width < warpSize ? width : warpSize;
  return __tripod_by_words(value, [=](unsigned word) { return kShuffle(word, operand, lanes); });
}

// `width`, a power of two, splits the warp into segments. A source past its segment's end, or
// before its start for __shfl_up, is the lane itself. The value of a lane that is not read may be
// uninitialised.
#define __TRIPOD_SHUFFLE(kind, T, name, Operand, how)                                \
  kind __TRIPOD_DEVICE T name(__attribute__((maybe_undef)) T value, Operand operand, \
                              int width = warpSize) {                                \
    return __tripod_shuffle_words<how>(value, operand, width);                       \
  }
#define __TRIPOD_SHUFFLES(kind, T)                                        \
  __TRIPOD_SHUFFLE(kind, T, __shfl, int, __tripod_shuffle_index)          \
  __TRIPOD_SHUFFLE(kind, T, __shfl_up, unsigned, __tripod_shuffle_up)     \
  __TRIPOD_SHUFFLE(kind, T, __shfl_down, unsigned, __tripod_shuffle_down) \
  __TRIPOD_SHUFFLE(kind, T, __shfl_xor, int, __tripod_shuffle_xor)

__TRIPOD_SHUFFLES(, int)
__TRIPOD_SHUFFLES(, unsigned)
__TRIPOD_SHUFFLES(, long)
__TRIPOD_SHUFFLES(, unsigned long)
__TRIPOD_SHUFFLES(, long long)
__TRIPOD_SHUFFLES(, unsigned long long)
__TRIPOD_SHUFFLES(, float)
__TRIPOD_SHUFFLES(, double)

#endif  // TRIPOD_HIP_DETAIL_WARP_H_
