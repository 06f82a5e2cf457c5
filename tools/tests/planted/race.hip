// Races between warps and between blocks.

#include "tools/tests/planted/frame.h"

namespace tripod::cases {
namespace {

__device__ int counter;

// clang-format off
CASE(ReadWithoutBarrier) {
  Launch(BODY {
    __shared__ int tile[kCells];
    tile[t] = t;
    out[t] = tile[kCells - 1 - t];  // ReadWithoutBarrier: race on shared memory
  });
}
CASE(OverwriteWithoutBarrier) {
  Launch(BODY {
    __shared__ int tile[kCells];
    for (int iteration = 0; iteration < 2 + out[0]; ++iteration) {
      tile[t] = t + iteration;  // OverwriteWithoutBarrier: race on shared memory*what thread
      __syncthreads();
      out[t | 1] += tile[(t + 64) % kCells];
    }
  });
}
CASE(SumWithoutAtomics) {
  Launch(BODY {
    __shared__ int sum;
    if (t == 0) sum = 0;
    __syncthreads();
    if (t % warpSize == 0) sum += t;  // SumWithoutAtomics: race on shared memory
    __syncthreads();
    out[t] = sum;
  });
}
CASE(AtomicsBeforeClearing) {
  Launch(BODY {
    __shared__ int bins[kCells];
    bins[t] = 0;
    atomicAdd(&bins[t * 7 % kCells], 1);  // AtomicsBeforeClearing: race on shared memory
    __syncthreads();
    out[t] = bins[t];
  });
}
CASE(GlobalWithoutBarrier) {
  Launch(BODY {
    if (t < 64) out[t] = t;
    if (t >= 64) out[t] = out[t - 64];  // GlobalWithoutBarrier: thread (64, 0, 0)*reads what warp 0 of its block wrote at *race.hip:*offset 0 of 512
  });
}
CASE(BlocksAddWithoutAtomics) {
  LaunchBlocks(8, BODY { if (t == 0) out[5] += 1; });  // BlocksAddWithoutAtomics: race on global memory*warp 0 of block (*offset 20
}
CASE(StencilInPlace) {
  LaunchBlocks(4, BODY {
    const int i = (blockIdx.x * 32) + t;
    if (t < 32 && i != 0) out[i] = out[i - 1] + 1;  // StencilInPlace: race on global memory
  });
}
CASE(BlocksForgetTheirOffset) {
  LaunchBlocks(16, BODY { out[t] = blockIdx.x; });  // BlocksForgetTheirOffset: it writes what warp * wrote
}
CASE(ClearedByTheFirstBlock) {
  LaunchBlocks(8, BODY {
    if (blockIdx.x == 0 && t == 0) *out = 0;  // ClearedByTheFirstBlock: race on global memory
    __syncthreads();
    atomicAdd(out, t);
  });
}
CASE(LastBlockWithoutFence) {
  LaunchBlocks(8, BODY {
    if (t != 0) return;
    out[blockIdx.x + 1] = 7;
    if (atomicAdd(out, 1) != 7) return;
    for (int i = 1; i <= 8; ++i) out[9] += out[i];  // LastBlockWithoutFence: with no fence and flag between
  });
}
CASE(RaceOnAVariable) {
  LaunchBlocks(8, BODY { if (t == 0) ++counter; });  // RaceOnAVariable: race on global memory*at address
}
// clang-format on

}  // namespace
}  // namespace tripod::cases

int main(int argc, char** argv) { return tripod::cases::RunWithCells(argc, argv); }
