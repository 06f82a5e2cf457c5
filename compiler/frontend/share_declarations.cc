// Lets both sides use two kinds of declaration that clang keeps to one: deduction guides, such as
// std::array's, and static texture references.

#include "compiler/frontend/share_declarations.h"

#include <clang/AST/ASTConsumer.h>
#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendPluginRegistry.h>

namespace tripod {
namespace {

// A guide that names a side may have a twin for the other.
void Share(clang::CXXDeductionGuideDecl& guide) {
  if (guide.hasAttr<clang::CUDAHostAttr>() || guide.hasAttr<clang::CUDADeviceAttr>()) return;
  guide.addAttr(clang::CUDAHostAttr::CreateImplicit(guide.getASTContext()));
  guide.addAttr(clang::CUDADeviceAttr::CreateImplicit(guide.getASTContext()));
}

// Clang exports a static variable only if it is __device__ and the host has used it.
void Share(clang::VarDecl& variable) {
  clang::ASTContext& context = variable.getASTContext();
  if (!context.getLangOpts().CUDAIsDevice || !variable.getType()->isCUDADeviceBuiltinTextureType())
    return;
  variable.addAttr(clang::CUDADeviceAttr::Create(context));
  context.CUDADeviceVarODRUsedByHost.insert(&variable);
}

void Visit(clang::Decl& declaration) {
  if (llvm::isa<clang::NamespaceDecl, clang::LinkageSpecDecl>(declaration)) {
    for (clang::Decl* inner : llvm::cast<clang::DeclContext>(declaration).noload_decls())
      Visit(*inner);
  } else if (auto* variable = llvm::dyn_cast<clang::VarDecl>(&declaration)) {
    Share(*variable);
  } else if (auto* guide = llvm::dyn_cast_or_null<clang::CXXDeductionGuideDecl>(
                 declaration.getAsFunction())) {
    Share(*guide);
  }
}

class Action final : public clang::PluginASTAction {
  struct Consumer final : clang::ASTConsumer {
    bool HandleTopLevelDecl(clang::DeclGroupRef group) override {
      for (clang::Decl* declaration : group) Visit(*declaration);
      return true;
    }
  };

  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance& /*compiler*/,
                                                        llvm::StringRef /*file*/) override {
    return std::make_unique<Consumer>();
  }
  bool ParseArgs(const clang::CompilerInstance& compiler,
                 const std::vector<std::string>& /*arguments*/) override {
    return compiler.getLangOpts().HIP;
  }
  ActionType getActionType() override { return AddBeforeMainAction; }
};

}  // namespace

void ShareDeclarations() {
  static const clang::FrontendPluginRegistry::Add<Action> kRegistered("share-declarations", "");
}

}  // namespace tripod
