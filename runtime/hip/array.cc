// Arrays, and the formats of their texels.

#include "runtime/hip/array.h"

namespace tripod::hip {
namespace {

struct Arrays : HandleTable<hipArray_const_t, Array> {
  Arrays() : HandleTable("array") {}
};

struct DriverFormat {
  hipArray_Format format;
  hipChannelFormatKind kind;
  int bits;
};

constexpr DriverFormat kDriverFormats[] = {
    {HIP_AD_FORMAT_UNSIGNED_INT8, hipChannelFormatKindUnsigned, 8},
    {HIP_AD_FORMAT_UNSIGNED_INT16, hipChannelFormatKindUnsigned, 16},
    {HIP_AD_FORMAT_UNSIGNED_INT32, hipChannelFormatKindUnsigned, 32},
    {HIP_AD_FORMAT_SIGNED_INT8, hipChannelFormatKindSigned, 8},
    {HIP_AD_FORMAT_SIGNED_INT16, hipChannelFormatKindSigned, 16},
    {HIP_AD_FORMAT_SIGNED_INT32, hipChannelFormatKindSigned, 32},
    {HIP_AD_FORMAT_HALF, hipChannelFormatKindFloat, 16},
    {HIP_AD_FORMAT_FLOAT, hipChannelFormatKindFloat, 32},
};

bool Fits(const hipExtent& extent, unsigned flags) {
  constexpr size_t kFaces = 6;
  const auto [width, height, depth] = extent;
  const bool layered = (flags & hipArrayLayered) != 0;
  const size_t side = std::max(width, height);
  if (width == 0) return false;
  if ((flags & hipArrayTextureGather) != 0)
    return flags == hipArrayTextureGather && height != 0 && depth == 0 && side <= kMost2D;
  if ((flags & hipArrayCubemap) != 0)
    return width == height && side <= kMost2D && depth != 0 && depth % kFaces == 0 &&
           depth <= (layered ? kMostLayers : kFaces);
  if (layered) return side <= kMost2D && depth != 0 && depth <= kMostLayers;
  if (depth != 0) return height != 0 && std::max(side, depth) <= kMost3D;
  return side <= (height == 0 ? kMost1D : kMost2D);
}

}  // namespace

int ChannelsOf(const hipChannelFormatDesc& format) {
  return 4 - static_cast<int>(
                 std::ranges::count(std::array{format.x, format.y, format.z, format.w}, 0));
}

hipArray_Format DriverFormatOf(const hipChannelFormatDesc& format) {
  const auto* found = std::ranges::find_if(kDriverFormats, [&](const DriverFormat& each) {
    return each.kind == format.f && each.bits == format.x;
  });
  return found == std::end(kDriverFormats) ? hipArray_Format() : found->format;
}

Result<size_t> TexelBytes(const hipChannelFormatDesc& format) {
  const auto [x, y, z, w, kind] = format;
  if (DriverFormatOf(format) != hipArray_Format() && (y == 0 || y == x) && (z == 0 || z == y) &&
      w == z)
    return ChannelsOf(format) * x / 8;
  return Fail(Code::kInvalidChannels, "no texel has channels of {}, {}, {} and {} bits of kind {}",
              x, y, z, w, +kind);
}

Result<hipChannelFormatDesc> FormatOf(hipArray_Format format, unsigned channels) {
  const auto* found = std::ranges::find(kDriverFormats, format, &DriverFormat::format);
  if (found == std::end(kDriverFormats) || (channels != 1 && channels != 2 && channels != 4)) {
    return Fail(Code::kInvalidChannels, "no texel has {} channels of format {}", channels, +format);
  }
  const auto bits = [&](unsigned channel) { return channel < channels ? found->bits : 0; };
  return hipChannelFormatDesc{bits(0), bits(1), bits(2), bits(3), found->kind};
}

Result<hipArray_t> Array::Create(const Thread& thread, const hipChannelFormatDesc& format,
                                 const hipExtent& extent, unsigned flags) {
  constexpr unsigned kKnown =
      hipArrayLayered | hipArraySurfaceLoadStore | hipArrayCubemap | hipArrayTextureGather;
  if ((flags & ~kKnown) != 0 || !Fits(extent, flags))
    return InvalidValue("no array with flags {:#x} is {} x {} x {}", flags, extent.width,
                        extent.height, extent.depth);
  return TexelBytes(format)
      .or_else(Recode<size_t>(Code::kInvalidChannels, Code::kInvalidValue))
      .and_then([&](size_t texel_bytes) {
        const auto array = std::make_shared<Array>(
            Array{format, extent, flags, texel_bytes, &thread.device(), thread.device().epoch()});
        return thread.platform()
            .Allocate(thread.device(), array->bytes(), backend::MemoryKind::kDevice, 0,
                      Allocation::kInternal)
            .transform([&](void* data) {
              array->data = static_cast<std::byte*>(data);
              return const_cast<hipArray_t>(Lasting<Arrays>().Add(array));
            });
      });
}

Result<std::shared_ptr<Array>> Array::Find(hipArray_const_t handle) {
  auto found = Lasting<Arrays>().Find(handle);
  if (found && (*found)->epoch != (*found)->device->epoch())
    return Fail(Code::kInvalidHandle, "the array's device has been reset");
  return found;
}

Status Array::Destroy(const Thread& thread, hipArray_const_t handle) {
  return Find(handle)
      .and_then([&](const auto&) { return Lasting<Arrays>().Remove(handle); })
      .and_then([&](const auto& array) {
        return thread.memory().Free(array->data, Allocation::kInternal);
      })
      .or_else(Recode(Code::kInvalidHandle, Code::kDestroyed));
}

}  // namespace tripod::hip
