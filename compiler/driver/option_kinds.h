// The options of clang's that hipcc does not simply hand to both sides.

#ifndef TRIPOD_COMPILER_DRIVER_OPTION_KINDS_H_
#define TRIPOD_COMPILER_DRIVER_OPTION_KINDS_H_

#include <llvm/Option/Arg.h>

namespace tripod {

bool IsOneOf(const llvm::opt::Arg& argument, auto... ids) {
  return (argument.getOption().matches(ids) || ...);
}

// These tune AMD's tool chain, and cannot change what a program computes.
bool HasNoEffect(const llvm::opt::Arg& argument);

// What each of these asks for would not happen.
bool IsRefused(const llvm::opt::Arg& argument);

// Instrumentation is the host's alone. The checker serves kernels.
bool IsForHostOnly(const llvm::opt::Arg& argument);

bool IsForDeviceOnly(const llvm::opt::Arg& argument);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_DRIVER_OPTION_KINDS_H_
