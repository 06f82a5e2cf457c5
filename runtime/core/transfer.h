// Copies and fills, checked against the allocations that they touch.

#ifndef TRIPOD_RUNTIME_CORE_TRANSFER_H_
#define TRIPOD_RUNTIME_CORE_TRANSFER_H_

#include "runtime/core/backend/queue.h"
#include "runtime/core/memory.h"
#include "runtime/core/stream.h"

namespace tripod {

// Copies between any two kinds of memory. Memory that the runtime did not allocate is not touched
// after this returns.
Status EnqueueCopy(const Memory& memory, Stream& stream, const backend::Copy& copy);

Status EnqueueFill(const Memory& memory, Stream& stream, const backend::Fill& fill);

}  // namespace tripod

#endif  // TRIPOD_RUNTIME_CORE_TRANSFER_H_
