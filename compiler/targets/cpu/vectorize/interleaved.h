// Vectorises interleaved accesses: short vectors that each lane reads or writes whole.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_INTERLEAVED_H_
#define TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_INTERLEAVED_H_

#include "compiler/targets/cpu/vectorize/lane_builder.h"

namespace tripod::cpu {

inline constexpr int64_t kLongestInterleavedBytes = 64;
inline constexpr int64_t kMostInterleavedMembers = 16;

// Whether structures `stride` bytes apart are best moved as whole rows, if each lane accesses so
// many neighbouring members. Some may be left out, if it is a load or the processor has quick
// masked stores.
bool LieSideBySide(std::optional<int64_t> stride, int64_t member_bytes, int64_t members,
                   bool is_load, const VectorFeatures& features);

// Whether `access` is a plain load or store of a short vector whose place differs from lane to
// lane.
bool IsInterleavedAccess(const Divergence& divergence, const llvm::Instruction& access);

// Returns the parts of a load, or nothing for a store.
ValueList EmitInterleavedAccess(LaneBuilder& builder, llvm::Instruction& access,
                                const VectorFeatures& features);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_INTERLEAVED_H_
