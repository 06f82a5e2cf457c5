// hipBLAS: its handles, its copies and level 1, for C and C++.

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

// The names before version 3.
typedef hipFloatComplex hipblasComplex;
typedef hipDoubleComplex hipblasDoubleComplex;

#ifdef __cplusplus
extern "C" {
#endif

// The build makes this from hipblas/generator/description.cc.
#include <hipblas/declarations.h>

const char* hipblasStatusToString(hipblasStatus_t status);

#ifdef __cplusplus
}
#endif

#endif  // TRIPOD_HIPBLAS_HIPBLAS_H_
