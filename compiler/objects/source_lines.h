// Finds host code's source lines in its debug information.

#ifndef TRIPOD_COMPILER_OBJECTS_SOURCE_LINES_H_
#define TRIPOD_COMPILER_OBJECTS_SOURCE_LINES_H_

#include <cstdint>
#include <string>

namespace tripod {

// FILE:LINE of the code at `address` in a program or library, leaving out what was inlined from
// HIP's or the system's headers. Empty if there is none.
std::string SourceLineOf(const std::string& binary, uint64_t address);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_OBJECTS_SOURCE_LINES_H_
