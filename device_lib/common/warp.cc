// The warp functions of hip/detail/builtins.h that follow from its ballot and its shuffle. A target
// with instructions for them has its own.

using Lanes = unsigned long long;

extern "C" {

[[gnu::const]] unsigned __tripod_lane_id();
Lanes __tripod_ballot(bool predicate);
unsigned __tripod_shuffle(unsigned value, unsigned source_lane);

unsigned __tripod_shuffle_index(unsigned value, unsigned index, unsigned width) {
  return __tripod_shuffle(value, (__tripod_lane_id() & -width) + (index & (width - 1)));
}

unsigned __tripod_shuffle_up(unsigned value, unsigned delta, unsigned width) {
  const unsigned self = __tripod_lane_id();
  return __tripod_shuffle(value, (self & (width - 1)) < delta ? self : self - delta);
}

unsigned __tripod_shuffle_down(unsigned value, unsigned delta, unsigned width) {
  const unsigned self = __tripod_lane_id();
  return __tripod_shuffle(value, (~self & (width - 1)) < delta ? self : self + delta);
}

unsigned __tripod_shuffle_xor(unsigned value, unsigned mask, unsigned width) {
  const unsigned self = __tripod_lane_id();
  return __tripod_shuffle(value, (self ^ mask) > (self | (width - 1)) ? self : self ^ mask);
}

// Lanes that run in lockstep only need the compiler held back.
void __tripod_warp_barrier() { __atomic_signal_fence(__ATOMIC_SEQ_CST); }

// One round for each value, which all lanes take together.
Lanes __tripod_match_any(Lanes lanes, unsigned long long value, bool wide) {
  const auto low = static_cast<unsigned>(value);
  const auto high = static_cast<unsigned>(value >> 32);
  Lanes own = 0;
  for (Lanes left = __tripod_ballot(true); left != 0;) {
    const unsigned first = __builtin_ctzll(left);
    bool same = low == __tripod_shuffle(low, first);
    if (wide) same &= high == __tripod_shuffle(high, first);
    const Lanes found = __tripod_ballot(same);
    if (same) own = found;
    left &= ~found;
  }
  return own & lanes;
}

bool __tripod_match_all(Lanes lanes, unsigned long long value, bool wide) {
  const unsigned first = __builtin_ctzll(lanes & __tripod_ballot(true));
  unsigned long long theirs = __tripod_shuffle(static_cast<unsigned>(value), first);
  if (wide) theirs |= Lanes{__tripod_shuffle(static_cast<unsigned>(value >> 32), first)} << 32;
  return (__tripod_ballot(value != theirs) & lanes) == 0;
}

bool __tripod_try_reduce(Lanes /*lanes*/, unsigned* /*value*/, int /*operation*/) { return false; }

}  // extern "C"
