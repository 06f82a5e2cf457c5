// Atomics by operation, type, memory and contention. The conformance suite checks their results.

#include "benchmarks/intrinsics/timing.h"

namespace tripod::benchmarks {
namespace {

// One cell for all, a few picked at random, many picked at random, or each thread's own.
enum Cells : uint8_t { kOne, kFew, kMany, kOwn };

template <typename T, typename Operation, bool kShared, Cells kCells, bool kUsed>
__global__ void Update(T* memory, unsigned iterations) {
  __shared__ T shared[kShared ? kBlock : 1];
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  T* cells = kShared ? shared : memory;
  if (kShared) {
    shared[threadIdx.x] = 0;
    __syncthreads();
  }
  unsigned step = i * 0x9e3779b9;
  step = (step ^ step >> 15) * 0x2c9277b5;
  unsigned random = 0;
  T sum = 0;
  for (unsigned iteration = 0; iteration < iterations; ++iteration) {
    random += step;
    const unsigned indices[] = {0, random >> 30, random >> (kShared ? 24 : 20),
                                kShared ? threadIdx.x : i};
    const T old = Operation()(&cells[indices[kCells]], static_cast<T>(random & 7));
    if (kUsed) sum += old;
  }
  if (kShared) {
    __syncthreads();
    sum += shared[threadIdx.x];
  }
  if (kShared || kUsed) memory[gridDim.x * blockDim.x + i] = sum;
}

template <typename T, typename Operation, bool kShared, bool kUsed>
void RegisterContentions(const std::string& name) {
  const std::string prefix = name + (kShared ? " shared" : " global");
  const std::string suffix = kUsed ? " used" : "";
  const char* label =
      std::is_floating_point_v<T> && !kUsed ? "float sums, unused" : "other atomics";
  Register(prefix + " one" + suffix, label, Update<T, Operation, kShared, kOne, kUsed>, 16);
  Register(prefix + " few" + suffix, label, Update<T, Operation, kShared, kFew, kUsed>, 16);
  Register(prefix + " many" + suffix, label, Update<T, Operation, kShared, kMany, kUsed>,
           kShared ? 512 : 64);
  Register(prefix + " own" + suffix, label, Update<T, Operation, kShared, kOwn, kUsed>, 512);
}

template <typename T, typename Operation>
void RegisterMemories(const std::string& name) {
  RegisterContentions<T, Operation, false, false>(name);
  RegisterContentions<T, Operation, false, true>(name);
  RegisterContentions<T, Operation, true, false>(name);
}

#define TRIPOD_OPERATION(name, call)                  \
  struct name {                                       \
    template <typename T>                             \
    __device__ T operator()(T* cell, T value) const { \
      return call;                                    \
    }                                                 \
  }
TRIPOD_OPERATION(Add, atomicAdd(cell, value));
TRIPOD_OPERATION(Max, atomicMax(cell, value));
TRIPOD_OPERATION(Xor, atomicXor(cell, value));
TRIPOD_OPERATION(Inc, atomicInc(cell, value));
TRIPOD_OPERATION(Exch, atomicExch(cell, value));
TRIPOD_OPERATION(Cas, atomicCAS(cell, value, value ^ 1));
TRIPOD_OPERATION(SystemAdd, atomicAdd_system(cell, value));

const bool kRegistered = [] {
  RegisterMemories<int, Add>("add i32");
  RegisterMemories<unsigned long long, Add>("add u64");
  RegisterMemories<float, Add>("add f32");
  RegisterMemories<double, Add>("add f64");
  RegisterMemories<int, Max>("max i32");
  RegisterMemories<unsigned, Xor>("xor u32");
  RegisterMemories<unsigned, Inc>("inc u32");
  RegisterMemories<unsigned, Exch>("exch u32");
  RegisterMemories<unsigned, Cas>("cas u32");
  RegisterContentions<int, SystemAdd, false, false>("sys i32");
  return true;
}();

}  // namespace
}  // namespace tripod::benchmarks
