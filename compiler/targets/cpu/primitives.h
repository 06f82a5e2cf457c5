// The few operations that the vectoriser knows by name. Earlier passes write the rest with them.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_PRIMITIVES_H_
#define TRIPOD_COMPILER_TARGETS_CPU_PRIMITIVES_H_

#include <cstddef>
#include <cstdint>

#include "compiler/ir/forward.h"

namespace tripod::cpu {

// A warp's lanes form rows of equal length, each within one row of the block.
struct WarpGeometry {
  unsigned lanes;
  unsigned row_lanes;

  [[nodiscard]] unsigned rows() const { return lanes / row_lanes; }
};

// What the processor can do for a whole vector under a mask. The rest is done lane by lane.
struct VectorFeatures {
  unsigned smallest_masked_bytes;  // The smallest element of a masked load or store.
  bool gather;
  bool scatter;
  bool wide_permute;  // AVX-512's, from two registers.
  unsigned register_bytes = 16;
};

inline constexpr char kColumn[] = "tripod.cpu.column";         // i32: the lane within its row.
inline constexpr char kRow[] = "tripod.cpu.row";               // i32: the row within the warp.
inline constexpr char kWarpIndex[] = "tripod.cpu.warp_index";  // i32: the warp within the block.
inline constexpr char kBlock[] = "tripod.cpu.block";           // ptr: the Block of cpu_abi.h.
inline constexpr char kYield[] = "tripod.cpu.yield";           // void: lets other warps run.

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
llvm::Value* LoadBlockPointer(llvm::IRBuilderBase& builder, size_t offset);

// Whether `instruction` is one of those loads.
bool LoadsBlockField(const llvm::Instruction& instruction, size_t offset);

// Whether `pointer` comes from the Block, as shared memory does, or from the function's caller.
bool MayBeShared(const llvm::Value* pointer);

// The size of what a load or store moves.
int64_t AccessBytes(const llvm::Instruction& access);

// Tells LLVM that `load` may be moved anywhere in its function.
llvm::Value* MarkInvariant(llvm::Instruction* load);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_PRIMITIVES_H_
