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
Result<SharedText> Precompile(const Options& options, const AmdProcessor* processor) {
  constexpr size_t kMostKept = 8;
  static std::mutex mutex;
  static auto& kept = *new std::map<std::string, SharedText>;
  const std::scoped_lock lock(mutex);
  if (const auto found = kept.find(options.PrecompiledName(processor)); found != kept.end())
    return found->second;
  Frontend frontend(Builtins());
  Result<std::string> header = frontend.Precompile(options.language, processor);
  if (!header) return Fail(header.error().code, "{}{}", frontend.log(), header.error().message);
  if (kept.size() == kMostKept) kept.clear();
  return kept[options.PrecompiledName(processor)] =
             std::make_shared<std::string>(*std::move(header));
}

class Program {
 public:
  Program(const Request& request, Options options, Frontend& frontend)
      : request_(request), options_(std::move(options)), frontend_(frontend) {
    for (const File& header : std::span(request.files).subspan(1))
      frontend.AddHeader(header.name, header.bytes);
    // It keeps apart what two linked programs each keep to themselves.
    options_.all.push_back(std::format("-cuid={:x}", llvm::xxh3_64bits(Encode(request))));
  }

  // Any error in the source may be for want of a processor.
  Result<Reply> Build() {
    const Status added = options_.needs_64_lanes ? Fail(Code::kInvalidSource, "") : Add(nullptr);
    if (!added) {
      if (added.error().code != Code::kInvalidSource) return Propagate(added);
      if (options_.processors.empty()) return Reply{.outcome = Reply::kAsks};
      frontend_.ClearLog();
      for (const AmdProcessor* processor : options_.processors) {
        if (const Status again = Add(processor); !again) return Propagate(again);
      }
    }
    std::vector<std::string> warnings;
    return (options_.relocatable ? LabelAsOne(modules_) : BuildFatBinary(modules_, {}, warnings))
        .transform([&](std::string code) {
          return Reply{.outcome = options_.relocatable ? Reply::kBitcode : Reply::kCode,
                       .log = LogOf(warnings),
                       .output = std::move(code),
                       .lowered_names = names_};
        });
  }

 private:
  Status Add(const AmdProcessor* processor) {
    const File& file = request_.files.front();
    const std::string text = file.bytes + NameExpressionSource(request_.name_expressions);
    Frontend::Source source = {.name = file.name,
                               .text = text,
                               .relocatable = options_.relocatable,
                               .processor = processor};
    if (options_.builtin_header)
      source.precompiled = FindBuiltin(options_.PrecompiledName(processor));
    if (options_.builtin_header && source.precompiled.empty()) {
      const Result<SharedText> made = Precompile(options_, processor);
      if (!made) return Propagate(made);
      source.precompiled = *headers_.emplace_back(*made);
    }
    llvm::LLVMContext context;
    const auto module = frontend_.Compile(source, options_.all, context);
    if (!module) return Propagate(module);
    return TakeLoweredNames(**module, request_.name_expressions).transform([&](auto names) {
      names_ = std::move(names);
      modules_.push_back({.processor = processor, .bytes = WriteBitcode(**module)});
    });
  }

  const Request& request_;
  Options options_;
  Frontend& frontend_;
  std::vector<SharedText> headers_;
  std::vector<DeviceModule> modules_;
  std::vector<std::string> names_;
};

}  // namespace

Reply Compile(const Request& request) {
  Frontend frontend(Builtins());
  return frontend.Conclude(ParseOptions(request.options).and_then([&](Options options) {
    return Program(request, std::move(options), frontend).Build();
  }));
}

}  // namespace tripod::rtc
