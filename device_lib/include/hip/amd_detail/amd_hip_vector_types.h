// A header of AMD's that libraries include by name.

#ifndef TRIPOD_HIP_AMD_DETAIL_AMD_HIP_VECTOR_TYPES_H_
#define TRIPOD_HIP_AMD_DETAIL_AMD_HIP_VECTOR_TYPES_H_

#include <hip/hip_vector_types.h>

#endif  // TRIPOD_HIP_AMD_DETAIL_AMD_HIP_VECTOR_TYPES_H_
