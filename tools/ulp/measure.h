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
};

Result<std::vector<Bits>> Evaluate(const Function& function, const std::vector<Inputs>& inputs);

// Range::kAll screens every float against the function's twin in double, on the device, and then
// asks the reference about the worst of each binade. For a row with no twin, it asks about each.
Result<Measurement> Measure(const Function& function, const Range& range, const Plan& plan);

}  // namespace tripod::ulp

#endif  // TRIPOD_TOOLS_ULP_MEASURE_H_
