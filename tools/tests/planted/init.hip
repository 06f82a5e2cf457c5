// Values that were never set.

#include "tools/tests/planted/frame.h"

namespace tripod::cases {
namespace {

__device__ void Add(int& sum, int value) { sum += value; }

// clang-format off
CASE(BranchOnFreshMemory) {
  const Memory fresh;
  const int* in = fresh;
  Launch(BODY { if (in[t] > 0) atomicAdd(out, 1); });  // BranchOnFreshMemory: decides a branch; it comes from a read at *init.hip:*offset 0 of 512
}
CASE(IndexFromFreshMemory) {
  const Memory fresh;
  const int* in = fresh;
  Launch(BODY { atomicAdd(&out[in[t] & 1], 1); });  // IndexFromFreshMemory: decides an address
}
CASE(CopyOfTooFewBytes) {
  const Memory fresh;
  const int* in = fresh;
  Ok(hipMemcpy(fresh, cells, kCells, hipMemcpyDeviceToDevice));
  Launch(BODY { out[t] = in[t] * 3; });  // CopyOfTooFewBytes: thread (32, 0, 0)*decides the result*brings it to the host
  Download(cells);
}
CASE(SumThatWasNotCleared) {
  const Memory<float> fresh;
  float* sum = fresh;
  Launch(BODY { atomicAdd(sum, 1.0F); });  // SumThatWasNotCleared: decides the result at offset 0 of 512
  Download(sum);
}
CASE(ZeroTimesFreshMemory) {
  const Memory<float> fresh;
  float* c = fresh;
  Launch(BODY { c[t] = 1 + (static_cast<float>(out[t]) * c[t]); });  // ZeroTimesFreshMemory: decides the result
  Download(c);
}
CASE(ThroughASecondKernel) {
  const Memory fresh;
  const Memory managed(Memory<>::kManaged);
  const int* in = fresh;
  Launch(BODY { out[t] = in[t] + 1; });
  const int* middle = cells;
  Launch(BODY { out[t] = middle[t] / 3; }, managed);  // ThroughASecondKernel: decides the result
}
CASE(SharedBinsThatWereNotCleared) {
  Launch(BODY {
    __shared__ int bins[kCells];
    atomicAdd(&bins[t / 2], 1);
    __syncthreads();
    out[t] = bins[t];  // SharedBinsThatWereNotCleared: offset 0 of shared memory
  });
  Download(cells);
}
CASE(SharedTileFilledInPart) {
  Launch(BODY {
    __shared__ int tile[kCells];
    if (t < 100) tile[t] = t;
    __syncthreads();
    if (t < 64) out[t] = tile[t] + tile[t + 64];  // SharedTileFilledInPart: thread (36, 0, 0)*offset 400 of shared memory
  });
  Download(cells);
}
CASE(LocalSumThatWasNotCleared) {
  Launch(BODY {
    int sum;  // LocalSumThatWasNotCleared: decides the result*a variable that is declared at
    for (int i = 0; i < t % 4; ++i) Add(sum, out[t]);
    Add(sum, 1);
    out[t] = sum;
  });
  Download(cells);
}
CASE(LocalArraySetInPart) {
  Launch(BODY {
    int own[64];
    for (int i = 0; i < 60 + out[t]; ++i) own[i] = i;
    if (own[t % 64] == 7) out[t] = 1;  // LocalArraySetInPart: thread (60, 0, 0)*decides a branch*declared at
  });
}
CASE(MemberThatWasNotSet) {
  Launch(BODY {
    int2 pair;
    pair.x = t;
    if (out[t] != 0) pair.y = t;
    if (t == 0) printf("%d\n", pair.y);  // MemberThatWasNotSet: decides what printf prints
  });
}
CASE(FreshHeap) {
  Launch(BODY {
    auto* own = static_cast<volatile int*>(malloc(8));
    own[0] = t;
    if (own[1] != 0) out[t] = 1;  // FreshHeap: decides a branch*offset 4 of 8 bytes
    free(const_cast<int*>(own));
  });
}
CASE(ShuffleFromOutsideTheMask) {
  Launch(BODY {
    if (t >= 20) return;
    out[t] = t + __shfl_down_sync(0xfffffULL, t, 4);  // ShuffleFromOutsideTheMask: thread (16, 0, 0)*lane 20, which is outside its mask
  });
  Download(cells);
}
// clang-format on

}  // namespace
}  // namespace tripod::cases

int main(int argc, char** argv) { return tripod::cases::RunWithCells(argc, argv); }
