// What the CPU's passes hand on to each other.

#include "compiler/targets/cpu/lowering.h"

#include <llvm/IR/Module.h>
#include <llvm/Target/TargetMachine.h>

#include <algorithm>
#include <format>

#include "compiler/ir/llvm_passes.h"
#include "compiler/targets/cpu/lower/coordinates.h"

namespace tripod::cpu {
namespace {

std::unique_ptr<llvm::TargetMachine> MachineFor(const Processor& processor) {
  return CreateMachine(processor.triple, processor.name, processor.tuning);
}

}  // namespace

Lowering::Lowering(PassList passes, Context& context, llvm::Module& module, const Unit& unit)
    : tripod::Lowering(passes, context, module, unit, MachineFor(ProcessorOf(unit.target))),
      processor(ProcessorOf(unit.target)),
      lanes(unit.warp_size) {}

WarpGeometry Lowering::geometry() const { return GeometryOf(unit, lanes); }

llvm::Function* Lowering::kernel() const { return module().getFunction(unit.kernel); }

Result<std::string> Lowering::Emit() {
  // Special code is made in the background, on one core.
  constexpr unsigned kInstructionsInPart = 4000;
  constexpr unsigned kMostParts = 16;
  const auto functions = llvm::count_if(module(), [](auto& each) { return !each.isDeclaration(); });
  const unsigned parts =
      std::min<unsigned>(module().getInstructionCount() / kInstructionsInPart, functions);
  return EmitSharedObject(unit.facts ? 1 : std::clamp(parts, 1U, kMostParts));
}

std::string Lowering::Describe() const {
  return std::format(
      "blocks of {} x {} x {}, {} lanes in rows of {}, shared bytes: {}, block axis: {}",
      unit.block[0], unit.block[1], unit.block[2], lanes, geometry().row_lanes, shared_bytes,
      block_axis);
}

}  // namespace tripod::cpu
