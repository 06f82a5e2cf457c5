// The wrapper of every entry point.

#include "runtime/hip/api.h"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstring>
#include <new>

#include "support/environment.h"

namespace tripod::hip {
namespace {

void Explain(const char* name, const Error& error, bool always) {
  const std::string level = Setting("TRIPOD_LOG");
  if (level == "none" || (!always && level != "all")) return;
  // A loop of failing calls says why once.
  thread_local size_t previous = 0;
  const size_t hash = std::hash<std::string>()(error.message);
  if (std::exchange(previous, hash) == hash) return;
  std::fprintf(stderr, "tripod: %s: %s: %s\n", name,
               hipGetErrorName(static_cast<hipError_t>(error.code)), error.message.c_str());
}

std::string Show(const Argument& argument) {
  uint64_t bits = 0;
  std::memcpy(&bits, argument.address, argument.bytes);
  const auto* dim = static_cast<const dim3*>(argument.address);
  const auto* extent = static_cast<const hipExtent*>(argument.address);
  switch (argument.kind) {
    case Argument::kSigned:
      return std::to_string(static_cast<int>(bits));
    case Argument::kUnsigned:
      return std::to_string(bits);
    case Argument::kPointer:
      return std::format("{:#x}", bits);
    case Argument::kDim3:
      return std::format("{{{}, {}, {}}}", dim->x, dim->y, dim->z);
    case Argument::kExtent:
      return std::format("{{{}, {}, {}}}", extent->width, extent->height, extent->depth);
    default:
      return "{...}";
  }
}

void Trace(const char* name, std::span<const Argument> arguments, hipError_t result,
           std::chrono::duration<double, std::micro> time) {
  std::string text;
  for (const Argument& each : arguments) {
    if (each.address) text.append(text.empty() ? "" : ", ").append(Show(each));
  }
  std::fprintf(stderr, "tripod: %s(%s) = %s in %.1f us\n", name, text.c_str(),
               hipGetErrorName(result), time.count());
}

}  // namespace

hipError_t Conclude(Thread& thread, const char* name, const Status& status, bool always_explain) {
  thread.last_result = ToHipError(status);
  if (!status && thread.last_result != hipErrorNotReady) {
    thread.last_error = thread.last_result;
    Explain(name, status.error(), always_explain || status.error().code == Code::kNoBinary);
  }
  return thread.last_result;
}

void Api::Refuse(const void* argument, const char* why) {
  if (refused_) return;
  refused_ = argument;
  why_refused_ = why;
}

Status Api::Check(const Thread& thread) const {
  if (!refused_) return unsafe_ ? CheckUnsafeCall(thread.capture_mode) : Status();
  const auto* found = std::ranges::find(arguments_, refused_, &Argument::address);
  if (found == arguments_.end()) return InvalidValue("an argument {}", why_refused_);
  return InvalidValue("argument {} ({}) {}", found - arguments_.begin() + 1, Show(*found),
                      why_refused_);
}

hipError_t Api::Run(const void* body, Status (*call)(const void*, Thread&)) const {
  using Clock = std::chrono::steady_clock;
  static const bool kTracing = IsSwitchedOn("HIP_TRACE_API");
  const Clock::time_point start = kTracing ? Clock::now() : Clock::time_point();
  Thread& thread = Thread::Current();
  bool explain = true;
  const auto attempt = [&]() -> Status {
    try {
      if (Status started = thread.Initialize(); !started) return started;
      explain = always_explain_;
      if (Status checked = Check(thread); !checked) return checked;
      if (!locked_) return call(body, thread);
      const GraphLock lock;
      return call(body, thread);
    } catch (const std::bad_alloc&) {
      return std::unexpected(Error{.code = Code::kOutOfMemory, .message = "out of memory"});
    } catch (const std::exception& error) {
      return Fail(Code::kOperatingSystem, "{}", error.what());
    }
  };
  const Status status = attempt();
  const hipError_t result = Conclude(thread, name_, status, explain);
  if (kTracing) Trace(name_, arguments_, result, Clock::now() - start);
  return result;
}

Status RequireReady(bool ready) {
  if (ready) return {};
  return std::unexpected(Error{.code = Code::kNotReady});
}

}  // namespace tripod::hip
