// Makes all math a call of the device library.

#ifndef TRIPOD_COMPILER_FRONTEND_NAME_MATH_H_
#define TRIPOD_COMPILER_FRONTEND_NAME_MATH_H_

#include "compiler/ir/forward.h"

namespace tripod {

// Clang gives std::sin and its kind as LLVM's intrinsics, instructions or the C library's names,
// which a target might fold or call with the host's libm. Afterwards they are calls of `library`'s
// functions, in the caller's tier. A call that -ffast-math allows to be approximate is in the fast
// tier unless the caller has another, and is then of a fast intrinsic where there is one.
void NameMath(llvm::Module& module, const llvm::Module& library);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_FRONTEND_NAME_MATH_H_
