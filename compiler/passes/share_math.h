// Shares work between calls of the math library, while they are still calls.

#ifndef TRIPOD_COMPILER_PASSES_SHARE_MATH_H_
#define TRIPOD_COMPILER_PASSES_SHARE_MATH_H_

#include "compiler/ir/forward.h"

namespace tripod {

// A repeated call is made once, one that is the same throughout a loop moves out of it, and the
// sine and cosine of one angle become one call. LLVM cannot do that after inlining, since the
// functions branch to their slow paths. The common library is not linked yet.
bool ShareMath(llvm::Module& module);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_PASSES_SHARE_MATH_H_
