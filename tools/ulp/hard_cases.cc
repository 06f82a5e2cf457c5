// Prints device_lib/math/rounded/hard_cases.def. It sweeps all floats, so it wants a GPU.

#include <algorithm>
#include <cmath>
#include <print>

#include "reference/settled.h"
#include "tools/ulp/measure.h"
#include "tools/ulp/values.h"

namespace tripod::ulp {
namespace {

// Whether a double that is within 1 ULP of `exact` might round to another float.
bool IsHard(Real x, Real exact) {
  const Real midpoint = reference::NearestMidpoint(exact);
  // The library has a rule for the Bessel functions of tiny arguments.
  return midpoint != x / 2 && std::abs(exact - midpoint) <= UlpOf(exact, Type::kDouble);
}

Status Print(const Function& function) {
  return InputsInDoubt(function).transform([&](std::vector<Inputs> inputs) {
    std::ranges::sort(inputs);
    for (const Inputs& each : inputs) {
      const Arguments arguments = Decode(function, each);
      if (!IsHard(arguments[0], function.reference(arguments))) continue;
      const Real exact = reference::Settled(function.reference, arguments);
      std::println("TRIPOD_HARD_CASE({}, {}F, {}F)",
                   function.name.substr(0, function.name.size() - 1), Show(function, each),
                   Show(function, {Encode(exact, Type::kFloat)}));
    }
  });
}

}  // namespace
}  // namespace tripod::ulp

int main() {
  namespace ulp = tripod::ulp;
  std::println("// Written by //tools/ulp:hard-cases. Do not edit.");
  std::println(
      "// The floats whose results lie within a double's ULP of a midpoint, and those results.\n");
  for (const ulp::Function& function : ulp::Functions()) {
    if (function.tier != ulp::Tier::kRounded || !function.kernels.sweep) continue;
    if (const tripod::Status printed = ulp::Print(function); !printed) {
      std::println(stderr, "hard-cases: {}", printed.error().message);
      return 1;
    }
  }
}
