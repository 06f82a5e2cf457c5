// Lowers a unit of a portable image for an NVIDIA GPU, to PTX.

#ifndef TRIPOD_COMPILER_TARGETS_NVPTX_PIPELINE_H_
#define TRIPOD_COMPILER_TARGETS_NVPTX_PIPELINE_H_

#include "compiler/targets/lowering.h"

namespace tripod::nvptx {

PassList Passes();

std::unique_ptr<Lowering> CreateLowering(Context& context, llvm::Module& module, const Unit& unit);

}  // namespace tripod::nvptx

#endif  // TRIPOD_COMPILER_TARGETS_NVPTX_PIPELINE_H_
