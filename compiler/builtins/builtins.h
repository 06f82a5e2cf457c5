// The files that the compiler carries with it: the device library, and hiprtc's headers.

#ifndef TRIPOD_COMPILER_BUILTINS_BUILTINS_H_
#define TRIPOD_COMPILER_BUILTINS_BUILTINS_H_

#include <span>
#include <string_view>

#include "formats/offload_bundle.h"

namespace tripod {

// Each is named by its path in an installation. A null byte follows its contents.
std::span<const BundleEntry> Builtins();

// Empty if there is none.
std::string_view FindBuiltin(std::string_view name);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_BUILTINS_BUILTINS_H_
