// The wrapper of every entry point: it initialises, checks, traces, and records the last error.

#ifndef TRIPOD_RUNTIME_HIP_API_H_
#define TRIPOD_RUNTIME_HIP_API_H_

#include <hip/detail/api.h>

#include <array>
#include <string>
#include <type_traits>

#include "runtime/hip/thread.h"

namespace tripod::hip {

inline hipError_t ToHipError(const Status& status) {
  return status ? hipSuccess : static_cast<hipError_t>(status.error().code);
}

// Sets the thread's last error, and prints the message if it should be seen.
hipError_t Conclude(Thread& thread, const char* name, const Status& status, bool always_explain);

// An argument, as a trace shows it.
struct Argument {
  enum Kind : uint8_t { kSigned, kUnsigned, kPointer, kDim3, kExtent, kOpaque };

  template <typename T>
  static Argument Of(const T& value) {
    const auto* address = static_cast<const void*>(&value);
    if constexpr (std::is_pointer_v<T>) {
      return {address, sizeof(void*), kPointer};
    } else if constexpr (std::is_scalar_v<T>) {
      return {address, sizeof(T), std::is_unsigned_v<T> ? kUnsigned : kSigned};
    } else if constexpr (std::is_same_v<T, dim3>) {
      return {address, 0, kDim3};
    } else {
      return {address, 0, std::is_same_v<T, hipExtent> ? kExtent : kOpaque};
    }
  }

  const void* address = nullptr;
  uint8_t bytes = 0;
  Kind kind = kOpaque;
};

// Used as Api(__func__, arguments...).Needs(pointer)([&](Thread& thread) { ... }). The body runs
// only if every check passes. It gives a Status or nothing.
class Api {
 public:
  template <typename... Arguments>
  explicit Api(const char* name, const Arguments&... arguments)
      : name_(name), arguments_{Argument::Of(arguments)...} {}

  // These checks take arguments of the call, which their messages name by position.
  template <typename... T>
  Api& Needs(T* const&... pointers) {
    ((pointers ? void() : Refuse(static_cast<const void*>(&pointers), "is null")), ...);
    return *this;
  }
  template <typename T>
  Api& Flags(const T& flags, uint64_t known) {
    if ((static_cast<uint64_t>(flags) & ~known) != 0) Refuse(&flags, "has unknown flags");
    return *this;
  }
  template <typename T>
  Api& Within(const T& value, int64_t least, int64_t most) {
    if (static_cast<int64_t>(value) < least || static_cast<int64_t>(value) > most)
      Refuse(&value, "is out of range");
    return *this;
  }
  template <typename T>
  Api& Positive(const T& value) {
    if (value < 1) Refuse(&value, "is not positive");
    return *this;
  }

  // For a call that a capture forbids, since the graph would not repeat it.
  Api& Unsafe() { return Set(unsafe_); }
  // For a call that uses graphs, nodes or captures: the body runs under the GraphLock.
  Api& Locked() { return Set(locked_); }
  // For calls whose result programs do not see, so that a failure would be a mystery.
  Api& AlwaysExplain() { return Set(always_explain_); }

  template <typename Body>
  hipError_t operator()(const Body& body) const {
    return Run(&body, [](const void* erased, Thread& thread) -> Status {
      const Body& typed = *static_cast<const Body*>(erased);
      if constexpr (std::is_void_v<decltype(typed(thread))>) {
        typed(thread);
        return {};
      } else {
        return typed(thread);
      }
    });
  }

  // For a body that gives a value, or a Result of one, to store through an argument.
  template <typename T, typename Body>
  hipError_t Store(T* const& output, const Body& body) {
    return Needs(output)([&](Thread& thread) { return Assign(*output, body(thread)); });
  }

 private:
  template <typename T, typename Value>
  static Status Assign(T& output, const Value& value) {
    output = static_cast<T>(value);
    return {};
  }
  template <typename T, typename Value>
  static Status Assign(T& output, const Result<Value>& value) {
    return value ? Assign(output, *value) : Propagate(value);
  }

  Api& Set(bool& option) {
    option = true;
    return *this;
  }
  void Refuse(const void* argument, const char* why);
  [[nodiscard]] Status Check(const Thread& thread) const;
  hipError_t Run(const void* body, Status (*call)(const void*, Thread&)) const;

  const char* name_;
  std::array<Argument, 14> arguments_;
  const void* refused_ = nullptr;
  const char* why_refused_ = nullptr;
  bool unsafe_ = false;
  bool locked_ = false;
  bool always_explain_ = false;
};

// For the calls that answer with hipErrorNotReady.
Status RequireReady(bool ready);

// Stores through an output parameter that may be null.
template <typename T>
void StoreIfWanted(T* output, const std::type_identity_t<T>& value) {
  if (output) *output = value;
}

}  // namespace tripod::hip

#endif  // TRIPOD_RUNTIME_HIP_API_H_
