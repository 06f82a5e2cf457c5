// Writes docs/functions.md.

#ifndef TRIPOD_CONFORMANCE_COVERAGE_PAGE_H_
#define TRIPOD_CONFORMANCE_COVERAGE_PAGE_H_

#include <string>

#include "conformance/coverage/checked.h"
#include "conformance/coverage/declared.h"

namespace tripod::coverage {

std::string Page(const Declared& declared, const Checked& checked);

}  // namespace tripod::coverage

#endif  // TRIPOD_CONFORMANCE_COVERAGE_PAGE_H_
