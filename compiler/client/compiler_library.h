// The compiler, which is large, and loaded only when the cache has no answer.

#ifndef TRIPOD_COMPILER_CLIENT_COMPILER_LIBRARY_H_
#define TRIPOD_COMPILER_CLIENT_COMPILER_LIBRARY_H_

#include <string>
#include <string_view>

#include "formats/image.h"
#include "formats/messages.h"
#include "formats/unit.h"
#include "support/result.h"

namespace tripod {

// The path of another of the installation's libraries.
std::string BesideCompiler(const char* name);

// Tells the build of the compiler that came with this library from any other.
std::string_view CompilerBuildId();

Result<std::string> LowerWithCompiler(const PortableImage& image, const Unit& unit);
Result<KernelSurvey> SurveyWithCompiler(const PortableImage& image, const Unit& unit);

// FILE:LINE of an address in a host's binary. Empty if it or the compiler cannot tell.
std::string SourceLineWithCompiler(const char* binary, uint64_t address);

// If the compiler cannot be loaded, the reply's log says so.
rtc::Reply CompileWithCompiler(const rtc::Request& request);
rtc::Reply BuildOpenClWithCompiler(const rtc::Request& request);
rtc::Reply LinkWithCompiler(const rtc::Request& request);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_CLIENT_COMPILER_LIBRARY_H_
