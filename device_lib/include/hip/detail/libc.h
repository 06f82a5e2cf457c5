// The functions of the C library that kernels may call, apart from math.

#ifndef TRIPOD_HIP_DETAIL_LIBC_H_
#define TRIPOD_HIP_DETAIL_LIBC_H_

#include <hip/detail/builtins.h>
#include <stddef.h>

extern "C" {

__device__ __attribute__((format(printf, 1, 2))) int printf(const char* format, ...);
#ifdef __HIP_DEVICE_COMPILE__
// Clang would expand its builtin into calls of AMD's device library.
__host__ __device__ int __tripod_plain_printf(const char* format, ...) __asm__("printf");
#define __builtin_printf(...) __tripod_plain_printf(__VA_ARGS__)
#endif
__device__ void* malloc(size_t bytes);
__device__ void free(void* pointer);

// What glibc's assert expands to.
__device__ __forceinline__ __attribute__((noreturn)) void __assert_fail(const char* condition,
                                                                        const char* file,
                                                                        unsigned line,
                                                                        const char* function) {
  __tripod_assert_fail(condition, file, line, function);
}

// Vtables name these. Only the device's are replaced.
#ifdef __HIP_DEVICE_COMPILE__
__device__ __attribute__((weak, noreturn)) void __cxa_pure_virtual() { __builtin_trap(); }
__device__ __attribute__((weak, noreturn)) void __cxa_deleted_virtual() { __builtin_trap(); }
#endif
}

// For either side. It gives no message.
#ifdef NDEBUG
#define __hip_assert(condition)
#else
#define __hip_assert(condition)         \
  do {                                  \
    if (!(condition)) __builtin_trap(); \
  } while (0)
#endif

__TRIPOD_DEVICE __attribute__((noreturn)) void abort() { __builtin_trap(); }

__TRIPOD_DEVICE void* memcpy(void* destination, const void* source, size_t bytes) {
  return __builtin_memcpy(destination, source, bytes);
}

__TRIPOD_DEVICE void* memset(void* destination, int value, size_t bytes) {
  return __builtin_memset(destination, value, bytes);
}

#endif  // TRIPOD_HIP_DETAIL_LIBC_H_
