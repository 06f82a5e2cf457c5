// What TRIPOD_CHECK asks for, and what the checks have found.

#include "runtime/check/findings.h"

#include <pthread.h>
#include <unistd.h>

#include <atomic>
#include <cstdio>
#include <ranges>

#include "support/environment.h"

namespace tripod::check {
namespace {

constexpr int kExitStatus = 66;
std::atomic<int> findings = 0;

Result<Checks> Parse(std::string_view list) {
  Checks checks;
  for (const auto part : std::views::split(list, ',')) {
    const std::string_view name(part);
    if (name == "memory") {
      checks.memory = true;
    } else if (name == "race") {
      checks.race = true;
    } else if (name == "sync") {
      checks.sync = true;
    } else {
      return InvalidValue("TRIPOD_CHECK names '{}', but the checks are memory, race and sync",
                          name);
    }
  }
  if (checks.any()) pthread_atfork(nullptr, nullptr, [] { findings = 0; });
  return checks;
}

// The lowest priority that programs may use runs last.
[[gnu::destructor(101)]] void Conclude() { ExitIfFound(); }

}  // namespace

const Result<Checks>& Wanted() {
  static const auto& wanted = *new auto(Parse(Setting("TRIPOD_CHECK")));
  return wanted;
}

void Report(std::string_view finding) {
  ++findings;
  std::fprintf(stderr, "tripod: check: %.*s\n", static_cast<int>(finding.size()), finding.data());
}

void ExitIfFound() {
  if (findings == 0) return;
  std::fflush(nullptr);
  std::fprintf(stderr, "tripod: check: %d found\n", findings.load());
  _exit(kExitStatus);
}

}  // namespace tripod::check
