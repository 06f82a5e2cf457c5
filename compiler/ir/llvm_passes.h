// Runs LLVM's own passes, and its code generators.

#ifndef TRIPOD_COMPILER_IR_LLVM_PASSES_H_
#define TRIPOD_COMPILER_IR_LLVM_PASSES_H_

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "compiler/ir/forward.h"
#include "support/result.h"

namespace tripod {

// Registers the code generators that Tripod uses. May be called many times, from any thread.
void InitializeTargets();

// The machine generates position-independent code, and never fuses operations on its own.
std::unique_ptr<llvm::TargetMachine> CreateMachine(std::string_view triple,
                                                   std::string_view processor,
                                                   std::string_view features);

// `pipeline` is written as for `opt -passes`. No pass treats a function as the C library's, so none
// folds one with the host's libm. `machine` may be null. There are two more passes:
// `narrow-indvars` is `indvars` without its widening, and `infer-from-flat` is
// `infer-address-spaces` for when there is no machine.
// `add_pass` may supply others: it returns whether it has added one of that name.
using ModulePasses = llvm::PassManager<llvm::Module, llvm::AnalysisManager<llvm::Module>>;
void RunPasses(llvm::Module& module, std::string_view pipeline, llvm::TargetMachine* machine,
               const std::function<bool(std::string_view, ModulePasses&)>& add_pass = nullptr);
void RunPasses(llvm::Function& function, std::string_view pipeline,
               llvm::TargetMachine* machine = nullptr);

// LLVM's -O3, with `simplify` after each instcombine. That leaves blocks and branches as they are,
// and returns whether it has replaced a value.
void OptimizeFully(llvm::Module& module, llvm::TargetMachine& machine,
                   const std::function<bool(llvm::Function&)>& simplify);

// Inlines bottom-up wherever the callee is not huge, running the function passes `cleanup` on each
// function as it goes.
void InlineEagerly(llvm::Module& module, std::string_view cleanup, llvm::TargetMachine* machine);

enum class CodeForm : bool { kAssembly, kObject };

// Errors other than malformed IR go to the module's Context.
Result<std::string> GenerateCode(llvm::Module& module, llvm::TargetMachine& machine, CodeForm form);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_IR_LLVM_PASSES_H_
