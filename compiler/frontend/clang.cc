// Clang's driver and compiler, run in this process.

#include "compiler/frontend/clang.h"

#include <clang/CodeGen/CodeGenAction.h>
#include <clang/Driver/Compilation.h>
#include <clang/Driver/Driver.h>
#include <clang/Driver/Options.h>
#include <clang/Driver/Tool.h>
#include <clang/Driver/ToolChain.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendActions.h>
#include <clang/Frontend/TextDiagnosticPrinter.h>
#include <clang/Frontend/Utils.h>
#include <llvm/Support/VirtualFileSystem.h>
#include <llvm/TargetParser/Host.h>

#include "compiler/frontend/hip_dialect.h"
#include "compiler/frontend/mend_bool_vectors.h"
#include "compiler/frontend/refuse_long_double.h"
#include "compiler/frontend/register_first.h"
#include "compiler/frontend/share_declarations.h"
#include "compiler/ir/conventions.h"
#include "compiler/ir/llvm_passes.h"

namespace tripod {
namespace {

// Clang's own table of actions would link its static analyser in.
std::unique_ptr<clang::FrontendAction> CreateAction(clang::frontend::ActionKind kind) {
  switch (kind) {
    case clang::frontend::EmitObj:
      return std::make_unique<clang::EmitObjAction>();
    case clang::frontend::EmitAssembly:
      return std::make_unique<clang::EmitAssemblyAction>();
    case clang::frontend::EmitBC:
      return std::make_unique<clang::EmitBCAction>();
    case clang::frontend::EmitLLVM:
      return std::make_unique<clang::EmitLLVMAction>();
    case clang::frontend::GeneratePCH:
      return std::make_unique<clang::GeneratePCHAction>();
    case clang::frontend::ParseSyntaxOnly:
      return std::make_unique<clang::SyntaxOnlyAction>();
    case clang::frontend::PrintPreprocessedInput:
      return std::make_unique<clang::PrintPreprocessedAction>();
    case clang::frontend::RunPreprocessorOnly:
      return std::make_unique<clang::PreprocessOnlyAction>();
    default:
      return nullptr;
  }
}

class SharedDependencies final : public clang::DependencyFileGenerator {
 public:
  SharedDependencies(const clang::DependencyOutputOptions& options, FilesRead& shared)
      : DependencyFileGenerator(options), shared_(shared) {}

  void finishedMainFile(clang::DiagnosticsEngine& diagnostics) override {
    const std::scoped_lock lock(shared_.mutex);
    for (const std::string& path : shared_.paths) addDependency(path);
    shared_.paths = getDependencies();
    DependencyFileGenerator::finishedMainFile(diagnostics);
  }

 private:
  FilesRead& shared_;
};

// A collector is how to reach the preprocessor of any kind of action.
class Watch final : public clang::DependencyCollector {
 public:
  explicit Watch(bool* asks) : asks_(asks) {}

  void attachToPreprocessor(clang::Preprocessor& preprocessor) override {
    UseHipDialect(preprocessor, asks_);
  }

