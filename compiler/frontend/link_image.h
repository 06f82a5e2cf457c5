// Makes a portable image of clang's device bitcode.

#ifndef TRIPOD_COMPILER_FRONTEND_LINK_IMAGE_H_
#define TRIPOD_COMPILER_FRONTEND_LINK_IMAGE_H_

#include <set>
#include <span>
#include <string>

#include "compiler/registry/pipeline.h"
#include "support/result.h"

namespace tripod {

// The passes that make an image of `module`. `library` stands for the common library.
std::unique_ptr<Pipeline> CreateImagePipeline(Context& context, llvm::Module& module,
                                              const llvm::Module& library);

struct LinkedImage {
  std::string bytes;
  std::set<std::string> only_on_amd;  // Names the builtins and assembly that others cannot run.
};

// Links `modules`, of which there is at least one. Fails if kernels
// need a symbol that neither they nor the device library define.
Result<LinkedImage> LinkImage(std::span<const std::string_view> modules);

// As a portable image's header has it.
std::string HashOfBitcode(std::string_view bitcode);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_FRONTEND_LINK_IMAGE_H_
