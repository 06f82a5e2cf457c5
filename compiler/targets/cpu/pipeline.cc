// The order of the CPU's passes.

#include "compiler/targets/cpu/pipeline.h"

#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Module.h>
#include <llvm/Target/TargetMachine.h>

#include "compiler/analysis/spaces.h"
#include "compiler/builtins/device_library.h"
#include "compiler/ir/allow_undefined.h"
#include "compiler/ir/conventions.h"
#include "compiler/ir/llvm_passes.h"
#include "compiler/passes/check_portable.h"
#include "compiler/passes/expand_wide_integers.h"
#include "compiler/passes/extract_unit.h"
#include "compiler/passes/fence_restrict.h"
#include "compiler/passes/flatten_address_spaces.h"
#include "compiler/passes/flush_subnormals.h"
#include "compiler/passes/lower_amd_builtins.h"
#include "compiler/passes/lower_assembly.h"
#include "compiler/passes/lower_printf.h"
#include "compiler/passes/mark_reconvergence.h"
#include "compiler/passes/merge_dynamic_shared.h"
#include "compiler/passes/order_before_waits.h"
#include "compiler/passes/retarget.h"
#include "compiler/passes/share_math.h"
#include "compiler/passes/specialize.h"
#include "compiler/passes/widen_narrow_floats.h"
#include "compiler/targets/cpu/lower/bfloat_bits.h"
#include "compiler/targets/cpu/lower/coordinates.h"
#include "compiler/targets/cpu/lower/entry.h"
#include "compiler/targets/cpu/lower/globals.h"
#include "compiler/targets/cpu/lower/kernel_arguments.h"
#include "compiler/targets/cpu/lower/private_memory.h"
#include "compiler/targets/cpu/lower/scope_atomics.h"
#include "compiler/targets/cpu/lower/shuffles.h"
#include "compiler/targets/cpu/lower/simplify_operations.h"
#include "compiler/targets/cpu/lower/space_tests.h"
#include "compiler/targets/cpu/lowering.h"
#include "compiler/targets/cpu/observe/accesses.h"
#include "compiler/targets/cpu/observe/bounds.h"
#include "compiler/targets/cpu/observe/sync_points.h"
#include "compiler/targets/cpu/observe/unset_values.h"
#include "compiler/targets/cpu/optimize/accumulators.h"
#include "compiler/targets/cpu/optimize/block_axis.h"
#include "compiler/targets/cpu/optimize/cut_long_functions.h"
#include "compiler/targets/cpu/optimize/drop_barriers.h"
#include "compiler/targets/cpu/optimize/group_accesses.h"
#include "compiler/targets/cpu/optimize/hoist_loads.h"
#include "compiler/targets/cpu/optimize/lane_axis.h"
#include "compiler/targets/cpu/optimize/roll_long_loops.h"
#include "compiler/targets/cpu/optimize/serialize_loops.h"
#include "compiler/targets/cpu/optimize/unpack_masks.h"
#include "compiler/targets/cpu/optimize/vector_masks.h"
#include "compiler/targets/cpu/optimize/walks.h"
#include "compiler/targets/cpu/optimize/widen_booleans.h"
#include "compiler/targets/cpu/vectorize/gathers.h"
#include "compiler/targets/cpu/vectorize/vectorize.h"
#include "compiler/targets/cpu/workarounds/define_gather_indices.h"
#include "device_lib/targets/cpu_sites.h"

