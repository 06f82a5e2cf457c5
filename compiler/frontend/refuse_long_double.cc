// Refuses a `long double` that would pass between the host and a device.

#include "compiler/frontend/refuse_long_double.h"

#include <clang/AST/ASTConsumer.h>
#include <clang/AST/Attr.h>
#include <clang/AST/DeclCXX.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendPluginRegistry.h>

namespace tripod {
namespace {

// What lies behind a second pointer is often the host's own, and never read by the device.
bool HoldsLongDouble(clang::QualType type, bool follows_pointers) {
  const clang::Type* element = type->getBaseElementTypeUnsafe();
  if (const auto* complex = element->getAs<clang::ComplexType>())
    element = complex->getElementType().getTypePtr();
  if (element->isSpecificBuiltinType(clang::BuiltinType::LongDouble)) return true;
  if (element->isPointerType() || element->isReferenceType())
    return follows_pointers && HoldsLongDouble(element->getPointeeType(), false);

  const clang::CXXRecordDecl* record = element->getAsCXXRecordDecl();
  if (!record || !record->hasDefinition()) return false;
  record = record->getDefinition();
  const auto holds = [&](const auto& part) {
    return HoldsLongDouble(part.getType(), follows_pointers);
  };
  return llvm::any_of(record->bases(), holds) ||
         llvm::any_of(llvm::make_pointee_range(record->fields()), holds);
}

class Checker final : public clang::ASTConsumer {
 public:
  explicit Checker(clang::DiagnosticsEngine& diagnostics) : diagnostics_(diagnostics) {}

  bool HandleTopLevelDecl(clang::DeclGroupRef group) override {
    for (const clang::Decl* declaration : group) Visit(*declaration);
    return true;
  }
  void HandleInlineFunctionDefinition(clang::FunctionDecl* function) override { Visit(*function); }
  void HandleCXXStaticMemberVarInstantiation(clang::VarDecl* variable) override {
    Visit(*variable);
  }

 private:
  void Visit(const clang::Decl& declaration) {
    if (llvm::isa<clang::NamespaceDecl, clang::LinkageSpecDecl>(declaration)) {
      for (const clang::Decl* inner : llvm::cast<clang::DeclContext>(declaration).noload_decls())
        Visit(*inner);
    } else if (const auto* function = llvm::dyn_cast<clang::FunctionDecl>(&declaration)) {
      if (!function->hasAttr<clang::CUDAGlobalAttr>() || !function->doesThisDeclarationHaveABody())
        return;
      for (const clang::ParmVarDecl* parameter : function->parameters()) Check(*parameter);
    } else if (const auto* variable = llvm::dyn_cast<clang::VarDecl>(&declaration)) {
      if ((variable->hasAttr<clang::CUDADeviceAttr>() ||
           variable->hasAttr<clang::CUDAConstantAttr>()) &&
          !variable->getType().isConstant(variable->getASTContext())) {
        Check(*variable);
      }
    }
  }

  void Check(const clang::VarDecl& value) {
    if (value.isTemplated() || !HoldsLongDouble(value.getType(), true)) return;
    diagnostics_.Report(
        value.getLocation(),
        diagnostics_.getCustomDiagID(clang::DiagnosticsEngine::Error,
                                     "%0 cannot pass between the host and a device, where 'long "
                                     "double' is only a 'double': use 'double'"))
        << value.getType();
  }

  clang::DiagnosticsEngine& diagnostics_;
};

class Action final : public clang::PluginASTAction {
  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance& compiler,
                                                        llvm::StringRef /*file*/) override {
    return std::make_unique<Checker>(compiler.getDiagnostics());
  }
  // Returning false leaves the action out.
  bool ParseArgs(const clang::CompilerInstance& compiler,
                 const std::vector<std::string>& /*arguments*/) override {
    return compiler.getLangOpts().CUDAIsDevice;
  }
  ActionType getActionType() override { return AddBeforeMainAction; }
};

}  // namespace

void RefuseLongDouble() {
  static const clang::FrontendPluginRegistry::Add<Action> kRegistered("refuse-long-double", "");
}

}  // namespace tripod
