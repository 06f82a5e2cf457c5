// What becomes of findings.

#ifndef TRIPOD_RUNTIME_CHECK_FINDINGS_H_
#define TRIPOD_RUNTIME_CHECK_FINDINGS_H_

#include "runtime/check/finding.h"

namespace tripod::check {

// Reads TRIPOD_CHECK_SUPPRESS, and starts the file of TRIPOD_CHECK_SARIF.
Status StartReporting();

// Prints a finding, unless it is suppressed or has been printed. The process will then end with a
// status of its own, after the program's destructors.
void Report(const Finding& finding);

// Whether these numbers come for the first time. It keeps a bug that many threads have to one
// finding.
bool IsFirst(Check check, uint64_t first, uint64_t second = 0);

// Ends the process with that status, if anything was found.
void ExitIfFound();

}  // namespace tripod::check

#endif  // TRIPOD_RUNTIME_CHECK_FINDINGS_H_
