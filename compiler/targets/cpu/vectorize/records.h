// Vectorises loads and stores of records: short vectors that each lane reads or writes whole.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_RECORDS_H_
#define TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_RECORDS_H_

#include "compiler/targets/cpu/vectorize/lane_builder.h"

namespace tripod::cpu {

inline constexpr int64_t kLongestRecordBytes = 64;
inline constexpr int64_t kMostRecordMembers = 16;

// Whether `access` is a plain load or store of a record whose place differs from lane to lane.
bool IsRecordAccess(const Divergence& divergence, const llvm::Instruction& access);

// Returns the parts of a load, or nothing for a store.
ValueList EmitRecordAccess(LaneBuilder& builder, llvm::Instruction& access);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_RECORDS_H_
