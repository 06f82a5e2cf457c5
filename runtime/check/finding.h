// One thing that a check has found.

#ifndef TRIPOD_RUNTIME_CHECK_FINDING_H_
#define TRIPOD_RUNTIME_CHECK_FINDING_H_

#include <string>
#include <vector>

#include "runtime/check/checks.h"

namespace tripod::check {

// Code that takes part in a finding. Either member may be empty.
struct Location {
  std::string kernel;  // Demangled.
  std::string place;   // FILE:LINE, or else a binary and an offset.
};

struct Finding {
  Check check;
  std::string text;
  std::vector<Location> locations;  // The one at which it was found comes first.
};

// " at PLACE", or nothing.
inline std::string At(std::string_view place) {
  return place.empty() ? "" : " at " + std::string(place);
}

}  // namespace tripod::check

#endif  // TRIPOD_RUNTIME_CHECK_FINDING_H_
