// Warp intrinsics, in whole and in divergent warps. The conformance suite checks their results.

#include "benchmarks/intrinsics/timing.h"

namespace tripod::benchmarks {
namespace {

#ifdef __HIP_PLATFORM_NVIDIA__
using Mask = unsigned;
#else
using Mask = unsigned long long;
#endif
constexpr Mask kAll = ~Mask{0};

template <typename T, typename Step>
__global__ void Repeat(T* memory, unsigned iterations) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  T x = static_cast<T>(i * 0x9e3779b9 >> 20);
  for (unsigned iteration = 0; iteration < iterations; ++iteration) x = Step()(x, iteration);
  memory[i] = x;
}

#define TRIPOD_CASE(name, T, ...)                                                            \
  struct name {                                                                              \
    __device__ T operator()(T x, [[maybe_unused]] unsigned iteration) const { __VA_ARGS__; } \
  };                                                                                         \
  const bool kHas##name = (Register(#name, "warp intrinsics", Repeat<T, name>, 2048), true)

// clang-format off
TRIPOD_CASE(Broadcast, unsigned, return x + __shfl_sync(kAll, x, static_cast<int>(iteration)));
TRIPOD_CASE(Permute, unsigned, return x + __shfl_sync(kAll, x, static_cast<int>(x), 8));
TRIPOD_CASE(SumByDown, float, for (int step = 16; step > 0; step /= 2) x += __shfl_down_sync(kAll, x, step); return x * 0.03F);
TRIPOD_CASE(SumByXor, double, for (int step = 16; step > 0; step /= 2) x += __shfl_xor_sync(kAll, x, step); return x * 0.03);
TRIPOD_CASE(ScanByUp, unsigned,
  for (unsigned step = 1; step < 32; step *= 2) {
    const unsigned below = __shfl_up_sync(kAll, x, step);
    if (threadIdx.x % 32 >= step) x += below;
  }
  return x);
TRIPOD_CASE(Maskless, unsigned, return x + __shfl_xor(x, 1));
TRIPOD_CASE(Ballot, unsigned, return x + static_cast<unsigned>(__ballot_sync(kAll, x & 1)));
TRIPOD_CASE(Any, unsigned, return x + iteration + __any_sync(kAll, x < iteration));
TRIPOD_CASE(All, unsigned, return x + iteration + __all_sync(kAll, x > iteration));
TRIPOD_CASE(MatchAny, unsigned, return x + iteration + static_cast<unsigned>(__match_any_sync(kAll, x % 4)));
TRIPOD_CASE(MatchAll, unsigned, int all = 0; __match_all_sync(kAll, x >> 20, &all); return x + iteration + all);
TRIPOD_CASE(ReduceAdd, unsigned, return x + __reduce_add_sync(kAll, x));
TRIPOD_CASE(ReduceMax, int, return x ^ __reduce_max_sync(kAll, x));
TRIPOD_CASE(Syncwarp, unsigned,
  __shared__ unsigned cells[kBlock];
  cells[threadIdx.x] = x;
  __syncwarp();
  x += cells[threadIdx.x ^ 1];
  __syncwarp();
  return x);
TRIPOD_CASE(CountingBarrier, unsigned, return x + __syncthreads_count(x & 1));
TRIPOD_CASE(Divergent, unsigned,
  const bool takes = (x + iteration) % 4 != 0;
  const Mask lanes = __ballot_sync(kAll, takes);
  return takes ? x + __shfl_sync(lanes, x, __ffs(static_cast<unsigned>(lanes)) - 1) : x + 1);
TRIPOD_CASE(DivergentMaskless, unsigned, return (x + iteration) % 4 != 0 ? x + static_cast<unsigned>(__ballot(x & 8)) : x + 1);
// clang-format on

}  // namespace
}  // namespace tripod::benchmarks
