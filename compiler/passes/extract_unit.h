// Cuts an image down to one unit.

#ifndef TRIPOD_COMPILER_PASSES_EXTRACT_UNIT_H_
#define TRIPOD_COMPILER_PASSES_EXTRACT_UNIT_H_

#include "compiler/ir/forward.h"
#include "formats/unit.h"
#include "support/result.h"

namespace tripod {

// Keeps the unit's kernel, or its group's state and, with `group_kernels`, kernels. What they need
// stays too, with internal linkage. `module` may be lazily loaded.
Status ExtractUnit(llvm::Module& module, const Unit& unit, bool group_kernels);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_PASSES_EXTRACT_UNIT_H_
