// Clang for one program of hiprtc's.

#include "compiler/rtc/frontend.h"

#include <clang/Basic/Version.h>
#include <clang/CodeGen/CodeGenAction.h>
#include <clang/Driver/Compilation.h>
#include <clang/Driver/Driver.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/TextDiagnosticPrinter.h>
#include <clang/Lex/PreprocessorOptions.h>
#include <clang/Sema/Sema.h>
#include <clang/Serialization/ASTWriter.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/VirtualFileSystem.h>

#include <filesystem>
#include <set>

#include "compiler/driver/arguments.h"
#include "compiler/frontend/hip_dialect.h"
#include "compiler/frontend/mend_bool_vectors.h"
#include "compiler/frontend/refuse_long_double.h"
#include "compiler/frontend/share_declarations.h"
#include "formats/image.h"
#include "support/text.h"

namespace tripod::rtc {
namespace {

// The installation that exists only in memory, and the program's folder in it.
constexpr char kPrefix[] = "/hiprtc";
constexpr char kFolder[] = "/hiprtc/program";
constexpr char kSource[] = "/hiprtc/program/.source";
constexpr char kHeaderSource[] = "/hiprtc/header";
constexpr char kPrecompiled[] = "/hiprtc/precompiled";

// The machine's files. It notes which are asked for.
class Disk final : public llvm::vfs::ProxyFileSystem {
 public:
  Disk() : ProxyFileSystem(llvm::vfs::getRealFileSystem()) {}

  llvm::ErrorOr<llvm::vfs::Status> status(const llvm::Twine& path) override {
    if (!Note(path.str())) return std::errc::no_such_file_or_directory;
    return ProxyFileSystem::status(path);
  }
  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>> openFileForRead(
      const llvm::Twine& path) override {
    if (!Note(path.str())) return std::errc::no_such_file_or_directory;
    return ProxyFileSystem::openFileForRead(path);
  }
  bool exists(const llvm::Twine& path) override { return bool(status(path)); }

  std::set<std::string> paths;

 private:
  bool Note(const std::string& path) {
    if (std::filesystem::path(path).is_absolute() &&
        (path + "/").starts_with(kPrefix + std::string("/")))
      return false;
    paths.insert(path);
    return true;
  }
};

class WatchClock final : public clang::PPCallbacks {
 public:
  explicit WatchClock(bool& read) : read_(read) {}

  void MacroExpands(const clang::Token& name, const clang::MacroDefinition& /*definition*/,
                    clang::SourceRange /*range*/, const clang::MacroArgs* /*arguments*/) override {
    const llvm::StringRef macro = name.getIdentifierInfo()->getName();
    read_ |= macro == "__DATE__" || macro == "__TIME__";
  }

 private:
  bool& read_;
};

class CompileAction final : public clang::EmitLLVMOnlyAction {
 public:
  CompileAction(llvm::LLVMContext& context, bool& read_the_clock)
      : EmitLLVMOnlyAction(&context), read_the_clock_(read_the_clock) {}

  bool asks = false;

 protected:
  void ExecuteAction() override {
    clang::Preprocessor& preprocessor = getCompilerInstance().getPreprocessor();
    preprocessor.addPPCallbacks(std::make_unique<WatchClock>(read_the_clock_));
    UseHipDialect(preprocessor,
                  getCompilerInstance().getTargetOpts().CPU.empty() ? &asks : nullptr);
    EmitLLVMOnlyAction::ExecuteAction();
  }

 private:
  bool& read_the_clock_;
};

class Writer final : public clang::PCHGenerator {
 public:
  using PCHGenerator::PCHGenerator;

  void InitializeSema(clang::Sema& sema) override {
    sema_ = &sema;
    PCHGenerator::InitializeSema(sema);
  }
  // Every program would load all of these functions. Those that it calls are checked anyway.
  void HandleTranslationUnit(clang::ASTContext& context) override {
    sema_->DeclsToCheckForDeferredDiags.clear();
    PCHGenerator::HandleTranslationUnit(context);
  }

 private:
  clang::Sema* sema_ = nullptr;
};

class PrecompileAction final : public clang::ASTFrontendAction {
 public:
  const std::shared_ptr<clang::PCHBuffer> buffer = std::make_shared<clang::PCHBuffer>();

