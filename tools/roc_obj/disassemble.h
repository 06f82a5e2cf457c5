// Machine code as text.

#ifndef TRIPOD_TOOLS_ROC_OBJ_DISASSEMBLE_H_
#define TRIPOD_TOOLS_ROC_OBJ_DISASSEMBLE_H_

#include <string>
#include <string_view>

#include "support/result.h"

namespace tripod::roc_obj {

// Lists the functions of an ELF file for x86-64, or for the AMD GPU that the bundle id `id` names.
Result<std::string> Disassemble(std::string_view elf, std::string_view id);

}  // namespace tripod::roc_obj

#endif  // TRIPOD_TOOLS_ROC_OBJ_DISASSEMBLE_H_
