// Texture and surface objects.

#include "runtime/hip/texture.h"

#include <hip/detail/image.h>

#include "runtime/hip/array.h"

namespace tripod::hip {
namespace {

struct Textures : HandleTable<void*, Texture> {
  Textures() : HandleTable("texture or surface", Code::kInvalidValue) {}
};

Result<__tripod_image> ImageOf(void* data, const hipChannelFormatDesc& format, size_t row_bytes,
                               std::array<size_t, 3> size) {
  return TexelBytes(format).transform([&](size_t) {
    return __tripod_image{
        .data = static_cast<char*>(data),
        .row_bytes = row_bytes,
        .slice_bytes = row_bytes * size[1],
        .size = {static_cast<int>(size[0]), static_cast<int>(size[1]), static_cast<int>(size[2])},
        .channels = ChannelsOf(format),
        .channel_bytes = format.x / 8,
        .kind = format.f};
  });
}

Result<__tripod_image> ImageOfRows(const Thread& thread, void* data,
                                   const hipChannelFormatDesc& format, size_t width, size_t height,
                                   size_t pitch) {
  return TexelBytes(format).and_then([&](size_t texel_bytes) -> Result<__tripod_image> {
    const std::optional<Allocation> found = thread.memory().Find(data);
    if (!found || std::bit_cast<uintptr_t>(data) % texel_bytes != 0 || pitch % texel_bytes != 0)
      return InvalidValue("{} with pitch {} is not aligned memory of a device", data, pitch);
    if (pitch < width * texel_bytes ||
        (height != 0 && ((height - 1) * pitch) + (width * texel_bytes) > found->BytesFrom(data))) {
      return InvalidValue("{} rows of {} texels with pitch {} overrun the allocation", height,
                          width, pitch);
    }
    return ImageOf(data, format, pitch, {width, height, 1});
  });
}

Result<__tripod_image> ImageOf(const Thread& thread, const hipResourceDesc& resource) {
  if (resource.resType == hipResourceTypeArray) {
    return Array::Find(resource.res.array.array)
        .and_then([](const auto& array) {
          return ImageOf(array->data, array->format, array->row_bytes(),
                         {array->extent.width, array->rows(), array->slices()});
        })
        .or_else(Recode<__tripod_image>(Code::kInvalidHandle, Code::kInvalidValue));
  }
  if (resource.resType == hipResourceTypeLinear) {
    const auto& [data, format, bytes] = resource.res.linear;
    return TexelBytes(format).and_then([&](size_t texel_bytes) -> Result<__tripod_image> {
      if (bytes / texel_bytes > kMostLinear)
        return InvalidValue("{} bytes are more than {} texels", bytes, kMostLinear);
      return ImageOfRows(thread, data, format, bytes / texel_bytes, 1,
                         bytes / texel_bytes * texel_bytes);
    });
  }
  if (resource.resType == hipResourceTypePitch2D) {
    const auto& [data, format, width, height, pitch] = resource.res.pitch2D;
    if (width == 0 || height == 0 || std::max(width, height) > kMost1D || pitch > kMostTexturePitch)
      return InvalidValue("no texture is {} x {} with pitch {}", width, height, pitch);
    return ImageOfRows(thread, data, format, width, height, pitch);
  }
  if (resource.resType == hipResourceTypeMipmappedArray && resource.res.mipmap.mipmap)
    return Fail(Code::kNotSupported, "mipmaps are not supported");
  return InvalidValue("there is no resource of type {}", +resource.resType);
}

// A view may read texels as others of the same size, and may leave out layers.
Status ApplyView(const hipResourceViewDesc& view, __tripod_image& image) {
  constexpr hipArray_Format kFormats[] = {HIP_AD_FORMAT_UNSIGNED_INT8,  HIP_AD_FORMAT_SIGNED_INT8,
                                          HIP_AD_FORMAT_UNSIGNED_INT16, HIP_AD_FORMAT_SIGNED_INT16,
                                          HIP_AD_FORMAT_UNSIGNED_INT32, HIP_AD_FORMAT_SIGNED_INT32,
                                          HIP_AD_FORMAT_HALF,           HIP_AD_FORMAT_FLOAT};
  if (static_cast<unsigned>(view.format) > hipResViewFormatFloat4)
    return Fail(Code::kNotSupported, "the view format {} is not supported", +view.format);
  if (view.format != hipResViewFormatNone) {
    const hipChannelFormatDesc format =
        *FormatOf(kFormats[(view.format - 1) / 3], 1U << ((view.format - 1) % 3));
    if (std::cmp_not_equal(*TexelBytes(format), image.channels * image.channel_bytes))
      return InvalidValue("the view's texels are of another size");
    image.channels = ChannelsOf(format);
    image.channel_bytes = format.x / 8;
    image.kind = format.f;
  }
  if (view.lastLayer == 0) return {};
  if (view.firstLayer > view.lastLayer || std::cmp_greater_equal(view.lastLayer, image.size[2]))
    return InvalidValue("there are no layers {} to {}", view.firstLayer, view.lastLayer);
  image.data += view.firstLayer * image.slice_bytes;
  image.size[2] = static_cast<int>(view.lastLayer - view.firstLayer + 1);
  return {};
}

Status ApplySampling(const hipTextureDesc& sampling, __tripod_image& image) {
  const auto is_mode = [](hipTextureAddressMode mode) {
    return static_cast<unsigned>(mode) <= hipAddressModeBorder;
  };
  if (!std::ranges::all_of(sampling.addressMode, is_mode) ||
      static_cast<unsigned>(sampling.filterMode) > hipFilterModeLinear ||
      static_cast<unsigned>(sampling.readMode) > hipReadModeNormalizedFloat) {
    return InvalidValue("an address, filter or read mode is unknown");
  }
  // Only normalised coordinates wrap or mirror.
  std::ranges::transform(sampling.addressMode, image.address_mode, [&](hipTextureAddressMode mode) {
    return sampling.normalizedCoords != 0 || mode == hipAddressModeBorder ? mode
                                                                          : hipAddressModeClamp;
  });
  std::ranges::copy(sampling.borderColor, image.border);
  image.filters = sampling.filterMode == hipFilterModeLinear ? 1 : 0;
  image.normalized_coordinates = sampling.normalizedCoords;
  image.srgb = sampling.sRGB != 0 && image.channel_bytes == 1 ? 1 : 0;
  return {};
}

}  // namespace

Result<void*> Texture::Create(const Thread& thread) {
  if (view && resource.resType > hipResourceTypeMipmappedArray)
    return InvalidValue("only an array can have a view");
  device = &thread.device();
  epoch = device->epoch();
  Result<__tripod_image> image = ImageOf(thread, resource);
  if (!image) return Propagate(image);
  return (view ? ApplyView(*view, *image) : Status())
      .and_then([&] { return ApplySampling(sampling, *image); })
      .and_then([&] {
        return thread.platform().Allocate(*device, sizeof(*image), backend::MemoryKind::kDevice, 0,
                                          Allocation::kInternal);
      })
      .and_then([&](void* object) {
        Lasting<Textures>().Put(object, std::make_shared<Texture>(*this));
        return thread.memory()
            .WriteDescriptor(object, std::as_bytes(std::span(&*image, 1)))
            .transform([&] { return object; });
      });
}

Result<std::shared_ptr<Texture>> Texture::Find(void* object) {
  auto found = Lasting<Textures>().Find(object);
  if (found && (*found)->epoch != (*found)->device->epoch())
    return InvalidValue("the object's device has been reset");
  return found;
}

Status Texture::Destroy(Memory& memory, void* object) {
  if (!object) return {};
  return Find(object)
      .and_then([&](const auto&) { return Lasting<Textures>().Erase(object); })
      .and_then([&] { return memory.Free(object, Allocation::kInternal); });
}

}  // namespace tripod::hip
