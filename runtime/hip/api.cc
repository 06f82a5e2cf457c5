// The wrapper of every entry point.

#include "runtime/hip/api.h"

#include <unistd.h>

#include <cstdio>
#include <new>

#include "support/environment.h"

namespace tripod::hip {
namespace {

void Explain(const char* name, const Error& error, bool always) {
  const std::string_view level = Environment("TRIPOD_LOG");
  if (level == "none" || (!always && level != "all")) return;
  // A loop of failing calls says why once.
  thread_local size_t previous = 0;
  const size_t hash = std::hash<std::string>()(error.message);
  if (std::exchange(previous, hash) == hash) return;
  std::fprintf(stderr, "tripod: %s: %s: %s\n", name,
               hipGetErrorName(static_cast<hipError_t>(error.code)), error.message.c_str());
}

}  // namespace

hipError_t Conclude(Thread& thread, const char* name, const Status& status, bool always_explain) {
  thread.last_result = ToHipError(status);
  if (!status && thread.last_result != hipErrorNotReady) {
    thread.last_error = thread.last_result;
    Explain(name, status.error(), always_explain);
  }
  return thread.last_result;
}

Status FromException() {
  try {
    throw;
  } catch (const std::bad_alloc&) {
    return std::unexpected(Error{.code = Code::kOutOfMemory, .message = "out of memory"});
  } catch (const std::exception& error) {
    return Fail(Code::kOperatingSystem, "{}", error.what());
  }
}

bool IsTracing() {
  static const bool kTracing =
      !Environment("HIP_TRACE_API").empty() && Environment("HIP_TRACE_API") != "0";
  return kTracing;
}

void Trace(const char* name, const std::string& arguments, hipError_t result,
           std::chrono::steady_clock::duration time) {
  std::fprintf(stderr, "tripod: %s(%s) = %s in %.1f us\n", name, arguments.c_str(),
               hipGetErrorName(result), std::chrono::duration<double, std::micro>(time).count());
}

Status RequireReady(bool ready) {
  if (ready) return {};
  return std::unexpected(Error{.code = Code::kNotReady});
}

}  // namespace tripod::hip
