// Name expressions: how a program learns the symbols of its templates and overloads.

#ifndef TRIPOD_COMPILER_RTC_NAME_EXPRESSIONS_H_
#define TRIPOD_COMPILER_RTC_NAME_EXPRESSIONS_H_

#include <span>
#include <string>
#include <vector>

#include "compiler/ir/forward.h"
#include "support/result.h"

namespace tripod::rtc {

// Source to add to the program's, which takes the address of each expression.
std::string NameExpressionSource(std::span<const std::string> expressions);

// Removes what that source became, and returns the symbols. The host may then name the variables.
Result<std::vector<std::string>> TakeLoweredNames(llvm::Module& module,
                                                  std::span<const std::string> expressions);

}  // namespace tripod::rtc

#endif  // TRIPOD_COMPILER_RTC_NAME_EXPRESSIONS_H_
