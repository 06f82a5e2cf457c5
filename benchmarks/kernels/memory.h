// Kernels that memory limits, in HIP. memory.cl has the same ones, line for line, in OpenCL C.

#ifndef TRIPOD_BENCHMARKS_KERNELS_MEMORY_H_
#define TRIPOD_BENCHMARKS_KERNELS_MEMORY_H_

#include <hip/hip_runtime.h>

namespace tripod::benchmarks {

static __global__ void Empty() {}

static __global__ void Triad(float* a, const float* b, const float* c, float scale, int n) {
  const int i = static_cast<int>(blockIdx.x * blockDim.x + threadIdx.x);
  if (i < n) a[i] = b[i] + scale * c[i];
}

static __global__ void Grayscale(unsigned char* gray, const uchar4* colors, int n) {
  const int i = static_cast<int>(blockIdx.x * blockDim.x + threadIdx.x);
  if (i >= n) return;
  const uchar4 color = colors[i];
  gray[i] = (77 * color.x + 150 * color.y + 29 * color.z) >> 8;
}

// A step of diffusion on a square whose edges are held.
static __global__ void Heat(float* next, const float* now, int n) {
  const int x = static_cast<int>(blockIdx.x * blockDim.x + threadIdx.x);
  const int y = static_cast<int>(blockIdx.y * blockDim.y + threadIdx.y);
  const int i = y * n + x;
  float value = now[i];
  if (x > 0 && x < n - 1 && y > 0 && y < n - 1)
    value += 0.1F * (now[i - 1] + now[i + 1] + now[i - n] + now[i + n] - 4 * value);
  next[i] = value;
}

// A seven-point stencil within a cube. Each thread walks up a column.
static __global__ void Laplacian(double* out, const double* in, int n) {
  const int x = static_cast<int>(blockIdx.x * blockDim.x + threadIdx.x);
  const int y = static_cast<int>(blockIdx.y * blockDim.y + threadIdx.y);
  if (x == 0 || x == n - 1 || y == 0 || y == n - 1) return;
  for (int z = 1; z < n - 1; ++z) {
    const int i = (z * n + y) * n + x;
    out[i] =
        in[i - 1] + in[i + 1] + in[i - n] + in[i + n] + in[i - n * n] + in[i + n * n] - 6 * in[i];
  }
}

// A filter of 7 x 7 weights, with clamped coordinates.
static __global__ void Convolution(float* out, const float* in, const float* weights, int n) {
  const int x = static_cast<int>(blockIdx.x * blockDim.x + threadIdx.x);
  const int y = static_cast<int>(blockIdx.y * blockDim.y + threadIdx.y);
  float sum = 0;
  for (int dy = 0; dy < 7; ++dy) {
    const int row = min(max(y + dy - 3, 0), n - 1);
    for (int dx = 0; dx < 7; ++dx)
      sum += weights[dy * 7 + dx] * in[row * n + min(max(x + dx - 3, 0), n - 1)];
  }
  out[y * n + x] = sum;
}

// Blocks of 32 x 8 move tiles of 32 x 32.
static __global__ void Transpose(float* out, const float* in, int n) {
  __shared__ float tile[32][33];
  const int tx = static_cast<int>(threadIdx.x);
  const int ty = static_cast<int>(threadIdx.y);
  const int left = static_cast<int>(blockIdx.x) * 32;
  const int top = static_cast<int>(blockIdx.y) * 32;
  for (int j = 0; j < 32; j += 8) tile[ty + j][tx] = in[(top + ty + j) * n + left + tx];
  __syncthreads();
  for (int j = 0; j < 32; j += 8) out[(left + ty + j) * n + top + tx] = tile[tx][ty + j];
}

// y = A x, where A is in compressed rows of uneven lengths. A thread takes a row.
static __global__ void SparseProduct(float* y, const int* starts, const int* columns,
                                     const float* values, const float* x) {
  const unsigned row = blockIdx.x * blockDim.x + threadIdx.x;
  const int end = starts[row + 1];
  float sum = 0;
  for (int k = starts[row]; k < end; ++k) sum += values[k] * x[columns[k]];
  y[row] = sum;
}

// How many of the n sorted values lie below each key.
static __global__ void Search(int* ranks, const float* keys, const float* sorted, int n) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  const float key = keys[i];
  int low = 0;
  int high = n;
  while (low < high) {
    const int middle = (low + high) / 2;
    if (sorted[middle] < key) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  ranks[i] = low;
}

}  // namespace tripod::benchmarks

#endif  // TRIPOD_BENCHMARKS_KERNELS_MEMORY_H_
