// The device functions that the conformance suite checks: it calls them, and whatever they return
// reaches memory or decides a branch. Portable images are not optimised, so they hold every call.

#ifndef TRIPOD_CONFORMANCE_COVERAGE_CHECKED_H_
#define TRIPOD_CONFORMANCE_COVERAGE_CHECKED_H_

#include <map>
#include <set>
#include <string>

#include "compiler/ir/forward.h"

namespace tripod::coverage {

struct Checks {
  std::set<std::string> sources;
  std::set<std::string> instances;
  // With the template parameters left open, so that all instances of one overload have the same.
  std::set<std::string> signatures;
};

// With the keys of Declared.
using Checked = std::map<std::string, Checks>;

void AddChecks(llvm::Module& module, Checked& checked);
Checked ReadSuite();

}  // namespace tripod::coverage

#endif  // TRIPOD_CONFORMANCE_COVERAGE_CHECKED_H_
