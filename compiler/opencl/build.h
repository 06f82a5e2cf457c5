// Compiles and links OpenCL C.

#ifndef TRIPOD_COMPILER_OPENCL_BUILD_H_
#define TRIPOD_COMPILER_OPENCL_BUILD_H_

#include "compiler/registry/pipeline.h"
#include "formats/messages.h"

namespace tripod::opencl {

// The passes that bring clang's `module` to the form of HIP's device code.
std::unique_ptr<Pipeline> CreatePipeline(Context& context, llvm::Module& module);

// Takes one of the steps of language.h, and gives a binary. May run on many threads at once.
rtc::Reply Build(const rtc::Request& request);

}  // namespace tripod::opencl

#endif  // TRIPOD_COMPILER_OPENCL_BUILD_H_
