// Lowers a unit of a portable image for the CPU.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_LOWER_H_
#define TRIPOD_COMPILER_TARGETS_CPU_LOWER_H_

#include <string>
#include <string_view>

#include "compiler/bundle/unit.h"
#include "compiler/ir/context.h"
#include "support/result.h"

namespace tripod::cpu {

inline constexpr std::string_view kTriple = "x86_64-unknown-linux-gnu";

bool IsTarget(std::string_view target);

// Turns `module`, a lazily loaded image, into the unit, and returns it as a shared object.
Result<std::string> Lower(Context& context, llvm::Module& module, const Unit& unit);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_LOWER_H_
