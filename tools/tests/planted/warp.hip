// Races between the lanes of one warp, which AMD's GPUs allow.

#include "tools/tests/planted/frame.h"

namespace tripod::cases {
namespace {

// clang-format off
CASE(VolatileReduction) {
  Launch(BODY {
    __shared__ volatile int sums[64];
    if (t < 64) sums[t] = t;
    __syncthreads();
    for (int step = 32; step > 0 && t < 32; step /= 2) sums[t] = sums[t] + sums[t + step];  // VolatileReduction: race within a warp*of shared memory
    if (t == 0) *out = sums[0];
  });
}
CASE(ExchangeWithANeighbour) {
  Launch(BODY {
    __shared__ int tile[kCells];
    tile[t] = t;
    out[t] = tile[t ^ 1];  // ExchangeWithANeighbour: thread (0, 0, 0)*reads what thread (1, 0, 0) wrote at *warp.hip:
  });
}
CASE(BroadcastFromTheFirstLane) {
  Launch(BODY {
    __shared__ int firsts[4];
    if (t % 32 == 0) firsts[t / 32] = t;
    out[t] = firsts[t / 32];  // BroadcastFromTheFirstLane: reads what thread (0, 0, 0) wrote
  });
}
CASE(LanesAddWithoutAtomics) {
  Launch(BODY { if (t < 32) *out += t; });  // LanesAddWithoutAtomics: it writes what thread * read*offset 0 of 512
}
// clang-format on

}  // namespace
}  // namespace tripod::cases

int main(int argc, char** argv) { return tripod::cases::RunWithCells(argc, argv); }
