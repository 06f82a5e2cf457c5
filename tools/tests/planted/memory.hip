// Invalid and misaligned accesses, and leaks.

#include <atomic>
#include <cstring>
#include <vector>

#include "tools/tests/planted/frame.h"

namespace tripod::cases {
namespace {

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
  Launch(BODY { out[t] = t; }, gone);  // UseAfterFree: allocated at *memory.hip:* and freed at *memory.hip:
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
CASE(ConstantOverrun) {
  Launch(BODY {
    int own[4];
    for (int i = 0; i <= 4; ++i) own[i] = out[i];  // ConstantOverrun: offset 16 of a local variable
    if (t == 0) out[8] = own[0] + own[3];
  });
}
CASE(MisalignedVector) {
  Launch(BODY {
    if (t == 0) reinterpret_cast<float4*>(out)[4] = *reinterpret_cast<float4*>(out + 1);  // MisalignedVector: alignment of 16 is at offset 4 of 512
  });
}
CASE(MisalignedAtomic) {
  Launch(BODY { atomicAdd(reinterpret_cast<unsigned long long*>(out + 1), 1ULL); });  // MisalignedAtomic: alignment of 8
}
CASE(MisalignedSharedMemory) {
  Launch(BODY {
    extern __shared__ char bytes[];
    reinterpret_cast<volatile double*>(bytes + 4 + out[0])[t] = t;  // MisalignedSharedMemory: alignment of 8 is at offset 4 of shared memory
  }, cells, 2048);
}
CASE(HostPointer) {
  std::vector<int> host(kCells);
  Launch(BODY { out[t] = t; }, host.data());  // HostPointer: writes 4 bytes at 0x*not device memory
}
CASE(HostAddressOfAVariable) {
  Launch(BODY { out[t % 100] = 1; }, reinterpret_cast<int*>(&table));  // HostAddressOfAVariable: hipGetSymbolAddress
}
CASE(HeapLeak) {
  Launch(BODY {
    if (t < 3) *static_cast<volatile int*>(malloc(40)) = t;  // HeapLeak: leak of 120 bytes in 3 allocations by kernel
  });
}
CASE(KernelFreesTheHostsAllocation) {
  Launch(BODY { if (t == 0) free(out); });  // KernelFreesTheHostsAllocation: frees memory at offset 0 of 512
}
// clang-format on

}  // namespace
}  // namespace tripod::cases

int main(int argc, char** argv) { return tripod::cases::RunWithCells(argc, argv); }
