// Runs some of the compiler's passes on a file of LLVM IR, and prints the result or the error.

#include <llvm/IR/Module.h>
#include <llvm/IR/Verifier.h>
#include <llvm/IRReader/IRReader.h>
#include <llvm/Support/SourceMgr.h>
#include <CLI/CLI.hpp>

#include "compiler/frontend/link_image.h"
#include "compiler/frontend/register_first.h"
#include "compiler/opencl/build.h"
#include "compiler/targets/targets.h"

namespace tripod {
namespace {

// A file stands for the common library too.
std::unique_ptr<Pipeline> CreatePipeline(Context& context, llvm::Module& module, const Unit& unit) {
  if (unit.target == "host") return CreateHostPipeline(context, module);
  if (unit.target == "image") return CreateImagePipeline(context, module, module);
  if (unit.target == "opencl") return opencl::CreatePipeline(context, module);
  return PrecompiledBundleId(unit.target) ? CreateLowering(context, module, unit) : nullptr;
}

void List(const Pipeline& pipeline) {
  constexpr std::array kKinds = {"required", "optional", "optional", "workaround"};
  for (const Pass& pass : pipeline.passes())
    llvm::outs() << pass.name << ' ' << kKinds.at(pass.kind) << '\n';
}

}  // namespace
}  // namespace tripod

int main(int argc, char** argv) {
  tripod::Unit unit = {.kernel = "kernel", .warp_size = 32};
  std::string passes;
  std::string file;
  CLI::App options("Runs passes on LLVM IR. Without any, it lists them.");
  options.add_option("pipeline", unit.target, "A target, or host, image or opencl")->required();
  CLI::Option* names =
      options.add_option("passes", passes, "As for `opt -passes`, ours and LLVM's");
  names->needs(options.add_option("file", file, "LLVM IR")->check(CLI::ExistingFile));
  options.add_option("--kernel", unit.kernel, "The unit's kernel")->capture_default_str();
  options.add_option("--block", unit.block, "The block's shape, on the CPU")->delimiter(',');
  options.add_option("--observed", unit.observed, "The bits of cpu::Observed, for the checker");
  options.add_option_function<std::string>(
      "--facts", [&](const std::string& text) { unit.facts = tripod::DecodeFacts(text); },
      "Lower special code for these facts, in JSON");
  CLI11_PARSE(options, argc, argv);
  unit.row_lanes =
      unit.block[0] == 0 ? unit.warp_size : tripod::RowLanes(unit.block, unit.warp_size);

  tripod::Context context;
  llvm::SMDiagnostic error;
  const auto module = file.empty() ? std::make_unique<llvm::Module>("", context.llvm())
                                   : llvm::parseIRFile(file, error, context.llvm());
  if (!module) {
    error.print(argv[0], llvm::errs());
    return 1;
  }
  const auto pipeline = tripod::CreatePipeline(context, *module, unit);
  if (!pipeline) {
    llvm::errs() << "there is no pipeline called " << unit.target << '\n';
    return 1;
  }
  if (passes.empty()) {
    tripod::List(*pipeline);
    return 0;
  }
  if (const tripod::Status ran = pipeline->Run(passes); !ran)
    llvm::outs() << "error: " << ran.error().message << '\n';
  llvm::outs() << pipeline->Print();
  return llvm::verifyModule(*module, &llvm::errs()) ? 1 : 0;
}
