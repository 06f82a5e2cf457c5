// A header of AMD's that libraries include by name.

#ifndef TRIPOD_HIP_AMD_DETAIL_AMD_HIP_COMPLEX_H_
#define TRIPOD_HIP_AMD_DETAIL_AMD_HIP_COMPLEX_H_

#include <hip/hip_complex.h>

#endif  // TRIPOD_HIP_AMD_DETAIL_AMD_HIP_COMPLEX_H_
