// The results of measurements, as they are stored, merged and compared. See docs/formats.md.

#ifndef TRIPOD_TOOLS_ULP_REPORT_H_
#define TRIPOD_TOOLS_ULP_REPORT_H_

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "support/result.h"

namespace tripod::ulp {

// One function, over one range, on one device. Errors are in ULPs of the exact value.
struct Measurement {
  std::string function;
  std::string device;
  std::string range;
  std::string reference;  // What gave the exact values. Early reports do not say.
  uint64_t seed = 0;
  uint32_t shard_count = 1;
  std::vector<uint32_t> shards;  // Those that it holds.

  uint64_t count = 0;
  uint64_t correctly_rounded = 0;
  double error_sum = 0;
  double worst_error = 0;
  std::string worst_input;
  // The largest share of its allowed error that any input used, and that input. Above 1 is a
  // failure.
  double bound_used = 0;
  std::string bound_input;
  std::vector<double> curve;  // The largest error in each bin, or -1 for none.
  uint64_t hash = 0;
  bool approximate = false;

  // Adds other inputs of the same function and range.
  void Add(const Measurement& other);
};

using Report = std::vector<Measurement>;

std::string WriteReport(const Report& report);
Result<Report> ReadReport(std::string_view text);

// Adds shards up. Fails if one is there twice.
Result<Report> Merge(const Report& parts);

// One line for each measurement that is worse in `after`, or missing from it. With `same_bits`, a
// different hash is worse too. Devices are told apart only where a report has several.
std::vector<std::string> Regressions(const Report& before, const Report& after, bool same_bits);

}  // namespace tripod::ulp

#endif  // TRIPOD_TOOLS_ULP_REPORT_H_