 private:
  bool* asks_;
};

bool Compile(const Job& job, bool* asks, llvm::raw_ostream& log) {
  clang::DiagnosticOptions settings;
  clang::TextDiagnosticPrinter printer(log, settings);
  clang::DiagnosticsEngine diagnostics(new clang::DiagnosticIDs, settings, &printer, false);
  InitializeTargets();
  RefuseLongDouble();
  ShareDeclarations();
  clang::CompilerInstance compiler;
  const std::vector<const char*> strings = CStrings(job.arguments);
  if (!clang::CompilerInvocation::CreateFromArgs(
          compiler.getInvocation(), llvm::ArrayRef(strings).drop_front(), diagnostics)) {
    return false;
  }
  const auto action = CreateAction(compiler.getFrontendOpts().ProgramAction);
  if (!action) {
    diagnostics.Report(diagnostics.getCustomDiagID(clang::DiagnosticsEngine::Error,
                                                   "this kind of output is not supported"));
    return false;
  }
  clang::DependencyOutputOptions& listing = compiler.getDependencyOutputOpts();
  if (job.dependencies && !listing.OutputFile.empty()) {
    compiler.addDependencyCollector(
        std::make_shared<SharedDependencies>(listing, *job.dependencies));
    listing.OutputFile.clear();
  }
  compiler.addDependencyCollector(std::make_shared<Watch>(asks));
  if (clang::FrontendInputFile& input = compiler.getFrontendOpts().Inputs.front(); job.input)
    input = {llvm::MemoryBufferRef(*job.input, "<stdin>"), input.getKind()};
  // One process may compile many files.
  compiler.getFrontendOpts().DisableFree = false;
  compiler.getCodeGenOpts().DisableFree = false;
  compiler.getCodeGenOpts().PassBuilderCallbacks.emplace_back(AddRegisterFirst);
  compiler.getCodeGenOpts().PassBuilderCallbacks.emplace_back(AddMendBoolVectors);
  // Clang itself leaves no trace of -munsafe-fp-atomics on the atomics of doubles.
  if (compiler.getLangOpts().CUDAIsDevice && compiler.getLangOpts().AtomicIgnoreDenormalMode)
    compiler.getCodeGenOpts().DefaultFunctionAttrs.emplace_back(kUnsafeAtomicsAttribute);
  // Clang's count of errors would name the processor, of which the portable image has none.
  compiler.setVerboseOutputStream(compiler.getLangOpts().CUDAIsDevice ? llvm::nulls() : log);
  log.enable_colors(compiler.getDiagnosticOpts().ShowColors);
  compiler.createDiagnostics(*llvm::vfs::getRealFileSystem(),
                             new clang::TextDiagnosticPrinter(log, compiler.getDiagnosticOpts()));
  return compiler.ExecuteAction(*action);
}

Job Describe(const clang::driver::Command& command) {
  const Arguments arguments(command.getArguments().begin(), command.getArguments().end());
  if (command.getCreator().isLinkJob()) return {.kind = Job::kLink, .arguments = arguments};
  const bool compiles = !arguments.empty() && arguments.front() == "-cc1";
  return {.kind = compiles ? Job::kCompile : Job::kOther, .arguments = arguments};
}

bool Run(clang::driver::Compilation& compilation, clang::driver::Command& command, const Job& job) {
  if (job.kind == Job::kDone) return true;
  if (job.kind == Job::kCompile) return Compile(job, nullptr, llvm::errs());
  command.replaceArguments(llvm::to_vector<16>(CStrings(job.arguments)));
  // Clang makes a static library with an archiver that the machine may lack.
  if (llvm::StringRef(command.getExecutable()).ends_with("llvm-ar")) {
    command.replaceExecutable(compilation.getArgs().MakeArgString(
        compilation.getDefaultToolChain().GetProgramPath("ar")));
  }
  const clang::driver::Command* failed = nullptr;
  return compilation.ExecuteCommand(command, failed) == 0;
}

}  // namespace

std::string* Job::ValueOf(std::string_view option) {
  const auto found = std::ranges::find_last(arguments, option);
  return found.size() < 2 ? nullptr : &found[1];
}

Compiled RunCompiler(const Job& job, bool probes) {
  Compiled compiled;
  llvm::raw_string_ostream log(compiled.log);
  compiled.succeeded = Compile(job, probes ? &compiled.asks : nullptr, log) && !compiled.asks;
  return compiled;
}

int RunDriver(const Arguments& arguments, const std::function<bool(Job&)>& prepare) {
  const std::vector<const char*> strings = CStrings(arguments);
  const std::unique_ptr<clang::DiagnosticOptions> options =
      clang::CreateAndPopulateDiagOpts(strings);
  clang::TextDiagnosticPrinter printer(llvm::errs(), *options);
  printer.setPrefix(llvm::sys::path::filename(arguments.front()).str());
  clang::DiagnosticsEngine diagnostics(new clang::DiagnosticIDs, *options, &printer, false);
  clang::ProcessWarningOptions(diagnostics, *options, *llvm::vfs::getRealFileSystem(), false);

  clang::driver::Driver driver(arguments.front(), llvm::sys::getDefaultTargetTriple(), diagnostics);
  const std::unique_ptr<clang::driver::Compilation> compilation(driver.BuildCompilation(strings));
  if (!compilation || compilation->containsError() || diagnostics.hasErrorOccurred()) return 1;
  if (compilation->getArgs().hasArg(clang::driver::options::OPT__HASH_HASH_HASH)) {
    compilation->getJobs().Print(llvm::errs(), "\n", /*Quote=*/true);
    return 0;
  }

  for (clang::driver::Command& command : compilation->getJobs()) {
    Job job = Describe(command);
    if (prepare(job) && Run(*compilation, command, job)) continue;
    // An earlier build's output must not pass for this one's.
    compilation->CleanupFileMap(compilation->getResultFiles(),
                                llvm::cast<clang::driver::JobAction>(&command.getSource()));
    return 1;
  }
  return 0;
}

}  // namespace tripod
