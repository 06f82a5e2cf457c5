// Compiles and links OpenCL C. This file gives the order of the passes.

#include "compiler/opencl/build.h"

#include <llvm/IR/Module.h>

#include "compiler/builtins/builtins.h"
#include "compiler/frontend/close_loops.h"
#include "compiler/frontend/link_image.h"
#include "compiler/frontend/math_tier.h"
#include "compiler/ir/context.h"
#include "compiler/opencl/builtins.h"
#include "compiler/opencl/kernels.h"
#include "compiler/opencl/language.h"
#include "compiler/opencl/options.h"
#include "compiler/opencl/passes.h"
#include "compiler/passes/stack_memory.h"
#include "compiler/rtc/frontend.h"

namespace tripod::opencl {
namespace {

// The parts of a program share its built-in functions, which must satisfy them all.
std::string_view StrictestTier(const llvm::Module& module) {
  const auto is_asked_for = [&](llvm::StringRef tier) {
    return llvm::any_of(module, [&](const llvm::Function& function) {
      const llvm::StringRef its = function.getFnAttribute(kMathTierAttribute).getValueAsString();
      return !function.isDeclaration() && (its.empty() ? "accurate" : its) == tier;
    });
  };
  return *std::ranges::find_if(kMathTiers.begin(), kMathTiers.end() - 1, is_asked_for);
}

Status DefineBuiltins(Context& context, llvm::Module& module) {
  const std::string source = BuiltinSource(module);
  if (source.empty()) return {};
  rtc::Frontend frontend(Builtins());
  llvm::LLVMContext scratch;
  const auto builtins = frontend.Compile({.name = "built-in functions",
                                          .text = source,
                                          .precompiled = FindBuiltin(kPrecompiledLibrary)},
                                         {kLibraryStandard, "-w"}, scratch);
  if (!builtins)
    return Fail(Code::kInvalidSource, "a function is neither defined nor built in:\n{}",
                frontend.log());
  const std::string_view tier = StrictestTier(module);
  for (llvm::Function& function : **builtins) function.addFnAttr(kMathTierAttribute, tier);
  return context.LinkLibrary(module, WriteBitcode(**builtins));
}

struct Program final : Pipeline {
  Program(Context& context, llvm::Module& module) : Pipeline(Passes(), context, module, "opencl") {}

  static PassList Passes() {
    // clang-format off
    static const auto& passes = *new std::vector<Pass>{
        Required("describe-kernels", [](Program& p) { p.kernels = DescribeKernels(p.module()); }),
        Required("close-loops", CloseLoops),
        Required("copy-by-value", CopyByValueArguments),
        Required("make-generic", MakeGeneric),
        Required("portable-target", SetPortableTarget),
        Required("expand-printf", ExpandPrintf),
        Required("define-builtins", [](Program& p) { return DefineBuiltins(p.context(), p.module()); }),
        Required("adapt-kernels", [](Program& p) { return AdaptKernels(p.module(), p.kernels); }),
        Required("move-to-stack", MoveAllocasToStack),
    };
    // clang-format on
    return passes;
  }

  // The built-in functions that the module still lacks.
  [[nodiscard]] std::string Describe() const override { return BuiltinSource(module()); }

  std::vector<KernelDescription> kernels;
};

Result<Binary> MakeExecutable(Context& context, llvm::Module& module) {
  Program program(context, module);
  return program.Run()
      .and_then([&] { return LinkImage(std::array<std::string_view, 1>{WriteBitcode(module)}); })
      .transform([&](LinkedImage image) {
        return Binary{Binary::kExecutable, std::move(program.kernels), std::move(image.bytes)};
      });
}

Result<Binary> Link(std::span<const Binary> parts, bool library) {
  Context context;
  const auto module = context.Read(parts.front().code);
  if (!module) return Propagate(module);
  for (const Binary& part : parts.subspan(1)) {
    if (const Status linked = context.Link(**module, part.code); !linked) return Propagate(linked);
  }
  if (library) return Binary{.type = Binary::kLibrary, .code = WriteBitcode(**module)};
  return MakeExecutable(context, **module);
}

Result<Binary> LinkFiles(const rtc::Request& request) {
  std::vector<Binary> parts;
  for (const rtc::File& file : request.files) {
    Result<Binary> part = ReadBinary(file.bytes);
    if (!part) return part;
    parts.push_back(*std::move(part));
  }
  return CreatesLibrary(request.options[1]).and_then([&](bool library) {
    return Link(parts, library);
  });
}

Result<Binary> Compile(const rtc::Request& request, rtc::Frontend& frontend) {
  for (const rtc::File& header : std::span(request.files).subspan(1))
    frontend.AddHeader(header.name, header.bytes);
  const rtc::File& source = request.files.front();
  llvm::LLVMContext context;
  return CompilerArguments(request.options[1])
      .and_then([&](const Arguments& job) {
        return frontend.CompileJob(source.name, source.bytes, job, context);
      })
      .and_then([&](const std::unique_ptr<llvm::Module>& module) -> Result<Binary> {
        const Binary object = {.code = WriteBitcode(*module)};
        return request.options[0] == kCompileStep ? object : Link({&object, 1}, /*library=*/false);
      });
}

}  // namespace

std::unique_ptr<Pipeline> CreatePipeline(Context& context, llvm::Module& module) {
  return std::make_unique<Program>(context, module);
}

rtc::Reply Build(const rtc::Request& request) {
  rtc::Frontend frontend(Builtins());
  const Result<Binary> binary =
      request.options[0] == kLinkStep ? LinkFiles(request) : Compile(request, frontend);
  return frontend.Conclude(binary.transform([](const Binary& built) {
    return rtc::Reply{.outcome = rtc::Reply::kCode, .output = WriteBinary(built)};
  }));
}

}  // namespace tripod::opencl
