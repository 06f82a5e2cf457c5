// Gives a program the built-in functions that it calls.

#ifndef TRIPOD_COMPILER_OPENCL_BUILTINS_H_
#define TRIPOD_COMPILER_OPENCL_BUILTINS_H_

#include <string>

#include "compiler/ir/forward.h"

namespace tripod::opencl {

// HIP source that defines each overloaded function that `module` only declares, as a call of the
// template of that name in device_lib/opencl. The module's pointers are generic.
std::string BuiltinSource(const llvm::Module& module);

}  // namespace tripod::opencl

#endif  // TRIPOD_COMPILER_OPENCL_BUILTINS_H_
