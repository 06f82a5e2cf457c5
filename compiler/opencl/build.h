// Compiles and links OpenCL C.

#ifndef TRIPOD_COMPILER_OPENCL_BUILD_H_
#define TRIPOD_COMPILER_OPENCL_BUILD_H_

#include "compiler/rtc/messages.h"

namespace tripod::opencl {

// Takes one of the steps of language.h, and gives a binary. May run on many threads at once.
rtc::Reply Build(const rtc::Request& request);

}  // namespace tripod::opencl

#endif  // TRIPOD_COMPILER_OPENCL_BUILD_H_
