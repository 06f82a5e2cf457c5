// The order of the CPU's passes.

#include "compiler/targets/cpu/lower.h"

#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/Module.h>
#include <llvm/Target/TargetMachine.h>

#include <algorithm>
#include <array>

#include "compiler/ir/block_order.h"
#include "compiler/ir/conventions.h"
#include "compiler/ir/pipeline.h"
#include "compiler/passes/check_portable.h"
#include "compiler/passes/extract_unit.h"
#include "compiler/passes/flatten_address_spaces.h"
#include "compiler/passes/lower_printf.h"
#include "compiler/passes/retarget.h"
#include "compiler/passes/share_math.h"
#include "compiler/passes/widen_narrow_floats.h"
#include "compiler/targets/cpu/accumulators.h"
#include "compiler/targets/cpu/bfloat_bits.h"
#include "compiler/targets/cpu/coordinates.h"
#include "compiler/targets/cpu/entry.h"
#include "compiler/targets/cpu/globals.h"
#include "compiler/targets/cpu/group_accesses.h"
#include "compiler/targets/cpu/kernel_arguments.h"
#include "compiler/targets/cpu/lane_axis.h"
#include "compiler/targets/cpu/observe/accesses.h"
#include "compiler/targets/cpu/observe/meetings.h"
#include "compiler/targets/cpu/private_memory.h"
#include "compiler/targets/cpu/scope_atomics.h"
#include "compiler/targets/cpu/serialize_loops.h"
#include "compiler/targets/cpu/simplify_operations.h"
#include "compiler/targets/cpu/suspension.h"
#include "compiler/targets/cpu/vectorize/gathers.h"
#include "compiler/targets/cpu/vectorize/vectorize.h"
#include "compiler/targets/cpu/walks.h"
#include "compiler/targets/device_library.h"
#include "compiler/targets/shared_object.h"

