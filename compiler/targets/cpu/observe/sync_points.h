// Makes a thread's code report the places where threads must meet: barriers and _sync functions.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_OBSERVE_SYNC_POINTS_H_
#define TRIPOD_COMPILER_TARGETS_CPU_OBSERVE_SYNC_POINTS_H_

#include "compiler/ir/forward.h"

namespace tripod::cpu {

// void (i64): the mask of a _sync function, from KeepNamedLanes until ObserveSyncPoints.
inline constexpr char kNamedLanes[] = "tripod.cpu.named_lanes";

// Of the block, plain or counting.
bool IsBarrier(const llvm::Instruction& instruction);

// Before inlining: keeps the masks of _sync functions, which would otherwise be optimised away.
void KeepNamedLanes(llvm::Module& module);

// A thread that has returned is not waited for, so one that is absent from a sync point is at fault
// only if it goes on with the others. Each sync point has a *join* that shows this: the last block
// that all who meet will reach, and that still leads to work.
void ObserveSyncPoints(llvm::Module& module);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_OBSERVE_SYNC_POINTS_H_
