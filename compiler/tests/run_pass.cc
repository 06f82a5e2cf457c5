// Runs one of the compiler's passes on a file of LLVM IR, and prints the result or the error.
//
//   run_pass PASS FILE

#include <functional>
#include <map>
#include <string>

#include <llvm/IR/Module.h>
#include <llvm/IR/Verifier.h>
#include <llvm/IRReader/IRReader.h>
#include <llvm/Support/SourceMgr.h>
#include <llvm/Target/TargetMachine.h>
#include "compiler/frontend/group_state.h"
#include "compiler/frontend/name_math.h"
#include "compiler/frontend/register_first.h"
#include "compiler/ir/block_order.h"
#include "compiler/ir/conventions.h"
#include "compiler/ir/loop_analysis.h"
#include "compiler/ir/pipeline.h"
#include "compiler/opencl/builtins.h"
#include "compiler/opencl/kernels.h"
#include "compiler/opencl/passes.h"
#include "compiler/passes/check_portable.h"
#include "compiler/passes/extract_unit.h"
#include "compiler/passes/flatten_address_spaces.h"
#include "compiler/passes/lower_printf.h"
#include "compiler/passes/retarget.h"
#include "compiler/passes/share_math.h"
#include "compiler/passes/stack_memory.h"
#include "compiler/passes/widen_narrow_floats.h"
#include "compiler/targets/amdgpu/interface.h"
#include "compiler/targets/amdgpu/operations.h"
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
#include "compiler/targets/nvptx/await_earlier_grid.h"
#include "compiler/targets/nvptx/combine_atomics.h"
#include "compiler/targets/nvptx/convert_directly.h"
#include "compiler/targets/nvptx/fill_undefined.h"
#include "compiler/targets/nvptx/interface.h"
#include "compiler/targets/nvptx/keep_rolled.h"
#include "compiler/targets/nvptx/order_atomics.h"
#include "compiler/targets/nvptx/pair_halves.h"
#include "compiler/targets/nvptx/part_back_edges.h"
#include "compiler/targets/nvptx/pass_vectors_as_bits.h"
#include "compiler/targets/nvptx/pool_doubles.h"
#include "compiler/targets/nvptx/reconverge.h"
#include "compiler/targets/nvptx/sign_indices.h"
#include "compiler/targets/nvptx/step_pointers.h"
#include "compiler/targets/nvptx/unroll_ahead.h"
#include "compiler/targets/nvptx/unroll_further.h"
#include "compiler/targets/nvptx/unroll_uniform_loops.h"
#include "compiler/targets/nvptx/widen_copies.h"

