// y = a x + y: allocates, copies in, launches and copies back.

#include <hip/hip_runtime.h>

#include <algorithm>
#include <cstdio>
#include <vector>

#include "check.h"

__global__ void Saxpy(int n, float a, const float* x, float* y) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < static_cast<unsigned>(n)) y[i] = a * x[i] + y[i];
}

int main() {
  constexpr int kSize = 1000000;
  constexpr int kBlock = 256;
  constexpr size_t kBytes = kSize * sizeof(float);
  const std::vector<float> x(kSize, 3);
  std::vector<float> y(kSize, 1);

  float* device_x = nullptr;
  float* device_y = nullptr;
  Check(hipMalloc(&device_x, kBytes));
  Check(hipMalloc(&device_y, kBytes));
  Check(hipMemcpy(device_x, x.data(), kBytes, hipMemcpyHostToDevice));
  Check(hipMemcpy(device_y, y.data(), kBytes, hipMemcpyHostToDevice));
  hipLaunchKernelGGL(Saxpy, (kSize + kBlock - 1) / kBlock, kBlock, 0, nullptr, kSize, 2, device_x,
                     device_y);
  Check(hipGetLastError());
  Check(hipMemcpy(y.data(), device_y, kBytes, hipMemcpyDeviceToHost));
  Check(hipFree(device_x));
  Check(hipFree(device_y));

  const auto right = std::count(y.begin(), y.end(), 7.0F);
  std::printf("%td of %d results are right\n", right, kSize);
  return right == kSize ? 0 : 1;
}
