// What all of the API's copies and fills come down to, in streams and in graphs.

#ifndef TRIPOD_RUNTIME_HIP_TRANSFERS_H_
#define TRIPOD_RUNTIME_HIP_TRANSFERS_H_

#include <optional>

#include "runtime/core/work.h"
#include "runtime/hip/thread.h"

namespace tripod::hip {

// One end of a copy: rows of linear memory, or an array.
struct End {
  static End Of(hipArray_const_t array, size_t x, size_t y, size_t z = 0) {
    return {.array = array, .at = {x, y, z}};
  }

  const void* pointer = nullptr;
  size_t pitch = 0;
  size_t height = 0;
  std::optional<hipArray_const_t> array = std::nullopt;
  hipPos at = {};  // With x in bytes.
};

// `kind` must be one of HIP's, but the pointers themselves decide the direction.
Result<CopyWork> Plan(const Thread& thread, const void* to, const void* from, size_t bytes,
                      hipMemcpyKind kind = hipMemcpyDefault);
// With the width in bytes.
Result<CopyWork> Plan(const Thread& thread, const End& to, const End& from, const hipExtent& extent,
                      hipMemcpyKind kind = hipMemcpyDefault);
// These two keep their description.
Result<CopyWork> Plan(const Thread& thread, const hipMemcpy3DParms& copy);
Result<CopyWork> Plan(const Thread& thread, const HIP_MEMCPY3D& copy);

Result<CopyWork> PlanToSymbol(const Thread& thread, const void* symbol, const void* from,
                              size_t bytes, size_t offset, hipMemcpyKind kind);
Result<CopyWork> PlanFromSymbol(const Thread& thread, void* to, const void* symbol, size_t bytes,
                                size_t offset, hipMemcpyKind kind);

enum class Wait : uint8_t {
  kNo,
  // What stays on devices of one back end is only put ahead of all their later work. The rest is
  // waited for.
  kIfHostCanTell,
  // The same order, but all is waited for.
  kAfterAll,
  kYes
};

Status Transfer(const Thread& thread, Result<CopyWork> work, hipStream_t stream = nullptr,
                Wait wait = Wait::kIfHostCanTell);
Status Transfer(const Thread& thread, const backend::Fill& fill, hipStream_t stream = nullptr,
                Wait wait = Wait::kIfHostCanTell);

// Copies nothing unless all of it can be. `failed`, if not null, gets the index of one that cannot.
Status TransferBatch(const Thread& thread, size_t count,
                     const std::function<Result<CopyWork>(size_t)>& plan, size_t* failed,
                     hipStream_t stream);

}  // namespace tripod::hip

#endif  // TRIPOD_RUNTIME_HIP_TRANSFERS_H_
