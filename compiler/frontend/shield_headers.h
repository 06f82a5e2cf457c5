// Keeps a program's macros, such as -DN=4, out of HIP's headers.

#ifndef TRIPOD_COMPILER_FRONTEND_SHIELD_HEADERS_H_
#define TRIPOD_COMPILER_FRONTEND_SHIELD_HEADERS_H_

#include <memory>

namespace clang {
class PPCallbacks;
class Preprocessor;
}  // namespace clang

namespace tripod {

// A header of ours is known by its include guard. Macros that configure it stay visible: NDEBUG,
// and those whose names start with an underscore, HIP or CUDA.
std::unique_ptr<clang::PPCallbacks> ShieldHeaders(clang::Preprocessor& preprocessor);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_FRONTEND_SHIELD_HEADERS_H_
