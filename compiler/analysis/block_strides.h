// Guesses how far each value moves from one block to the next.

#ifndef TRIPOD_COMPILER_ANALYSIS_BLOCK_STRIDES_H_
#define TRIPOD_COMPILER_ANALYSIS_BLOCK_STRIDES_H_

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/STLFunctionalExtras.h>

#include <cstdint>
#include <optional>

#include "compiler/ir/forward.h"

namespace tripod {

class BlockStrides {
 public:
  // Modulo 2^64, and in bytes for a pointer. None if the value moves by no constant.
  using Stride = std::optional<uint64_t>;

  // `is_index` tells the instructions that give the block's index along the axis in question.
  BlockStrides(const llvm::Function& function,
               llvm::function_ref<bool(const llvm::Instruction&)> is_index);

  [[nodiscard]] Stride Of(const llvm::Value* value) const;

 private:
  [[nodiscard]] Stride Derive(const llvm::Instruction& instruction) const;

  llvm::DenseMap<const llvm::Value*, Stride> moving_;
};

}  // namespace tripod

#endif  // TRIPOD_COMPILER_ANALYSIS_BLOCK_STRIDES_H_
