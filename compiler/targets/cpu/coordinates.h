// Thread and block coordinates on the CPU.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_COORDINATES_H_
#define TRIPOD_COMPILER_TARGETS_CPU_COORDINATES_H_

#include "compiler/bundle/unit.h"
#include "compiler/ir/forward.h"
#include "compiler/targets/cpu/primitives.h"

namespace tripod::cpu {

// A block that is smaller than a warp gets shorter vectors, where the code allows.
WarpGeometry GeometryOf(const llvm::Module& module, const Unit& unit);

// How many warps a block of the unit has, at most.
unsigned MostWarps(const Unit& unit);

// Before optimisation: tells it what the unit's block shape implies.
void SpecializeCoordinates(llvm::Module& module, const Unit& unit);

// After optimisation, which would blur their pattern across lanes: writes them with primitives.
void ExpandCoordinates(llvm::Module& module, const Unit& unit, WarpGeometry geometry);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_COORDINATES_H_
