// Copies, fills and operations on words, checked against the allocations that they touch.

#ifndef TRIPOD_RUNTIME_CORE_TRANSFER_H_
#define TRIPOD_RUNTIME_CORE_TRANSFER_H_

#include "runtime/core/platform.h"
#include "runtime/core/work.h"

namespace tripod {

// Between any two kinds of memory.
Result<CopyWork> PlanCopy(Platform& platform, backend::Copy copy);

Result<FillWork> PlanFill(Platform& platform, backend::Fill fill);

// For a stream of `device`.
Status CheckWord(Platform& platform, const Device& device, const backend::WordOperation& operation);

}  // namespace tripod

#endif  // TRIPOD_RUNTIME_CORE_TRANSFER_H_
