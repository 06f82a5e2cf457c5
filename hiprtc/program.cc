// hiprtc's programs. Errors are NVRTC's and AMD's where those check, and never a crash.

#include <hip/hiprtc.h>

#include <algorithm>
#include <iterator>
#include <mutex>
#include <optional>
#include <sstream>

#include "compiler/client/cached_compile.h"
#include "hiprtc/current_processor.h"
#include "support/environment.h"
#include "support/handles.h"

namespace tripod::rtc {
namespace {

struct Program {
  std::mutex mutex;  // Guards the rest.
  Request request;
  Reply reply;
};

struct Programs : HandleTable<hiprtcProgram, Program> {
  Programs() : HandleTable("program") {}
};

// Runs `body` on the program, if there is one and the call's other arguments are valid.
template <typename Body>
hiprtcResult With(hiprtcProgram handle, bool valid, Body body) {
  if (!valid) return HIPRTC_ERROR_INVALID_INPUT;
  const auto program = Lasting<Programs>().Find(handle);
  if (!program) return HIPRTC_ERROR_INVALID_PROGRAM;
  const std::scoped_lock lock((*program)->mutex);
  return body(**program);
}

bool AreStrings(int count, const char* const* strings) {
  return count == 0 ||
         (count > 0 && strings && !std::ranges::contains(strings, strings + count, nullptr));
}

// A part of a program's reply, if it has that.
using Part = std::optional<std::string_view> (*)(const Reply&);

// An empty log has no bytes at all, which programs test for.
std::optional<std::string_view> Log(const Reply& reply) {
  return std::string_view(reply.log.c_str(), reply.log.empty() ? 0 : reply.log.size() + 1);
}

std::optional<std::string_view> Executable(const Reply& reply) {
  return reply.outcome == Reply::kCode ? reply.output : std::string_view();
}

std::optional<std::string_view> Bitcode(const Reply& reply) {
  if (reply.outcome != Reply::kBitcode) return {};
  return reply.output;
}

template <typename T>
hiprtcResult Get(hiprtcProgram handle, Part part, T* output) {
  return With(handle, output, [&](const Program& program) {
    const std::optional<std::string_view> bytes = part(program.reply);
    if (!bytes) return HIPRTC_ERROR_INVALID_PROGRAM;
    if constexpr (std::is_same_v<T, size_t>) {
      *output = bytes->size();
    } else {
      std::ranges::copy(*bytes, output);
    }
    return HIPRTC_SUCCESS;
  });
}

// As on AMD's, an expression may be asked for with or without its ampersand.
std::string Plain(std::string_view expression) {
  return std::string(expression.substr(expression.starts_with('&') ? 1 : 0));
}

}  // namespace

extern "C" {

hiprtcResult hiprtcCreateProgram(hiprtcProgram* handle, const char* source, const char* name,
                                 int header_count, const char* const* headers,
                                 const char* const* header_names) {
  if (!handle) return HIPRTC_ERROR_INVALID_PROGRAM;
  if (!source || !AreStrings(header_count, headers) || !AreStrings(header_count, header_names))
    return HIPRTC_ERROR_INVALID_INPUT;
  const auto program = std::make_shared<Program>();
  program->request.files.emplace_back(name && *name != '\0' ? name : "default_program", source);
  for (int i = 0; i < header_count; ++i) {
    if (*header_names[i] == '\0') return HIPRTC_ERROR_INVALID_INPUT;
    program->request.files.emplace_back(header_names[i], headers[i]);
  }
  *handle = Lasting<Programs>().Add(program);
  return HIPRTC_SUCCESS;
}

hiprtcResult hiprtcDestroyProgram(hiprtcProgram* handle) {
  if (!handle) return HIPRTC_ERROR_INVALID_INPUT;
  if (*handle && !Lasting<Programs>().Erase(*handle)) return HIPRTC_ERROR_INVALID_PROGRAM;
  *handle = nullptr;
  return HIPRTC_SUCCESS;
}

hiprtcResult hiprtcAddNameExpression(hiprtcProgram handle, const char* expression) {
  return With(handle, expression && *expression != '\0', [&](Program& program) {
    if (program.reply.succeeded()) return HIPRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION;
    program.request.name_expressions.push_back(Plain(expression));
    return HIPRTC_SUCCESS;
  });
}

hiprtcResult hiprtcCompileProgram(hiprtcProgram handle, int count, const char* const* options) {
  return With(handle, AreStrings(count, options), [&](Program& program) {
    std::vector<std::string>& all = program.request.options;
    all.assign(options, options + count);
    std::istringstream appended{std::string(Environment("HIPRTC_COMPILE_OPTIONS_APPEND"))};
    all.insert(all.end(), std::istream_iterator<std::string>(appended), {});
    program.reply = CachedCompile(program.request);
    if (program.reply.outcome == Reply::kAsks) {
      all.push_back("--offload-arch=" + CurrentProcessor());
      program.reply = CachedCompile(program.request);
    }
    if (program.reply.outcome == Reply::kBadOption) return HIPRTC_ERROR_INVALID_OPTION;
    return program.reply.succeeded() ? HIPRTC_SUCCESS : HIPRTC_ERROR_COMPILATION;
  });
}

hiprtcResult hiprtcGetLoweredName(hiprtcProgram handle, const char* expression, const char** name) {
  return With(handle, expression && name, [&](const Program& program) {
    if (!program.reply.succeeded()) return HIPRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION;
    const std::vector<std::string>& all = program.request.name_expressions;
    const auto found = std::ranges::find(all, Plain(expression));
    if (found == all.end()) return HIPRTC_ERROR_NAME_EXPRESSION_NOT_VALID;
    *name = program.reply.lowered_names[found - all.begin()].c_str();
    return HIPRTC_SUCCESS;
  });
}

hiprtcResult hiprtcGetProgramLogSize(hiprtcProgram handle, size_t* size) {
  return Get(handle, Log, size);
}

hiprtcResult hiprtcGetProgramLog(hiprtcProgram handle, char* log) { return Get(handle, Log, log); }

hiprtcResult hiprtcGetCodeSize(hiprtcProgram handle, size_t* size) {
  return Get(handle, Executable, size);
}

hiprtcResult hiprtcGetCode(hiprtcProgram handle, char* code) {
  return Get(handle, Executable, code);
}

hiprtcResult hiprtcGetBitcodeSize(hiprtcProgram handle, size_t* size) {
  return Get(handle, Bitcode, size);
}

hiprtcResult hiprtcGetBitcode(hiprtcProgram handle, char* bitcode) {
  return Get(handle, Bitcode, bitcode);
}

}  // extern "C"

}  // namespace tripod::rtc
