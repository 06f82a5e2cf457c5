// Inserts the calls by which a kernel reports to the runtime.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_OBSERVE_SITES_H_
#define TRIPOD_COMPILER_TARGETS_CPU_OBSERVE_SITES_H_

#include <string>

#include "compiler/ir/forward.h"
#include "device_lib/targets/cpu_sites.h"

namespace tripod::cpu {

// Reports `site` and `value`, a pointer, an i64 or null, from the builder's place. The site's
// `place` is the user's line that the builder's debug location was inlined into.
void EmitObservation(llvm::IRBuilderBase& builder, const Site& site, llvm::Value* value);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_OBSERVE_SITES_H_
