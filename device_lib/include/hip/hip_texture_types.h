// Another name for part of hip_runtime_api.h.

#ifndef TRIPOD_HIP_HIP_TEXTURE_TYPES_H_
#define TRIPOD_HIP_HIP_TEXTURE_TYPES_H_

#include <hip/hip_runtime_api.h>

#endif  // TRIPOD_HIP_HIP_TEXTURE_TYPES_H_
