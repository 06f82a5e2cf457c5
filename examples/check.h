// Ends an example at the first HIP call that fails.

#ifndef TRIPOD_EXAMPLES_CHECK_H_
#define TRIPOD_EXAMPLES_CHECK_H_

#include <hip/hip_runtime_api.h>

#include <cstdio>
#include <cstdlib>

inline void Check(hipError_t result) {
  if (result == hipSuccess) return;
  std::fprintf(stderr, "%s\n", hipGetErrorString(result));
  std::exit(1);
}

#endif  // TRIPOD_EXAMPLES_CHECK_H_
