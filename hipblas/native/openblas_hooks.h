// What the shipped OpenBLAS offers beyond CBLAS.

#ifndef TRIPOD_HIPBLAS_NATIVE_OPENBLAS_HOOKS_H_
#define TRIPOD_HIPBLAS_NATIVE_OPENBLAS_HOOKS_H_

// Each product takes a buffer and returns it, under a lock that all threads share. While `keeps`,
// this thread uses one buffer for all its products.
extern "C" [[gnu::visibility("default")]] void tripod_keep_buffer(bool keeps);

#endif  // TRIPOD_HIPBLAS_NATIVE_OPENBLAS_HOOKS_H_
