// What TRIPOD_CHECK asks for, and what the checks have found.

#ifndef TRIPOD_RUNTIME_CHECK_FINDINGS_H_
#define TRIPOD_RUNTIME_CHECK_FINDINGS_H_

#include <string_view>

#include "support/result.h"

namespace tripod::check {

struct Checks {
  bool memory = false;
  bool race = false;
  bool sync = false;

  [[nodiscard]] bool any() const { return memory || race || sync; }
};

// Read once. Fails if the variable names another check.
const Result<Checks>& Wanted();

// Prints a finding. The process will then end with a status of its own, after the program's
// destructors.
void Report(std::string_view finding);

// Ends the process with that status, if anything was found.
void ExitIfFound();

}  // namespace tripod::check

#endif  // TRIPOD_RUNTIME_CHECK_FINDINGS_H_
