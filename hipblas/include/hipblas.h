// The place of <hipblas/hipblas.h> before ROCm 5.2.

#ifndef TRIPOD_HIPBLAS_H_
#define TRIPOD_HIPBLAS_H_

#include <hipblas/hipblas.h>

#endif  // TRIPOD_HIPBLAS_H_
