// The builtins that act between lanes. A row is 16 lanes, and a bank is 4 lanes of each row.

#include "device_lib/amd_builtins/builtin.h"

extern "C" {
extern const int __tripod_warp_size;
[[gnu::const]] int __tripod_lane_id();
Wide __tripod_ballot(bool predicate);
unsigned __tripod_shuffle(unsigned value, unsigned source_lane);
}

namespace {

// Negative for none.
using Lane = int;

[[gnu::always_inline]] bool IsActive(Lane lane) {
  const Wide active = __tripod_ballot(true);
  const unsigned half = __tripod_warp_size == 64 && (lane & 32) != 0 ? active >> 32 : active;
  return ((half >> (lane & 31) & 1) != 0) &
         (static_cast<unsigned>(lane) < static_cast<unsigned>(__tripod_warp_size));
}

[[gnu::always_inline]] unsigned ReadOr(unsigned value, Lane source, unsigned fallback) {
  const bool is_active = IsActive(source);
  const unsigned read = __tripod_shuffle(value, source);
  return is_active ? read : fallback;
}

// The lane of this one's four that two bits of `pattern` choose.
[[gnu::always_inline]] Lane InQuad(int pattern) {
  const Lane lane = __tripod_lane_id();
  return (lane & ~3) + (pattern >> (lane & 3) * 2 & 3);
}

[[gnu::always_inline]] Lane SwizzleSource(int pattern) {
  const Lane lane = __tripod_lane_id();
  const int kept = (pattern & 31) | 32;
  const int step = pattern >> 5 & 31;
  if (pattern < 0x8000) return ((lane & kept) | step) ^ (pattern >> 10 & 31);
  if (pattern < 0xc000) return InQuad(pattern);
  if (pattern < 0xe000)
    return (lane & kept) | (((pattern & 0x400) != 0 ? lane - step : lane + step) & 31 & ~kept);
  return (lane & kept) |
         static_cast<Lane>(__builtin_bitreverse32(lane) >> 27 >> __builtin_popcount(pattern & 31));
}

[[gnu::always_inline]] Lane DppSource(int control) {
  const Lane lane = __tripod_lane_id();
  const Lane row = lane & ~15;
  const int n = control & 15;
  if (control < 0x100) return InQuad(control);
  if (control < 0x110) return (lane & 15) + n < 16 ? lane + n : -1;
  if (control < 0x120) return (lane & 15) >= n ? lane - n : -1;
  if (control < 0x130) return row + ((lane - n) & 15);
  if (control == 0x130) return lane + 1;
  if (control == 0x134) return (lane + 1) & (__tripod_warp_size - 1);
  if (control == 0x138) return lane - 1;
  if (control == 0x13c) return (lane - 1) & (__tripod_warp_size - 1);
  if (control == 0x140) return lane ^ 15;
  if (control == 0x141) return lane ^ 7;
  if (control == 0x142) return row - 1;
  if (control == 0x143) return lane < 32 ? -1 : 31;
  return control < 0x160 ? row + n : lane ^ n;
}

// Each lane of a row has four bits of the selector.
[[gnu::always_inline]] Lane InRow(Lane lane, unsigned low, unsigned high) {
  return (lane & ~15) + static_cast<Lane>(((lane & 8) != 0 ? high : low) >> (lane & 7) * 4 & 15);
}

// `predicate` is one of LLVM's for icmp.
template <typename Signed, typename Unsigned>
[[gnu::always_inline]] Wide Compare(Unsigned a, Unsigned b, int predicate) {
  if (predicate <= 33) return __tripod_ballot((a == b) == (predicate == 32));
  const bool is_less = predicate >= 38 ? static_cast<Signed>(a) < static_cast<Signed>(b) : a < b;
  const int relation = (predicate - 34) & 3;  // >, >=, <, <=
  return __tripod_ballot(a == b ? (relation & 1) != 0 : is_less == (relation >= 2));
}

// The bits of a predicate for fcmp are equal, greater, less and unordered.
template <typename Float>
[[gnu::always_inline]] Wide CompareFloats(Float a, Float b, int predicate) {
  return __tripod_ballot((predicate & (int{a == b} | int{a > b} << 1 | int{a < b} << 2 |
                                       __builtin_isunordered(a, b) << 3)) != 0);
}

}  // namespace

TRIPOD_AMDGCN(int, wavefrontsize)() { return __tripod_warp_size; }
TRIPOD_AMDGCN(unsigned, ballot_i32)(bool predicate) { return __tripod_ballot(predicate); }
TRIPOD_AMDGCN(Wide, ballot_i64)(bool predicate) { return __tripod_ballot(predicate); }

