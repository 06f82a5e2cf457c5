// Polynomials and tables of them, in the forms that the generator writes.

#ifndef TRIPOD_DEVICE_LIB_MATH_POLYNOMIAL_H_
#define TRIPOD_DEVICE_LIB_MATH_POLYNOMIAL_H_

#include "device_lib/math/pair.h"
#include "device_lib/math/real.h"

namespace tripod::math {

// The coefficients go from the constant up. The first kPairs have a low part too.
template <typename T, int kTerms, int kPairs>
struct Polynomial {
  T high[kTerms];
  T low[kPairs];
};

template <typename T, int kTerms>
struct Polynomial<T, kTerms, 0> {
  T high[kTerms];
};

// The terms from kFirst on, divided by that one's power of x.
template <int kFirst, typename T, int kTerms>
T Horner(T x, const T (&coefficients)[kTerms]) {
  T sum = coefficients[kTerms - 1];
#pragma unroll
  for (int i = kTerms - 2; i >= kFirst; --i) sum = Fma(sum, x, coefficients[i]);
  return sum;
}

// The same for the terms that have no low part.
template <typename T, int kTerms, int kPairs>
T Horner(T x, const Polynomial<T, kTerms, kPairs>& p) {
  return Horner<kPairs>(x, p.high);
}

// The same in two chains, of the even and the odd terms, so that a long one waits half as long.
template <typename T, int kTerms>
T SplitHorner(T x, const Polynomial<T, kTerms, 0>& p) {
  static_assert(kTerms % 2 == 0);
  T even = p.high[kTerms - 2];
  T odd = p.high[kTerms - 1];
#pragma unroll
  for (int i = kTerms - 4; i >= 2; i -= 2) {
    even = Fma(even, x * x, p.high[i]);
    odd = Fma(odd, x * x, p.high[i + 1]);
  }
  return Fma(Fma(Fma(odd, x, even), x, p.high[1]), x, p.high[0]);
}

// Each of the leading coefficients is at least twice what the later terms add to it.
template <typename T, int kTerms, int kPairs>
Pair<T> HornerPair(Pair<T> x, const Polynomial<T, kTerms, kPairs>& p) {
  Pair<T> sum = {Horner(x.hi, p)};
#pragma unroll
  for (int i = kPairs - 1; i >= 0; --i) {
    const Pair<T> next = Fused(sum.hi, x.hi, p.high[i]);
    T low = next.lo + p.low[i];

    if (i != kPairs - 1) low = Fma(sum.lo, x.hi, low);
    if (!IsKnownZero(x.lo)) low = Fma(sum.hi, x.lo, low);
    sum = {next.hi, low};
  }
  return sum;
}

// Tables are written by rows and stored by columns. A warp then finds each coefficient in one cache
// line or two, or on a CPU in a few registers.
template <typename T, int kRows, int kTerms, int kPairs>
class alignas(128) Piecewise {
 public:
  struct Row {
    T center;
    Polynomial<T, kTerms, kPairs> polynomial;
  };

  constexpr Piecewise(const Row (&rows)[kRows]) {
    for (int row = 0; row < kRows; ++row) {
      centers_[row] = rows[row].center;
      for (int i = 0; i < kTerms; ++i) high_[i][row] = rows[row].polynomial.high[i];
      if constexpr (kPairs != 0) {
        for (int i = 0; i < kPairs; ++i) low_[i][row] = rows[row].polynomial.low[i];
      }
    }
  }

  // The result is normal. A row beyond the table means its last.
  [[nodiscard]] Pair<T> operator()(uint32_t row, Pair<T> x) const {
    const Row found = RowAt(row);
    return HornerPair({Offset(found, x)}, found.polynomial);
  }

  // Cheaper, but all except the constant is left in the low part.
  [[nodiscard]] Pair<T> Loosely(uint32_t row, Pair<T> x) const {
    static_assert(kPairs <= 1);
    const Row found = RowAt(row);
    const T offset = Offset(found, x);
    const T slope = Horner<1>(offset, found.polynomial.high);
    if constexpr (kPairs == 0) {
      return {found.polynomial.high[0], slope * offset};
    } else {
      return {found.polynomial.high[0], Fma(slope, offset, found.polynomial.low[0])};
    }
  }

 private:
  [[nodiscard]] Row RowAt(uint32_t row) const {
    row = AtMost(row, kRows - 1);
    Row found = {.center = centers_[row]};
#pragma unroll
    for (int i = 0; i < kTerms; ++i) found.polynomial.high[i] = high_[i][row];
    if constexpr (kPairs != 0) {
#pragma unroll
      for (int i = 0; i < kPairs; ++i) found.polynomial.low[i] = low_[i][row];
    }
    return found;
  }

  static T Offset(const Row& row, Pair<T> x) {
    return IsKnownZero(x.lo) ? x.hi - row.center : (x.hi - row.center) + x.lo;
  }

  T centers_[kRows];
  T high_[kTerms][kRows];
  T low_[kPairs][kRows];
};

template <typename T, int kRows>
class Zeros {
 public:
  constexpr Zeros(const Triple<T> (&rows)[kRows]) {
    for (int row = 0; row < kRows; ++row) {
      hi_[row] = rows[row].hi;
      mid_[row] = rows[row].mid;
      lo_[row] = rows[row].lo;
    }
  }

  Triple<T> operator[](uint32_t row) const {
    row = AtMost(row, kRows - 1);
    return {hi_[row], mid_[row], lo_[row]};
  }

 private:
  T hi_[kRows];
  T mid_[kRows];
  T lo_[kRows];
};

// The row for `key` in a table that splits each binade into 2^bits, from the one that `first`
// starts.
template <typename T>
uint32_t RowOf(T key, Like<T> first, int bits) {
  const int shift = (kIsFloat<T> ? 23 : 20) - bits;
  return (HighWord(key) >> shift) - (HighWord(first) >> shift);
}

// For the tables that start at zero, with eight rows to each binade of 1 + x.
template <typename T, typename Table>
Pair<T> LookUpFromZero(const Table& table, T x) {
  return table(RowOf(1 + x, 1, 3), {x});
}

// x `ratio`, with the sign of `sign`. The scaling keeps the correction from underflowing.
template <typename T>
T TimesRatio(T x, Pair<T> ratio, T sign) {
  const T boosted = x * kBoost<T>;
  return Fma(boosted, ratio.hi, boosted * ratio.lo) * CopySign(1 / kBoost<T>, sign);
}

// An odd function that levels off, as f(x) / min(x, knee). A GPU's time goes to the loads, so a row
// is short: its centre is where the constant needs no low part.
struct OddTable {
  Piecewise<float, 32, 5, 0> rows;
  // Each binade of 1 + scale x has 2^bits rows.
  int bits;
  float scale;
  float knee;   // A row starts exactly here, unless this is the limit.
  float limit;  // From here on, f rounds to a constant.

  [[nodiscard]] Pair<float> Ratio(float a) const {
    return rows.Loosely(RowOf(Fma(a, scale, 1.0F), 1, bits), {a});
  }
};

}  // namespace tripod::math

#endif  // TRIPOD_DEVICE_LIB_MATH_POLYNOMIAL_H_
