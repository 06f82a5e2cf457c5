// Finds ROCm's libraries.

#ifndef TRIPOD_RUNTIME_BACKENDS_AMD_LIBRARY_H_
#define TRIPOD_RUNTIME_BACKENDS_AMD_LIBRARY_H_

#include <initializer_list>

#include "support/result.h"

namespace tripod::amd {

// Opens the first of `names` that is on the loader's path, in $ROCM_PATH/lib or in /opt/rocm/lib.
// It stays open.
Result<void*> OpenLibrary(std::initializer_list<const char*> names);

}  // namespace tripod::amd

#endif  // TRIPOD_RUNTIME_BACKENDS_AMD_LIBRARY_H_
