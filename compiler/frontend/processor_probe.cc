// Notices when a source asks which processor it is compiled for.

#include "compiler/frontend/processor_probe.h"

#include <clang/Lex/Preprocessor.h>

namespace tripod {
namespace {

using clang::MacroDefinition;
using clang::SourceLocation;
using clang::Token;

bool NamesProcessor(llvm::StringRef name) {
  return (name.starts_with_insensitive("__gfx") && name.ends_with("__")) ||
         name == "__amdgcn_processor__" || name == "__amdgcn_target_id__";
}

class Probe final : public clang::PPCallbacks {
 public:
  Probe(clang::Preprocessor& preprocessor, bool& asks) : preprocessor_(preprocessor), asks_(asks) {}

  void Defined(const Token& name, const MacroDefinition& /*macro*/,
               clang::SourceRange /*range*/) override {
    See(name);
  }
  void Ifdef(SourceLocation /*place*/, const Token& name,
             const MacroDefinition& /*macro*/) override {
    See(name);
  }
  void Ifndef(SourceLocation /*place*/, const Token& name,
              const MacroDefinition& /*macro*/) override {
    See(name);
  }
  using PPCallbacks::Elifdef;
  using PPCallbacks::Elifndef;
  void Elifdef(SourceLocation /*place*/, const Token& name,
               const MacroDefinition& /*macro*/) override {
    See(name);
  }
  void Elifndef(SourceLocation /*place*/, const Token& name,
                const MacroDefinition& /*macro*/) override {
    See(name);
  }
  void MacroExpands(const Token& name, const MacroDefinition& /*macro*/,
                    clang::SourceRange /*range*/, const clang::MacroArgs* /*arguments*/) override {
    See(name);
  }

  // Nothing reports a name that is not defined, as in `#if __gfx90a__`, but the lexer has kept it.
  void EndOfMainFile() override {
    for (const auto& entry : preprocessor_.getIdentifierTable())
      asks_ |= NamesProcessor(entry.getKey());
  }

 private:
  // Clang defines the wave's size even with no processor.
  void See(const Token& token) {
    const llvm::StringRef name = token.getIdentifierInfo()->getName();
    if (!NamesProcessor(name) && !name.starts_with("__AMDGCN_WAVEFRONT_SIZE")) return;
    asks_ = true;
    clang::DiagnosticsEngine& diagnostics = preprocessor_.getDiagnostics();
    diagnostics.Report(
        token.getLocation(),
        diagnostics.getCustomDiagID(clang::DiagnosticsEngine::Fatal, "this needs a processor"));
  }

  clang::Preprocessor& preprocessor_;
  bool& asks_;
};

}  // namespace

std::unique_ptr<clang::PPCallbacks> ProbeForProcessor(clang::Preprocessor& preprocessor,
                                                      bool& asks) {
  return std::make_unique<Probe>(preprocessor, asks);
}

}  // namespace tripod
