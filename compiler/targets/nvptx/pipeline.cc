// The order of NVIDIA's passes.

#include "compiler/targets/nvptx/pipeline.h"

#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/Module.h>
#include <llvm/Target/TargetMachine.h>

#include "compiler/builtins/device_library.h"
#include "compiler/ir/allow_undefined.h"
#include "compiler/ir/conventions.h"
#include "compiler/ir/llvm_passes.h"
#include "compiler/passes/check_portable.h"
#include "compiler/passes/expand_wide_integers.h"
#include "compiler/passes/extract_unit.h"
#include "compiler/passes/fence_restrict.h"
#include "compiler/passes/flush_subnormals.h"
#include "compiler/passes/guard_float_atomics.h"
#include "compiler/passes/lower_amd_builtins.h"
#include "compiler/passes/lower_assembly.h"
#include "compiler/passes/lower_printf.h"
#include "compiler/passes/mark_reconvergence.h"
#include "compiler/passes/merge_dynamic_shared.h"
#include "compiler/passes/retarget.h"
#include "compiler/passes/share_math.h"
#include "compiler/passes/specialize.h"
#include "compiler/passes/widen_narrow_floats.h"
#include "compiler/targets/link_libraries.h"
#include "compiler/targets/nvptx/lower/early_exits.h"
#include "compiler/targets/nvptx/lower/inline_waits.h"
#include "compiler/targets/nvptx/lower/interface.h"
#include "compiler/targets/nvptx/lower/keep_step.h"
#include "compiler/targets/nvptx/lower/large_shared.h"
#include "compiler/targets/nvptx/lower/mark_host_waits.h"
#include "compiler/targets/nvptx/lower/order_atomics.h"
#include "compiler/targets/nvptx/lower/reconverge.h"
#include "compiler/targets/nvptx/lower/unalign_barriers.h"
#include "compiler/targets/nvptx/optimize/await_earlier_grid.h"
#include "compiler/targets/nvptx/optimize/combine_atomics.h"
#include "compiler/targets/nvptx/optimize/convert_directly.h"
#include "compiler/targets/nvptx/optimize/fuse_votes.h"
#include "compiler/targets/nvptx/optimize/merge_blocks.h"
#include "compiler/targets/nvptx/optimize/pair_halves.h"
#include "compiler/targets/nvptx/optimize/pool_doubles.h"
#include "compiler/targets/nvptx/optimize/read_only.h"
#include "compiler/targets/nvptx/optimize/saturate_bytes.h"
#include "compiler/targets/nvptx/optimize/sign_indices.h"
#include "compiler/targets/nvptx/optimize/spend_registers.h"
#include "compiler/targets/nvptx/optimize/step_pointers.h"
#include "compiler/targets/nvptx/optimize/unroll_ahead.h"
#include "compiler/targets/nvptx/optimize/unroll_further.h"
#include "compiler/targets/nvptx/optimize/unroll_nests.h"
#include "compiler/targets/nvptx/optimize/unroll_uniform_loops.h"
#include "compiler/targets/nvptx/optimize/widen_copies.h"
#include "compiler/targets/nvptx/optimize/widen_divisions.h"
#include "compiler/targets/nvptx/workarounds/fill_undefined.h"
#include "compiler/targets/nvptx/workarounds/keep_rolled.h"
#include "compiler/targets/nvptx/workarounds/part_back_edges.h"
#include "compiler/targets/nvptx/workarounds/pass_vectors_as_bits.h"
#include "compiler/targets/nvptx/workarounds/recheck_after_calls.h"
#include "compiler/targets/nvptx/workarounds/retype_narrow_stores.h"
#include "compiler/targets/nvptx/workarounds/widen_comparisons.h"

namespace tripod::nvptx {
namespace {

using llvm::Function;
using llvm::Module;

constexpr unsigned kLanes = 32;

struct PtxLowering final : Lowering {
  using Lowering::Lowering;

