// Lays a warp's lanes along y or z, for a kernel whose memory runs that way.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_LANE_AXIS_H_
#define TRIPOD_COMPILER_TARGETS_CPU_LANE_AXIS_H_

#include <llvm/IR/Module.h>

#include "compiler/bundle/unit.h"
#include "compiler/targets/cpu/primitives.h"

namespace tripod::cpu {

// May exchange x with another axis of the thread's index, if no thread can tell which others share
// its warp. Returns the unit as the later passes must see it. The block's size must have been
// specialised, and the other coordinates not yet expanded.
Unit ChooseLaneAxis(llvm::Module& module, const Unit& unit, const VectorFeatures& features);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_LANE_AXIS_H_
