// Links a GPU's kernels with the device library.

#include "compiler/targets/link_libraries.h"

#include <llvm/IR/Module.h>

#include "compiler/builtins/device_library.h"

namespace tripod {
namespace {

void DropPortableForms(llvm::Module& module, const llvm::Module& of_target) {
  for (llvm::Function& function : module) {
    if (function.getName().starts_with("__tripod_native_") &&
        of_target.getFunction(function.getName()))
      function.deleteBody();
  }
}

}  // namespace

Status LinkGpuLibraries(Context& context, llvm::Module& module, std::string_view of_target) {
  return context.LinkLibrary(module, of_target)
      .and_then([&] { return context.LinkLibrary(module, CommonLibrary()); })
      .and_then([&] { return context.Read(of_target, /*lazily=*/true); })
      .and_then([&](const std::unique_ptr<llvm::Module>& library) {
        DropPortableForms(module, *library);
        return context.LinkLibrary(module, of_target);
      });
}

}  // namespace tripod
