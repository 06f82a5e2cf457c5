// Which functions and ranges the user asks for.

#ifndef TRIPOD_TOOLS_ULP_SELECT_H_
#define TRIPOD_TOOLS_ULP_SELECT_H_

#include <string>
#include <vector>

#include "support/result.h"
#include "tools/ulp/function.h"
#include "tools/ulp/samples.h"

namespace tripod::ulp {

// Patterns are as for the shell, and none means all. One that matches nothing gets the nearest
// names.
Result<std::vector<const Function*>> SelectFunctions(const std::vector<std::string>& patterns,
                                                     Tier tier);

// "binades", "hard", or LOW:HIGH for each argument, with commas between.
Result<Range> ParseRange(const std::string& text);

}  // namespace tripod::ulp

#endif  // TRIPOD_TOOLS_ULP_SELECT_H_
