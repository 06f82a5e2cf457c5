// Inserts the calls by which a kernel reports to the runtime.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_OBSERVE_SITES_H_
#define TRIPOD_COMPILER_TARGETS_CPU_OBSERVE_SITES_H_

#include <string>

#include "compiler/ir/forward.h"
#include "device_lib/targets/cpu_sites.h"

namespace llvm {
class DILocation;
}

namespace tripod::cpu {

// FILE:LINE of the user's code that `location` was inlined into, or nothing.
std::string PlaceOf(const llvm::DILocation* location);

// Reports `site` and `value`, a pointer, an i64 or null, from the builder's place.
void EmitObservation(llvm::IRBuilderBase& builder, const Site& site, llvm::Value* value);

// The same ahead of `before`, for the lanes in which `condition` holds.
void EmitObservationIf(llvm::Value* condition, llvm::Instruction* before, const Site& site,
                       llvm::Value* value);

// Whether `pointer` is into device memory that is hidden from the host.
llvm::Value* EmitIsHidden(llvm::IRBuilderBase& builder, llvm::Value* pointer);

// What `pointer` is derived from, or else `pointer`.
llvm::Value* RootOf(llvm::Value* pointer);

// The checks' own accesses are not checked.
void MarkAsUnchecked(llvm::Instruction& instruction);
bool IsUnchecked(const llvm::Instruction& instruction);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_OBSERVE_SITES_H_
