// Measures a function on the current device, against its reference.

#ifndef TRIPOD_TOOLS_ULP_MEASURE_H_
#define TRIPOD_TOOLS_ULP_MEASURE_H_

#include <cstdint>
#include <vector>

#include "support/result.h"
#include "tools/ulp/function.h"
#include "tools/ulp/report.h"
#include "tools/ulp/samples.h"

namespace tripod::ulp {

struct Plan {
  uint64_t samples = 4096;
  uint64_t seed = 1;
  uint32_t shard = 0;
  uint32_t shard_count = 1;
  bool precise = false;  // The reference has 50 digits for every input, and not only for a few.
};

Result<std::vector<Bits>> Evaluate(const Function& function, const std::vector<Inputs>& inputs);

// Range::kAll screens every float against the function's twin in double, on the device. It then
// asks the reference about the worst of each binade, and about those that the twin leaves in doubt.
// For a row with no twin, it asks about each.
Result<Measurement> Measure(const Function& function, const Range& range, const Plan& plan);

// Floats, among which are all whose exact results lie within a double's ULP of a midpoint. The
// function has a twin.
Result<std::vector<Inputs>> InputsInDoubt(const Function& function);

}  // namespace tripod::ulp

#endif  // TRIPOD_TOOLS_ULP_MEASURE_H_
