// Says which device it found, and greets from a few of its threads.

#include <hip/hip_runtime.h>

#include <cstdio>

__global__ void Greet() { printf("Hello from block %u, thread %u\n", blockIdx.x, threadIdx.x); }

int main() {
  hipDeviceProp_t device;
  if (hipGetDeviceProperties(&device, 0) != hipSuccess) return 1;
  std::printf("%s (%s), warps of %d\n", device.name, device.gcnArchName, device.warpSize);
  Greet<<<2, 2>>>();
  return hipDeviceSynchronize() == hipSuccess ? 0 : 1;
}
