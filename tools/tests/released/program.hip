// The source of the objects in this folder. It prints 256, 92492492 and 42.

#include <hip/hip_runtime.h>

#include <cstdio>

__device__ int base = 40;

__global__ void Scan(int* __restrict__ cells) {
  const unsigned t = threadIdx.x;
  for (unsigned step = 1; step < blockDim.x; step *= 2) {
    const int before = t >= step ? cells[t - step] : 0;
    __syncthreads();
    cells[t] += before;
    __syncthreads();
  }
}

__global__ void Elect(int* cells) {
  const int key = threadIdx.x % 3;
  for (bool done = false; !done;) {
    if (key == __shfl(key, __builtin_ctzll(__ballot(1))))
      cells[threadIdx.x] = __ballot(1), done = true;
  }
}

// The second warp waits for the first.
__global__ void Hand(volatile int* cells) {
  if (threadIdx.x == 64) cells[0] = base;
  if (threadIdx.x != 0) return;
  while (cells[0] == 0) {
  }
  cells[1] = cells[0] + 2;
}

int main() {
  int* cells = nullptr;
  if (hipMallocManaged(&cells, 1024 * sizeof(int)) != hipSuccess) return 1;
  for (int i = 0; i < 1024; ++i) cells[i] = i < 256 ? 1 : 0;
  Scan<<<1, 256>>>(cells);
  Elect<<<1, 32>>>(cells + 256);
  Hand<<<1, 128>>>(cells + 512);
  if (hipDeviceSynchronize() != hipSuccess) return 1;
  std::printf("%d %x %d\n", cells[255], cells[257], cells[513]);
}
