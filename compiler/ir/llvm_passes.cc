// Runs LLVM's own passes, and its code generators.

#include "compiler/ir/llvm_passes.h"

#include <llvm/Analysis/BasicAliasAnalysis.h>
#include <llvm/Analysis/GlobalsModRef.h>
#include <llvm/Analysis/InlineCost.h>
#include <llvm/Analysis/ScopedNoAliasAA.h>
#include <llvm/Analysis/TargetLibraryInfo.h>
#include <llvm/IR/LegacyPassManager.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/Verifier.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Passes/PassBuilder.h>
#include <llvm/Support/TargetSelect.h>
#include <llvm/Target/TargetMachine.h>
#include <llvm/Transforms/IPO/Inliner.h>
#include <llvm/Transforms/InstCombine/InstCombine.h>
#include <llvm/Transforms/Scalar/IndVarSimplify.h>
#include <llvm/Transforms/Scalar/InferAddressSpaces.h>

#include <mutex>

#include "compiler/ir/type_aliases.h"

namespace tripod {
namespace {

llvm::TargetLibraryInfoImpl NoLibrary(const llvm::Module& module) {
  llvm::TargetLibraryInfoImpl library(module.getTargetTriple());
  library.disableAllFunctions();
  return library;
}

// NOLINTBEGIN(readability-identifier-naming): LLVM's managers ask for these names.
struct TypeAliasAnalysis : llvm::AnalysisInfoMixin<TypeAliasAnalysis> {
  struct Result : TypeAliases {
    static bool invalidate(auto&&... /*ignored*/) { return false; }
  };
  static Result run(llvm::Function& /*function*/, llvm::FunctionAnalysisManager& /*analyses*/) {
    return {};
  }
  static inline llvm::AnalysisKey Key;
};
// NOLINTEND(readability-identifier-naming)

// LLVM's usual ones, with ours for types.
llvm::AAManager AliasAnalyses(llvm::TargetMachine* machine) {
  llvm::AAManager all;
  if (machine) machine->registerEarlyDefaultAliasAnalyses(all);
  all.registerFunctionAnalysis<llvm::BasicAA>();
  all.registerFunctionAnalysis<llvm::ScopedNoAliasAA>();
  all.registerFunctionAnalysis<TypeAliasAnalysis>();
  all.registerModuleAnalysis<llvm::GlobalsAA>();
  if (machine) machine->registerDefaultAliasAnalyses(all);
  return all;
}

struct Simplify : llvm::PassInfoMixin<Simplify> {
  // NOLINTNEXTLINE(readability-identifier-naming)
  llvm::PreservedAnalyses run(llvm::Function& function,
                              llvm::FunctionAnalysisManager& analyses) const {
    if (!simplify(function)) return llvm::PreservedAnalyses::all();
    auto kept = llvm::PreservedAnalyses::allInSet<llvm::CFGAnalyses>();
    analyses.invalidate(function, kept);
    kept.intersect(llvm::InstCombinePass().run(function, analyses));
    return kept;
  }

  std::function<bool(llvm::Function&)> simplify;
};

struct Analyses {
  Analyses(const llvm::Module& module, llvm::TargetMachine* machine) : builder(machine) {
    functions.registerPass([&] { return llvm::TargetLibraryAnalysis(NoLibrary(module)); });
    functions.registerPass([] { return TypeAliasAnalysis(); });
    functions.registerPass([&] { return AliasAnalyses(machine); });
    builder.registerPipelineParsingCallback(
        [](llvm::StringRef name, llvm::LoopPassManager& passes, auto) {
          if (name != "narrow-indvars") return false;
          passes.addPass(llvm::IndVarSimplifyPass(/*WidenIndVars=*/false));
          return true;
        });
    builder.registerPipelineParsingCallback(
        [](llvm::StringRef name, llvm::FunctionPassManager& passes, auto) {
          if (name != "infer-from-flat") return false;
          passes.addPass(llvm::InferAddressSpacesPass(/*AddressSpace=*/0));
          return true;
        });
    builder.registerLoopAnalyses(loops);
    builder.registerFunctionAnalyses(functions);
    builder.registerCGSCCAnalyses(call_graphs);
    builder.registerModuleAnalyses(modules);
    builder.crossRegisterProxies(loops, functions, call_graphs, modules);
  }

  // Pipelines are constants of the compiler, so one that does not parse is a bug in it.
  template <typename Manager>
  void Parse(Manager& passes, std::string_view pipeline) {
    if (llvm::Error error = builder.parsePassPipeline(passes, pipeline)) {
      llvm::reportFatalInternalError(std::move(error));
    }
  }

