// Which functions and ranges the user asks for.

#include "tools/ulp/select.h"

#include <fnmatch.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <numeric>
#include <ranges>
#include <utility>

namespace tripod::ulp {
namespace {

size_t EditDistance(std::string_view a, std::string_view b) {
  std::vector<size_t> row(b.size() + 1);
  std::ranges::iota(row, 0);
  for (const char c : a) {
    size_t diagonal = row[0]++;
    for (size_t j = 1; j <= b.size(); ++j) {
      diagonal = std::exchange(
          row[j], std::min({row[j] + 1, row[j - 1] + 1, diagonal + (c == b[j - 1] ? 0 : 1)}));
    }
  }
  return row.back();
}

bool Matches(const std::string& pattern, const Function& function) {
  const std::string name(function.name);
  return fnmatch(pattern.c_str(), name.c_str(), 0) == 0 || name.starts_with(pattern + "_");
}

}  // namespace

Result<std::vector<const Function*>> SelectFunctions(const std::vector<std::string>& patterns,
                                                     Tier tier) {
  std::vector<const Function*> all;
  for (const Function& function : Functions()) {
    if (function.tier == tier) all.push_back(&function);
  }
  if (all.empty()) return InvalidValue("this library has no {} tier", NameOf(tier));
  for (const std::string& pattern : patterns) {
    if (std::ranges::any_of(all, [&](const Function* each) { return Matches(pattern, *each); }))
      continue;
    if (std::ranges::any_of(Functions(),
                            [&](const Function& each) { return Matches(pattern, each); }))
      return InvalidValue("'{}' is the same in every tier: leave out --device-math", pattern);
    std::ranges::stable_sort(
        all, {}, [&](const Function* each) { return EditDistance(pattern, each->name); });
    return InvalidValue("no function is called '{}'. The nearest are {}, {} and {}.", pattern,
                        all[0]->name, all[1]->name, all[2]->name);
  }
  std::erase_if(all, [&](const Function* function) {
    return !patterns.empty() && std::ranges::none_of(patterns, [&](const std::string& each) {
      return Matches(each, *function);
    });
  });
  return all;
}

Result<Range> ParseRange(const std::string& text) {
  if (text == "binades") return Range{.kind = Range::kBinades};
  if (text == "hard") return Range{.kind = Range::kHard};
  Range range = {.kind = Range::kBox};
  for (const auto part : std::views::split(text, ',')) {
    Interval& interval = range.box.emplace_back();
    char rest = 0;
    const int fields = std::sscanf(std::string(std::string_view(part)).c_str(), "%lf:%lf%c",
                                   &interval.low, &interval.high, &rest);
    if (fields == 2 && interval.low <= interval.high && std::isfinite(interval.low) &&
        std::isfinite(interval.high))
      continue;
    range.box.clear();
    break;
  }
  if (range.box.empty())
    return InvalidValue(
        "the range '{}' is not binades, hard, or finite numbers LOW:HIGH in that order", text);
  return range;
}

}  // namespace tripod::ulp