namespace tripod {
namespace {

using llvm::Module;

constexpr cpu::VectorFeatures kAvx512 = {.smallest_masked_bytes = 1,
                                         .gather = true,
                                         .scatter = true,
                                         .wide_permute = true,
                                         .register_bytes = 64};

void Report(const auto& result) {
  if (!result) llvm::outs() << "error: " << result.error().message << '\n';
}

void Vectorize(Module& module, unsigned row_lanes, bool whole_warps,
               const cpu::VectorFeatures& features = kAvx512) {
  RunPasses(module, std::format("function({})", kNormalizeControlFlow), nullptr);
  cpu::Vectorize(module, {.lanes = 32, .row_lanes = row_lanes}, features, whole_warps);
  RunPasses(module, "function(sroa,instsimplify,adce,simplifycfg)", nullptr);
}

// Passes on one function take @kernel.
void Run(const std::string& pass, Module& module) {
  const Unit unit = {.kernel = "kernel", .warp_size = 32, .row_lanes = 16, .block = {16, 4, 1}};
  llvm::Function* kernel = module.getFunction(unit.kernel);
  const AmdProcessor& gfx11 = *AmdTarget::Parse("gfx11-generic")->processor;
  const std::map<std::string, std::function<void()>> passes = {
      {"group_state", [&] { Report(GroupState(module)); }},
      {"register_first", [&] { RegisterFirst(module); }},
      {"name_math", [&] { NameMath(module, module); }},
      {"check_portable", [&] { Report(CheckPortable(module, "sm_90")); }},
      {"extract_unit", [&] { Report(ExtractUnit(module, unit, false)); }},
      {"flatten_address_spaces", [&] { FlattenAddressSpaces(module, nvptx::PlaceVariables()); }},
      {"lower_printf", [&] { LowerPrintf(module); }},
      {"retarget",
       [&] {
         Retarget(module, *CreateMachine("nvptx64-nvidia-cuda", "sm_90", ""));
         RenameSyncScopes(module, "block", "device");
         DefineConstant(module, kWarpSize, 32);
         FuseContractions(module);
       }},
      {"coordinates",
       [&] {
         cpu::SpecializeCoordinates(module, unit);
         cpu::ExpandCoordinates(module, unit, cpu::GeometryOf(module, unit));
       }},
      {"geometry",
       [&] {
         const auto [lanes, row_lanes] =
             cpu::GeometryOf(module, {.warp_size = 32, .row_lanes = 4, .block = {4, 3, 1}});
         llvm::outs() << lanes << " lanes in rows of " << row_lanes << '\n';
       }},
      {"accumulators",
       [&] {
         for (llvm::Function& function : module) cpu::PromoteAccumulators(function);
       }},
      {"lane_axis",
       [&] {
         const Unit chosen = cpu::ChooseLaneAxis(
             module, {.kernel = "kernel", .warp_size = 32, .row_lanes = 32, .block = {32, 8, 1}},
             kAvx512);
         llvm::outs() << chosen.block[0] << " x " << chosen.block[1] << " in rows of "
                      << chosen.row_lanes << '\n';
       }},
      {"group_accesses",
       [&] { cpu::GroupAccesses(*kernel, {.lanes = 32, .row_lanes = 32}, kAvx512); }},
      {"unroll_walks",
       [&] {
         RunPasses(*kernel, kNormalizeControlFlow, nullptr);
         cpu::UnrollWalks(*kernel, {.lanes = 32, .row_lanes = 32});
         cpu::GroupAccesses(*kernel, {.lanes = 32, .row_lanes = 32}, kAvx512);
       }},
      {"bfloat_bits", [&] { cpu::KeepBfloatsAsBits(module); }},
      {"entry", [&] { cpu::AddEntry(*kernel, unit, {}, 100); }},
      {"globals",
       [&] {
         cpu::BorrowState(module);
         cpu::ImportState(module);
         llvm::outs() << "shared bytes: " << cpu::LowerSharedMemory(module, 8) << '\n';
       }},
      {"kernel_arguments", [&] { cpu::LowerKernelArguments(*kernel); }},
      {"private_memory",
       [&] { Report(cpu::LowerPrivateMemory(*kernel, {.lanes = 32, .row_lanes = 32})); }},
      {"simplify_operations", [&] { cpu::SimplifyOperations(*kernel); }},
      {"observe_accesses", [&] { cpu::ObserveAccesses(module); }},
      {"observe_meetings", [&] { cpu::ObserveMeetings(module); }},
      {"suspension", [&] { cpu::InsertYields(module); }},
      {"vectorize", [&] { Vectorize(module, 32, true); }},
      {"vectorize_avx2",
       [&] {
         Vectorize(module, 32, true,
                   {.smallest_masked_bytes = 4, .gather = true, .register_bytes = 32});
       }},
      {"sink_gather_indices", [&] { cpu::SinkGatherIndices(*kernel); }},
      {"vectorize_rows", [&] { Vectorize(module, 16, true); }},
      {"vectorize_likely", [&] { Vectorize(module, 32, true); }},
      {"serialize_loops",
       [&] {
         RunPasses(*kernel, kNormalizeControlFlow, nullptr);
         cpu::SerializeLoops(*kernel, {.lanes = 32, .row_lanes = 32}, kAvx512);
       }},
      {"vectorize_atomics", [&] { Vectorize(module, 32, true); }},
      {"scope_atomics", [&] { cpu::ScopeAtomics(module); }},
      {"widen_narrow_floats",
       [&] { WidenNarrowFloats(module, NarrowSupport::kConversions, NarrowSupport::kNone); }},
      {"share_math", [&] { ShareMath(module); }},
      {"await_earlier_grid", [&] { nvptx::AwaitEarlierGrid(module); }},
      {"combine_atomics", [&] { nvptx::CombineAtomics(module); }},
      {"order_atomics", [&] { nvptx::OrderAtomics(module); }},
      {"unroll_uniform_loops",
       [&] {
         nvptx::UnrollUniformLoops(module, *CreateMachine("nvptx64-nvidia-cuda", "sm_90", ""));
       }},
      {"unroll_further",
       [&] { nvptx::UnrollFurther(*kernel, *CreateMachine("nvptx64-nvidia-cuda", "sm_90", "")); }},
      {"defer_unrolling", [&] { nvptx::DeferUnrolling(*kernel); }},
      {"unroll_ahead", [&] { nvptx::UnrollAhead(**LoopAnalysis(*kernel).loops.begin(), 2); }},
      {"step_pointers",
       [&] {
         LoopAnalysis analysis(*kernel);
         nvptx::StepPointers(**analysis.loops.begin(), analysis.evolution);
       }},
      {"infer_from_flat", [&] { RunPasses(*kernel, "infer-from-flat"); }},
      {"convert_directly", [&] { nvptx::ConvertDirectly(*kernel); }},
      {"pair_halves", [&] { nvptx::PairHalves(*kernel); }},
      {"pool_doubles", [&] { nvptx::PoolDoubles(module); }},
      {"sign_indices", [&] { nvptx::SignIndices(*kernel); }},
      {"widen_copies", [&] { nvptx::WidenCopies(*kernel); }},
      {"part_back_edges", [&] { nvptx::PartBackEdges(*kernel); }},
      {"keep_rolled", [&] { nvptx::KeepRolled(*kernel); }},
      {"fill_undefined", [&] { nvptx::FillUndefined(*kernel); }},
      {"opencl_builtins", [&] { llvm::outs() << opencl::BuiltinSource(module); }},
      {"opencl_kernels",
       [&] {
         const auto kernels = opencl::DescribeKernels(module);
         opencl::MakeGeneric(module);
         opencl::SetPortableTarget(module);
         Report(opencl::AdaptKernels(module, kernels));
         MoveAllocasToStack(module);
       }},
      {"opencl_by_value", [&] { CopyByValueArguments(module); }},
      {"opencl_printf", [&] { Report(opencl::ExpandPrintf(module)); }},
      {"pass_vectors_as_bits", [&] { nvptx::PassVectorsAsBits(module); }},
      {"amdgpu_interface", [&] { amdgpu::AdaptInterface(module, gfx11); }},
      {"amdgpu_operations",
       [&] {
         amdgpu::AllowAtomicsAnywhere(module);
         amdgpu::WidenCycleCounter(module, gfx11);
       }},
      {"interface", [&] { nvptx::AdaptInterface(module); }},
      {"reconverge", [&] { nvptx::LowerWarpOperations(module); }},
  };
  passes.at(pass)();
}

}  // namespace
}  // namespace tripod

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  llvm::LLVMContext context;
  llvm::SMDiagnostic error;
  const auto module = llvm::parseIRFile(argv[2], error, context);
  if (!module) {
    error.print(argv[0], llvm::errs());
    return 1;
  }
  tripod::Run(argv[1], *module);
  llvm::outs() << *module;
  return llvm::verifyModule(*module, &llvm::errs()) ? 1 : 0;
}