  llvm::LoopAnalysisManager loops;
  llvm::FunctionAnalysisManager functions;
  llvm::CGSCCAnalysisManager call_graphs;
  llvm::ModuleAnalysisManager modules;
  llvm::PassBuilder builder;
};

}  // namespace

void InitializeTargets() {
  static std::once_flag once;
  std::call_once(once, [] {
    LLVMInitializeX86TargetInfo();
    LLVMInitializeX86Target();
    LLVMInitializeX86TargetMC();
    LLVMInitializeX86AsmPrinter();
    LLVMInitializeX86AsmParser();
    LLVMInitializeNVPTXTargetInfo();
    LLVMInitializeNVPTXTarget();
    LLVMInitializeNVPTXTargetMC();
    LLVMInitializeNVPTXAsmPrinter();
    LLVMInitializeAMDGPUTargetInfo();
    LLVMInitializeAMDGPUTarget();
    LLVMInitializeAMDGPUTargetMC();
    LLVMInitializeAMDGPUAsmPrinter();
    LLVMInitializeAMDGPUAsmParser();
  });
}

std::unique_ptr<llvm::TargetMachine> CreateMachine(std::string_view triple,
                                                   std::string_view processor,
                                                   std::string_view features) {
  InitializeTargets();
  const llvm::Triple parsed{std::string(triple)};
  std::string error;
  const llvm::Target* target = llvm::TargetRegistry::lookupTarget(parsed, error);
  llvm::TargetOptions options;
  options.AllowFPOpFusion = llvm::FPOpFusion::Strict;
  return std::unique_ptr<llvm::TargetMachine>(
      target->createTargetMachine(parsed, processor, features, options, llvm::Reloc::PIC_, {},
                                  llvm::CodeGenOptLevel::Aggressive));
}

void RunPasses(llvm::Module& module, std::string_view pipeline, llvm::TargetMachine* machine,
               const std::function<bool(std::string_view, ModulePasses&)>& add_pass) {
  Analyses analyses(module, machine);
  analyses.builder.registerPipelineParsingCallback(
      [&](llvm::StringRef name, ModulePasses& passes, auto) {
        return add_pass && add_pass(name, passes);
      });
  llvm::ModulePassManager passes;
  analyses.Parse(passes, pipeline);
  passes.run(module, analyses.modules);
}

void RunPasses(llvm::Function& function, std::string_view pipeline, llvm::TargetMachine* machine) {
  Analyses analyses(*function.getParent(), machine);
  llvm::FunctionPassManager passes;
  analyses.Parse(passes, pipeline);
  passes.run(function, analyses.functions);
}

void OptimizeFully(llvm::Module& module, llvm::TargetMachine& machine,
                   const std::function<bool(llvm::Function&)>& simplify) {
  Analyses analyses(module, &machine);
  analyses.builder.registerPeepholeEPCallback(
      [&](llvm::FunctionPassManager& passes, auto) { passes.addPass(Simplify{{}, simplify}); });
  llvm::ModulePassManager passes;
  analyses.Parse(passes, "default<O3>");
  passes.run(module, analyses.modules);
}

void InlineEagerly(llvm::Module& module, std::string_view cleanup, llvm::TargetMachine* machine) {
  // About 2,000 instructions. A call costs far more than on a host: it is divergent as far as its
  // callee knows, and its private arrays stay in memory.
  constexpr int kThreshold = 10000;
  constexpr unsigned kDevirtualizationIterations = 4;
  Analyses analyses(module, machine);
  llvm::ModuleInlinerWrapperPass inliner(llvm::getInlineParams(kThreshold), true, {},
                                         llvm::InliningAdvisorMode::Default,
                                         kDevirtualizationIterations);
  analyses.Parse(inliner.getPM(), std::format("function-attrs,function({})", cleanup));
  inliner.run(module, analyses.modules);
}

Result<std::string> GenerateCode(llvm::Module& module, llvm::TargetMachine& machine,
                                 CodeForm form) {
  std::string problems;
  if (llvm::raw_string_ostream log(problems); llvm::verifyModule(module, &log)) {
    return Fail(Code::kInvalidImage, "the compiler made malformed IR: {}", problems);
  }
  llvm::for_each(module, DropMixedTypes);
  llvm::SmallString<0> code;
  llvm::raw_svector_ostream stream(code);
  llvm::legacy::PassManager passes;
  passes.add(new llvm::TargetLibraryInfoWrapperPass(NoLibrary(module)));
  machine.addPassesToEmitFile(passes, stream, nullptr,
                              form == CodeForm::kObject ? llvm::CodeGenFileType::ObjectFile
                                                        : llvm::CodeGenFileType::AssemblyFile);
  passes.run(module);
  return std::string(code);
}

}  // namespace tripod
