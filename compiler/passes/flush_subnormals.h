// -fgpu-flush-denormals-to-zero, where the hardware does not see to it.

#ifndef TRIPOD_COMPILER_PASSES_FLUSH_SUBNORMALS_H_
#define TRIPOD_COMPILER_PASSES_FLUSH_SUBNORMALS_H_

#include "compiler/ir/forward.h"

namespace tripod {

// In a function that asks for it, a subnormal float becomes a zero on its way into or out of the
// math library and, unless `in_hardware`, of each operation. Fast math only allows that.
void FlushSubnormals(llvm::Function& function, bool in_hardware);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_PASSES_FLUSH_SUBNORMALS_H_
