// What TRIPOD_CHECK asks for.

#ifndef TRIPOD_RUNTIME_CHECK_CHECKS_H_
#define TRIPOD_RUNTIME_CHECK_CHECKS_H_

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "support/result.h"

namespace tripod::check {

enum Check : uint8_t { kMemory, kInit, kRace, kWarp, kOrder, kSync };

struct CheckName {
  const char* name;
  const char* finds;
};

// In the order of Check.
inline constexpr std::array<CheckName, 6> kCheckNames = {{
    {"memory", "An invalid or misaligned access, a fault, or a leak"},
    {"init", "An uninitialised value that decides a branch, an address or a result"},
    {"race", "A data race between warps or blocks"},
    {"warp", "A data race between the lanes of a warp"},
    {"order", "Missing order between streams, or between a stream and the host"},
    {"sync", "A barrier or a _sync function that some threads skip"},
}};

struct Checks {
  // Takes a check's name, or "all". Gives nothing for any other word.
  static std::optional<Checks> Named(std::string_view name);

  [[nodiscard]] bool Has(Check check) const { return (bits >> check & 1) != 0; }
  [[nodiscard]] bool any() const { return bits != 0; }
  [[nodiscard]] bool HidesDeviceMemory() const { return Has(kMemory) || Has(kInit) || Has(kOrder); }
  [[nodiscard]] bool KeepsHistory() const { return Has(kRace) || Has(kOrder); }
  [[nodiscard]] bool NeedsArena() const {
    return HidesDeviceMemory() || KeepsHistory() || Has(kWarp);
  }
  // The bits of cpu::Observed that kernels need.
  [[nodiscard]] uint8_t observed() const;

  uint8_t bits = 0;
};

// Read once. Fails if the variable names another check.
const Result<Checks>& Wanted();

}  // namespace tripod::check

#endif  // TRIPOD_RUNTIME_CHECK_CHECKS_H_
