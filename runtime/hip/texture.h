// Texture and surface objects. Each is the address of a __tripod_image in its device's memory.

#ifndef TRIPOD_RUNTIME_HIP_TEXTURE_H_
#define TRIPOD_RUNTIME_HIP_TEXTURE_H_

#include <hip/detail/api.h>

#include <optional>

#include "runtime/hip/thread.h"

namespace tripod::hip {

// Between HIP_TRSF_ flags and the members that they stand for.
template <typename Sampling>
void SetFlags(Sampling& sampling, int& normalized, unsigned flags) {
  sampling.readMode =
      (flags & HIP_TRSF_READ_AS_INTEGER) != 0 ? hipReadModeElementType : hipReadModeNormalizedFloat;
  normalized = (flags & HIP_TRSF_NORMALIZED_COORDINATES) != 0 ? 1 : 0;
  sampling.sRGB = (flags & HIP_TRSF_SRGB) != 0 ? 1 : 0;
}
template <typename Sampling>
unsigned FlagsOf(const Sampling& sampling, int normalized) {
  return (sampling.readMode == hipReadModeElementType ? HIP_TRSF_READ_AS_INTEGER : 0) |
         (normalized != 0 ? HIP_TRSF_NORMALIZED_COORDINATES : 0) |
         (sampling.sRGB != 0 ? HIP_TRSF_SRGB : 0);
}

// Those that have been set, since a texture reference has no member for one.
using BorderColor = std::array<float, 4>;
struct BorderColors : HandleTable<const textureReference*, BorderColor> {
  BorderColors() : HandleTable("texture reference with a border") {}

  BorderColor Of(const textureReference* reference) {
    const auto found = Find(reference);
    return found ? **found : BorderColor();
  }
};

struct Texture {
  Result<void*> Create(const Thread& thread);
  static Result<std::shared_ptr<Texture>> Find(void* object);
  // Accepts null.
  static Status Destroy(Memory& memory, void* object);

  hipResourceDesc resource;
  hipTextureDesc sampling;
  std::optional<hipResourceViewDesc> view;
  Device* device = nullptr;
  uint64_t epoch = 0;
};

}  // namespace tripod::hip

#endif  // TRIPOD_RUNTIME_HIP_TEXTURE_H_
