// The few operations that the vectoriser knows by name. Earlier passes write the rest with them.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_LOWER_PRIMITIVES_H_
#define TRIPOD_COMPILER_TARGETS_CPU_LOWER_PRIMITIVES_H_

#include <cstddef>
#include <cstdint>

#include "compiler/analysis/divergence.h"
#include "compiler/ir/forward.h"

namespace tripod::cpu {

inline constexpr char kColumn[] = "tripod.cpu.column";         // i32: the lane within its row.
inline constexpr char kRow[] = "tripod.cpu.row";               // i32: the row within the warp.
inline constexpr char kWarpIndex[] = "tripod.cpu.warp_index";  // i32: the warp within the block.
inline constexpr char kBlock[] = "tripod.cpu.block";           // ptr: the Block of cpu_abi.h.
inline constexpr char kYield[] = "tripod.cpu.yield";           // void (i32): lets other warps run.

// Of observed kernels: void (ptr site, i64 value), and what malloc and free become.
inline constexpr char kObserve[] = "tripod.cpu.observe";
inline constexpr char kAllocate[] = "tripod.cpu.allocate";
inline constexpr char kRelease[] = "tripod.cpu.release";

// Of a function that is not vectorised: each lane calls it in turn.
inline constexpr char kSerialAttribute[] = "tripod-serial";

// Calls one of the three integer primitives, whose result is less than `limit`.
llvm::Value* CallPrimitive(llvm::IRBuilderBase& builder, const char* name, unsigned limit);

llvm::Value* EmitLaneId(llvm::IRBuilderBase& builder, WarpGeometry geometry);

// Load a field of the current Block. None changes while a warp runs.
llvm::Value* LoadBlockInteger(llvm::IRBuilderBase& builder, size_t offset);
llvm::Instruction* LoadBlockPointer(llvm::IRBuilderBase& builder, size_t offset);

// The lanes as the uniformity analysis sees them, once coordinates are written with primitives.
LaneModel CpuLanes(WarpGeometry geometry);

// Tells LLVM that `load` may be moved anywhere in its function.
llvm::Instruction* MarkInvariant(llvm::Instruction* load);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_LOWER_PRIMITIVES_H_
