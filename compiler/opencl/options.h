// The options of OpenCL's builds.

#ifndef TRIPOD_COMPILER_OPENCL_OPTIONS_H_
#define TRIPOD_COMPILER_OPENCL_OPTIONS_H_

#include <string_view>

#include "compiler/frontend/clang.h"
#include "support/result.h"

namespace tripod::opencl {

// The arguments of clang's compiler proper, less the source.
Result<Arguments> CompilerArguments(std::string_view options);

// Whether the options of a link ask for a library.
Result<bool> CreatesLibrary(std::string_view options);

}  // namespace tripod::opencl

#endif  // TRIPOD_COMPILER_OPENCL_OPTIONS_H_