 protected:
  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance& compiler,
                                                        llvm::StringRef /*file*/) override {
    return std::unique_ptr<Writer>(new Writer(compiler.getPreprocessor(), compiler.getModuleCache(),
                                              kPrecompiled, "", buffer, {},
                                              /*AllowASTWithErrors=*/false,
                                              /*IncludeTimestamps=*/false));
  }
  clang::TranslationUnitKind getTranslationUnitKind() override { return clang::TU_Prefix; }
};

}  // namespace

struct Frontend::State {
  void Add(const std::string& path, std::string_view bytes) const {
    memory->addFileNoOwn(path, 0, llvm::MemoryBufferRef(bytes, ""));
  }

  // Diagnostics and __FILE__ give `name`.
  void AddText(const std::string& path, std::string_view name, std::string_view text) const {
    std::string marked = "#line 1 \"";
    llvm::raw_string_ostream(marked).write_escaped(name) << "\"\n" << WithoutByteOrderMark(text);
    memory->addFile(path, 0, llvm::MemoryBuffer::getMemBufferCopy(marked));
  }

  Status Configure(clang::CompilerInstance& compiler, const char* source, const Arguments& options,
                   bool relocatable, const AmdProcessor* processor) {
    const Arguments arguments = DeviceArguments(kPrefix, options, source, "-");
    const auto settings = clang::CreateAndPopulateDiagOpts(CStrings(arguments));
    clang::TextDiagnosticPrinter printer(stream, *settings);
    clang::DiagnosticsEngine diagnostics(new clang::DiagnosticIDs, *settings, &printer, false);
    clang::driver::Driver driver(arguments.front(), "x86_64-linux-gnu", diagnostics, "hiprtc",
                                 files);
    const std::unique_ptr<clang::driver::Compilation> plan(
        driver.BuildCompilation(CStrings(arguments)));
    if (!plan || diagnostics.hasErrorOccurred() || plan->getJobs().size() != 1)
      return InvalidValue("the options do not describe one compilation");
    const llvm::opt::ArgStringList& words = plan->getJobs().begin()->getArguments();
    Arguments job(words.begin(), words.end());
    AdjustForHip(job, relocatable);
    AdjustForProcessor(job, processor);
    return Accept(compiler, llvm::ArrayRef(CStrings(job)).drop_front(), diagnostics);
  }

  Status Accept(clang::CompilerInstance& compiler, llvm::ArrayRef<const char*> job,
                clang::DiagnosticsEngine& diagnostics) {
    if (!clang::CompilerInvocation::CreateFromArgs(compiler.getInvocation(), job, diagnostics)) {
      return InvalidValue("the options do not describe one compilation");
    }
    // The driver's search for the system's compiler is no input of the program's.
    disk->paths = read;
    compiler.getFrontendOpts().DisableFree = false;
    compiler.getCodeGenOpts().DisableFree = false;
    compiler.getDiagnosticOpts().ShowColors = false;
    compiler.setVerboseOutputStream(stream);
    compiler.createDiagnostics(
        *files, new clang::TextDiagnosticPrinter(stream, compiler.getDiagnosticOpts()));
    compiler.createFileManager(files);
    return {};
  }

  Result<std::unique_ptr<llvm::Module>> Emit(clang::CompilerInstance& compiler,
                                             llvm::LLVMContext& context) {
    CompileAction action(context, read_the_clock);
    const bool compiled = compiler.ExecuteAction(action);
    // Clang's count of errors ends with the processor's name, and there is none.
    constexpr std::string_view kForNothing = " when compiling for .\n";
    if (log.ends_with(kForNothing))
      log.replace(log.size() - kForNothing.size(), kForNothing.size(), ".\n");
    read = disk->paths;
    if (!compiled || action.asks) return Fail(Code::kInvalidSource, "");
    std::unique_ptr<llvm::Module> module = action.takeModule();
    MendBoolVectors(*module);
    return module;
  }

  const llvm::IntrusiveRefCntPtr<Disk> disk = new Disk;
  const llvm::IntrusiveRefCntPtr<llvm::vfs::InMemoryFileSystem> memory =
      new llvm::vfs::InMemoryFileSystem;
  const llvm::IntrusiveRefCntPtr<llvm::vfs::OverlayFileSystem> files =
      new llvm::vfs::OverlayFileSystem(disk);
  std::set<std::string> read;  // By the compilations so far.
  std::string log;
  llvm::raw_string_ostream stream{log};
  bool read_the_clock = false;
};

