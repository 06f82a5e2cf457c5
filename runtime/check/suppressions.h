// The findings that a user has asked not to see.

#ifndef TRIPOD_RUNTIME_CHECK_SUPPRESSIONS_H_
#define TRIPOD_RUNTIME_CHECK_SUPPRESSIONS_H_

#include "runtime/check/finding.h"

namespace tripod::check {

class Suppressions {
 public:
  // Each line is CHECK:PATTERN, blank, or a comment that starts with #.
  static Result<Suppressions> Parse(std::string_view text);

  // Whether a rule matches the kernel, the file or the line of any of the finding's locations.
  [[nodiscard]] bool Cover(const Finding& finding) const;

 private:
  struct Rule {
    Checks checks;
    std::string pattern;
  };

  std::vector<Rule> rules_;
};

}  // namespace tripod::check

#endif  // TRIPOD_RUNTIME_CHECK_SUPPRESSIONS_H_
