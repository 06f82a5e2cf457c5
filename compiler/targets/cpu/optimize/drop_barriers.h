// Removes the barriers of a block of one warp, which have nothing to wait for.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_OPTIMIZE_DROP_BARRIERS_H_
#define TRIPOD_COMPILER_TARGETS_CPU_OPTIMIZE_DROP_BARRIERS_H_

#include "compiler/ir/forward.h"
#include "formats/unit.h"

namespace tripod::cpu {

// They still order the lanes' accesses, so this comes after every pass that moves one.
bool DropBarriers(llvm::Module& module, const Unit& unit);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_OPTIMIZE_DROP_BARRIERS_H_
