// Writes docs/functions.md.

#include "conformance/coverage/page.h"

#include <algorithm>
#include <format>
#include <utility>

#include "conformance/exceptions.h"
#include "reference/settled.h"
#include "tools/ulp/function.h"

namespace tripod::coverage {
namespace {

// A table's rows: from their first two cells to the names in the third.
using Rows = std::map<std::pair<std::string, std::string>, std::set<std::string>>;

std::string Table(std::string_view head, const Rows& rows) {
  std::string text = std::format("| {} | Functions |\n| --- | --- | --- |\n", head);
  for (const auto& [cells, names] : rows) {
    text += std::format("| {} | {} |", cells.first, cells.second);
    for (const std::string& name : names) {
      text += " `";
      for (const char c : name) text += c == '|' ? "\\|" : std::string(1, c);
      text += '`';
    }
    text += " |\n";
  }
  return text;
}

std::string MathTable(ulp::Tier tier) {
  Rows rows;
  for (const ulp::Function& each : ulp::Functions()) {
    if (each.tier == tier)
      rows[{each.allowed.text, reference::OracleOf(each.reference)}].emplace(each.name);
  }
  return Table("Bound | Oracle", rows);
}

// Of the tests that check a function, the one that has most to do with its header.
std::string OtherTable(const Declared& declared, const Checked& checked) {
  std::map<std::pair<std::string, std::string>, int> interest;
  for (const auto& [key, declaration] : declared) {
    for (const std::string& source : checked.at(key).sources)
      ++interest[{declaration.header, source}];
  }
  Rows rows;
  for (const auto& [key, declaration] : declared) {
    const std::string source = std::ranges::max(checked.at(key).sources, {}, [&](auto& each) {
      const bool is_generated = each.starts_with("bazel-out/");
      return is_generated ? 0 : interest[{declaration.header, each}];
    });
    const std::string& name = declaration.name;
    const bool is_private =
        name.starts_with("__tripod_") || (name.contains("::__") && !name.starts_with("__h"));
    if (is_private || source.starts_with("tools/ulp/")) continue;
    rows[{std::format("`{}`", declaration.header),
          std::format("[{}](../{})", source.substr(source.rfind('/') + 1), source)}]
        .insert(name);
  }
  return Table("Header | Test", rows);
}

std::string ExceptionTable(conformance::Exception::Kind kind) {
  std::string text = "| Back end | What | Tests that are skipped |\n| --- | --- | --- |\n";
  for (const conformance::Exception& each : conformance::kExceptions) {
    if (each.kind != kind) continue;
    text += std::format("| {} | {} | {} |\n", each.backend, each.reason,
                        *each.tests == '\0' ? "" : std::format("`{}`", each.tests));
  }
  return text;
}

}  // namespace

std::string Page(const Declared& declared, const Checked& checked) {
  return std::format(
      R"(# Device functions and their tests

`./bazelw run //conformance/coverage:write_page >docs/functions.md` writes this page.

The first three tables have the math functions, by [tier](math.md#tiers). [accuracy.cc](../conformance/math/accuracy.cc) tests each, and `hip-ulp`
measures it under the same name. Bounds are from the exact value. A name such as `sincosf_sin` or `hsin_half` is one result or overload of a function.

## Rounded

{}
## Accurate

{}
## Fast

{}
## The others

These are the same in every tier, unless they call a function above. Their bound is exact, and their oracle is a model on the host or a table of values.
Other names for a math function, such as `__ocml_sin_f32` and `cr_sinf`, must give its bits. Complex arithmetic is compared with `long double`, within the few ULP
that its test gives. Clocks and the like have no oracle, and are tested by their properties.

{}
## Permanent limits

{}
## Known bugs

{})",
      MathTable(ulp::Tier::kRounded), MathTable(ulp::Tier::kAccurate), MathTable(ulp::Tier::kFast),
      OtherTable(declared, checked), ExceptionTable(conformance::Exception::kLimit),
      ExceptionTable(conformance::Exception::kBug));
}

}  // namespace tripod::coverage