namespace tripod::cpu {
namespace {

using llvm::Function;
using llvm::Module;

// One thread's code is optimised as for a GPU: nothing threads jumps or unswitches loops, which
// would keep lanes apart, and indices are not widened, which would double their vectors.
constexpr char kInlinerCleanup[] =
    "sroa,early-cse,simplifycfg,instcombine<no-verify-fixpoint>,simplifycfg";
constexpr char kBeforeUnrolling[] =
    "elim-avail-extern,globaldce,function("
    "lower-constant-intrinsics,scalarizer<load-store>,correlated-propagation,"
    "loop-mssa(loop-instsimplify,loop-simplifycfg,loop-rotate,licm),simplifycfg,"
    "instcombine<no-verify-fixpoint>,loop(narrow-indvars,loop-deletion))";
constexpr char kFromUnrolling[] =
    "function(loop-unroll<O3;no-partial;no-runtime;no-peeling>,sroa,gvn<no-pre;no-load-pre>,sccp,"
    "instcombine<no-verify-fixpoint>,simplifycfg,memcpyopt,dse,loop-mssa(licm),adce,simplifycfg,"
    "instcombine<no-verify-fixpoint>,scalarizer<load-store>),globaldce";

// With the lanes out of the way, a serial loop may be vectorised along its own length.
constexpr char kSerialPasses[] =
    "simplifycfg,loop(indvars),instcombine<no-verify-fixpoint>,loop-vectorize";

constexpr char kWarpPasses[] =
    "function(sroa,adce,early-cse,simplifycfg),always-inline,globaldce,function("
    "instcombine<no-verify-fixpoint>,simplifycfg,early-cse<memssa>,loop-mssa(licm),"
    "correlated-propagation,instcombine<no-verify-fixpoint>,adce,simplifycfg)";

void Flatten(Module& module) {
  // A variable has no one place once it is vectorised, but lines still mean something.
  llvm::stripNonLineTableDebugInfo(module);
  FlattenAddressSpaces(module, [](const llvm::GlobalVariable&) { return 0U; });
}

void RetargetToCpu(Lowering& l) {
  Retarget(l.module(), *l.machine());
  RenameSyncScopes(l.module(), /*block=*/"singlethread", /*device=*/"");
  DefineConstant(l.module(), kWarpSize, l.unit.warp_size);
  FuseContractions(l.module());
}

bool Observes(const Lowering& l, Observed what = kFaults) { return (l.unit.observed & what) != 0; }

void OptimizeThread(Lowering& l) {
  if (Observes(l)) {
    ForbidSpeculation(l.module());
    KeepNamedLanes(l.module());
  }
  SetProcessor(l.module(), *l.machine());
  // The x86 cost model knows nothing of warps, so these run without it.
  InlineEagerly(l.module(), kInlinerCleanup, nullptr);
  for (Function& function : l.module()) {
    if (Observes(l) && !function.isDeclaration()) ObserveOverruns(function, /*only_local=*/true);
  }
  // Inlining shows which members of the arguments are read, and unrolling which elements.
  const auto apply_facts = [&] {
    const bool has_folded = l.kernel() && ApplyFacts(*l.kernel(), l.unit.facts);
    if (has_folded) RunPasses(*l.kernel(), kInlinerCleanup);
    return has_folded;
  };
  apply_facts();
  do {
    RunPasses(l.module(), kBeforeUnrolling, nullptr);
    // No launch waits for special code, and it is kept only if it is faster.
    for (Function& function : l.module()) {
      if (!function.isDeclaration() && !l.unit.facts) RollLongLoops(l, function);
    }
    RunPasses(l.module(), kFromUnrolling, nullptr);
  } while (apply_facts());
  DropReconvergenceMarks(l.module());
  DropEscapes(l.module());
}

void OptimizeWarp(Lowering& l) {
  SetProcessor(l.module(), *l.machine());
  for (Function& function : l.module()) {
    if (function.isDeclaration()) continue;
    if (function.getName().starts_with("__tripod_cpu_"))
      function.addFnAttr(llvm::Attribute::AlwaysInline);
    if (function.hasFnAttribute(kSerialAttribute)) RunPasses(function, kSerialPasses, l.machine());
    // A large frame must not step over its stack's guard page.
    function.addFnAttr("probe-stack", "inline-asm");
    // Without one, LLVM cannot align the frame for spills, and many would straddle two cache lines.
    function.addFnAttr("frame-pointer", "all");
  }
  RunPasses(l.module(), kWarpPasses, l.machine());
}

void PlaceSharedMemory(Lowering& l) {
  const uint64_t reserved = l.kernel() ? GetMark(*l.kernel(), kSharedReserveMark).value_or(0) : 0;
  l.shared_bytes = LowerSharedMemory(l.module(), reserved);
}

// By now the kernel's needs of memory are known.
void DropBody(Lowering& l) {
  if (!l.unit.is_outline) return;
  Function& kernel = *l.kernel();
  for (llvm::BasicBlock& block : kernel) block.dropAllReferences();
  kernel.erase(kernel.begin(), kernel.end());
  llvm::ReturnInst::Create(kernel.getContext(),
                           llvm::BasicBlock::Create(kernel.getContext(), "", &kernel));
  RunPasses(l.module(), "globaldce", nullptr);
}

void OrderLanes(Lowering& l) {
  const ModuleEffects effects(l.module());
  for (Function& function : l.module()) OrderBeforeWaits(l, function, effects);
  DropReconvergenceMarks(l.module());
}

}  // namespace

PassList Passes() {
  // clang-format off
  static const auto& passes = *new std::vector<Pass>{
      // One thread's code.
      Required("extract-unit", [](Lowering& l) { return ExtractUnit(l.module(), l.unit, /*group_kernels=*/false); }),
      Required("lower-assembly", LowerAssembly),
      Required("lower-amd-builtins", [](Lowering& l) { return LowerAmdBuiltins(l.context(), l.module(), /*on_amd=*/false); }),
      Required("allow-undefined", [](Module& m) { llvm::for_each(m, AllowUndefined); }),
      Required("specialize", [](Lowering& l) { Specialize(l.module(), l.unit.facts); }),
      Required("mark-reconvergence", [](Module& m) { MarkReconvergence(m, /*in_step=*/true); }),
      Required("merge-dynamic-shared", MergeDynamicShared),
      Required("fence-restrict", FenceRestrict),
      Required("flatten-address-spaces", Flatten),
      Required("retarget", RetargetToCpu),
      Required("expand-wide-integers", ExpandWideIntegers),
      Required("flush-subnormals", [](Function& f) { FlushSubnormals(f, /*in_hardware=*/false); }),
      Required("widen-narrow-floats", [](Lowering& l) { WidenNarrowFloats(l.module(), l.processor.half, NarrowSupport::kNone); }),
      Required("bfloat-bits", KeepBfloatsAsBits),
      Required("observe-locals", [](Lowering& l, Function& f) { if (Observes(l)) ObserveOverruns(f, /*only_local=*/true); }),
      Required("mark-unset", [](Lowering& l, Function& f) { if (Observes(l, kUnsetValues)) MarkUnsetVariables(f); }),
      Required("lower-printf", LowerPrintf),
      Required("share-state", [](Lowering& l) { (l.kernel() ? BorrowState : ExportState)(l.module()); }),
      // The checker wants accesses where the source has them.
      Optional("share-math", [](Lowering& l) { return !Observes(l) && ShareMath(l.module()); }),
      Required("link-common", [](Lowering& l) { return l.context().LinkLibrary(l.module(), CommonLibrary()); }),
      Required("specialize-coordinates", [](Lowering& l) { SpecializeCoordinates(l.module(), l.unit); }),
      Required("optimize-thread", OptimizeThread),
      Choice("roll-long-loops", RollLongLoops),
      Required("check-portable", [](Lowering& l) { return CheckPortable(l.module(), l.unit.target); }),
      Required("note-shared-memory", NoteSharedMemory),
      Required("space-tests", LowerSpaceTests),
      Required("observe-alignment", [](Lowering& l, Function& f) { if (Observes(l)) ObserveAlignment(f); }),
      Required("simplify-operations", SimplifyOperations),
      Required("sink-shared-reads", [](Lowering& l, Function& f) { if (Observes(l)) SinkSharedReads(f); }),
      Required("observe-unset", [](Lowering& l) { if (Observes(l, kUnsetValues)) ObserveUnsetValues(l.module()); }),
      Required("observe-sync-points", [](Lowering& l) { if (Observes(l)) ObserveSyncPoints(l.module()); }),
      Required("observe-accesses", [](Lowering& l) { if (Observes(l)) ObserveAccesses(l.module(), Observes(l, kAllAccesses)); }),
      Optional("accumulators", [](Lowering& l, Function& f) { return !Observes(l) && PromoteAccumulators(f); }),

      // The same, written with the primitives.
      Required("kernel-arguments", [](Lowering& l) { if (l.kernel()) LowerKernelArguments(*l.kernel()); }),
      Required("import-state", [](Lowering& l) { if (l.kernel()) ImportState(l.module()); }),
      Required("scope-atomics", ScopeAtomics),
      Optional("short-vectors", [](Lowering& l) { return (l.lanes = FewestLanes(l.module(), l.unit)) < l.unit.warp_size; }),
      Optional("lane-axis", ChooseLaneAxis),
      Required("shared-memory", PlaceSharedMemory),
      Required("expand-coordinates", [](Lowering& l) { ExpandCoordinates(l.module(), l.unit, l.geometry()); }),
      Required("private-memory", [](Lowering& l, Function& f) { return LowerPrivateMemory(f, l.geometry()); }),
      Required("drop-body", DropBody),
      Required("normalize-control-flow", [](Lowering& l, Function& f) { RunPasses(f, "dce"); l.Normalize(f); }),
      Optional("block-axis", ChooseBlockAxis),
      Required("order-before-waits", OrderLanes),
      Required("insert-yields", InsertYields),
      Optional("unroll-walks", UnrollWalks),
      Optional("hoist-loads", HoistLoads),
      Optional("group-accesses", GroupAccesses),
      Optional("serialize-loops", SerializeLoops),
      Optional("drop-barriers", [](Lowering& l) { return DropBarriers(l.module(), l.unit); }),

      // One warp's code.
      Required("vectorize", Vectorize),
      Choice("combine-atomics"),
      Choice("guess-strides"),
      Choice("narrow-gathers"),
      Choice("prefetch"),
      Choice("prefetch-streams"),
      Choice("sparse-masks"),
      Choice("table-lookups"),
      Optional("cut-long-functions", CutLongFunction),
      Required("entry", [](Lowering& l) { if (l.kernel()) AddEntry(*l.kernel(), l.unit, l.suspension, l.shared_bytes, l.block_axis); }),
      Required("link-target", [](Lowering& l) { return l.context().LinkLibrary(l.module(), CpuLibrary()); }),
      Required("optimize-warp", OptimizeWarp),
      Required("expand-shuffles", ExpandShuffles),
      Choice("permute-lanes"),
      Choice("wide-shuffles"),
      Optional("vector-masks", KeepMasksInVectors),
      Optional("unpack-masks", UnpackMasks),
      Optional("widen-booleans", WidenBooleans),
      Optional("sink-gather-indices", SinkGatherIndices),
      Workaround("define-gather-indices", DefineGatherIndices),
  };
  // clang-format on
  return passes;
}

std::unique_ptr<tripod::Lowering> CreateLowering(Context& context, Module& module,
                                                 const Unit& unit) {
  return std::make_unique<Lowering>(Passes(), context, module, unit);
}

}  // namespace tripod::cpu
