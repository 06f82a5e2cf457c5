// The compiler, which is large, and loaded only when a unit must be lowered.

#ifndef TRIPOD_RUNTIME_CORE_COMPILER_LIBRARY_H_
#define TRIPOD_RUNTIME_CORE_COMPILER_LIBRARY_H_

#include <string>
#include <string_view>

#include "compiler/bundle/unit.h"
#include "support/result.h"

namespace tripod {

// Tells the build of the compiler that came with this runtime from any other.
std::string_view CompilerBuildId();

Result<std::string> LowerWithCompiler(std::string_view bitcode, const Unit& unit);

}  // namespace tripod

#endif  // TRIPOD_RUNTIME_CORE_COMPILER_LIBRARY_H_