Frontend::Frontend(std::span<const BundleEntry> builtins) : state_(std::make_unique<State>()) {
  RefuseLongDouble();
  ShareDeclarations();
  state_->files->pushOverlay(state_->memory);
  state_->Add(kHeaderSource, "#include <hip/detail/rtc/runtime.h>\n");
  for (const auto& [name, bytes] : builtins) {
    if (name.contains("include/") || name.ends_with(".h"))
      state_->Add(std::format("{}/{}", kPrefix, name), bytes);
  }
}

Frontend::~Frontend() = default;

void Frontend::AddHeader(std::string_view name, std::string_view text) {
  state_->AddText(std::filesystem::path(kFolder) / name, name, text);
}

Result<std::string> Frontend::Precompile(const Arguments& options, const AmdProcessor* processor) {
  Arguments arguments = options;
  arguments.insert(arguments.end(),
                   {"-iquote", kPrefix, "-fuse-cuid=none", "-fpch-instantiate-templates"});
  clang::CompilerInstance compiler;
  if (const Status set = state_->Configure(compiler, kHeaderSource, arguments, false, processor);
      !set)
    return Propagate(set);
  compiler.getLangOpts().CompilingPCH = true;
  PrecompileAction action;
  if (!compiler.ExecuteAction(action) || !action.buffer->IsComplete)
    return Fail(Code::kInvalidSource, "HIP's headers do not compile with these options");
  return std::string(action.buffer->Data.begin(), action.buffer->Data.end());
}

Result<std::unique_ptr<llvm::Module>> Frontend::Compile(const Source& source,
                                                        const Arguments& options,
                                                        llvm::LLVMContext& context) {
  state_->AddText(kSource, source.name, source.text);
  Arguments arguments = {"-I", kFolder};
  if (source.precompiled.empty())
    arguments.insert(arguments.end(), {"-include", "hip/detail/prelude.h"});
  arguments.insert(arguments.end(), options.begin(), options.end());
  clang::CompilerInstance compiler;
  if (const Status set =
          state_->Configure(compiler, kSource, arguments, source.relocatable, source.processor);
      !set)
    return Propagate(set);
  if (!source.precompiled.empty()) {
    const std::string path = Tagged(kPrecompiled, source.processor ? source.processor->name : "");
    state_->Add(path, source.precompiled);
    clang::PreprocessorOptions& settings = compiler.getPreprocessorOpts();
    settings.ImplicitPCHInclude = path;
    settings.DisablePCHOrModuleValidation = clang::DisableValidationForModuleKind::PCH;
  }
  return state_->Emit(compiler, context);
}

Result<std::unique_ptr<llvm::Module>> Frontend::CompileJob(std::string_view name,
                                                           std::string_view text, Arguments job,
                                                           llvm::LLVMContext& context) {
  state_->AddText(kSource, name, text);
  job.insert(job.begin(), {"-I", kFolder, "-nostdsysteminc", "-nobuiltininc", "-internal-isystem",
                           std::format("{}/lib/clang/{}/include", kPrefix, CLANG_VERSION_MAJOR)});
  job.emplace_back(kSource);
  clang::DiagnosticOptions settings;
  clang::TextDiagnosticPrinter printer(state_->stream, settings);
  clang::DiagnosticsEngine diagnostics(new clang::DiagnosticIDs, settings, &printer, false);
  clang::CompilerInstance compiler;
  if (const Status set = state_->Accept(compiler, CStrings(job), diagnostics); !set)
    return Propagate(set);
  return state_->Emit(compiler, context);
}

const std::string& Frontend::log() const { return state_->log; }

void Frontend::ClearLog() { state_->log.clear(); }

std::string LogOf(std::span<const std::string> warnings) {
  std::string log;
  for (const std::string& warning : warnings) log += std::format("warning: {}\n", warning);
  return log;
}

Reply Frontend::Conclude(const Result<Reply>& built) const {
  Reply reply = built.value_or(Reply());
  reply.log = state_->log + reply.log;
  reply.reads_the_clock = state_->read_the_clock;
  for (const std::string& path : state_->disk->paths) reply.paths[path];
  if (built) return reply;
  const auto& [code, message] = built.error();
  if (code == Code::kInvalidValue) reply.outcome = Reply::kBadOption;
  if (!message.empty())
    reply.log += std::format("{}{}\n", message.contains("error: ") ? "" : "error: ", message);
  return reply;
}

}  // namespace tripod::rtc
