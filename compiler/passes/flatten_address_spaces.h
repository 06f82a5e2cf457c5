// Makes every pointer generic.

#ifndef TRIPOD_COMPILER_PASSES_FLATTEN_ADDRESS_SPACES_H_
#define TRIPOD_COMPILER_PASSES_FLATTEN_ADDRESS_SPACES_H_

#include <functional>

#include "compiler/ir/forward.h"

namespace tripod {

// Only amdgcn has its private address space, and vtables of global pointers. Other targets get flat
// IR, and infer again what they can use. Each variable moves to the space that `place` gives, and
// is cast at each use.
using Placement = std::function<unsigned(const llvm::GlobalVariable&)>;
void FlattenAddressSpaces(llvm::Module& module, const Placement& place);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_PASSES_FLATTEN_ADDRESS_SPACES_H_
