// Compiling through the cache, so that a program seen before needs no compiler.

#ifndef TRIPOD_COMPILER_CLIENT_CACHED_COMPILE_H_
#define TRIPOD_COMPILER_CLIENT_CACHED_COMPILE_H_

#include "formats/messages.h"

namespace tripod::rtc {

enum class Language : uint8_t { kHip, kOpenCl };

// A stored reply is used only while every path that it looked up on disk is as it was.
Reply CachedCompile(const Request& request, Language language = Language::kHip);

}  // namespace tripod::rtc

#endif  // TRIPOD_COMPILER_CLIENT_CACHED_COMPILE_H_
