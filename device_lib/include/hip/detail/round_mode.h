// The rounding that conversions to floats of 4 and 6 bits take. AMD's platform ignores it.

#ifndef TRIPOD_HIP_DETAIL_ROUND_MODE_H_
#define TRIPOD_HIP_DETAIL_ROUND_MODE_H_

#include <hip/hip_common.h>

#ifdef __HIP_PLATFORM_NVIDIA__
#define hipRoundMode cudaRoundMode
#define hipRoundNearest cudaRoundNearest
#define hipRoundZero cudaRoundZero
#define hipRoundPosInf cudaRoundPosInf
#define hipRoundMinInf cudaRoundMinInf
#else
enum hipRoundMode { hipRoundNearest, hipRoundZero, hipRoundPosInf, hipRoundMinInf };
#endif

#endif  // TRIPOD_HIP_DETAIL_ROUND_MODE_H_
