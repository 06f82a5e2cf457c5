// The tiers of --device-math. A function carries its source's tier as an attribute, until NameMath.

#ifndef TRIPOD_COMPILER_FRONTEND_MATH_TIER_H_
#define TRIPOD_COMPILER_FRONTEND_MATH_TIER_H_

#include <algorithm>
#include <array>
#include <format>
#include <string>
#include <string_view>

#include "support/result.h"

namespace tripod {

inline constexpr std::string_view kMathTierOption = "--device-math";
inline constexpr char kMathTierAttribute[] = "tripod-math";
// Each keeps the promises of those after it.
inline constexpr auto kMathTiers = std::to_array<std::string_view>({"rounded", "accurate", "fast"});

// The value of clang's -default-function-attr, for an option that starts with kMathTierOption.
inline Result<std::string> MathTierAttribute(std::string_view option) {
  for (const std::string_view tier : kMathTiers) {
    if (option == std::format("{}={}", kMathTierOption, tier))
      return std::format("{}={}", kMathTierAttribute, tier);
  }
  return InvalidValue("'{}' is not {}=rounded, accurate or fast", option, kMathTierOption);
}

}  // namespace tripod

#endif  // TRIPOD_COMPILER_FRONTEND_MATH_TIER_H_
