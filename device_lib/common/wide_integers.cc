// Division and conversion of 128-bit integers, by operations that every target has.

#include <stdint.h>

namespace {

using Wide = unsigned __int128;

constexpr int kWord = 64;
constexpr int kDigit = 32;

uint64_t High(Wide x) { return static_cast<uint64_t>(x >> kWord); }

// The next digit of a long division whose divisor has its top bit set. `rest` is less than that.
// As in Knuth's algorithm D, the estimate is at most two too large.
uint32_t DivideStep(uint64_t& rest, uint32_t next, uint64_t divisor) {
  const Wide dividend = Wide{rest} << kDigit | next;
  uint64_t digit = __builtin_elementwise_min(rest / (divisor >> kDigit), uint64_t{UINT32_MAX});
  for (int i = 0; i < 2; ++i) digit -= Wide{digit} * divisor > dividend ? 1 : 0;
  rest = static_cast<uint64_t>(dividend) - (digit * divisor);
  return static_cast<uint32_t>(digit);
}

// The quotient must fit a word.
uint64_t DivideByWord(Wide x, uint64_t divisor) {
  const int shift = __builtin_clzll(divisor);
  x <<= shift;
  uint64_t rest = High(x);
  const uint64_t first = DivideStep(rest, static_cast<uint32_t>(x >> kDigit), divisor << shift);
  return first << kDigit | DivideStep(rest, static_cast<uint32_t>(x), divisor << shift);
}

// Keeps the leading `bits`, and sets the last of those if any other is set.
double ToDouble(Wide x, int bits) {
  const int shift = __builtin_elementwise_max((2 * kWord) - __builtin_clzg(x, 2 * kWord) - bits, 0);
  const Wide kept = x >> shift;
  return static_cast<double>(static_cast<uint64_t>(kept) | (kept << shift != x ? 1 : 0)) *
         __builtin_bit_cast(double, static_cast<uint64_t>(1023 + shift) << 52);
}

}  // namespace

extern "C" {

Wide __tripod_divide_wide(Wide x, Wide divisor) {
  if (High(divisor) == 0) {
    const auto word = static_cast<uint64_t>(divisor);
    return Wide{High(x) / word} << kWord |
           DivideByWord(Wide{High(x) % word} << kWord | static_cast<uint64_t>(x), word);
  }
  // The divisor's leading word gives an estimate that is right, or one too large.
  const int shift = __builtin_clzll(High(divisor));
  uint64_t quotient = DivideByWord(x >> 1, High(divisor << shift)) >> (kWord - 1 - shift);
  quotient -= quotient != 0 ? 1 : 0;
  return quotient + Wide{x - (quotient * divisor) >= divisor};
}

double __tripod_wide_to_double(Wide x) { return ToDouble(x, kWord); }
// Rounded to odd, so that a narrower type is rounded to only once.
double __tripod_wide_to_odd_double(Wide x) { return ToDouble(x, __DBL_MANT_DIG__); }

// `x` is not negative.
Wide __tripod_double_to_wide(double x) {
  const auto high = static_cast<uint64_t>(x * 0x1p-64);
  return Wide{high} << kWord | static_cast<uint64_t>(x - (static_cast<double>(high) * 0x1p64));
}
}
