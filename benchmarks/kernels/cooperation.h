// Kernels whose threads work together, in HIP. cooperation.cl has the same ones, line for line, in
// OpenCL C. Their blocks have 256 threads.

#ifndef TRIPOD_BENCHMARKS_KERNELS_COOPERATION_H_
#define TRIPOD_BENCHMARKS_KERNELS_COOPERATION_H_

#include <hip/hip_runtime.h>

namespace tripod::benchmarks {

// One sum for each block.
static __global__ void Dot(float* sums, const float* a, const float* b) {
  __shared__ float partial[256];
  const unsigned t = threadIdx.x;
  const unsigned i = blockIdx.x * blockDim.x + t;
  partial[t] = a[i] * b[i];
  for (unsigned step = blockDim.x / 2; step > 0; step /= 2) {
    __syncthreads();
    if (t < step) partial[t] += partial[t + step];
  }
  if (t == 0) sums[blockIdx.x] = partial[0];
}

// Each block divides its row of n values by their norm. Warps add up by shuffles.
static __global__ void Normalize(float* out, const float* in, int n) {
  __shared__ float partial[256];
  const int t = static_cast<int>(threadIdx.x);
  const int row = static_cast<int>(blockIdx.x) * n;
  float sum = 0;
  for (int i = t; i < n; i += 256) sum += in[row + i] * in[row + i];
  for (int step = warpSize / 2; step > 0; step /= 2) sum += __shfl_xor(sum, step);
  if (t % warpSize == 0) partial[t / warpSize] = sum;
  __syncthreads();
  sum = 0;
  for (int warp = 0; warp < 256 / warpSize; ++warp) sum += partial[warp];
  const float scale = 1.0F / sqrtf(sum);
  for (int i = t; i < n; i += 256) out[row + i] = in[row + i] * scale;
}

// The running sums within each block.
static __global__ void Scan(int* out, const int* in) {
  __shared__ int sums[256];
  const unsigned t = threadIdx.x;
  const unsigned i = blockIdx.x * blockDim.x + t;
  sums[t] = in[i];
  for (unsigned step = 1; step < 256; step *= 2) {
    __syncthreads();
    const int before = t >= step ? sums[t - step] : 0;
    __syncthreads();
    sums[t] += before;
  }
  out[i] = sums[t];
}

// Each block sorts 512 values with a bitonic network.
static __global__ void Sort(float* out, const float* in) {
  __shared__ float keys[512];
  const unsigned t = threadIdx.x;
  const unsigned i = blockIdx.x * 512 + t;
  keys[t] = in[i];
  keys[t + 256] = in[i + 256];
  for (unsigned size = 2; size <= 512; size *= 2) {
    for (unsigned step = size / 2; step > 0; step /= 2) {
      __syncthreads();
      const unsigned low = 2 * t - (t & (step - 1));
      const float a = keys[low];
      const float b = keys[low + step];
      if ((a > b) == ((low & size) == 0)) {
        keys[low] = b;
        keys[low + step] = a;
      }
    }
  }
  __syncthreads();
  out[i] = keys[t];
  out[i + 256] = keys[t + 256];
}

// 256 bins for each block, whose threads count 64 values each.
static __global__ void Histogram(float* counts, const float* values) {
  __shared__ unsigned bins[256];
  const unsigned t = threadIdx.x;
  bins[t] = 0;
  __syncthreads();
  for (unsigned k = 0; k < 64; ++k)
    atomicAdd(&bins[static_cast<int>(values[(blockIdx.x * 64 + k) * 256 + t] * 256)], 1U);
  __syncthreads();
  counts[blockIdx.x * 256 + t] = static_cast<float>(bins[t]);
}

// c = a b, in tiles of 16 x 16.
static __global__ void MatrixProduct(float* c, const float* a, const float* b, int n) {
  __shared__ float tile_a[16][16];
  __shared__ float tile_b[16][16];
  const int tx = static_cast<int>(threadIdx.x);
  const int ty = static_cast<int>(threadIdx.y);
  const int column = static_cast<int>(blockIdx.x) * 16 + tx;
  const int row = static_cast<int>(blockIdx.y) * 16 + ty;
  float sum = 0;
  for (int start = 0; start < n; start += 16) {
    tile_a[ty][tx] = a[row * n + start + tx];
    tile_b[ty][tx] = b[(start + ty) * n + column];
    __syncthreads();
    for (int k = 0; k < 16; ++k) sum += tile_a[ty][k] * tile_b[k][tx];
    __syncthreads();
  }
  c[row * n + column] = sum;
}

// The same in tiles of 64 x 64, of which a thread keeps 4 x 4 elements in registers.
static __global__ void BlockedProduct(float* c, const float* a, const float* b, int n) {
  __shared__ float tile_a[64][16];
  __shared__ float tile_b[16][64];
  const int tx = static_cast<int>(threadIdx.x);
  const int ty = static_cast<int>(threadIdx.y);
  const int column = static_cast<int>(blockIdx.x) * 64 + tx;
  const int row = static_cast<int>(blockIdx.y) * 64 + ty;
  float sums[4][4] = {};
  for (int start = 0; start < n; start += 16) {
    for (int i = 0; i < 64; i += 16) {
      tile_a[ty + i][tx] = a[(row + i) * n + start + tx];
      tile_b[ty][tx + i] = b[(start + ty) * n + column + i];
    }
    __syncthreads();
    for (int k = 0; k < 16; ++k) {
      for (int i = 0; i < 4; ++i) {
        for (int j = 0; j < 4; ++j) sums[i][j] += tile_a[ty + 16 * i][k] * tile_b[k][tx + 16 * j];
      }
    }
    __syncthreads();
  }
  for (int i = 0; i < 4; ++i) {
    for (int j = 0; j < 4; ++j) c[(row + 16 * i) * n + column + 16 * j] = sums[i][j];
  }
}

}  // namespace tripod::benchmarks

#endif  // TRIPOD_BENCHMARKS_KERNELS_COOPERATION_H_