  Result<std::string> Generate(CodeForm form) override {
    return Lowering::Generate(form).transform(RetypeNarrowStores);
  }
};

unsigned Capability(const Lowering& l) {
  llvm::StringRef digits = l.machine()->getTargetCPU().drop_front(std::size("sm_") - 1);
  unsigned number = 0;
  digits.consumeInteger(10, number);
  return number;
}

bool HasLargeArguments(const Function& function) {
  constexpr uint32_t kMostBytes = 4352;
  return IsKernel(function) &&
         KernelInfo{.parameters = LayOutParameters(function)}.argument_bytes() > kMostBytes;
}

void Flatten(Module& module) {
  llvm::StripDebugInfo(module);
  FlattenAddressSpaces(module, PlaceVariables());
}

void RetargetToPtx(Lowering& l) {
  Module& module = l.module();
  Retarget(module, *l.machine());
  RenameSyncScopes(module, /*block=*/"block", /*device=*/"device");
  DefineConstant(module, kWarpSize, kLanes);
  FuseContractions(module);
  const bool flushes = llvm::any_of(module, [](const Function& function) {
    return IsKernel(function) &&
           function.getDenormalMode(llvm::APFloat::IEEEsingle()).outputsAreZero();
  });
  module.addModuleFlag(Module::Override, "nvvm-reflect-ftz", flushes ? 1 : 0);
}

void WidenFloats(Lowering& l) {
  WidenNarrowFloats(l.module(), /*half=*/NarrowSupport::kFull,
                    /*bfloat=*/Capability(l) >= 80 ? NarrowSupport::kFull : NarrowSupport::kNone);
}

Status LinkLibraries(Lowering& l) {
  return LinkGpuLibraries(l.context(), l.module(), NvptxLibrary()).transform([&] {
    SetProcessor(l.module(), *l.machine());
  });
}

// Early, or loads from shared and from global memory would be merged into generic ones. The
// machine would also place private variables, which may yet be replaced by what they copy.
void InferSpaces(Module& module) { RunPasses(module, "function(sroa,infer-from-flat)", nullptr); }

void Optimize(Lowering& l) {
  OptimizeFully(l.module(), *l.machine(),
                [&](Function& each) { return ApplyFacts(each, l.unit.facts); });
  DropEscapes(l.module());
}

// What CombineAtomics has called for.
Status InlineCombining(Lowering& l) {
  if (llvm::none_of(l.module(),
                    [](auto& f) { return f.getName().starts_with("__tripod_combine"); }))
    return {};
  return l.context().LinkLibrary(l.module(), NvptxLibrary()).transform([&] {
    SetProcessor(l.module(), *l.machine());
    InlineEagerly(l.module(), "sroa,instcombine<no-verify-fixpoint>,simplifycfg", l.machine());
  });
}

void StepPointersAlone(Pipeline& pipeline, Function& function) {
  LoopAnalysis analysis(function);
  for (llvm::Loop* loop : analysis.loops) StepPointers(pipeline, *loop, analysis);
}

void UnrollAheadAlone(Pipeline& pipeline, Function& function) {
  const LoopAnalysis analysis(function);
  for (llvm::Loop* loop : analysis.loops)
    UnrollAhead(pipeline, *loop, analysis.loops, /*copies=*/2);
}

}  // namespace

PassList Passes() {
  // clang-format off
  static const auto& passes = *new std::vector<Pass>{
      Required("extract-unit", [](Lowering& l) { return ExtractUnit(l.module(), l.unit, /*group_kernels=*/true); }),
      Required("lower-assembly", LowerAssembly),
      Required("lower-amd-builtins", [](Lowering& l) { return LowerAmdBuiltins(l.context(), l.module(), /*on_amd=*/false); }),
      Required("allow-undefined", [](Module& m) { llvm::for_each(m, AllowUndefined); }),
      Required("specialize", [](Lowering& l) { Specialize(l.module(), l.unit.facts); }),
      Required("mark-reconvergence", [](Module& m) { MarkReconvergence(m, /*in_step=*/false); }),
      Required("inline-waits", InlineWaits),
      Required("merge-dynamic-shared", MergeDynamicShared),
      Required("fence-restrict", FenceRestrict),
      Required("mark-for-padding", MarkForPadding),
      Required("flatten-address-spaces", Flatten),
      Required("retarget", RetargetToPtx),
      Required("expand-wide-integers", ExpandWideIntegers),
      Required("flush-subnormals", [](Function& f) { FlushSubnormals(f, /*in_hardware=*/true); }),
      Required("widen-narrow-floats", WidenFloats),
      Required("lower-printf", LowerPrintf),
      Required("interface", AdaptInterface),
      Optional("share-math", ShareMath),
      Required("link-libraries", LinkLibraries),
      Required("infer-spaces", InferSpaces),
      Required("mark-returns", MarkReturns),
      Optional("defer-unrolling", DeferUnrolling),
      Required("optimize", Optimize),
      Required("mark-host-waits", MarkHostWaits),
      Optional("mark-read-only", [](Lowering& l, Function& f) { return MarkReadOnly(f, l.unit.facts); }),
      Optional("combine-atomics", CombineAtomics),
      Required("inline-combining", InlineCombining),
      Optional("widen-copies", WidenCopies),
      Optional("unroll-nests", UnrollNests),
      Optional("unroll-further", UnrollFurther),
      Optional("merge-blocks", MergeBlocks),
      Choice("step-pointers", StepPointersAlone),
      Choice("unroll-ahead", UnrollAheadAlone),
      Required("keep-step", KeepStep),
      Optional("fuse-votes", FuseVotes),
      Required("reconverge", LowerWarpOperations),
      Optional("unroll-uniform-loops", UnrollUniformLoops),
      Required("unalign-barriers", UnalignBarriers),
      Required("keep-subnormals", KeepSubnormalsInAtomics),
      Workaround("recheck-after-calls", RecheckAfterCalls),
      Workaround("part-back-edges", PartBackEdges),
      Workaround("keep-rolled", KeepRolled),
      Workaround("fill-undefined", FillUndefined),
      Optional("widen-divisions", WidenDivisions),
      Optional("sign-indices", SignIndices),
      Optional("pair-halves", PairHalves),
      Optional("saturate-bytes", SaturateBytes),
      Optional("convert-directly", ConvertDirectly),
      Optional("spend-registers", [](Lowering& l, Function& f) { return SpendRegisters(f, l.unit.facts); }),
      Workaround("widen-comparisons", WidenComparisons),
      Required("order-atomics", OrderAtomics),
      Required("move-large-shared", MoveLargeShared),
      Required("print-channel", DefinePrintChannel),
      Workaround("pass-vectors-as-bits", PassVectorsAsBits),
      Optional("pool-doubles", [](Lowering& l) { return Capability(l) >= 90 && PoolDoubles(l.module()); }),
      Optional("await-earlier-grid", [](Lowering& l) { return Capability(l) >= 90 && AwaitEarlierGrid(l.module()); }),
      Optional("tag-read-only-loads", TagReadOnlyLoads),
      Required("check-portable", [](Lowering& l) { return CheckPortable(l.module(), l.unit.target); }),
  };
  // clang-format on
  return passes;
}

// Shared memory keeps 64-bit addresses. With LLVM's nvptx-short-ptr, ptxas recomputes the base of a
// shared array within a loop, which costs a dot product 7% on an H200.
//
// PTX 7.8 is the first to know sm_90, and came with CUDA 11.8. Large arguments need CUDA 12.1's.
std::unique_ptr<Lowering> CreateLowering(Context& context, Module& module, const Unit& unit) {
  const bool is_newer = llvm::any_of(module, HasLargeArguments);
  return std::make_unique<PtxLowering>(
      Passes(), context, module, unit,
      CreateMachine(kPtxTriple, unit.target, is_newer ? "+ptx81" : "+ptx78"));
}

}  // namespace tripod::nvptx
