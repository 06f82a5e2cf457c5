// The lanes of a GPU, as the uniformity analysis sees them.

#ifndef TRIPOD_COMPILER_ANALYSIS_GPU_LANES_H_
#define TRIPOD_COMPILER_ANALYSIS_GPU_LANES_H_

#include "compiler/analysis/divergence.h"

namespace tripod {

// For NVIDIA and AMD, once the target's library is inlined. A stride counts steps of threadIdx.x.
LaneModel GpuLanes();

}  // namespace tripod

#endif  // TRIPOD_COMPILER_ANALYSIS_GPU_LANES_H_
