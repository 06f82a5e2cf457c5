// Keeps a program's macros out of HIP's headers.

#include "compiler/frontend/shield_headers.h"

#include <clang/Lex/Preprocessor.h>
#include <llvm/ADT/SetVector.h>

#include <vector>

namespace tripod {
namespace {

bool Configures(llvm::StringRef name) {
  return name.starts_with("_") || name.starts_with_insensitive("hip") || name.starts_with("CUDA") ||
         name.starts_with("TRIPOD") || name == "NDEBUG";
}

class Shield final : public clang::PPCallbacks {
 public:
  explicit Shield(clang::Preprocessor& preprocessor) : preprocessor_(preprocessor) {}

  // A table has no guard, and is part of the header that includes it.
  void LexedFileChanged(clang::FileID file, LexedFileChangeReason reason,
                        clang::SrcMgr::CharacteristicKind /*kind*/, clang::FileID /*previous*/,
                        clang::SourceLocation /*place*/) override {
    if (reason == LexedFileChangeReason::ExitFile) {
      is_ours_.pop_back();
    } else {
      const auto name =
          preprocessor_.getSourceManager().getNonBuiltinFilenameForID(file).value_or("");
      is_ours_.push_back(is_ours_.back() && (name.ends_with(".def") || name.ends_with(".inc")));
    }
    Update();
  }

  void MacroDefined(const clang::Token& token, const clang::MacroDirective* /*macro*/) override {
    const llvm::StringRef name = token.getIdentifierInfo()->getName();
    const clang::SourceManager& sources = preprocessor_.getSourceManager();
    if (name.starts_with("TRIPOD_HIP") && name.ends_with("_H_")) {
      is_ours_.back() = true;
      Update();
    } else if (!is_ours_.back() && !Configures(name) &&
               !sources.isInSystemHeader(token.getLocation())) {
      theirs_.insert(token.getIdentifierInfo());
    }
  }

 private:
  void Update() {
    if (std::exchange(is_hiding_, is_ours_.back()) == is_ours_.back()) return;
    if (!is_hiding_) {
      for (const auto [name, macro] : std::exchange(hidden_, {}))
        preprocessor_.appendDefMacroDirective(name, macro);
      return;
    }
    for (clang::IdentifierInfo* name : theirs_) {
      clang::MacroInfo* macro = preprocessor_.getMacroInfo(name);
      if (!macro) continue;
      hidden_.emplace_back(name, macro);
      preprocessor_.appendMacroDirective(name,
                                         new (preprocessor_.getPreprocessorAllocator())
                                             clang::UndefMacroDirective(macro->getDefinitionLoc()));
    }
  }

  clang::Preprocessor& preprocessor_;
  std::vector<bool> is_ours_ = {false};  // For each open file.
  bool is_hiding_ = false;
  llvm::SetVector<clang::IdentifierInfo*> theirs_;
  std::vector<std::pair<clang::IdentifierInfo*, clang::MacroInfo*>> hidden_;
};

}  // namespace

std::unique_ptr<clang::PPCallbacks> ShieldHeaders(clang::Preprocessor& preprocessor) {
  return std::make_unique<Shield>(preprocessor);
}

}  // namespace tripod
