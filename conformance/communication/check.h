// Checks a random kernel on the device against the interpreter.

#ifndef TRIPOD_CONFORMANCE_COMMUNICATION_CHECK_H_
#define TRIPOD_CONFORMANCE_COMMUNICATION_CHECK_H_

#include <cstdint>
#include <string>

namespace tripod::communication {

// Returns nothing if they agree, and else the first difference and the kernel's source.
std::string CheckSeed(uint32_t seed);

}  // namespace tripod::communication

#endif  // TRIPOD_CONFORMANCE_COMMUNICATION_CHECK_H_
