// Cooperative groups. The twins use bare shuffles, bare atomics, and a launch for each step.

#include <hip/hip_cooperative_groups.h>

#include <utility>

#include "benchmarks/features/timing.h"

namespace tripod::benchmarks {
namespace {

namespace groups = cooperative_groups;
using benchmark::State;

constexpr int kBlock = 256;

template <bool kPlain>
__global__ void SumTiles(float* out, const float* in) {
  constexpr int kTile = 16;
  const auto tile = groups::tiled_partition<kTile>(groups::this_thread_block());
  float sum = in[ThreadInGrid()];
  for (int step = kTile / 2; step > 0; step /= 2)
    sum += kPlain ? __shfl_xor(sum, step, kTile) : tile.shfl_xor(sum, step);
  out[ThreadInGrid()] = sum;
}

void Tiles(State& state, int count) {
  const Array<> in(count);
  const Array<> out(count);
  TimeEither(
      state, [&] { SumTiles<false><<<count / kBlock, kBlock>>>(out.data(), in.data()); },
      [&] { SumTiles<true><<<count / kBlock, kBlock>>>(out.data(), in.data()); }, out, 0);
}

// Each block sets as many ones as it has small values.
template <bool kPlain>
__global__ void Append(float* out, const float* in) {
  __shared__ unsigned end;
  if (threadIdx.x == 0) end = blockIdx.x * blockDim.x;
  out[ThreadInGrid()] = 0;
  __syncthreads();
  if (in[ThreadInGrid()] > 0.5F) return;
  if (kPlain) {
    out[atomicAdd(&end, 1)] = 1;
  } else {
    const groups::coalesced_group active = groups::coalesced_threads();
    const unsigned first = active.thread_rank() == 0 ? atomicAdd(&end, active.size()) : 0;
    out[active.shfl(first, 0) + active.thread_rank()] = 1;
  }
}

void Coalesced(State& state, int count) {
  const Array<> in(count);
  const Array<> out(count);
  TimeEither(
      state, [&] { Append<false><<<count / kBlock, kBlock>>>(out.data(), in.data()); },
      [&] { Append<true><<<count / kBlock, kBlock>>>(out.data(), in.data()); }, out, 0);
}

constexpr int kSteps = 20;

__device__ void Smooth(float* out, const float* in, int count) {
  for (int i = ThreadInGrid(); i < count; i += static_cast<int>(gridDim.x * blockDim.x))
    out[i] = (in[max(i - 1, 0)] + in[min(i + 1, count - 1)]) / 2;
}

__global__ void SmoothOnce(float* out, const float* in, int count) { Smooth(out, in, count); }

__global__ void SmoothOften(float* odd, float* even, const float* in, int count) {
  for (int step = 0; step < kSteps; ++step) {
    float* out = step % 2 == 0 ? even : odd;
    Smooth(out, in, count);
    groups::this_grid().sync();
    in = out;
  }
}

void GridSync(State& state, int count) {
  const Array<> arrays[] = {Array<>(count), Array<>(count), Array<>(count)};
  float* odd = arrays[0].data();
  float* even = arrays[1].data();
  float* in = arrays[2].data();
  int units = 0;
  hipDeviceGetAttribute(&units, hipDeviceAttributeMultiprocessorCount, 0);
  const int blocks = std::min(count / kBlock, 4 * units);
  void* arguments[] = {static_cast<void*>(&odd), static_cast<void*>(&even), static_cast<void*>(&in),
                       &count};
  const auto together = [&] {
    hipLaunchCooperativeKernel(reinterpret_cast<const void*>(SmoothOften), blocks, kBlock,
                               arguments, 0, nullptr);
  };
  const auto in_turn = [&] {
    const float* from = in;
    for (int step = 0; step < kSteps; ++step) {
      float* to = step % 2 == 0 ? even : odd;
      SmoothOnce<<<blocks, kBlock>>>(to, std::exchange(from, to), count);
    }
  };
  TimeEither(state, together, in_turn, arrays[0], 0);
}

[[maybe_unused]] const bool kRegistered =
    AddFeature("groups", "Tiles", Tiles, 4096, 1 << 23) &&
    AddFeature("groups", "Coalesced", Coalesced, 4096, 1 << 23) &&
    AddFeature("groups", "GridSync", GridSync, 4096, 1 << 20);

}  // namespace
}  // namespace tripod::benchmarks
