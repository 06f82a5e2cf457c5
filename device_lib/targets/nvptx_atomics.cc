// Atomic additions of floats on NVIDIA GPUs.

namespace {

constexpr unsigned kWholeWarp = ~0U;
constexpr unsigned kLastLane = 31;

unsigned ActiveLanes() {
  unsigned lanes = 0;
  asm volatile("/* device_lib */ activemask.b32 %0;" : "=r"(lanes));
  return lanes;
}

float Read(unsigned lanes, float value, unsigned lane) {
  return __nvvm_shfl_sync_idx_f32(lanes, value, lane, kLastLane);
}

double Read(unsigned lanes, double value, unsigned lane) {
  return __nvvm_lohi_i2d(__nvvm_shfl_sync_idx_i32(lanes, __nvvm_d2i_lo(value), lane, kLastLane),
                         __nvvm_shfl_sync_idx_i32(lanes, __nvvm_d2i_hi(value), lane, kLastLane));
}

// Leaves the sum over each set of `peers` in its first lane, and returns whether this is one.
template <typename T>
bool SumInFirst(unsigned active, unsigned peers, T& value) {
  const unsigned lane = __nvvm_read_ptx_sreg_laneid();
  if (peers == kWholeWarp) {
#pragma unroll
    for (unsigned step = 16; step != 0; step /= 2) value += Read(kWholeWarp, value, lane ^ step);
    return lane == 0;
  }
  // Each lane points at the next peer whose value it lacks, which is twice as far after each
  // iteration.
  int next = __builtin_ctzg(peers & __nvvm_read_ptx_sreg_lanemask_gt(), -1);
  while (__nvvm_vote_any_sync(active, next >= 0)) {
    const T theirs = Read(active, value, next);
    const int after = __nvvm_shfl_sync_idx_i32(active, next, next, kLastLane);
    if (next >= 0) value += theirs, next = after;
  }
  return (peers & __nvvm_read_ptx_sreg_lanemask_lt()) == 0;
}

// The lanes that happen to be converged will do, since any grouping gives a valid order.
template <typename T>
bool Combine(const void* cell, T& value, bool same_cell) {
  const unsigned active = ActiveLanes();
  if (same_cell) return SumInFirst(active, active, value);
  // Matching is slow, so it waits for a sign that it pays: neighbours that name the same cell.
  constexpr int kEnough = 6;
  const auto address = reinterpret_cast<unsigned long>(cell);
  const auto low = static_cast<int>(address);
  const bool twin = __nvvm_shfl_sync_bfly_i32(active, low, 1, kLastLane) == low;
  if (__builtin_popcount(__nvvm_vote_ballot_sync(active, twin)) < kEnough) [[likely]]
    return true;
  return SumInFirst(active, __nvvm_match_any_sync_i64(active, address), value);
}

}  // namespace

#define TRIPOD_NARROW_ADD(Bits, name, type, letter, since)                                       \
  Bits __tripod_swapping_add_##name(void* cell, Bits value);                                     \
  Bits __tripod_atomic_add_##name(void* cell, Bits value) {                                      \
    if (__nvvm_reflect("__CUDA_ARCH") < since) return __tripod_swapping_add_##name(cell, value); \
    asm volatile("/* device_lib */ atom.add.noftz." type " %0, [%1], %0;"                        \
                 : "+" letter(value)                                                             \
                 : "l"(cell)                                                                     \
                 : "memory");                                                                    \
    return value;                                                                                \
  }

extern "C" {

// For the compiler's CombineAtomics. Returns whether this lane must still add `value` to `cell`.
bool __tripod_combine_float(const void* cell, float* value, bool same_cell, bool is_safe) {
  return !is_safe || Combine(cell, *value, same_cell);
}
bool __tripod_combine_double(const void* cell, double* value, bool same_cell, bool is_safe) {
  return !is_safe || Combine(cell, *value, same_cell);
}

TRIPOD_NARROW_ADD(unsigned short, half, "f16", "h", 700)
TRIPOD_NARROW_ADD(unsigned, half2, "f16x2", "r", 700)
TRIPOD_NARROW_ADD(unsigned short, bfloat16, "bf16", "h", 900)
TRIPOD_NARROW_ADD(unsigned, bfloat162, "bf16x2", "r", 900)

}  // extern "C"
