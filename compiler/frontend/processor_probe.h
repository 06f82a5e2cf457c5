// Notices when a source asks which processor it is compiled for.

#ifndef TRIPOD_COMPILER_FRONTEND_PROCESSOR_PROBE_H_
#define TRIPOD_COMPILER_FRONTEND_PROCESSOR_PROBE_H_

#include <memory>

namespace clang {
class PPCallbacks;
class Preprocessor;
}  // namespace clang

namespace tripod {

// For a compilation with no processor. If the source names a macro that depends on one, this sets
// `asks` and fails the compilation, as early as it can.
std::unique_ptr<clang::PPCallbacks> ProbeForProcessor(clang::Preprocessor& preprocessor,
                                                      bool& asks);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_FRONTEND_PROCESSOR_PROBE_H_
