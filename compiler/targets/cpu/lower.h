// Lowers a unit of a portable image for the CPU.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_LOWER_H_
#define TRIPOD_COMPILER_TARGETS_CPU_LOWER_H_

#include <string>

#include "compiler/bundle/unit.h"
#include "compiler/ir/context.h"
#include "support/result.h"

namespace tripod::cpu {

// Turns `module`, a lazily loaded image, into the unit, and returns it as a shared object.
Result<std::string> Lower(Context& context, llvm::Module& module, const Unit& unit);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_LOWER_H_
