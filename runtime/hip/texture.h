// Texture and surface objects. Each is the address of a __tripod_image in its device's memory.

#ifndef TRIPOD_RUNTIME_HIP_TEXTURE_H_
#define TRIPOD_RUNTIME_HIP_TEXTURE_H_

#include <hip/detail/api.h>

#include <optional>

#include "runtime/hip/thread.h"

namespace tripod::hip {

struct Texture {
  Result<void*> Create(const Thread& thread);
  static Result<std::shared_ptr<Texture>> Find(void* object);
  // Accepts null.
  static Status Destroy(const Thread& thread, void* object);

  hipResourceDesc resource;
  hipTextureDesc sampling;
  std::optional<hipResourceViewDesc> view;
  Device* device = nullptr;
  uint64_t epoch = 0;
};

}  // namespace tripod::hip

#endif  // TRIPOD_RUNTIME_HIP_TEXTURE_H_
