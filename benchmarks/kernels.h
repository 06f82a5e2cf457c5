// The benchmarks' kernels in HIP. kernels.cl has the same ones, line for line, in OpenCL C.

#ifndef TRIPOD_BENCHMARKS_KERNELS_H_
#define TRIPOD_BENCHMARKS_KERNELS_H_

#include <hip/hip_runtime.h>

namespace tripod::benchmarks {

static __global__ void Empty() {}

static __global__ void Triad(float* a, const float* b, const float* c, float scale, int n) {
  const int i = static_cast<int>(blockIdx.x * blockDim.x + threadIdx.x);
  if (i < n) a[i] = b[i] + scale * c[i];
}

// One sum for each block of 256.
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

// 256 bins for each block of 256, whose threads count 64 values each.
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

// A body is its position and its mass.
static __global__ void NBody(float4* pulls, const float4* bodies, int n) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  const float4 self = bodies[i];
  float x = 0;
  float y = 0;
  float z = 0;
  for (int j = 0; j < n; ++j) {
    const float4 other = bodies[j];
    const float dx = other.x - self.x;
    const float dy = other.y - self.y;
    const float dz = other.z - self.z;
    const float inverse = 1.0F / sqrtf(dx * dx + dy * dy + dz * dz + 0.01F);
    const float strength = other.w * inverse * inverse * inverse;
    x += dx * strength;
    y += dy * strength;
    z += dz * strength;
  }
  pulls[i] = make_float4(x, y, z, 0);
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

}  // namespace tripod::benchmarks

#endif  // TRIPOD_BENCHMARKS_KERNELS_H_
