// An LLVM context that collects its errors instead of ending the process.

#include "compiler/ir/context.h"

#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/Bitcode/BitcodeWriter.h>
#include <llvm/IR/DiagnosticInfo.h>
#include <llvm/IR/DiagnosticPrinter.h>
#include <llvm/IR/Module.h>
#include <llvm/Linker/Linker.h>

#include "compiler/ir/allow_undefined.h"

namespace tripod {

Context::Context() : context_(std::make_unique<llvm::LLVMContext>()) {
  context_->setDiagnosticHandlerCallBack(
      [](const llvm::DiagnosticInfo* diagnostic, void* errors) {
        if (diagnostic->getSeverity() != llvm::DS_Error) return;
        llvm::raw_string_ostream stream(*static_cast<std::string*>(errors));
        if (!stream.str().empty()) stream << '\n';
        llvm::DiagnosticPrinterRawOStream printer(stream);
        diagnostic->print(printer);
      },
      &errors_);
}

Context::~Context() = default;

Result<std::unique_ptr<llvm::Module>> Context::Read(std::string_view bitcode, bool lazily) {
  const llvm::MemoryBufferRef buffer(bitcode, "device code");
  auto module = lazily ? llvm::getLazyBitcodeModule(buffer, *context_)
                       : llvm::parseBitcodeFile(buffer, *context_);
  if (!module) return Fail(Code::kInvalidImage, "{}", llvm::toString(module.takeError()));
  return std::move(*module);
}

Status Context::Link(llvm::Module& module, std::string_view bitcode) {
  return Read(bitcode).and_then([&](std::unique_ptr<llvm::Module> other) {
    llvm::Linker::linkModules(module, std::move(other));
    return Check();
  });
}

Status Context::LinkLibrary(llvm::Module& module, std::string_view bitcode) {
  return Read(bitcode, /*lazily=*/true).and_then([&](std::unique_ptr<llvm::Module> library) {
    library->setTargetTriple(module.getTargetTriple());
    library->setDataLayout(module.getDataLayout());
    llvm::Linker::linkModules(
        module, std::move(library), llvm::Linker::LinkOnlyNeeded,
        [](llvm::Module& linked, const llvm::StringSet<>& names) {
          for (const auto& name : names) {
            linked.getNamedValue(name.getKey())->setLinkage(llvm::GlobalValue::InternalLinkage);
            if (llvm::Function* function = linked.getFunction(name.getKey()))
              AllowUndefined(*function);
          }
        });
    return Check();
  });
}

Status Context::Check() const {
  if (!errors_.empty()) return Fail(Code::kInvalidImage, "{}", errors_);
  return {};
}

std::string WriteBitcode(const llvm::Module& module) {
  std::string bitcode;
  llvm::raw_string_ostream stream(bitcode);
  llvm::WriteBitcodeToFile(module, stream);
  return bitcode;
}

}  // namespace tripod