TRIPOD_AMDGCN(Wide, icmp_i64_i32)(unsigned a, unsigned b, int predicate) {
  return Compare<int>(a, b, predicate);
}
TRIPOD_AMDGCN(Wide, icmp_i64_i64)(Wide a, Wide b, int predicate) {
  return Compare<long long>(a, b, predicate);
}
TRIPOD_AMDGCN(Wide, fcmp_i64_f32)(float a, float b, int predicate) {
  return CompareFloats(a, b, predicate);
}
TRIPOD_AMDGCN(Wide, fcmp_i64_f64)(double a, double b, int predicate) {
  return CompareFloats(a, b, predicate);
}

// With a full mask, as programs use them to find their lane, these need no counting.
TRIPOD_AMDGCN(unsigned, mbcnt_lo)(unsigned mask, unsigned sum) {
  const Lane lane = __tripod_lane_id();
  if (mask == ~0U) return sum + (__tripod_warp_size == 32 || lane < 32 ? lane : 32);
  return sum + __builtin_popcount(
                   __tripod_warp_size == 32 || lane < 32 ? mask & ~(~0U << (lane & 31)) : mask);
}

TRIPOD_AMDGCN(unsigned, mbcnt_hi)(unsigned mask, unsigned sum) {
  const Lane lane = __tripod_lane_id();
  if (__tripod_warp_size == 32 || lane < 32) return sum;
  return sum + (mask == ~0U ? lane - 32 : __builtin_popcount(mask & ~(~0U << (lane - 32))));
}

TRIPOD_AMDGCN(unsigned, readlane_i32)(unsigned value, unsigned lane) {
  return __tripod_shuffle(value, lane);
}

TRIPOD_AMDGCN(unsigned, readfirstlane_i32)(unsigned value) {
  return __tripod_shuffle(value, __builtin_ctzll(__tripod_ballot(true)));
}

TRIPOD_AMDGCN(unsigned, ds_bpermute)(unsigned address, unsigned value) {
  return __tripod_shuffle(value, address / 4);
}

// The highest writer wins, and a lane with none gets 0. A vote on each bit of the targets finds it.
TRIPOD_AMDGCN(unsigned, ds_permute)(unsigned address, unsigned value) {
  Wide writers = __tripod_ballot(true);
#pragma unroll
  for (int bit = 1; bit < 64; bit *= 2) {
    if (bit == __tripod_warp_size) break;
    const Wide set = __tripod_ballot((address / 4 & bit) != 0);
    writers &= (__tripod_lane_id() & bit) != 0 ? set : ~set;
  }
  const unsigned read = __tripod_shuffle(value, 63 - __builtin_clzll(writers | 1));
  return writers != 0 ? read : 0;
}

TRIPOD_AMDGCN(unsigned, ds_swizzle)(unsigned value, int pattern) {
  return ReadOr(value, SwizzleSource(pattern), 0);
}

TRIPOD_AMDGCN(unsigned, update_dpp_i32)(unsigned old, unsigned value, int control, int rows,
                                        int banks, bool zeroes) {
  const Lane lane = __tripod_lane_id();
  const unsigned read = ReadOr(value, DppSource(control), zeroes ? 0 : old);
  const bool writes = ((rows == 15) | ((rows >> (lane >> 4) & 1) != 0)) &
                      ((banks == 15) | ((banks >> (lane >> 2 & 3) & 1) != 0));
  return writes ? read : old;
}

TRIPOD_AMDGCN(unsigned, mov_dpp8_i32)(unsigned value, int selector) {
  const Lane lane = __tripod_lane_id();
  return ReadOr(value, (lane & ~7) + (selector >> (lane & 7) * 3 & 7), 0);
}

// Lanes that are not active have no value here, so they cannot be fetched.
TRIPOD_AMDGCN(unsigned, permlane16_i32)(unsigned old, unsigned value, unsigned low, unsigned high,
                                        bool /*fetches_inactive*/, bool zeroes) {
  return ReadOr(value, InRow(__tripod_lane_id(), low, high), zeroes ? 0 : old);
}

TRIPOD_AMDGCN(unsigned, permlanex16_i32)(unsigned old, unsigned value, unsigned low, unsigned high,
                                         bool /*fetches_inactive*/, bool zeroes) {
  return ReadOr(value, InRow(__tripod_lane_id() ^ 16, low, high), zeroes ? 0 : old);
}

// The processors that have it run 32 lanes, where it does nothing.
TRIPOD_AMDGCN(unsigned, permlane64_i32)(unsigned value) { return value; }
