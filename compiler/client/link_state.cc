// A link at run time.

#include "compiler/client/link_state.h"

#include <bit>
#include <cstdio>

#include "compiler/client/compiler_library.h"
#include "support/file.h"

namespace tripod {
namespace {

Status CheckType(hipJitInputType type) {
  if (type == hipJitInputSpirv) return Fail(Code::kNotSupported, "SPIR-V cannot be linked");
  if (type < hipJitInputLLVMBitcode || type > hipJitInputLLVMArchivesOfBundledBitcode)
    return InvalidValue("input type {} is not a form of LLVM's bitcode", static_cast<int>(type));
  return {};
}

}  // namespace

Result<std::shared_ptr<LinkState>> LinkState::Create(unsigned count, const hipJitOption* options,
                                                     void** values) {
  if (count > 0 && (!options || !values)) return InvalidValue("the options or values are null");
  char* log = nullptr;
  size_t log_size = 0;
  for (unsigned i = 0; i < count; ++i) {
    const auto option = static_cast<unsigned>(options[i]);
    if (option >= hipJitOptionNumOptions && option != hipJitOptionIRtoISAOptExt &&
        option != hipJitOptionIRtoISAOptCountExt) {
      return InvalidValue("there is no link option {}", option);
    }
    if (option == hipJitOptionErrorLogBuffer) log = static_cast<char*>(values[i]);
    if (option == hipJitOptionErrorLogBufferSizeBytes)
      log_size = static_cast<unsigned>(std::bit_cast<uintptr_t>(values[i]));
  }
  auto state = std::make_shared<LinkState>();
  if (log) state->error_log_ = {log, log_size};
  return state;
}

Status LinkState::AddData(hipJitInputType type, const char* name, std::string_view bytes) {
  return CheckType(type).transform([&] {
    const std::scoped_lock lock(mutex_);
    request_.files.emplace_back(name ? name : std::format("input {}", request_.files.size() + 1),
                                std::string(bytes));
  });
}

Status LinkState::AddFile(hipJitInputType type, const char* path) {
  return CheckType(type)
      .and_then([&] { return ReadFile(path); })
      .and_then([&](const std::string& bytes) { return AddData(type, path, bytes); });
}

Status LinkState::Complete(void** code, size_t* size) {
  const std::scoped_lock lock(mutex_);
  rtc::Reply reply = LinkWithCompiler(request_);
  std::snprintf(error_log_.data(), error_log_.size(), "%s", reply.log.c_str());
  if (!reply.succeeded()) return Fail(Code::kInvalidImage, "{}", reply.log);
  std::string& output = outputs_.emplace_back(std::move(reply.output));
  *code = output.data();
  *size = output.size();
  return {};
}

}  // namespace tripod
