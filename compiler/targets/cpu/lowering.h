// What the CPU's passes hand on to each other.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_LOWERING_H_
#define TRIPOD_COMPILER_TARGETS_CPU_LOWERING_H_

#include <memory>

#include "compiler/registry/pipeline.h"
#include "compiler/targets/cpu/arch/processor.h"
#include "compiler/targets/cpu/lower/primitives.h"
#include "compiler/targets/cpu/lower/suspension.h"
#include "compiler/targets/lowering.h"

namespace tripod::cpu {

class Lowering final : public tripod::Lowering {
 public:
  Lowering(PassList passes, Context& context, llvm::Module& module, const Unit& unit);

  [[nodiscard]] const VectorFeatures& features() const { return processor.features; }
  [[nodiscard]] WarpGeometry geometry() const;
  // Null in a group's unit.
  [[nodiscard]] llvm::Function* kernel() const;

  Result<std::string> Emit() override;

  const Processor& processor;
  unsigned lanes;           // Of a vector.
  unsigned block_axis = 0;  // As in KernelDescriptor.
  uint64_t shared_bytes = 0;
  Suspension suspension;

 private:
  [[nodiscard]] LaneModel lane_model() const override { return CpuLanes(geometry()); }
  [[nodiscard]] std::string Describe() const override;
};

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_LOWERING_H_
