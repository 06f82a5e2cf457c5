// Arrays, and the formats of their texels.

#ifndef TRIPOD_RUNTIME_HIP_ARRAY_H_
#define TRIPOD_RUNTIME_HIP_ARRAY_H_

#include <hip/detail/api.h>

#include <algorithm>
#include <memory>

#include "runtime/hip/thread.h"

namespace tripod::hip {

// The most texels along each axis, and the most layers. Code samples them, so every device has
// these.
inline constexpr int kMost1D = 131072;
inline constexpr int kMost2D = 32768;
inline constexpr int kMost3D = 16384;
inline constexpr int kMostLayers = 2048;
inline constexpr int kMostLinear = 1 << 28;
inline constexpr int kMostTexturePitch = 1 << 21;

// Of pitches, and of the linear memory behind a texture.
inline constexpr size_t kPitchAlignment = 256;

// Fails unless a texel has 1, 2 or 4 channels of one size that its kind allows.
Result<size_t> TexelBytes(const hipChannelFormatDesc& format);
int ChannelsOf(const hipChannelFormatDesc& format);
Result<hipChannelFormatDesc> FormatOf(hipArray_Format format, unsigned channels);
hipArray_Format DriverFormatOf(const hipChannelFormatDesc& format);

// Its rows and slices lie in device memory with no gaps between them.
struct Array {
  static Result<hipArray_t> Create(const Thread& thread, const hipChannelFormatDesc& format,
                                   const hipExtent& extent, unsigned flags);
  static Result<std::shared_ptr<Array>> Find(hipArray_const_t handle);
  static Status Destroy(const Thread& thread, hipArray_const_t handle);

  [[nodiscard]] size_t row_bytes() const { return extent.width * texel_bytes; }
  [[nodiscard]] size_t rows() const { return std::max<size_t>(extent.height, 1); }
  [[nodiscard]] size_t slices() const { return std::max<size_t>(extent.depth, 1); }
  [[nodiscard]] size_t bytes() const { return row_bytes() * rows() * slices(); }

  hipChannelFormatDesc format;
  hipExtent extent;  // As it was given, with 0 for the axes that it lacks.
  unsigned flags;
  size_t texel_bytes;
  Device* device;
  uint64_t epoch;
  std::byte* data = nullptr;
};

}  // namespace tripod::hip

#endif  // TRIPOD_RUNTIME_HIP_ARRAY_H_
