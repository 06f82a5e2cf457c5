#!/usr/bin/env bash
# Times hipcc beside nvcc, and first launches on the CPU with no cache.
#
#   ./bazelw run //benchmarks:compile
set -euo pipefail

work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
export TRIPOD_BACKENDS=cpu TRIPOD_CACHE_DIR=

# best_ms COMMAND...: the shortest of three runs.
best_ms() {
  local start
  for _ in 1 2 3; do
    start=$(date +%s%N)
    "$@"
    echo $((($(date +%s%N) - start) / 1000000))
  done | sort -n | sed -n 1p
}

# launches_ms COMMAND...: the time of each launch that it makes, longest first.
launches_ms() {
  HIP_TRACE_API=1 "$@" 2>&1 | awk '/hipLaunchKernel/ { printf "%.0f\n", $(NF - 1) / 1000 }' | sort -rn
}

# A program whose kernel has $1 steps, each with a load, a loop, a branch, math and a barrier.
program() {
  echo '#include <hip/hip_runtime.h>
    __global__ void Steps(float* data, int n) {
      __shared__ float tile[256];
      const int i = blockIdx.x * blockDim.x + threadIdx.x;
      float x = 0;'
  for ((step = 1; step <= $1; ++step)); do
    echo "for (int k = 0; k < n; ++k) x += data[i + $step * k] * $step;
      if (x > $step) x = expf(-x); else data[i + $step] = x;
      tile[threadIdx.x] = x;
      __syncthreads();
      x += tile[threadIdx.x ^ $step];
      __syncthreads();"
  done
  echo 'data[i] = x; }
    int main() {
      float* data;
      if (hipMalloc(&data, 1 << 20) != hipSuccess) return 1;
      Steps<<<1, 256>>>(data, 2);
      return hipDeviceSynchronize();
    }'
}

for steps in 4 40; do
  program $steps >"$work/a.hip"
  build=(root/bin/hipcc -O3 "$work/a.hip" -o "$work/a.out")
  nvcc=$(HIP_PLATFORM=nvidia best_ms "${build[@]}" --offload-arch=sm_90)
  ready=$(best_ms "${build[@]}" --offload-arch=sm_90)
  portable=$(best_ms "${build[@]}")
  first=$(for _ in 1 2 3; do launches_ms "$work/a.out"; done | sort -n | sed -n 1p)
  echo "$steps steps: hipcc $portable ms, with sm_90 $ready ms, nvcc $nvcc ms; first launch $first ms"
done

echo "The suite's first launches, in ms:"
launches_ms benchmarks/tripod --benchmark_min_time=1x --benchmark_filter='-Launch|Startup|Idle' | sed -n 1,20p | xargs
