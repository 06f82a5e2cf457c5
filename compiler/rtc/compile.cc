// Compiles a program of hiprtc's.

#include "compiler/rtc/compile.h"

#include <llvm/IR/Module.h>
#include <llvm/Support/xxhash.h>

#include <mutex>

#include "compiler/builtins/builtins.h"
#include "compiler/driver/fat_binary.h"
#include "compiler/ir/context.h"
#include "compiler/rtc/frontend.h"
#include "compiler/rtc/name_expressions.h"
#include "compiler/rtc/options.h"

namespace tripod::rtc {
namespace {

using SharedText = std::shared_ptr<const std::string>;

// The built-in header for unusual options. A program tends to use the same ones throughout.
Result<SharedText> Precompile(const Options& options) {
  constexpr size_t kMostKept = 8;
  static std::mutex mutex;
  static auto& kept = *new std::map<std::string, SharedText>;
  const std::scoped_lock lock(mutex);
  if (const auto found = kept.find(options.PrecompiledName()); found != kept.end())
    return found->second;
  Frontend frontend(Builtins());
  Result<std::string> header = frontend.Precompile(options.language);
  if (!header) return Fail(header.error().code, "{}{}", frontend.log(), header.error().message);
  if (kept.size() == kMostKept) kept.clear();
  return kept[options.PrecompiledName()] = std::make_shared<std::string>(*std::move(header));
}

Status Build(const Request& request, Options options, Frontend& frontend, Reply& reply) {
  const File& file = request.files.front();
  const std::string text = file.bytes + NameExpressionSource(request.name_expressions);
  Frontend::Source source = {.name = file.name, .text = text, .relocatable = options.relocatable};
  Result<SharedText> precompiled;
  if (options.builtin_header) {
    source.precompiled = FindBuiltin(options.PrecompiledName());
    if (source.precompiled.empty()) precompiled = Precompile(options);
    if (!precompiled) return Propagate(precompiled);
    if (*precompiled) source.precompiled = **precompiled;
  }
  for (const File& header : std::span(request.files).subspan(1))
    frontend.AddHeader(header.name, header.bytes);
  // It keeps apart what two linked programs each keep to themselves.
  options.all.push_back(std::format("-cuid={:x}", llvm::xxh3_64bits(Encode(request))));

  llvm::LLVMContext context;
  const auto module = frontend.Compile(source, options.all, context);
  if (!module) return Propagate(module);
  return TakeLoweredNames(**module, request.name_expressions)
      .and_then([&](std::vector<std::string> names) -> Result<std::string> {
        reply.lowered_names = std::move(names);
        const std::string bitcode = WriteBitcode(**module);
        return options.relocatable ? bitcode : BuildFatBinary({&bitcode, 1}, {});
      })
      .transform([&](std::string output) {
        reply.output = std::move(output);
        reply.outcome = options.relocatable ? Reply::kBitcode : Reply::kCode;
      });
}

}  // namespace

Reply Compile(const Request& request) {
  Frontend frontend(Builtins());
  Reply reply;
  const Status built = ParseOptions(request.options).and_then([&](Options options) {
    return Build(request, std::move(options), frontend, reply);
  });
  Reply whole = frontend.Conclude(built);
  if (!built) return whole;
  whole.outcome = reply.outcome;
  whole.output = std::move(reply.output);
  whole.lowered_names = std::move(reply.lowered_names);
  return whole;
}

}  // namespace tripod::rtc