namespace tripod::cpu {
namespace {

struct Processor {
  std::string_view name;
  std::string_view tuning;
  VectorFeatures features;
  NarrowSupport half = NarrowSupport::kNone;
};

constexpr std::array<Processor, 4> kProcessors = {{
    {"x86-64", "", {.smallest_masked_bytes = UINT32_MAX}},
    {"x86-64-v2", "", {.smallest_masked_bytes = UINT32_MAX}},
    {"x86-64-v3",
     "+fast-gather",
     {.smallest_masked_bytes = 4, .gather = true, .register_bytes = 32},
     NarrowSupport::kConversions},
    {"x86-64-v4",
     "-prefer-256-bit",
     {.smallest_masked_bytes = 1,
      .gather = true,
      .scatter = true,
      .wide_permute = true,
      .register_bytes = 64},
     NarrowSupport::kConversions},
}};

// One thread's code is optimised as for a GPU: nothing threads jumps or unswitches loops, which
// would keep lanes apart, and indices are not widened, which would double their vectors.
constexpr char kInlinerCleanup[] =
    "sroa,early-cse,simplifycfg,instcombine<no-verify-fixpoint>,simplifycfg";
constexpr char kThreadPasses[] =
    "elim-avail-extern,globaldce,function("
    "lower-constant-intrinsics,scalarizer<load-store>,correlated-propagation,"
    "loop-mssa(loop-instsimplify,loop-simplifycfg,loop-rotate,licm),simplifycfg,"
    "instcombine<no-verify-fixpoint>,loop(narrow-indvars,loop-deletion),"
    "loop-unroll<O3;no-partial;no-runtime;no-peeling>,sroa,gvn<no-pre;no-load-pre>,sccp,"
    "instcombine<no-verify-fixpoint>,simplifycfg,memcpyopt,dse,loop-mssa(licm),adce,simplifycfg,"
    "instcombine<no-verify-fixpoint>,scalarizer<load-store>),globaldce";
// With the lanes out of the way, a serial loop may be vectorised along its own length.
constexpr char kSerialPasses[] =
    "simplifycfg,loop(indvars),instcombine<no-verify-fixpoint>,loop-vectorize";
constexpr char kWarpPasses[] =
    "function(sroa,adce,early-cse,simplifycfg),always-inline,globaldce,function("
    "instcombine<no-verify-fixpoint>,simplifycfg,early-cse<memssa>,loop-mssa(licm),"
    "correlated-propagation,instcombine<no-verify-fixpoint>,adce,simplifycfg)";

void Adapt(llvm::Module& module, const Unit& unit, const Processor& processor,
           const llvm::TargetMachine& machine) {
  // A variable has no one place once it is vectorised, but lines still mean something.
  llvm::stripNonLineTableDebugInfo(module);
  FlattenAddressSpaces(module, [](const llvm::GlobalVariable&) { return 0U; });
  Retarget(module, machine);
  RenameSyncScopes(module, /*block=*/"singlethread", /*device=*/"");
  DefineConstant(module, kWarpSize, unit.warp_size);
  FuseContractions(module);
  WidenNarrowFloats(module, processor.half, /*bfloat=*/NarrowSupport::kNone);
  KeepBfloatsAsBits(module);
  LowerPrintf(module);
  if (unit.kernel.empty()) {
    ExportState(module);
  } else {
    BorrowState(module);
  }
  // The checker wants accesses where the source has them.
  if (!unit.observed) ShareMath(module);
}

void OptimizeThread(llvm::Module& module, const Unit& unit, const llvm::TargetMachine& machine) {
  SpecializeCoordinates(module, unit);
  if (unit.observed) {
    ForbidSpeculation(module);
    KeepNamedLanes(module);
  }
  SetProcessor(module, machine);
  // The x86 cost model knows nothing of warps, so these run without it.
  InlineEagerly(module, kInlinerCleanup, nullptr);
  RunPasses(module, kThreadPasses, nullptr);
}

Status MakeWarpCode(llvm::Module& module, Unit unit, const VectorFeatures& features) {
  for (llvm::Function& function : module) SimplifyOperations(function);
  if (unit.observed) {
    ObserveMeetings(module);
    ObserveAccesses(module);
  } else {
    for (llvm::Function& function : module) PromoteAccumulators(function);
  }
  uint64_t reserved = 0;
  if (llvm::Function* kernel = module.getFunction(unit.kernel)) {
    reserved = GetMark(*kernel, kSharedReserveMark).value_or(0);
    LowerKernelArguments(*kernel);
    ImportState(module);
  }
  ScopeAtomics(module);
  unit = ChooseLaneAxis(module, unit, features);
  const uint64_t shared_bytes = LowerSharedMemory(module, reserved);
  const WarpGeometry geometry = GeometryOf(module, unit);
  ExpandCoordinates(module, unit, geometry);
  if (MostWarps(unit) == 1) RemoveBarriers(module);
  for (llvm::Function& function : module) {
    if (const Status lowered = LowerPrivateMemory(function, geometry); !lowered) return lowered;
  }
  RunPasses(module, std::format("function(dce,{})", kNormalizeControlFlow), nullptr);
  const Suspension suspension = InsertYields(module);
  for (llvm::Function* function : llvm::to_vector(llvm::make_pointer_range(module))) {
    if (function->isDeclaration()) continue;
    UnrollWalks(*function, geometry);
    GroupAccesses(*function, geometry, features);
    SerializeLoops(*function, geometry, features);
  }

  const uint32_t threads = unit.block[0] * unit.block[1] * unit.block[2];
  Vectorize(module, geometry, features, threads != 0 && threads % geometry.lanes == 0);
  if (llvm::Function* kernel = module.getFunction(unit.kernel))
    AddEntry(*kernel, unit, suspension, shared_bytes);
  return {};
}

void OptimizeWarp(llvm::Module& module, llvm::TargetMachine& machine) {
  SetProcessor(module, machine);
  for (llvm::Function& function : module) {
    if (function.isDeclaration()) continue;
    if (function.getName().starts_with("__tripod_cpu_"))
      function.addFnAttr(llvm::Attribute::AlwaysInline);
    if (function.hasFnAttribute(kSerialAttribute)) RunPasses(function, kSerialPasses, &machine);
    // A large frame must not step over its stack's guard page.
    function.addFnAttr("probe-stack", "inline-asm");
  }
  RunPasses(module, kWarpPasses, &machine);
  for (llvm::Function& function : module) SinkGatherIndices(function);
  RunPasses(module, "function(dce)", &machine);
}

}  // namespace

Result<std::string> Lower(Context& context, llvm::Module& module, const Unit& unit) {
  const Processor& processor = *std::ranges::find(kProcessors, unit.target, &Processor::name);
  const auto machine = CreateMachine(kCpuTriple, processor.name, processor.tuning);
  return ExtractUnit(module, unit, /*group_kernels=*/false)
      .transform([&] { Adapt(module, unit, processor, *machine); })
      .and_then([&] { return context.LinkLibrary(module, CommonLibrary()); })
      .transform([&] { OptimizeThread(module, unit, *machine); })
      .and_then([&] { return CheckPortable(module, unit.target); })
      .and_then([&] { return MakeWarpCode(module, unit, processor.features); })
      .and_then([&] { return context.LinkLibrary(module, CpuLibrary()); })
      .transform([&] { OptimizeWarp(module, *machine); })
      .and_then([&] { return GenerateCode(module, *machine, CodeForm::kObject); })
      .and_then([&](const std::string& object) {
        return context.Check().and_then([&] { return LinkSharedObject(object); });
      });
}

}  // namespace tripod::cpu
