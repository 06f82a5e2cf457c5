// Lowers a unit of a portable image for the CPU, to a shared object.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_PIPELINE_H_
#define TRIPOD_COMPILER_TARGETS_CPU_PIPELINE_H_

#include "compiler/targets/lowering.h"

namespace tripod::cpu {

PassList Passes();

std::unique_ptr<tripod::Lowering> CreateLowering(Context& context, llvm::Module& module,
                                                 const Unit& unit);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_PIPELINE_H_
