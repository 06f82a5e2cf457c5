// Compiles a program of hiprtc's.

#ifndef TRIPOD_COMPILER_RTC_COMPILE_H_
#define TRIPOD_COMPILER_RTC_COMPILE_H_

#include "formats/messages.h"

namespace tripod::rtc {

// Gives a bundle with a portable image or, for -fgpu-rdc, bitcode. May run on many threads at once.
Reply Compile(const Request& request);

}  // namespace tripod::rtc

#endif  // TRIPOD_COMPILER_RTC_COMPILE_H_
