// Makes a portable image of clang's device bitcode.

#ifndef TRIPOD_COMPILER_FRONTEND_LINK_IMAGE_H_
#define TRIPOD_COMPILER_FRONTEND_LINK_IMAGE_H_

#include <span>
#include <string>

#include "compiler/registry/pipeline.h"
#include "support/result.h"

namespace tripod {

// The passes that make an image of `module`. `library` stands for the common library.
std::unique_ptr<Pipeline> CreateImagePipeline(Context& context, llvm::Module& module,
                                              const llvm::Module& library);

// Links `modules`, of which there is at least one, and returns the image's bytes. Fails if kernels
// need a symbol that neither they nor the device library define.
Result<std::string> LinkImage(std::span<const std::string> modules);

// As a portable image's header has it.
std::string HashOfBitcode(std::string_view bitcode);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_FRONTEND_LINK_IMAGE_H_
