// Programs with one bug each, for the checker to find, and correct ones that look alike. A comment
// marks each bug's line with its case, and gives a part of the report.

#include <atomic>

#include "tools/tests/cases.h"

namespace tripod::cases {
namespace {

constexpr int kCells = 128;
int* cells;  // On the device.

template <typename Body>
__global__ void Kernel(Body body, int* out) {
  body(static_cast<int>(threadIdx.x), out);
}

template <typename Body>
void Launch(Body body, int* out = cells, size_t shared_bytes = 0) {
  Kernel<<<2, kCells, shared_bytes>>>(body, out);
  std::ignore = hipDeviceSynchronize();
}

#define BODY [=] __device__(int t [[maybe_unused]], int* out [[maybe_unused]])

__device__ int table[100];

// clang-format off
CASE(PastTheEnd) {
  Launch(BODY { out[t + 1] = t; });  // PastTheEnd: thread (127, 0, 0)*writes 4 bytes at offset 512 of 512
}
CASE(BeforeTheStart) {
  Launch(BODY { out[t] = out[t - 1]; });  // BeforeTheStart: thread (0, 0, 0)*reads 4 bytes at offset -4
}
CASE(BadIndex) {
  Launch(BODY { out[t] = t == 77 ? 5000 : t; });
  Launch(BODY { atomicAdd(&out[out[t]], 0); });  // BadIndex: thread (77, 0, 0)*offset 20000
}
CASE(WideAccess) {
  Launch(BODY { reinterpret_cast<double*>(out)[t] = t; });  // WideAccess: thread (64, 0, 0)*8 bytes
}
CASE(PastPinnedMemory) {
  int* pinned = nullptr;
  Ok(hipHostMalloc(&pinned, 100));
  Launch(BODY { out[t] = t; }, pinned);  // PastPinnedMemory: thread (25, 0, 0)*of 100 bytes
}
CASE(PastAVariable) {
  Launch(BODY { table[t] = t; });  // PastAVariable: thread (100, 0, 0)*table, which has 400 bytes
}
CASE(PastALocalArray) {
  Launch(BODY {
    int own[8] = {};
    own[t % 9] = t;  // PastALocalArray: thread (8, 0, 0)*a local variable
    out[t] = own[t % 8];
  });
}
CASE(PastASharedArray) {
  Launch(BODY {
    __shared__ int first[100];
    __shared__ int second[100];
    first[t] = t;  // PastASharedArray: thread (100, 0, 0)*first, which has 400 bytes
    if (t < 100) second[t] = t;
    __syncthreads();
    out[t] = first[t / 2] + second[t / 2];
  });
}
CASE(PastDynamicSharedMemory) {
  Launch(BODY {
    extern __shared__ int dynamic[];
    dynamic[t] = t;  // PastDynamicSharedMemory: thread (32, 0, 0)*of 128 bytes of shared memory
  }, cells, kCells);
}
CASE(PastLessDynamicSharedMemory) {
  for (const size_t bytes : {4 * kCells, 2 * kCells}) {
    Launch(BODY {
      extern __shared__ int shrinking[];
      out[t] = shrinking[t];  // PastLessDynamicSharedMemory: thread (64, 0, 0)*of 256 bytes of shared memory
    }, cells, bytes);
  }
}
CASE(PartlyPastTheEnd) {
  int* odd = nullptr;
  Ok(hipMalloc(&odd, 511));
  Launch(BODY { out[t] = t; }, odd);  // PartlyPastTheEnd: thread (127, 0, 0)*offset 508 of 511
}
CASE(PastTheHeap) {
  Launch(BODY {
    auto* own = static_cast<volatile int*>(malloc(8));
    own[t / 60] = t;  // PastTheHeap: thread (120, 0, 0)*offset 8 of 8
  });
}
CASE(UseAfterFree) {
  int* gone = nullptr;
  Ok(hipMalloc(&gone, 512));
  Launch(BODY { out[t] = 0; }, gone);
  Ok(hipFree(gone));
  Launch(BODY { out[t] = t; }, gone);  // UseAfterFree: allocated at *planted_bugs.hip:* and freed at *planted_bugs.hip:
}
CASE(UseAfterAKernelFrees) {
  Launch(BODY {
    if (t != 0) return;
    auto* own = static_cast<int*>(malloc(64));
    for (int i = 0; i < 4 + out[0]; ++i) {
      own[i] = i;  // UseAfterAKernelFrees: offset 12 of 64*and freed
      out[1] = own[out[2]];
      if (i == 2) free(own);
    }
  });
}
CASE(UseAfterAsyncFree) {
  int* gone = nullptr;
  Ok(hipMallocAsync(&gone, 512, nullptr));
  Ok(hipFreeAsync(gone, nullptr));
  Launch(BODY { out[t] = t; }, gone);  // UseAfterAsyncFree: and freed at
}
CASE(UseAfterAPendingFree) {
  static std::atomic<bool> is_open = false;
  int* gone = nullptr;
  Ok(hipMallocAsync(&gone, 512, nullptr));
  Ok(hipLaunchHostFunc(nullptr, [](void*) { while (!is_open) {} }, nullptr));
  Kernel<<<1, 1>>>(BODY { out[0] = t; }, gone);
  Ok(hipFreeAsync(gone, nullptr));  // UseAfterAPendingFree: at offset 4 of 512*and freed at
  Kernel<<<1, 1>>>(BODY { out[1] = t; }, gone);
  is_open = true;
  std::ignore = hipDeviceSynchronize();
}
CASE(HostReads) {
  Kernel<<<1, 1>>>(BODY { *out = 1; }, cells);
  std::printf("%d", cells[3]);  // HostReads: host code*reads device memory, at offset 12
}
CASE(HostCopies) {
  const std::string text(std::getenv("TRIPOD_CHECK"));
  std::memcpy(cells, text.data(), text.size());  // HostCopies: host code*writes device memory
}
CASE(Leak) {
  for (int i = 0; i < 3; ++i) {
    void* lost = nullptr;
    Ok(hipMalloc(&lost, 1000));  // Leak: leak of 3000 bytes in 3 allocations
  }
}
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
    for (int round = 0; round < 2 + out[0]; ++round) {
      tile[t] = t + round;  // OverwriteWithoutBarrier: race on shared memory*what thread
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

CASE(Correct) {
  Launch(BODY {
    __shared__ int tile[kCells];
    __shared__ char bytes[kCells + 1];
    __shared__ bool any;
    if (t >= 100) return;
    tile[t] = t;
    bytes[t + 1] = 1;
    any = true;
    __syncthreads();
    if (t % 32 < 8) tile[t] += __shfl_xor_sync(__activemask(), t, 1);
    __syncthreads();
    out[t] = tile[99 - t] + bytes[100 - t] + any + __popcll(__match_any(t / 4));
    if (t < 50) return;
    __syncthreads();
    out[t] += 1;
  });
  Launch(BODY {
    __shared__ int message;
    __shared__ volatile int ready;
    if (t == 0) ready = 0;
    __syncthreads();
    if (t == 64) {
      message = out[1];
      __threadfence_block();
      ready = 1;
    }
    if (t != 0) return;
    while (ready == 0) {
    }
    __threadfence_block();
    out[0] = message;
  });
  Ok(hipMemcpy(cells, "text", 5, hipMemcpyHostToDevice));
  Launch(BODY {
    auto* own = new int(t);
    if (t == 0 && blockIdx.x == 0) printf("%s", reinterpret_cast<char*>(out));
    out[t | 2] = *own;
    delete own;
  });
  Ok(hipDeviceSynchronize());
}

}  // namespace
}  // namespace tripod::cases

int main(int argc, char** argv) {
  using tripod::cases::cells;
  if (hipMalloc(&cells, tripod::cases::kCells * sizeof(int)) != hipSuccess) return 1;
  const int status = tripod::cases::Run(argc, argv);
  std::ignore = hipFree(cells);
  return status;
}
