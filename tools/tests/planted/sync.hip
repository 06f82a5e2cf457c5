// Barriers and _sync functions that some threads skip.

#include "tools/tests/planted/frame.h"

namespace tripod::cases {
namespace {

// clang-format off
CASE(BarrierForSomeLanes) {
  Launch(BODY {
    if (t % 32 < 16) __syncthreads();  // BarrierForSomeLanes: thread (16, 0, 0): does not reach the barrier
    out[t] = t;
  });
}
CASE(BarrierForSomeWarps) {
  Launch(BODY {
    if (t >= 64) __syncthreads();  // BarrierForSomeWarps: thread (0, 0, 0): does not reach the barrier
    out[t] = t;
  });
}
CASE(BarrierInAnUnevenLoop) {
  Launch(BODY {
    for (int i = t; i < 192 + out[0]; i += kCells) __syncthreads();  // BarrierInAnUnevenLoop: thread (64, 0, 0)
    out[t | 1] = t;
  });
}
CASE(TwoBarriers) {
  Launch(BODY {
    if (t < 64) {
      __syncthreads();  // TwoBarriers: thread (64, 0, 0): does not reach the barrier
      out[t] = 1;
    } else {
      out[t] = 2;
      __syncthreads();
    }
  });
}
CASE(MaskNamesTooMany) {
  Launch(BODY {
    int value = t;
    if (t % 32 < 20) value += __shfl_down_sync(~0ULL, value, 1);  // MaskNamesTooMany: thread (20, 0, 0)*whose mask names it
    out[t] = value;
  });
}
CASE(MaskLeavesTheCallerOut) {
  Launch(BODY { out[t] = __any_sync(0xffffULL, t); });  // MaskLeavesTheCallerOut: thread (16, 0, 0)*mask 0xffff
}
// clang-format on

}  // namespace
}  // namespace tripod::cases

int main(int argc, char** argv) { return tripod::cases::RunWithCells(argc, argv); }
