// Gives printf a fixed signature.

#ifndef TRIPOD_COMPILER_PASSES_LOWER_PRINTF_H_
#define TRIPOD_COMPILER_PASSES_LOWER_PRINTF_H_

#include "compiler/ir/forward.h"

namespace tripod {

// Turns printf(format, ...) into kPrint(format, values, words, needs_result). The values lie in
// that many 64-bit words, each at its natural alignment. The module is flat.
void LowerPrintf(llvm::Module& module);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_PASSES_LOWER_PRINTF_H_
