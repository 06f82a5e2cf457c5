// Any entry of a bundle as text.

#ifndef TRIPOD_TOOLS_ROC_OBJ_DESCRIBE_H_
#define TRIPOD_TOOLS_ROC_OBJ_DESCRIBE_H_

#include <string>
#include <string_view>

#include "support/result.h"

namespace tripod::roc_obj {

// Machine code is disassembled, bitcode and portable images give LLVM's IR, and PTX is itself.
Result<std::string> Describe(std::string_view contents, std::string_view id);

}  // namespace tripod::roc_obj

#endif  // TRIPOD_TOOLS_ROC_OBJ_DESCRIBE_H_
