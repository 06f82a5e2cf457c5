// Has a host object register its kernels and variables before any constructor can use them.

#include "compiler/frontend/register_first.h"

#include <llvm/IR/Constants.h>
#include <llvm/IR/Module.h>
#include <llvm/Passes/PassBuilder.h>
#include <llvm/Transforms/Utils/ModuleUtils.h>

namespace tripod {
namespace {

void RegisterFirst(llvm::Module& module) {
  // The earliest that is not reserved for the C library.
  constexpr int kPriority = 101;
  llvm::transformGlobalCtors(module, [](llvm::Constant* entry) -> llvm::Constant* {
    if (entry->getAggregateElement(1)->getName() != "__hip_module_ctor") return entry;
    return llvm::ConstantStruct::get(
        llvm::cast<llvm::StructType>(entry->getType()),
        llvm::ConstantInt::get(entry->getAggregateElement(0U)->getType(), kPriority),
        entry->getAggregateElement(1), entry->getAggregateElement(2));
  });
}

struct InClang : llvm::PassInfoMixin<InClang> {
  static llvm::PreservedAnalyses run(llvm::Module& module,
                                     llvm::ModuleAnalysisManager& /*analyses*/) {
    RegisterFirst(module);
    return llvm::PreservedAnalyses::none();
  }
};

}  // namespace

std::unique_ptr<Pipeline> CreateHostPipeline(Context& context, llvm::Module& module) {
  static const auto& passes = *new std::vector{Required("register-first", RegisterFirst)};
  return std::make_unique<Pipeline>(passes, context, module, "host");
}

void AddRegisterFirst(llvm::PassBuilder& builder) {
  builder.registerPipelineStartEPCallback(
      [](llvm::ModulePassManager& passes, llvm::OptimizationLevel) { passes.addPass(InClang()); });
}

}  // namespace tripod
