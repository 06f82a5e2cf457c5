// printf for kernels.

#ifndef TRIPOD_RUNTIME_BACKENDS_PRINTF_H_
#define TRIPOD_RUNTIME_BACKENDS_PRINTF_H_

#include <cstdio>

namespace tripod::backend {

// Writes to standard output in one piece, and returns what C's printf would. `values` holds the
// values in order, each at its natural alignment.
int PrintPacked(const char* format, const void* values);
int PrintPackedTo(std::FILE* stream, const char* format, const void* values);

}  // namespace tripod::backend

#endif  // TRIPOD_RUNTIME_BACKENDS_PRINTF_H_
