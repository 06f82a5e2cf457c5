// The places in a program that access memory, by number.

#ifndef TRIPOD_RUNTIME_CHECK_ACTORS_H_
#define TRIPOD_RUNTIME_CHECK_ACTORS_H_

#include "runtime/check/call_stack.h"
#include "runtime/check/finding.h"

namespace tripod::check {

inline constexpr int kActorBits = 19;

// A place in a kernel, or a call of the host's. It outlives the code.
struct Actor {
  // These give the same number for the same actor, and never 0.
  static uint32_t OfKernel(std::string kernel, std::string place);
  // `what` is a literal such as "a copy".
  static uint32_t OfHost(const char* what, const CallStack& stack);
  static Actor Find(uint32_t number);

  [[nodiscard]] Location Locate() const { return {kernel, what ? stack.Place() : place}; }
  // Such as "kernel Sum(int*) at sum.hip:12".
  [[nodiscard]] std::string Name() const {
    return (what ? what : "kernel " + kernel) + At(Locate().place);
  }

  auto operator<=>(const Actor&) const = default;

  std::string kernel;
  std::string place;
  const char* what = nullptr;
  CallStack stack;
};

}  // namespace tripod::check

#endif  // TRIPOD_RUNTIME_CHECK_ACTORS_H_
