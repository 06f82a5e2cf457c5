// Compiling through the cache, so that a program seen before needs no compiler.

#ifndef TRIPOD_HIPRTC_CACHED_COMPILE_H_
#define TRIPOD_HIPRTC_CACHED_COMPILE_H_

#include "compiler/rtc/messages.h"

namespace tripod::rtc {

// A stored reply is used only while every path that it looked up on disk is as it was.
Reply CachedCompile(const Request& request);

}  // namespace tripod::rtc

#endif  // TRIPOD_HIPRTC_CACHED_COMPILE_H_
