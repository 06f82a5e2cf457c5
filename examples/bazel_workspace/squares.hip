// A sum that is computed on the device.

#include <hip/hip_runtime.h>

#include "squares.h"

static __global__ void AddSquare(int* sum) { atomicAdd(sum, (blockIdx.x + 1) * (blockIdx.x + 1)); }

int SumOfSquares(int n) {
  int* sum = nullptr;
  if (hipMallocManaged(&sum, sizeof(int)) != hipSuccess) return -1;
  *sum = 0;
  AddSquare<<<n, 1>>>(sum);
  const int result =
      hipGetLastError() == hipSuccess && hipDeviceSynchronize() == hipSuccess ? *sum : -1;
  return hipFree(sum) == hipSuccess ? result : -1;
}
