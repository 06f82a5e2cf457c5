// The findings that a user has asked not to see.

#include "runtime/check/suppressions.h"

#include <fnmatch.h>

#include <algorithm>
#include <boost/algorithm/string/trim.hpp>
#include <ranges>

#include "support/environment.h"

namespace tripod::check {
namespace {

// A kernel's name may lack its namespaces, template arguments and parameters, and a file its
// folders.
bool Matches(const std::string& pattern, const Location& location) {
  const auto fits = [&](const std::string& text, std::initializer_list<const char*> starts,
                        std::initializer_list<const char*> ends) {
    return !text.empty() && std::ranges::any_of(starts, [&](const char* start) {
      return std::ranges::any_of(ends, [&](const char* end) {
        return fnmatch((start + pattern + end).c_str(), text.c_str(), 0) == 0;
      });
    });
  };
  return fits(location.kernel, {"", "void ", "*::"}, {"", "[<(]*"}) ||
         fits(location.place, {"", "*/"}, {"", ":*"});
}

}  // namespace

Result<Suppressions> Suppressions::Parse(std::string_view text) {
  constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
  if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  Suppressions all;
  int number = 0;
  for (const auto part : std::views::split(text, '\n')) {
    ++number;
    const std::string line = boost::trim_copy(std::string(part.begin(), part.end()));
    if (line.empty() || line.starts_with('#')) continue;
    const size_t colon = line.find(':');
    const std::optional<Checks> checks = Checks::Named(Folded(line.substr(0, colon)));
    if (!checks || colon >= line.size() - 1)
      return InvalidValue("line {} is '{}', but must be a check, a colon, and a kernel or a place",
                          number, line);
    all.rules_.push_back({*checks, boost::trim_copy(line.substr(colon + 1))});
  }
  return all;
}

bool Suppressions::Cover(const Finding& finding) const {
  return std::ranges::any_of(rules_, [&](const Rule& rule) {
    return rule.checks.Has(finding.check) &&
           std::ranges::any_of(finding.locations,
                               [&](const Location& each) { return Matches(rule.pattern, each); });
  });
}

}  // namespace tripod::check
