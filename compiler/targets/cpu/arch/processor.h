// All that the CPU's passes know of an instruction set.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_ARCH_PROCESSOR_H_
#define TRIPOD_COMPILER_TARGETS_CPU_ARCH_PROCESSOR_H_

#include <llvm/ADT/ArrayRef.h>

#include <string_view>

#include "compiler/ir/forward.h"
#include "compiler/passes/widen_narrow_floats.h"

namespace tripod::cpu {

// The instruction that picks each element of a register from a few constant registers.
struct Permute {
  unsigned sources = 0;  // How many it picks from, or 0 if there is no such instruction.
  bool has_64_bits = false;
  size_t most_rows = 0;  // With a longer table, a gather is faster.
  llvm::Value* (*emit)(llvm::IRBuilderBase& builder, llvm::ArrayRef<llvm::Value*> sources,
                       llvm::Value* indices) = nullptr;
};

// What the processor can do for a whole vector under a mask. The rest is done lane by lane.
struct VectorFeatures {
  unsigned smallest_masked_bytes;  // The smallest element of a masked load or store.
  bool gather;
  bool scatter;
  bool vector_masks;  // Whether blends and masked accesses take their masks in vector registers.
  unsigned register_bytes;
  Permute permute;
};

struct Processor {
  std::string_view triple;
  std::string_view name;
  std::string_view tuning;
  VectorFeatures features;
  NarrowSupport half = NarrowSupport::kNone;
};

// `target` is one for which IsCpuTarget holds.
const Processor& ProcessorOf(std::string_view target);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_ARCH_PROCESSOR_H_
