// half and bfloat16 for targets that lack instructions for them. The compiler's WidenNarrowFloats
// calls the conversions, and the headers call the atomics.

#include <hip/detail/narrow_bits.h>

namespace {

// The exact a * b + c, or the odd one of the two floats around it.
[[gnu::noinline, gnu::const]] float FmaToOdd(float a, float b, float c) {
  const double product = static_cast<double>(a) * b;
  const double sum = product + c;
  const double taken = sum - product;
  const double error = (product - (sum - taken)) + (c - taken);
  const bool inexact = error < 0 || error > 0;
  const bool beyond = inexact && (error < 0) != (sum < 0);
  const unsigned long long odd = (__builtin_bit_cast(unsigned long long, sum) - beyond) | inexact;
  return __tripod_double_to_odd(__builtin_bit_cast(double, odd));
}

// The nearest float serves unless it is inexact and may lie midway between two narrow values, where
// its last kZeros bits are zeros. Subtracting the larger term from a sum is exact.
template <int kZeros>
float NarrowFma(float a, float b, float c) {
  const float sum = __builtin_fmaf(a, b, c);
  const float product = a * b;
  const bool may_tie = (__builtin_bit_cast(unsigned, sum) & ((1U << kZeros) - 1)) == 0;
  const bool inexact = sum - c != product || sum - product != c;
  return __builtin_expect(may_tie && inexact, 0) ? FmaToOdd(a, b, c) : sum;
}

using Widen = float (*)(unsigned short);
using Round = unsigned short (*)(float);

template <Widen kWiden, Round kRound, typename Bits>
Bits AtomicAdd(void* cell, Bits value) {
  auto* bits = static_cast<Bits*>(cell);
  Bits old = __atomic_load_n(bits, __ATOMIC_RELAXED);
  Bits sum = 0;
  do {
    sum = kRound(kWiden(old) + kWiden(value));
    if constexpr (sizeof(Bits) == 4)
      sum |= Bits{kRound(kWiden(old >> 16) + kWiden(value >> 16))} << 16;
  } while (
      !__atomic_compare_exchange_n(bits, &old, sum, false, __ATOMIC_RELAXED, __ATOMIC_RELAXED));
  return old;
}

}  // namespace

#define TRIPOD_NARROW(type, name)                                                              \
  float __tripod_widen_##type(unsigned short bits) {                                           \
    return __tripod_##type##_bits_to_float(bits);                                              \
  }                                                                                            \
  unsigned short __tripod_round_##type(float x) { return __tripod_float_to_##type##_bits(x); } \
  unsigned short __tripod_swapping_add_##name(void* cell, unsigned short value) {              \
    return AtomicAdd<__tripod_widen_##type, __tripod_round_##type>(cell, value);               \
  }                                                                                            \
  unsigned __tripod_swapping_add_##name##2(void* cell, unsigned value) {                       \
    return AtomicAdd<__tripod_widen_##type, __tripod_round_##type>(cell, value);               \
  }                                                                                            \
  unsigned short __tripod_atomic_add_##name(void* cell, unsigned short value) {                \
    return __tripod_swapping_add_##name(cell, value);                                          \
  }                                                                                            \
  unsigned __tripod_atomic_add_##name##2(void* cell, unsigned value) {                         \
    return __tripod_swapping_add_##name##2(cell, value);                                       \
  }

extern "C" {

TRIPOD_NARROW(half, half)
TRIPOD_NARROW(bfloat, bfloat16)

// Each of these gives a float that rounds to the narrow type as the exact result does.
float __tripod_odd_of_double(double x) { return __tripod_double_to_odd(x); }
float __tripod_odd_of_signed(long long x) { return __tripod_integer_to_odd(x); }
float __tripod_odd_of_unsigned(unsigned long long x) { return __tripod_integer_to_odd(x); }
float __tripod_odd_fma_half(float a, float b, float c) { return NarrowFma<12>(a, b, c); }
float __tripod_odd_fma_bfloat(float a, float b, float c) { return NarrowFma<15>(a, b, c); }

}  // extern "C"
