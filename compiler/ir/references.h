// Which functions and variables a function or variable needs.

#ifndef TRIPOD_COMPILER_IR_REFERENCES_H_
#define TRIPOD_COMPILER_IR_REFERENCES_H_

#include <vector>

#include "compiler/ir/forward.h"
#include "support/result.h"

namespace tripod {

// `roots` and all that they name, directly or not, in a repeatable order. Reads the bodies of a
// lazily loaded module as it goes.
Result<std::vector<llvm::GlobalObject*>> Reachable(const std::vector<llvm::GlobalObject*>& roots);

// Erases from `module` everything that `roots` do not reach.
Status KeepOnly(llvm::Module& module, const std::vector<llvm::GlobalObject*>& roots);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_IR_REFERENCES_H_
