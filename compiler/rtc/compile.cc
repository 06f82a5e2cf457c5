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

Result<Reply> Build(const Request& request, Options options, Frontend& frontend) {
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
  const auto names = TakeLoweredNames(**module, request.name_expressions);
  if (!names) return Propagate(names);
  const std::string bitcode = WriteBitcode(**module);
  if (options.relocatable)
    return Reply{.outcome = Reply::kBitcode, .output = bitcode, .lowered_names = *names};
  return BuildFatBinary({&bitcode, 1}, {}).transform([&](std::string code) {
    return Reply{.outcome = Reply::kCode, .output = std::move(code), .lowered_names = *names};
  });
}

}  // namespace

Reply Compile(const Request& request) {
  Frontend frontend(Builtins());
  return frontend.Conclude(ParseOptions(request.options).and_then([&](Options options) {
    return Build(request, std::move(options), frontend);
  }));
}

}  // namespace tripod::rtc
