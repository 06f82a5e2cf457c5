// Kernels that arithmetic limits, in HIP. arithmetic.cl has the same ones, line for line, in
// OpenCL C.

#ifndef TRIPOD_BENCHMARKS_KERNELS_ARITHMETIC_H_
#define TRIPOD_BENCHMARKS_KERNELS_ARITHMETIC_H_

#include <hip/hip_runtime.h>

namespace tripod::benchmarks {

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

// Black and Scholes's price of a call with a strike of 1, a rate of 2% and a volatility of 30%.
static __global__ void Options(float* prices, const float* spots, const float* terms) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  const float spot = 0.5F + spots[i];
  const float term = 0.25F + terms[i];
  const float spread = 0.3F * sqrtf(term);
  const float d = (logf(spot) + 0.065F * term) / spread;
  prices[i] =
      0.5F * (spot * erfcf(-0.7071F * d) - expf(-0.02F * term) * erfcf(0.7071F * (spread - d)));
}

// The sum of n damped waves.
static __global__ void Waves(double* heights, const double* places, int n) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  const double x = places[i];
  double sum = 0;
  for (int k = 1; k <= n; ++k) sum += exp(-0.1 * k * x) * sin(k * x);
  heights[i] = sum;
}

// The steps, up to 256, that each point of a square takes to escape.
static __global__ void Mandelbrot(int* steps, int n) {
  const int column = static_cast<int>(blockIdx.x * blockDim.x + threadIdx.x);
  const int row = static_cast<int>(blockIdx.y * blockDim.y + threadIdx.y);
  const float real = 2.0F * static_cast<float>(column) / static_cast<float>(n) - 1.5F;
  const float imaginary = 2.0F * static_cast<float>(row) / static_cast<float>(n) - 1;
  float x = 0;
  float y = 0;
  int step = 0;
  for (; step < 256 && fmaf(x, x, y * y) < 4; ++step) {
    const float next = fmaf(x, x, fmaf(-y, y, real));
    y = fmaf(2 * x, y, imaginary);
    x = next;
  }
  steps[row * n + column] = step;
}

// The steps that each thread's random walk takes to leave an interval.
static __global__ void Walks(int* steps, int bound) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  unsigned state = i * 2654435761U + 1;
  int place = 0;
  int step = 0;
  for (; place > -bound && place < bound; ++step) {
    state = state * 1664525U + 1013904223U;
    if (state >> 31 != 0) {
      place += 1;
    } else {
      place -= static_cast<int>(state >> 16 & 3);
    }
  }
  steps[i] = step;
}

}  // namespace tripod::benchmarks

#endif  // TRIPOD_BENCHMARKS_KERNELS_ARITHMETIC_H_
