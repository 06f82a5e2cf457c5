// Correct programs that look like those with bugs. No check may find anything.

#include <unistd.h>

#include <vector>

#include "tools/tests/planted/frame.h"

namespace tripod::cases {
namespace {

struct Padded {
  char tag;
  unsigned low : 3;
  double value;
};

__device__ int table[kCells];

// clang-format off
CASE(SharedMemory) {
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
}
CASE(Heap) {
  Ok(hipMemcpy(cells, "text", 5, hipMemcpyHostToDevice));
  Launch(BODY {
    auto* own = new int(t);
    if (t == 0 && blockIdx.x == 0) printf("%s", reinterpret_cast<char*>(out));
    if (t > 1) out[t] = *own;
    delete own;
  });
}
CASE(LastBlockSums) {
  LaunchBlocks(8, BODY {
    __shared__ bool is_last;
    if (t == 64) out[blockIdx.x + 1] = 7;
    __syncthreads();
    if (t == 0) {
      __threadfence();
      is_last = atomicAdd(out, 1) == 7;
    }
    __syncthreads();
    if (is_last && t < 8) atomicAdd(&out[9], out[t + 1]);
  });
}
CASE(Lock) {
  LaunchBlocks(8, BODY {
    if (t % warpSize != 0) return;
    while (atomicCAS(out, 0, 1) != 0) {}
    __threadfence();
    out[1] += 1;
    __threadfence();
    atomicExch(out, 0);
  });
}
CASE(CompareAndSwapLoop) {
  LaunchBlocks(8, BODY {
    for (int seen = *out, expected = -1; seen != expected;) {
      expected = seen;
      seen = atomicCAS(out, expected, expected + t);
    }
  });
}
CASE(AllReadWhatOneUses) {
  Launch(BODY {
    __shared__ int total;
    if (t == 1) total = out[1];
    __syncthreads();
    const int seen = total;
    if (t == 0) total = out[0] = seen * seen;
    __syncthreads();
    out[t] = total;
  });
}
CASE(HalfReturnEachTime) {
  Launch(BODY {
    __shared__ int sums[kCells];
    int sum = 1;
    for (int half = kCells / 2; half > out[1]; half /= 2) {
      if (t >= half) {
        sums[t] = sum;
        return;
      }
      __syncthreads();
      sum += sums[t + half];
    }
    *out = sum;
  });
}
CASE(AllStoreTheSame) {
  LaunchBlocks(500, BODY {
    out[0] = 1;
    out[1] = out[2] + 5;
    if (blockIdx.x < 100 && t == 0) reinterpret_cast<char*>(out + 4)[blockIdx.x] = static_cast<char>(blockIdx.x);
  });
}
CASE(WarpsWithSyncwarp) {
  Launch(BODY {
    __shared__ int tile[kCells];
    tile[t] = t;
    __syncwarp();
    const int other = tile[t ^ 1];
    __syncwarp();
    tile[t] = other;
    out[t] = tile[t];
  });
}
CASE(PaddingIsCopied) {
  const Memory<Padded> first;
  const Memory<Padded> second;
  Padded* from = first;
  Padded* to = second;
  Launch(BODY {
    __shared__ Padded tile[kCells];
    Padded own;
    own.tag = 1;
    own.low = t % 4;
    own.value = t;
    tile[t] = own;
    __syncthreads();
    from[t] = tile[kCells - 1 - t];
  });
  Launch(BODY {
    to[t] = from[t];
    if (to[t].tag == 1 && to[t].low < 4) out[t] = static_cast<int>(to[t].value);
  });
  Download(to);
  Download(cells);
}
CASE(UnsetValuesThatAreNotUsed) {
  const Memory fresh;
  int* in = fresh;
  Launch(BODY {
    if (t >= 20) return;
    const int next = __shfl_down_sync(0xfffffULL, t, 4);
    const int scaled = in[t] * 3;
    in[t + 64] = scaled;
    out[t] = (t < 16 ? next : 0) + (out[t] != 0 ? scaled : 1);
  });
  Download(cells);
  Ok(hipMemset(in + 64, 0, 80));
  Download(in);
}
CASE(Pipeline) {
  const Memory pinned(Memory<>::kPinned);
  const Stream streams[2];
  hipEvent_t event = nullptr;
  Ok(hipEventCreate(&event));
  for (int half = 0; half < 2; ++half) {
    const int first = half * 7;
    pinned[first] = half;
    Ok(hipMemcpyAsync(cells + first, pinned + first, 28, hipMemcpyHostToDevice, streams[half]));
    Kernel<<<1, 7, 0, streams[half]>>>(BODY { out[t] += 1; }, cells + first);
  }
  Ok(hipEventRecord(event, streams[1]));
  Ok(hipStreamWaitEvent(streams[0], event, 0));
  Ok(hipMemcpyAsync(pinned, cells, 56, hipMemcpyDeviceToHost, streams[0]));
  while (hipStreamQuery(streams[0]) == hipErrorNotReady) {}
  Expect(pinned[7] == 2 && write(STDOUT_FILENO, pinned + 20, 0) == 0);
  Ok(hipEventDestroy(event));
}
CASE(RegisteredMemoryAndVariables) {
  std::vector<int> host(kCells);
  int* address = nullptr;
  Ok(hipHostRegister(host.data(), 512, 0));
  Ok(hipGetSymbolAddress(reinterpret_cast<void**>(&address), table));
  Launch(BODY { address[t] = out[t] + "text"[t % 4]; }, host.data());
  Ok(hipHostUnregister(host.data()));
}
// clang-format on

}  // namespace
}  // namespace tripod::cases

int main(int argc, char** argv) { return tripod::cases::RunWithCells(argc, argv); }
