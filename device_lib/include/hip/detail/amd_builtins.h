// HIP's own names for AMD's builtins on lanes.

#ifndef TRIPOD_DEVICE_LIB_INCLUDE_HIP_DETAIL_AMD_BUILTINS_H_
#define TRIPOD_DEVICE_LIB_INCLUDE_HIP_DETAIL_AMD_BUILTINS_H_

#ifndef TRIPOD_HIP_DETAIL_AMD_BUILTINS_H_
#define TRIPOD_HIP_DETAIL_AMD_BUILTINS_H_

#include <hip/detail/warp.h>

template <typename T>
__TRIPOD_DEVICE T __hip_readfirstlane(T value) {
  return __tripod_by_words(value,
                           [](unsigned word) { return __builtin_amdgcn_readfirstlane(word); });
}

// Reads from the lane `address` / 4.
__TRIPOD_DEVICE unsigned __hip_ds_bpermute(int address, unsigned value) {
  return __builtin_amdgcn_ds_bpermute(address, value);
}

// Writes to the lane `address` / 4. The highest writer wins, and a lane with none gets 0.
__TRIPOD_DEVICE unsigned __hip_ds_permute(int address, unsigned value) {
  return __builtin_amdgcn_ds_permute(address, value);
}

template <int kPattern>
__TRIPOD_DEVICE unsigned __hip_ds_swizzle_N(unsigned value) {
  return __builtin_amdgcn_ds_swizzle(value, kPattern);
}

template <int kControl, int kRows, int kBanks, bool kZeroIfInvalid, typename Old, typename T>
__TRIPOD_DEVICE T __tripod_update_dpp(Old old, T value) {
  const T kept = (T)old;
  unsigned words[(sizeof(T) + 3) / 4] = {};
  __builtin_memcpy(words, &kept, sizeof(T));
  const unsigned* next = words;
  return __tripod_by_words(value, [&](int word) {
    return __builtin_amdgcn_update_dpp((int)*next++, word, kControl, kRows, kBanks, kZeroIfInvalid);
  });
}

template <unsigned kSelector, typename T>
__TRIPOD_DEVICE T __tripod_mov_dpp8(T value) {
  return __tripod_by_words(value,
                           [](int word) { return __builtin_amdgcn_mov_dpp8(word, kSelector); });
}

template <int kControl, int kRows, int kBanks, bool kZeroIfInvalid>
__TRIPOD_DEVICE int __hip_move_dpp_N(int value) {
  return __builtin_amdgcn_update_dpp(0, value, kControl, kRows, kBanks, kZeroIfInvalid);
}

#define __TRIPOD_ON_FLOAT(call) \
  __builtin_bit_cast(float, call(address, __builtin_bit_cast(unsigned, value)))
__TRIPOD_DEVICE float __hip_ds_bpermutef(int address, float value) {
  return __TRIPOD_ON_FLOAT(__hip_ds_bpermute);
}
__TRIPOD_DEVICE float __hip_ds_permutef(int address, float value) {
  return __TRIPOD_ON_FLOAT(__hip_ds_permute);
}
#undef __TRIPOD_ON_FLOAT

#define __hip_ds_swizzle(value, pattern) __hip_ds_swizzle_N<(pattern)>(value)
#define __hip_ds_swizzlef(value, pattern) \
  __builtin_bit_cast(float, __hip_ds_swizzle(__builtin_bit_cast(unsigned, (float)(value)), pattern))
#define __hip_move_dpp(value, control, rows, banks, zero) \
  __hip_move_dpp_N<(control), (rows), (banks), (zero)>(value)

// Clang calls the result of these an int, whatever they move. They can still be qualified.
#define __builtin_amdgcn_update_dpp(old, value, control, rows, banks, zero) \
  __tripod_update_dpp<(control), (rows), (banks), (zero)>(old, value)
#define __builtin_amdgcn_mov_dpp8(value, selector) __tripod_mov_dpp8<(selector)>(value)
#define __builtin_amdgcn_mov_dpp(...) __builtin_amdgcn_update_dpp(0, __VA_ARGS__)

#endif  // TRIPOD_HIP_DETAIL_AMD_BUILTINS_H_

#endif  // TRIPOD_DEVICE_LIB_INCLUDE_HIP_DETAIL_AMD_BUILTINS_H_
