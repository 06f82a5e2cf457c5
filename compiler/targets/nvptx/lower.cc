// The order of NVIDIA's passes.

#include "compiler/targets/nvptx/lower.h"

#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/Module.h>
#include <llvm/Target/TargetMachine.h>

#include <algorithm>
#include <climits>

#include "compiler/ir/conventions.h"
#include "compiler/ir/pipeline.h"
#include "compiler/passes/check_portable.h"
#include "compiler/passes/extract_unit.h"
#include "compiler/passes/lower_printf.h"
#include "compiler/passes/retarget.h"
#include "compiler/passes/share_math.h"
#include "compiler/passes/widen_narrow_floats.h"
#include "compiler/targets/device_library.h"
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
#include "compiler/targets/nvptx/unroll_further.h"
#include "compiler/targets/nvptx/unroll_uniform_loops.h"
#include "compiler/targets/nvptx/widen_copies.h"

namespace tripod::nvptx {
namespace {

constexpr unsigned kLanes = 32;

unsigned NumberOf(const llvm::TargetMachine& machine) {
  llvm::StringRef digits = machine.getTargetCPU().drop_front(std::size("sm_") - 1);
  unsigned number = 0;
  digits.consumeInteger(10, number);
  return number;
}

void Adapt(llvm::Module& module, const llvm::TargetMachine& machine) {
  llvm::StripDebugInfo(module);
  FlattenAddressSpaces(module, PlaceVariables());
  Retarget(module, machine);
  RenameSyncScopes(module, /*block=*/"block", /*device=*/"device");
  DefineConstant(module, kWarpSize, kLanes);
  FuseContractions(module);
  const bool has_bfloat = NumberOf(machine) >= 80;
  WidenNarrowFloats(module, NarrowSupport::kFull,
                    has_bfloat ? NarrowSupport::kFull : NarrowSupport::kNone);
  LowerPrintf(module);
  AdaptInterface(module);
  const bool flushes = llvm::any_of(module, [](const llvm::Function& function) {
    return IsKernel(function) &&
           function.getDenormalMode(llvm::APFloat::IEEEsingle()).outputsAreZero();
  });
  module.addModuleFlag(llvm::Module::Override, "nvvm-reflect-ftz", flushes ? 1 : 0);
  ShareMath(module);
}

Status Optimize(Context& context, llvm::Module& module, llvm::TargetMachine& machine) {
  SetProcessor(module, machine);
  // Early, or loads from shared and from global memory would be merged into generic ones. The
  // machine would also place private variables, which may yet be replaced by what they copy.
  RunPasses(module, "function(sroa,infer-from-flat)", nullptr);
  for (llvm::Function& function : module) DeferUnrolling(function);
  RunPasses(module, "default<O3>", &machine);
  if (!CombineAtomics(module)) return {};
  return context.LinkLibrary(module, NvptxLibrary()).transform([&] {
    SetProcessor(module, machine);
    InlineEagerly(module, "sroa,instcombine<no-verify-fixpoint>,simplifycfg", &machine);
  });
}

void Finish(llvm::Module& module, llvm::TargetMachine& machine) {
  for (llvm::Function& function : module) {
    WidenCopies(function);
    UnrollFurther(function, machine);
  }
  LowerWarpOperations(module);
  UnrollUniformLoops(module, machine);
  for (llvm::Function& function : module) {
    PartBackEdges(function);
    KeepRolled(function);
    FillUndefined(function);
    SignIndices(function);
    PairHalves(function);
    ConvertDirectly(function);
  }
  OrderAtomics(module);
  DefinePrintChannel(module);
  PassVectorsAsBits(module);
  if (NumberOf(machine) < 90) return;
  PoolDoubles(module);
  AwaitEarlierGrid(module);
}

}  // namespace

Result<std::string> Lower(Context& context, llvm::Module& module, const Unit& unit) {
  // PTX 7.8 is the first to know sm_90, and came with CUDA 11.8.
  const auto machine = CreateMachine(kPtxTriple, unit.target, "+ptx78");
  return ExtractUnit(module, unit, /*group_kernels=*/true)
      .transform([&] { Adapt(module, *machine); })
      .and_then([&] { return context.LinkLibrary(module, NvptxLibrary()); })
      .and_then([&] { return context.LinkLibrary(module, CommonLibrary()); })
      .and_then([&] { return Optimize(context, module, *machine); })
      .transform([&] { Finish(module, *machine); })
      .and_then([&] { return CheckPortable(module, unit.target); })
      .and_then([&] { return GenerateCode(module, *machine, CodeForm::kAssembly); })
      .and_then(
          [&](const std::string& ptx) { return context.Check().transform([&] { return ptx; }); });
}

}  // namespace tripod::nvptx
