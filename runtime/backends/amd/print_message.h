// What printf sends from a code object of AMD's tool chain.

#ifndef TRIPOD_RUNTIME_BACKENDS_AMD_PRINT_MESSAGE_H_
#define TRIPOD_RUNTIME_BACKENDS_AMD_PRINT_MESSAGE_H_

#include <cstdint>
#include <vector>

namespace tripod::amd {

// Prints it, and returns printf's result.
int PrintMessage(std::vector<uint64_t> words);

}  // namespace tripod::amd

#endif  // TRIPOD_RUNTIME_BACKENDS_AMD_PRINT_MESSAGE_H_
