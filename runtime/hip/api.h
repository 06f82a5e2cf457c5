// The wrapper of every entry point: it initialises, traces, and records the last error.

#ifndef TRIPOD_RUNTIME_HIP_API_H_
#define TRIPOD_RUNTIME_HIP_API_H_

#include <hip/hip_runtime_api.h>

#include <chrono>
#include <string>
#include <tuple>
#include <type_traits>

#include "runtime/hip/thread.h"

namespace tripod::hip {

inline hipError_t ToHipError(const Status& status) {
  return status ? hipSuccess : static_cast<hipError_t>(status.error().code);
}

// Sets the thread's last error, and prints the message if it should be seen.
hipError_t Conclude(Thread& thread, const char* name, const Status& status, bool always_explain);

// The status for the exception in flight.
Status FromException();

bool IsTracing();
void Trace(const char* name, const std::string& arguments, hipError_t result,
           std::chrono::steady_clock::duration time);

template <typename T>
std::string Show(const T& value) {
  if constexpr (std::is_pointer_v<T>) {
    return std::format("{:#x}", reinterpret_cast<uintptr_t>(value));
  } else if constexpr (std::is_same_v<T, dim3>) {
    return std::format("{{{}, {}, {}}}", value.x, value.y, value.z);
  } else {
    return std::to_string(+value);
  }
}

// Used as Api(__func__, arguments...)([&](Thread& thread) -> Status { ... }).
template <typename... Arguments>
class Api {
 public:
  explicit Api(const char* name, const Arguments&... arguments)
      : name_(name), arguments_(arguments...) {}

  // For calls whose result programs do not see, so that a failure would be a mystery.
  Api& AlwaysExplain() {
    always_explain_ = true;
    return *this;
  }

  template <typename Body>
  hipError_t operator()(Body body) const {
    using Clock = std::chrono::steady_clock;
    const bool tracing = IsTracing();
    const Clock::time_point start = tracing ? Clock::now() : Clock::time_point();
    Thread& thread = Thread::Current();
    Status status;
    bool explain = true;
    try {
      status = thread.Initialize().and_then([&] {
        explain = always_explain_;
        return Status(body(thread));
      });
    } catch (const std::exception&) {
      status = FromException();
    }
    const hipError_t result = Conclude(thread, name_, status, explain);
    if (tracing) Trace(name_, ShowArguments(), result, Clock::now() - start);
    return result;
  }

 private:
  [[nodiscard]] std::string ShowArguments() const {
    std::string text;
    std::apply(
        [&](const auto&... each) {
          (text.append(text.empty() ? "" : ", ").append(Show(each)), ...);
        },
        arguments_);
    return text;
  }

  const char* name_;
  std::tuple<const Arguments&...> arguments_;
  bool always_explain_ = false;
};

// For Result::transform: stores the value through an output parameter.
template <typename T>
auto StoreIn(T* output) {
  return [output](auto value) { *output = static_cast<T>(value); };
}

// For the calls that answer with hipErrorNotReady.
Status RequireReady(bool ready);

}  // namespace tripod::hip

#endif  // TRIPOD_RUNTIME_HIP_API_H_
