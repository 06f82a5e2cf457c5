// Thread and block coordinates on the CPU.

#include "compiler/targets/cpu/lower/coordinates.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Module.h>

#include <bit>

#include "compiler/ir/conventions.h"
#include "compiler/passes/bound_coordinates.h"
#include "device_lib/targets/cpu_abi.h"

namespace tripod::cpu {
namespace {

using llvm::IRBuilder;
using llvm::Value;

bool HasExactShape(const Unit& unit) { return unit.block[0] != 0; }

void Replace(llvm::CallBase* call, Value* value) {
  call->replaceAllUsesWith(value);
  call->eraseFromParent();
}

Value* LoadElement(IRBuilder<>& builder, size_t array, unsigned dimension) {
  return LoadBlockInteger(builder, array + dimension * sizeof(uint32_t));
}

Value* EmitThreadId(IRBuilder<>& builder, const Unit& unit, WarpGeometry geometry,
                    unsigned dimension) {
  const auto size = [&](unsigned of) {
    return HasExactShape(unit) ? builder.getInt32(unit.block[of])
                               : LoadElement(builder, offsetof(Block, size), of);
  };
  const bool in_rows = unit.row_lanes != 1;

  // The linear index of the thread or, where lanes form rows, of the first thread in its row.
  Value* warp = CallPrimitive(builder, kWarpIndex, MostWarps(unit));
  Value* within = in_rows ? builder.CreateMul(CallPrimitive(builder, kRow, geometry.rows()),
                                              builder.getInt32(geometry.row_lanes))
                          : EmitLaneId(builder, geometry);
  Value* id = builder.CreateAdd(builder.CreateMul(warp, builder.getInt32(geometry.lanes)), within);

  for (unsigned lower = 0; lower < dimension; ++lower) id = builder.CreateUDiv(id, size(lower));
  const bool is_last = std::ranges::all_of(llvm::drop_begin(unit.block, dimension + 1),
                                           [](uint32_t higher) { return higher == 1; });
  if (!is_last) id = builder.CreateURem(id, size(dimension));
  if (dimension != 0 || !in_rows) return id;
  // The mask changes nothing, but shows that a row starts at a multiple of its length.
  Value* start = builder.CreateAnd(id, -geometry.row_lanes);
  return builder.CreateAdd(start, CallPrimitive(builder, kColumn, geometry.row_lanes));
}

unsigned MostThreads(const Unit& unit) {
  return HasExactShape(unit) ? unit.block[0] * unit.block[1] * unit.block[2] : kMaxBlockThreads;
}

// A shuffle may name any lane, and another unit's functions take vectors of the warp's size.
bool NeedsAllLanes(const llvm::Instruction& instruction) {
  const auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction);
  return call && (call->isIndirectCall() || call->getCalledOperand()->getName() == kShuffle);
}

}  // namespace

unsigned FewestLanes(const llvm::Module& module, const Unit& unit) {
  constexpr unsigned kFewestLanes = 8;
  if (unit.observed != 0 || llvm::any_of(module, [](const llvm::Function& function) {
        return llvm::any_of(llvm::instructions(function), NeedsAllLanes);
      })) {
    return unit.warp_size;
  }
  return std::clamp(std::bit_ceil(MostThreads(unit)), kFewestLanes, unit.warp_size);
}

WarpGeometry GeometryOf(const Unit& unit, unsigned lanes) {
  return {.lanes = lanes,
          .row_lanes = unit.row_lanes == 1 ? lanes : std::min(unit.row_lanes, lanes)};
}

unsigned MostWarps(const Unit& unit) { return llvm::divideCeil(MostThreads(unit), unit.warp_size); }

void SpecializeCoordinates(llvm::Module& module, const Unit& unit) {
  BoundCoordinates(module, unit.block, unit.facts ? unit.facts->grid : LaunchFacts().grid);
  for (llvm::CallBase* call : CallsTo(module, kLaneId)) SetRange(call, 0, unit.warp_size);
}

void ExpandCoordinates(llvm::Module& module, const Unit& unit, WarpGeometry geometry) {
  IRBuilder<> builder(module.getContext());
  const auto expand = [&](const char* name, llvm::function_ref<Value*(llvm::CallBase&)> emit) {
    for (llvm::CallBase* call : CallsTo(module, name)) {
      builder.SetInsertPointPastAllocas(call->getFunction());
      Replace(call, emit(*call));
    }
  };
  const auto field = [&](size_t array) {
    return
        [&, array](llvm::CallBase& call) { return LoadElement(builder, array, DimensionOf(call)); };
  };
  expand(kBlockId, field(offsetof(Block, id)));
  expand(kBlockSize, field(offsetof(Block, size)));
  expand(kGridSize, field(offsetof(Block, grid)));
  expand(kUnitId,
         [&](llvm::CallBase&) { return LoadBlockInteger(builder, offsetof(Block, unit)); });
  expand(kGridCounter,
         [&](llvm::CallBase&) { return LoadBlockPointer(builder, offsetof(Block, grid_counter)); });
  expand(kLaneId, [&](llvm::CallBase&) { return EmitLaneId(builder, geometry); });
  expand(kThreadId, [&](llvm::CallBase& call) {
    return EmitThreadId(builder, unit, geometry, DimensionOf(call));
  });
}

}  // namespace tripod::cpu
