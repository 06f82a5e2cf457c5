// Vectorises loads and stores. Inactive lanes touch no memory.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_MEMORY_H_
#define TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_MEMORY_H_

#include "compiler/targets/cpu/vectorize/lane_builder.h"

namespace tripod::cpu {

// A load of every fourth element, say, is a long load and a shuffle. What lies between two
// elements that close is on the same pages as they are.
inline constexpr int64_t kLongestStep = 4;

// Whether vectors of the accessed type lie in memory as arrays do, and need no atomicity.
bool IsVectorizable(const llvm::Instruction& access);

// What has been checked about the extensions on which a strided address depends.
enum class Wrapping : uint8_t { kUnknown, kNone, kSome };

// Whether `instruction` is a load or store that is much faster with a full mask and no wrapping.
bool HasFastForm(const LaneBuilder& builder, const llvm::Instruction& instruction);

// Returns the parts of a load, or nothing for a store.
ValueList EmitAccess(LaneBuilder& builder, llvm::Instruction& access,
                     const VectorFeatures& features, Wrapping wrapping);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_MEMORY_H_
