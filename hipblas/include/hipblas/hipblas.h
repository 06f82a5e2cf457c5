// hipBLAS, for C and C++.

#ifndef TRIPOD_HIPBLAS_HIPBLAS_H_
#define TRIPOD_HIPBLAS_HIPBLAS_H_

#include <hip/hip_complex.h>
#include <hip/hip_runtime_api.h>
#include <hip/library_types.h>
#include <stdint.h>

#define hipblasVersionMajor 3
#define hipblasVersionMinor 1
#define hipblasVersionPatch 0

typedef void* hipblasHandle_t;
typedef int64_t hipblasStride;

typedef int8_t hipblasInt8;

#if defined(__cplusplus) && defined(HIPBLAS_USE_HIP_HALF)
#include <hip/hip_fp16.h>
typedef __half hipblasHalf;
#else
typedef uint16_t hipblasHalf;
#endif

#if defined(__cplusplus) && (defined(HIPBLAS_USE_HIP_BFLOAT16) || defined(HIPBLAS_BFLOAT16_CLASS))
#include <hip/hip_bfloat16.h>
typedef hip_bfloat16 hipblasBfloat16;
#else
typedef struct hipblasBfloat16 {
  uint16_t data;
} hipblasBfloat16;
#endif

// The names before version 3.
typedef hipFloatComplex hipblasComplex;
typedef hipDoubleComplex hipblasDoubleComplex;
typedef hipDataType hipblasDatatype_t;
#define HIPBLAS_R_16F HIP_R_16F
#define HIPBLAS_R_32F HIP_R_32F
#define HIPBLAS_R_64F HIP_R_64F
#define HIPBLAS_C_32F HIP_C_32F
#define HIPBLAS_C_64F HIP_C_64F
#define HIPBLAS_R_8I HIP_R_8I
#define HIPBLAS_R_32I HIP_R_32I
#define HIPBLAS_R_16B HIP_R_16BF

#ifdef __cplusplus
extern "C" {
#endif

// The build makes this from hipblas/generator.
#include <hipblas/declarations.h>

const char* hipblasStatusToString(hipblasStatus_t status);

#ifdef __cplusplus
}
#endif

#endif  // TRIPOD_HIPBLAS_HIPBLAS_H_
