// Where the host's code was.

#ifndef TRIPOD_RUNTIME_CHECK_CALL_STACK_H_
#define TRIPOD_RUNTIME_CHECK_CALL_STACK_H_

#include <array>
#include <cstdint>
#include <string>

namespace tripod::check {

// Gives the FILE:LINE of an address in a binary, or nothing.
using LineFinder = std::string (*)(const char* binary, uint64_t address);
void SetLineFinder(LineFinder finder);

class CallStack {
 public:
  static CallStack Here();
  // From a signal's handler, leaving out the frames within that.
  static CallStack From(const void* interrupted);

  // FILE:LINE of the innermost call outside the runtime that has one, else a binary with an offset,
  // else nothing.
  [[nodiscard]] std::string Place() const;

  auto operator<=>(const CallStack&) const = default;

 private:
  std::array<void*, 24> returns_ = {};
};

}  // namespace tripod::check

#endif  // TRIPOD_RUNTIME_CHECK_CALL_STACK_H_
