// What TRIPOD_SPECIALIZE asks for.

#include "runtime/core/special/mode.h"

#include <boost/algorithm/string.hpp>

#include <cstdio>
#include <string>

#include "support/environment.h"

namespace tripod {
namespace {

Result<Specializing> Parse() {
  const std::string_view text = Environment("TRIPOD_SPECIALIZE");
  const std::string word = boost::to_lower_copy(boost::trim_copy(std::string(text)));
  if (word.empty() || word == "1" || word == "on") return Specializing::kWhenHot;
  if (word == "0" || word == "off") return Specializing::kNever;
  if (word == "always") return Specializing::kAlways;
  return InvalidValue("TRIPOD_SPECIALIZE is '{}', and must be on, off or always", text);
}

}  // namespace

Status CheckSpecializeMode() {
  return Parse().transform([](Specializing) {});
}

Specializing SpecializeMode() {
  static const Specializing kMode = Parse().value_or(Specializing::kNever);
  return kMode;
}

void ReportFailure(const Error& error) {
  if (SpecializeMode() == Specializing::kAlways)
    std::fprintf(stderr, "tripod: warning: a kernel stays general: %s\n", error.message.c_str());
}

}  // namespace tripod
