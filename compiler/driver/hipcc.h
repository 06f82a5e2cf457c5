// hipcc: clang's driver, with a portable image built for each HIP source.

#ifndef TRIPOD_COMPILER_DRIVER_HIPCC_H_
#define TRIPOD_COMPILER_DRIVER_HIPCC_H_

#include <filesystem>

#include "compiler/frontend/clang.h"

namespace tripod {

// `prefix` is the installation, and `arguments` start with the program's name. Returns the exit
// status, having printed any diagnostics.
int RunHipcc(const std::filesystem::path& prefix, const Arguments& arguments);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_DRIVER_HIPCC_H_
