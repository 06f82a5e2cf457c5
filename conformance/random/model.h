// What a random kernel runs on, and the check of one against the same code on the host.

#ifndef TRIPOD_CONFORMANCE_RANDOM_MODEL_H_
#define TRIPOD_CONFORMANCE_RANDOM_MODEL_H_

#include <cstdint>
#include <vector>

#include "conformance/harness.h"

namespace tripod::conformance {

inline constexpr unsigned kInputs = 1500;
inline constexpr unsigned kSlots = 4;  // Outputs of each thread.

// A thread's view of a launch. A program has two phases, with a barrier between them: the first
// writes the thread's cell of `shared`, and the second reads any cell.
struct Thread {
  unsigned x, y, z, block, width;
  unsigned in_block, in_grid, block_threads, grid_threads;
  unsigned uniform;
  const unsigned* words;
  const uint8_t* bytes;
  uint64_t* outputs;
  unsigned* shared;
};

template <typename Program>
__global__ void RunProgram(Thread t) {
  __shared__ unsigned shared[1024];
  t.x = threadIdx.x;
  t.y = threadIdx.y;
  t.z = threadIdx.z;
  t.block = blockIdx.x;
  t.width = blockDim.x;
  t.in_block = ThreadInBlock();
  t.in_grid = blockIdx.x * Volume(blockDim) + t.in_block;
  t.shared = shared;
  const unsigned first = Program::First(t, 0);
  shared[t.in_block] = first;
  __syncthreads();
  t.outputs[t.in_grid] ^= Program::Second(t, first);
}

// Not templates, since there would be a copy of each for every seed.
struct Compiled {
  void (*kernel)(Thread);
  unsigned (*first)(const Thread&, unsigned);
  unsigned (*second)(const Thread&, unsigned);
};

inline void RunOnHost(const Compiled& program, Thread t, unsigned blocks, dim3 block) {
  std::vector<unsigned> shared(t.block_threads);
  t.shared = shared.data();
  t.width = block.x;
  for (t.block = 0; t.block < blocks; ++t.block) {
    for (const bool first : {true, false}) {
      for (t.in_block = 0; t.in_block < t.block_threads; ++t.in_block) {
        t.x = t.in_block % block.x;
        t.y = t.in_block / block.x % block.y;
        t.z = t.in_block / block.x / block.y;
        t.in_grid = t.block * t.block_threads + t.in_block;
        if (first) {
          shared[t.in_block] = program.first(t, 0);
        } else {
          t.outputs[t.in_grid] ^= program.second(t, shared[t.in_block]);
        }
      }
    }
  }
}

__attribute__((noinline)) inline void Check(const Compiled& program, dim3 block) {
  constexpr unsigned kBlocks = 3;
  const auto words =
      Tabulate(kInputs, [](unsigned i) { return i % 4 == 0 ? i % 7 : i * 2654435761U; });
  const auto bytes = Tabulate(kInputs, [](unsigned i) { return static_cast<uint8_t>(i * i / 3); });
  const Buffer<unsigned> device_words(words);
  const Buffer<uint8_t> device_bytes(bytes);
  for (const unsigned uniform : {0U, 5U, 38U, ~0U - 20}) {
    Thread t = {.block_threads = Volume(block),
                .grid_threads = kBlocks * Volume(block),
                .uniform = uniform};
    std::vector<uint64_t> expected(size_t{kSlots} * t.grid_threads);
    const Buffer<uint64_t> outputs(expected);
    t.words = words.data();
    t.bytes = bytes.data();
    t.outputs = expected.data();
    RunOnHost(program, t, kBlocks, block);

    t.words = device_words.data();
    t.bytes = device_bytes.data();
    t.outputs = outputs.data();
    program.kernel<<<kBlocks, block>>>(t);
    ASSERT_OK(hipGetLastError());
    const std::vector<uint64_t> found = outputs.Read();
    for (size_t i = 0; i < found.size(); ++i) {
      ASSERT_EQ(found[i], expected[i]) << "output " << i << " with uniform = " << uniform;
    }
  }
}

template <typename Program>
void CheckProgram(dim3 block) {
  Check({RunProgram<Program>, Program::First, Program::Second}, block);
}

}  // namespace tripod::conformance

#endif  // TRIPOD_CONFORMANCE_RANDOM_MODEL_H_
