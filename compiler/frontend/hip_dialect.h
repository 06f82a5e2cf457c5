// Where hipcc and hiprtc read a source otherwise than clang does.

#ifndef TRIPOD_COMPILER_FRONTEND_HIP_DIALECT_H_
#define TRIPOD_COMPILER_FRONTEND_HIP_DIALECT_H_

namespace clang {
class Preprocessor;
}  // namespace clang

namespace tripod {

// With `asks`, the compilation is probed for a processor, as processor_probe.h says.
void UseHipDialect(clang::Preprocessor& preprocessor, bool* asks);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_FRONTEND_HIP_DIALECT_H_
