// Lays a warp's lanes along y or z, for a kernel whose memory runs that way.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_OPTIMIZE_LANE_AXIS_H_
#define TRIPOD_COMPILER_TARGETS_CPU_OPTIMIZE_LANE_AXIS_H_

#include "compiler/targets/cpu/lowering.h"

namespace tripod::cpu {

// May exchange x with another axis of the thread's index, in the code and in the unit, if no thread
// can tell which others share its warp. The block's size must have been specialised, and the other
// coordinates not yet expanded.
bool ChooseLaneAxis(Lowering& lowering);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_OPTIMIZE_LANE_AXIS_H_
