// Finds what a kernel's code may be specialised on.

#ifndef TRIPOD_COMPILER_PASSES_SURVEY_KERNEL_H_
#define TRIPOD_COMPILER_PASSES_SURVEY_KERNEL_H_

#include "compiler/ir/forward.h"
#include "formats/launch_facts.h"

namespace tripod {

// The integers and pointers that `kernel` reads from its arguments, members of structures included.
// Padding and unused members are left out, since they hold whatever the host's stack did. This
// simplifies the kernel's module.
KernelSurvey SurveyKernel(llvm::Function& kernel);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_PASSES_SURVEY_KERNEL_H_
