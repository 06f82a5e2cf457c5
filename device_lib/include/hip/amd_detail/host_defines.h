// A header of AMD's that libraries include by name.

#ifndef TRIPOD_HIP_AMD_DETAIL_HOST_DEFINES_H_
#define TRIPOD_HIP_AMD_DETAIL_HOST_DEFINES_H_

#include <hip/detail/attributes.h>

#endif  // TRIPOD_HIP_AMD_DETAIL_HOST_DEFINES_H_
