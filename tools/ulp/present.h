// A report for people: a table for the terminal, and a web page.

#ifndef TRIPOD_TOOLS_ULP_PRESENT_H_
#define TRIPOD_TOOLS_ULP_PRESENT_H_

#include <string>

#include "tools/ulp/report.h"

namespace tripod::ulp {

// A line for each function and device, over all its ranges.
std::string Table(const Report& report);

// One file that needs no other.
std::string Page(const Report& report);

}  // namespace tripod::ulp

#endif  // TRIPOD_TOOLS_ULP_PRESENT_H_
