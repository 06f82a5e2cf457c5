// A report for people: a table for the terminal, and a web page.

#include "tools/ulp/present.h"

#include <algorithm>
#include <format>
#include <map>

namespace tripod::ulp {
namespace {

constexpr char kTemplate[] = {
#embed "tools/ulp/page_template.txt"
};

}  // namespace

std::string Table(const Report& report) {
  std::map<std::string, std::map<std::string, Measurement>> totals;
  for (const Measurement& each : report) totals[each.device][each.function].Add(each);
  std::string text;
  for (const auto& [device, functions] : totals) {
    text += std::format("{}\n{:<24}{:>11}{:>10}{:>10}{:>10}{:>9}  {}\n", device, "function",
                        "inputs", "max ULP", "mean ULP", "rounded", "bound", "worst input");
    for (const auto& [name, total] : functions) {
      const auto count = static_cast<double>(std::max<uint64_t>(total.count, 1));
      text += std::format("{:<24}{:>11}{:>10.4g}{:>10.3g}{:>9.3f}%{:>9}  {}\n", name, total.count,
                          total.worst_error, total.error_sum / count,
                          100 * static_cast<double>(total.correctly_rounded) / count,
                          total.bound_used <= 1 ? "ok" : "EXCEEDED",
                          total.bound_used <= 1 ? total.worst_input : total.bound_input);
    }
  }
  return text;
}

std::string Page(const Report& report) {
  constexpr std::string_view kSlot = "@REPORT@";
  // Within a script element, text from a report must not be able to close it.
  std::string data;
  for (const char c : WriteReport(report)) data += c == '<' ? "\\u003c" : std::string(1, c);
  std::string page(kTemplate, sizeof(kTemplate));
  return page.replace(page.find(kSlot), kSlot.size(), data);
}

}  // namespace tripod::ulp
