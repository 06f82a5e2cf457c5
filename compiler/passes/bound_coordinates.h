// Tells the optimiser what a launch's shape implies.

#ifndef TRIPOD_COMPILER_PASSES_BOUND_COORDINATES_H_
#define TRIPOD_COMPILER_PASSES_BOUND_COORDINATES_H_

#include <array>
#include <cstdint>

#include "compiler/ir/forward.h"

namespace tripod {

// The calls that give a thread's coordinates get ranges, or become constants. A zero in `block` or
// `grid` stands for any size.
void BoundCoordinates(llvm::Module& module, const std::array<uint32_t, 3>& block,
                      const std::array<uint32_t, 3>& grid);

// The axis that such a call asks about.
unsigned DimensionOf(const llvm::CallBase& call);

// Has `call` give a number from `low` up to, but without, `end`.
void SetRange(llvm::CallBase* call, uint32_t low, uint32_t end);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_PASSES_BOUND_COORDINATES_H_
