// Findings in SARIF 2.1.0, which code review tools read.

#ifndef TRIPOD_RUNTIME_CHECK_SARIF_H_
#define TRIPOD_RUNTIME_CHECK_SARIF_H_

#include <span>

#include "runtime/check/finding.h"

namespace tripod::check {

std::string ToSarif(std::span<const Finding> findings);

}  // namespace tripod::check

#endif  // TRIPOD_RUNTIME_CHECK_SARIF_H_
