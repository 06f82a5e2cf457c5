// What TRIPOD_SPECIALIZE asks for.

#include "runtime/core/special/mode.h"

#include <cstdio>
#include <string>

#include "support/environment.h"

namespace tripod {
namespace {

Result<Specializing> Parse() {
  const std::string word = Setting("TRIPOD_SPECIALIZE");
  if (word.empty() || word == "1" || word == "on") return Specializing::kWhenHot;
  if (IsOff(word)) return Specializing::kNever;
  if (word == "always") return Specializing::kAlways;
  return InvalidValue("TRIPOD_SPECIALIZE is '{}', and must be on, off or always", word);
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
