// Makes a portable image of clang's device bitcode.

#ifndef TRIPOD_COMPILER_FRONTEND_LINK_IMAGE_H_
#define TRIPOD_COMPILER_FRONTEND_LINK_IMAGE_H_

#include <span>
#include <string>

#include "support/result.h"

namespace tripod {

// Links `modules`, of which there is at least one, and returns the image's bytes. Fails if kernels
// need a symbol that neither they nor the device library define.
Result<std::string> LinkImage(std::span<const std::string> modules);

// As a portable image's header has it.
std::string HashOfBitcode(std::string_view bitcode);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_FRONTEND_LINK_IMAGE_H_
