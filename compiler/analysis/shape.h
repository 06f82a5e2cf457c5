// How a value differs from lane to lane, and how arithmetic changes that.

#ifndef TRIPOD_COMPILER_ANALYSIS_SHAPE_H_
#define TRIPOD_COMPILER_ANALYSIS_SHAPE_H_

#include <llvm/ADT/STLFunctionalExtras.h>

#include <cstdint>

#include "compiler/analysis/warp_geometry.h"
#include "compiler/ir/forward.h"

namespace tripod {

// Unless it is varying, a value is `base + stride * column` in each active lane, with one base for
// the warp or one for each row. Only integers and pointers have a stride or several bases.
struct Shape {
  bool varying = false;
  bool per_row = false;
  int64_t stride = 0;
  // With a stride: this many low bits of each base are zero.
  unsigned alignment = 0;

  // Widening an integer keeps its stride only if the narrow values do not wrap around within a row.
  // Where that cannot be proved, the formula is off by `wrap_scale` times its error for the
  // extension `wrap`. That is almost always zero, which is cheap to check before an access.
  const llvm::CastInst* wrap = nullptr;
  int64_t wrap_scale = 0;

  static Shape Varying() { return {.varying = true}; }

  [[nodiscard]] bool IsFlat() const { return !varying && stride == 0; }
  [[nodiscard]] bool IsUniform() const { return IsFlat() && !per_row; }

  // If a row's values differ only in some low bits, which are zero in its base, how many; else 0.
  [[nodiscard]] unsigned ConfinedBits(WarpGeometry geometry) const;

  bool operator==(const Shape&) const = default;
};

// The shape of a value that is one of two, for the whole warp.
Shape Merge(const Shape& a, const Shape& b);

// The shape of `instruction`, which is not an extension, and has a strided operand and no varying
// one. Unless it is varying, its bases are the instruction applied to the operands' bases.
Shape StridedShape(const llvm::Instruction& instruction, WarpGeometry geometry,
                   llvm::function_ref<Shape(const llvm::Value*)> shape_of);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_ANALYSIS_SHAPE_H_
