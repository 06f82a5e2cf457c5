// half and bfloat16 on targets that lack instructions for them.

#ifndef TRIPOD_COMPILER_PASSES_WIDEN_NARROW_FLOATS_H_
#define TRIPOD_COMPILER_PASSES_WIDEN_NARROW_FLOATS_H_

#include <cstdint>

#include "compiler/ir/forward.h"

namespace tripod {

enum class NarrowSupport : uint8_t {
  kNone,
  kConversions,  // To and from float.
  kFull
};

// Does in float, with calls of the common library, whatever the code generator would round twice
// or leave to a run-time library that kernels do not have.
void WidenNarrowFloats(llvm::Module& module, NarrowSupport half, NarrowSupport bfloat);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_PASSES_WIDEN_NARROW_FLOATS_H_
