// Payne and Hanek's reduction. With x = m 2^e, the bits of 2 / pi before bit e - 1 only add whole
// turns, so the 192 from there on give the quadrant and the remainder.

#include "device_lib/math/trig_kernel.h"

namespace tripod::math {
namespace {

// In halves, which vector units can multiply.
uint64_t MultiplyHigh(uint64_t a, uint64_t b) {
  constexpr uint64_t kLow = UINT32_MAX;
  const uint64_t first = (a >> 32) * (b & kLow) + ((a & kLow) * (b & kLow) >> 32);
  const uint64_t second = (a & kLow) * (b >> 32) + (first & kLow);
  return (a >> 32) * (b >> 32) + (first >> 32) + (second >> 32);
}

}  // namespace

Quadrants CountQuadrants(double x, uint32_t doublings) {
  const uint64_t m =
      (Bits(x) & (Bits(kSmallestNormal<double>) - 1)) | Bits(kSmallestNormal<double>);
  const uint32_t first_bit =
      (HighWord(x) >> 20 & 0x7ff) + doublings - kBias<double> - kFractionBits<double> + 62;
  const auto word = [&](uint32_t i) {
    const uint64_t* words = &kTwoOverPiBits[first_bit / 64 + i];
    return words[0] << first_bit % 64 | words[1] >> 1 >> (63 - first_bit % 64);
  };
  const uint64_t carried = MultiplyHigh(m, word(2));
  const uint64_t middle = m * word(1) + carried;
  const uint64_t top = m * word(0) + MultiplyHigh(m, word(1)) + (middle < carried ? 1 : 0);

  // The fraction of a quadrant, from -1/2 to 1/2, in three pieces that doubles hold exactly.
  constexpr uint64_t kPiece = (uint64_t{1} << 42) - 1;
  const double high = static_cast<double>(static_cast<int64_t>(top << 2) >> 22) * 0x1p-42;
  const double mid = static_cast<double>((top << 22 | middle >> 42) & kPiece) * 0x1p-84;
  const double low = static_cast<double>(middle & kPiece) * 0x1p-126;
  return {.fraction = {high, mid, low}, .nearest = (top + (uint64_t{1} << 61)) >> 62};
}

[[gnu::noinline]] Angle<double> ReduceHuge(double x) {
  const auto [pieces, nearest] = CountQuadrants(x, 0);
  const Pair<double> sum = QuickSum(pieces.hi, pieces.mid);
  const Pair<double> fraction = QuickSum(sum.hi + (x * 0), sum.lo + pieces.lo);
  return {.r = fraction * Times(kPi<double>, 0.5), .quadrant = nearest};
}

}  // namespace tripod::math
