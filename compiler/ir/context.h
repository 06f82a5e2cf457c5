// An LLVM context that collects its errors instead of ending the process.

#ifndef TRIPOD_COMPILER_IR_CONTEXT_H_
#define TRIPOD_COMPILER_IR_CONTEXT_H_

#include <memory>
#include <string>
#include <string_view>

#include "compiler/ir/forward.h"
#include "support/result.h"

namespace tripod {

class Context {
 public:
  Context();
  Context(const Context&) = delete;
  ~Context();

  // With `lazily`, function bodies are read on demand, and `bitcode` must outlive the module.
  Result<std::unique_ptr<llvm::Module>> Read(std::string_view bitcode, bool lazily = false);

  // Adds `bitcode` to `module`: all of it, or as a library just what `module` needs, internalised.
  Status Link(llvm::Module& module, std::string_view bitcode);
  Status LinkLibrary(llvm::Module& module, std::string_view bitcode);

  [[nodiscard]] llvm::LLVMContext& llvm() const { return *context_; }

  // Fails if LLVM has reported an error.
  [[nodiscard]] Status Check() const;

 private:
  std::unique_ptr<llvm::LLVMContext> context_;
  std::string errors_;
};

std::string WriteBitcode(const llvm::Module& module);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_IR_CONTEXT_H_
