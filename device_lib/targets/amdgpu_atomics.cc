// Atomic additions of half and bfloat16 on AMD GPUs.

#include "device_lib/targets/amdgpu.h"

namespace {

using Halves = _Float16 __attribute__((ext_vector_type(2)));
using Shorts = short __attribute__((ext_vector_type(2)));

bool AddsPairs() {
  return (__tripod_amd_version >= 0x942 && __tripod_amd_version < 0x1000) ||
         __tripod_amd_version >= 0x1200;
}

// The instructions take only pairs, so the neighbour gets -0, which changes no number.
template <unsigned (*kAddPair)(void*, unsigned)>
unsigned short AddInPair(void* cell, unsigned short value) {
  constexpr unsigned kNegativeZero = 0x8000;
  const unsigned shift = (reinterpret_cast<uintptr_t>(cell) & 2) * 8;
  return kAddPair(__builtin_align_down(cell, 4),
                  unsigned{value} << shift | kNegativeZero << (16 - shift)) >>
         shift;
}

}  // namespace

// The builtins are plain atomics, of which the code generator makes a loop where it must.
#define TRIPOD_PAIRS [[gnu::target("atomic-flat-pk-add-16-insts")]]

extern "C" {

unsigned short __tripod_swapping_add_bfloat16(void* cell, unsigned short value);
unsigned __tripod_swapping_add_bfloat162(void* cell, unsigned value);

TRIPOD_PAIRS unsigned __tripod_atomic_add_half2(void* cell, unsigned value) {
  return __builtin_bit_cast(
      unsigned, __builtin_amdgcn_flat_atomic_fadd_v2f16(static_cast<Halves*>(cell),
                                                        __builtin_bit_cast(Halves, value)));
}

TRIPOD_PAIRS unsigned __tripod_atomic_add_bfloat162(void* cell, unsigned value) {
  if (!AddsPairs()) return __tripod_swapping_add_bfloat162(cell, value);
  return __builtin_bit_cast(
      unsigned, __builtin_amdgcn_flat_atomic_fadd_v2bf16(static_cast<Shorts*>(cell),
                                                         __builtin_bit_cast(Shorts, value)));
}

unsigned short __tripod_atomic_add_half(void* cell, unsigned short value) {
  if (AddsPairs()) return AddInPair<__tripod_atomic_add_half2>(cell, value);
  return __builtin_bit_cast(
      unsigned short,
      __scoped_atomic_fetch_add(static_cast<_Float16*>(cell), __builtin_bit_cast(_Float16, value),
                                __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE));
}

unsigned short __tripod_atomic_add_bfloat16(void* cell, unsigned short value) {
  return AddsPairs() ? AddInPair<__tripod_atomic_add_bfloat162>(cell, value)
                     : __tripod_swapping_add_bfloat16(cell, value);
}

}  // extern "C"
