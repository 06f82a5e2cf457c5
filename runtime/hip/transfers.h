// What all of the API's copies and fills come down to.

#ifndef TRIPOD_RUNTIME_HIP_TRANSFERS_H_
#define TRIPOD_RUNTIME_HIP_TRANSFERS_H_

#include "runtime/core/backend/queue.h"
#include "runtime/hip/thread.h"

namespace tripod::hip {

enum class Wait : bool { kNo, kYes };

// `kind` must be one of HIP's, but the pointers themselves decide the direction.
Status Copy(const Thread& thread, const backend::Copy& copy, hipMemcpyKind kind, hipStream_t handle,
            Wait wait);

Status Fill(const Thread& thread, const backend::Fill& fill, hipStream_t handle, Wait wait);

}  // namespace tripod::hip

#endif  // TRIPOD_RUNTIME_HIP_TRANSFERS_H_
