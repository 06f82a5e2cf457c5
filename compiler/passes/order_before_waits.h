// Runs the lanes that pass a barrier by before those that wait at it.

#ifndef TRIPOD_COMPILER_PASSES_ORDER_BEFORE_WAITS_H_
#define TRIPOD_COMPILER_PASSES_ORDER_BEFORE_WAITS_H_

#include "compiler/analysis/effects.h"
#include "compiler/registry/pipeline.h"

namespace tripod {

// A barrier waits for the threads that have not returned, and a spin loop may wait for any. But a
// warp that runs in step takes one path at a time, and the control flow does not say which of two
// comes first. So work that lies beside a wait is led through a block before that wait.
//
// The control flow is normalised, and stays so.
void OrderBeforeWaits(Pipeline& pipeline, llvm::Function& function, const ModuleEffects& effects);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_PASSES_ORDER_BEFORE_WAITS_H_
