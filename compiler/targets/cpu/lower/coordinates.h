// Thread and block coordinates on the CPU.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_LOWER_COORDINATES_H_
#define TRIPOD_COMPILER_TARGETS_CPU_LOWER_COORDINATES_H_

#include "compiler/ir/forward.h"
#include "compiler/targets/cpu/lower/primitives.h"
#include "formats/unit.h"

namespace tripod::cpu {

// The lanes that a warp needs: a block that is smaller gets shorter vectors, where the code allows.
unsigned FewestLanes(const llvm::Module& module, const Unit& unit);

WarpGeometry GeometryOf(const Unit& unit, unsigned lanes);

// How many warps a block of the unit has, at most.
unsigned MostWarps(const Unit& unit);

// Before optimisation: tells it what the unit's block shape implies.
void SpecializeCoordinates(llvm::Module& module, const Unit& unit);

// After optimisation, which would blur their pattern across lanes: writes them with primitives.
void ExpandCoordinates(llvm::Module& module, const Unit& unit, WarpGeometry geometry);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_LOWER_COORDINATES_H_
