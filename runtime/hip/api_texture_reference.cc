// Texture references. Binding one makes a texture object, and copies the reference to the device
// variable that kernels read. Each device has its own binding.

#include "runtime/hip/api.h"
#include "runtime/hip/array.h"
#include "runtime/hip/texture.h"
#include "runtime/hip/transfers.h"

namespace tripod::hip {
namespace {

// Makes `object`, which may be null, the current device's binding.
Status Install(const Thread& thread, const textureReference* reference, void* object) {
  textureReference on_device = {};
  return Transfer(thread, PlanFromSymbol(thread, &on_device, reference, sizeof(on_device), 0,
                                         hipMemcpyDefault))
      // That waits for the kernels that may be reading it.
      .and_then([&] { return Texture::Destroy(thread.memory(), on_device.textureObject); })
      .and_then([&] {
        // The host's variable is never constant, though HIP's parameters are.
        const_cast<textureReference*>(reference)->textureObject =
            static_cast<hipTextureObject_t>(object);
        return Transfer(thread, PlanToSymbol(thread, reference, reference, sizeof(*reference), 0,
                                             hipMemcpyDefault));
      });
}

Status Bind(const Thread& thread, const textureReference* reference,
            const hipResourceDesc& resource, size_t* offset = nullptr) {
  if (!reference) return Fail(Code::kInvalidSymbol, "the texture is null");
  Texture made = {.resource = resource,
                  .sampling = {.filterMode = reference->filterMode,
                               .readMode = reference->readMode,
                               .sRGB = reference->sRGB,
                               .normalizedCoords = reference->normalized}};
  std::ranges::copy(reference->addressMode, made.sampling.addressMode);
  std::ranges::copy(Lasting<BorderColors>().Of(reference), made.sampling.borderColor);
  return made.Create(thread).and_then([&](void* object) {
    const Status installed = Install(thread, reference, object);
    if (!installed) std::ignore = Texture::Destroy(thread.memory(), object);
    // Memory need be aligned only to its texels.
    return installed.transform([&] { StoreIfWanted(offset, 0); });
  });
}

// The default size stands for the rest of the allocation.
Status BindLinear(const Thread& thread, const textureReference* reference, const void* start,
                  const hipChannelFormatDesc& format, size_t bytes, size_t* offset) {
  const std::optional<Allocation> found = thread.memory().Find(start);
  if (!found) return Fail(Code::kNotFound, "{} is not in an allocation", start);
  if (bytes == UINT_MAX)
    bytes = std::min(found->BytesFrom(start), kMostLinear * TexelBytes(format).value_or(0));
  return Bind(thread, reference,
              {hipResourceTypeLinear, {.linear = {const_cast<void*>(start), format, bytes}}},
              offset);
}

Status BindRows(const Thread& thread, const textureReference* reference, const void* start,
                const hipChannelFormatDesc& format, size_t width, size_t height, size_t pitch,
                size_t* offset) {
  if (!start) return Fail(Code::kNotFound, "the memory is null");
  return Bind(thread, reference,
              {hipResourceTypePitch2D,
               {.pitch2D = {const_cast<void*>(start), format, width, height, pitch}}},
              offset);
}

Status BindArray(const Thread& thread, const textureReference* reference, hipArray_const_t array) {
  return Bind(thread, reference,
              {hipResourceTypeArray, {.array = {const_cast<hipArray_t>(array)}}});
}

Result<hipResourceDesc> ResourceOf(const textureReference& reference, bool is_array) {
  return Texture::Find(reference.textureObject)
      .and_then([&](const auto& found) -> Result<hipResourceDesc> {
        if ((found->resource.resType == hipResourceTypeArray) == is_array) return found->resource;
        return InvalidValue("the texture is bound to {}", is_array ? "linear memory" : "an array");
      });
}

bool StillExists(const Thread& thread, const hipResourceDesc& resource) {
  return resource.resType == hipResourceTypeArray
             ? Array::Find(resource.res.array.array).has_value()
             : thread.memory().Find(resource.res.linear.devPtr).has_value();
}

// The driver's settings may come before or after its binding. `change` is given the reference.
template <typename Change>
hipError_t Set(Api api, textureReference* const& reference, Change change) {
  return api.Needs(reference)([&](Thread& thread) -> Status {
    const textureReference before = *reference;
    change(*reference);
    const auto bound = Texture::Find(reference->textureObject);
    if (!bound || (*bound)->device != &thread.device() || !StillExists(thread, (*bound)->resource))
      return {};
    hipResourceDesc resource = (*bound)->resource;
    if (resource.resType != hipResourceTypeArray &&
        (reference->format != before.format || reference->numChannels != before.numChannels))
      resource.res.linear.desc =
          FormatOf(reference->format, reference->numChannels).value_or(hipChannelFormatDesc());
    const Status again = Bind(thread, reference, resource);
    if (!again) *reference = before;
    return again;
  });
}

template <typename T>
hipError_t Get(const char* name, T* output, const textureReference* reference,
               T textureReference::* member) {
  return Api(name, output, reference).Needs(reference).Store(output, [&](Thread&) {
    return reference->*member;
  });
}

}  // namespace

extern "C" {

hipError_t hipBindTexture(size_t* offset, const textureReference* reference, const void* start,
                          const hipChannelFormatDesc* format, size_t bytes) {
  return Api(__func__, offset, reference, start, format, bytes).Needs(format)([&](Thread& thread) {
    return BindLinear(thread, reference, start, *format, bytes, offset)
        .or_else(Recode(Code::kInvalidChannels, Code::kInvalidValue));
  });
}

hipError_t hipBindTexture2D(size_t* offset, const textureReference* reference, const void* start,
                            const hipChannelFormatDesc* format, size_t width, size_t height,
                            size_t pitch) {
  return Api(__func__, offset, reference, start, format, width, height, pitch)
      .Needs(format)([&](Thread& thread) -> Status {
        if (!reference) return Fail(Code::kUnknown, "the texture is null");
        return BindRows(thread, reference, start, *format, width, height, pitch, offset);
      });
}

hipError_t hipBindTextureToArray(const textureReference* reference, hipArray_const_t array,
                                 const hipChannelFormatDesc* format) {
  return Api(__func__, reference, array, format)
      .Needs(reference, array, format)([&](Thread& thread) {
        return Both(Array::Find(array), TexelBytes(*format),
                    [&](const auto& found, size_t bytes) -> Status {
                      if (bytes != found->texel_bytes || format->x != found->format.x)
                        return InvalidValue(
                            "the array's texels have other channels than the format");
                      return BindArray(thread, reference, array);
                    })
            .or_else(Recode(Code::kInvalidChannels, Code::kInvalidValue));
      });
}

hipError_t hipUnbindTexture(const textureReference* reference) {
  return Api(__func__, reference).Needs(reference)([&](Thread& thread) {
    return Install(thread, reference, nullptr);
  });
}

hipError_t hipGetTextureAlignmentOffset(size_t* offset, const textureReference* reference) {
  return Api(__func__, offset, reference).Store(offset, [&](Thread&) -> Result<size_t> {
    if (reference) return 0;
    return Fail(Code::kInvalidTexture, "the texture is null");
  });
}

hipError_t hipGetTextureReference(const textureReference** reference, const void* symbol) {
  return Api(__func__, reference, symbol).Store(reference, [&](Thread&) {
    return static_cast<const textureReference*>(symbol);
  });
}

hipError_t hipTexRefSetAddress(size_t* offset, textureReference* reference, hipDeviceptr_t start,
                               size_t bytes) {
  return Api(__func__, offset, reference, start, bytes).Needs(reference)([&](Thread& thread) {
    return BindLinear(
        thread, reference, start,
        FormatOf(reference->format, reference->numChannels).value_or(reference->channelDesc), bytes,
        offset);
  });
}

hipError_t hipTexRefSetAddress2D(textureReference* reference, const HIP_ARRAY_DESCRIPTOR* rows,
                                 hipDeviceptr_t start, size_t pitch) {
  return Api(__func__, reference, rows, start, pitch).Needs(reference, rows)([&](Thread& thread) {
    return FormatOf(rows->Format, rows->NumChannels).and_then([&](const auto& format) {
      return BindRows(thread, reference, start, format, rows->Width, rows->Height, pitch, nullptr);
    });
  });
}

hipError_t hipTexRefSetArray(textureReference* reference, hipArray_const_t array, unsigned flags) {
  return Api(__func__, reference, array, flags)
      .Needs(reference, array)
      .Within(flags, HIP_TRSA_OVERRIDE_FORMAT, HIP_TRSA_OVERRIDE_FORMAT)([&](Thread& thread) {
        return Array::Find(array).and_then([&](const auto& found) {
          return BindArray(thread, reference, array).transform([&] {
            reference->format = DriverFormatOf(found->format);
            reference->numChannels = ChannelsOf(found->format);
          });
        });
      });
}

hipError_t hipTexRefGetAddress(hipDeviceptr_t* start, const textureReference* reference) {
  return Api(__func__, start, reference).Needs(reference).Store(start, [&](Thread&) {
    return ResourceOf(*reference, /*is_array=*/false).transform([](const auto& found) {
      return found.res.linear.devPtr;
    });
  });
}

hipError_t hipTexRefGetArray(hipArray_t* array, const textureReference* reference) {
  return Api(__func__, array, reference).Needs(reference).Store(array, [&](Thread&) {
    return ResourceOf(*reference, /*is_array=*/true).transform([](const auto& found) {
      return found.res.array.array;
    });
  });
}

hipError_t hipTexRefSetFormat(textureReference* reference, hipArray_Format format, int channels) {
  return Set(Api(__func__, reference, format, channels), reference, [&](textureReference& each) {
    each.format = format;
    each.numChannels = channels;
  });
}

hipError_t hipTexRefGetFormat(hipArray_Format* format, int* channels,
                              const textureReference* reference) {
  return Api(__func__, format, channels, reference)
      .Needs(format, channels, reference)([&](Thread&) {
        *format = reference->format;
        *channels = reference->numChannels;
      });
}

hipError_t hipTexRefSetFlags(textureReference* reference, unsigned flags) {
  return Set(Api(__func__, reference, flags), reference,
             [&](textureReference& each) { SetFlags(each, each.normalized, flags); });
}

hipError_t hipTexRefGetFlags(unsigned* flags, const textureReference* reference) {
  return Api(__func__, flags, reference).Needs(reference).Store(flags, [&](Thread&) {
    return FlagsOf(*reference, reference->normalized);
  });
}

hipError_t hipTexRefSetAddressMode(textureReference* reference, int axis,
                                   hipTextureAddressMode mode) {
  return Set(Api(__func__, reference, axis, mode).Within(axis, 0, 2), reference,
             [&](textureReference& each) { each.addressMode[axis] = mode; });
}

hipError_t hipTexRefGetAddressMode(hipTextureAddressMode* mode, const textureReference* reference,
                                   int axis) {
  return Api(__func__, mode, reference, axis)
      .Needs(reference)
      .Within(axis, 0, 2)
      .Store(mode, [&](Thread&) { return reference->addressMode[axis]; });
}

hipError_t hipTexRefSetFilterMode(textureReference* reference, hipTextureFilterMode mode) {
  return Set(Api(__func__, reference, mode), reference,
             [&](textureReference& each) { each.filterMode = mode; });
}

hipError_t hipTexRefGetFilterMode(hipTextureFilterMode* mode, const textureReference* reference) {
  return Get(__func__, mode, reference, &textureReference::filterMode);
}

hipError_t hipTexRefSetBorderColor(textureReference* reference, float* color) {
  return Set(Api(__func__, reference, color).Needs(color), reference, [&](textureReference& each) {
    Lasting<BorderColors>().Put(
        &each, std::make_shared<BorderColor>(BorderColor{color[0], color[1], color[2], color[3]}));
  });
}

hipError_t hipTexRefGetBorderColor(float* color, const textureReference* reference) {
  return Api(__func__, color, reference).Needs(color, reference)([&](Thread&) {
    std::ranges::copy(Lasting<BorderColors>().Of(reference), color);
  });
}

// There are no mipmaps, so the rest are only kept.

hipError_t hipTexRefSetMaxAnisotropy(textureReference* reference, unsigned most) {
  return Api(__func__, reference, most).Needs(reference)([&](Thread&) {
    reference->maxAnisotropy = most;
  });
}

hipError_t hipTexRefGetMaxAnisotropy(int* most, const textureReference* reference) {
  return Get(__func__, reinterpret_cast<unsigned*>(most), reference,
             &textureReference::maxAnisotropy);
}

hipError_t hipTexRefSetMipmapFilterMode(textureReference* reference, hipTextureFilterMode mode) {
  return Api(__func__, reference, mode).Needs(reference)([&](Thread&) {
    reference->mipmapFilterMode = mode;
  });
}

hipError_t hipTexRefGetMipmapFilterMode(hipTextureFilterMode* mode,
                                        const textureReference* reference) {
  return Get(__func__, mode, reference, &textureReference::mipmapFilterMode);
}

hipError_t hipTexRefSetMipmapLevelBias(textureReference* reference, float bias) {
  return Api(__func__, reference, bias).Needs(reference)([&](Thread&) {
    reference->mipmapLevelBias = bias;
  });
}

hipError_t hipTexRefGetMipmapLevelBias(float* bias, const textureReference* reference) {
  return Get(__func__, bias, reference, &textureReference::mipmapLevelBias);
}

hipError_t hipTexRefSetMipmapLevelClamp(textureReference* reference, float least, float most) {
  return Api(__func__, reference, least, most).Needs(reference)([&](Thread&) {
    reference->minMipmapLevelClamp = least;
    reference->maxMipmapLevelClamp = most;
  });
}

hipError_t hipTexRefGetMipmapLevelClamp(float* least, float* most,
                                        const textureReference* reference) {
  return Api(__func__, least, most, reference).Needs(least, most, reference)([&](Thread&) {
    *least = reference->minMipmapLevelClamp;
    *most = reference->maxMipmapLevelClamp;
  });
}

}  // extern "C"
}  // namespace tripod::hip
