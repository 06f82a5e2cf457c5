// What TRIPOD_CHECK asks for.

#include "runtime/check/checks.h"

#include <ranges>

#include "device_lib/targets/cpu_sites.h"
#include "support/environment.h"

namespace tripod::check {
namespace {

Result<Checks> Parse(std::string_view list) {
  Checks checks;
  for (const auto part : std::views::split(list, ',')) {
    const std::optional<Checks> named = Checks::Named(std::string_view(part));
    if (!named) {
      return InvalidValue(
          "TRIPOD_CHECK names '{}', but the checks are memory, init, race, warp, order, sync and "
          "all",
          std::string_view(part));
    }
    checks.bits |= named->bits;
  }
  return checks;
}

}  // namespace

std::optional<Checks> Checks::Named(std::string_view name) {
  if (name == "all") return Checks{(1 << kCheckNames.size()) - 1};
  for (size_t check = 0; check < kCheckNames.size(); ++check) {
    if (name == kCheckNames[check].name) return Checks{static_cast<uint8_t>(1 << check)};
  }
  return {};
}

uint8_t Checks::observed() const {
  return (any() ? cpu::kFaults : 0) | (KeepsHistory() || Has(kWarp) ? cpu::kAllAccesses : 0) |
         (Has(kInit) ? cpu::kUnsetValues : 0);
}

const Result<Checks>& Wanted() {
  static const auto& wanted = *new auto(Parse(Setting("TRIPOD_CHECK")));
  return wanted;
}

}  // namespace tripod::check
