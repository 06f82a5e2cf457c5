// Texture and surface objects, in the forms of the runtime and of the driver.

#include "runtime/hip/api.h"
#include "runtime/hip/array.h"
#include "runtime/hip/texture.h"

namespace tripod::hip {
namespace {

// A format that is not known becomes one with no channels.
hipResourceDesc FromDriver(const HIP_RESOURCE_DESC& given) {
  const auto& [data, format, channels, width, height, pitch] = given.res.pitch2D;
  const auto type = static_cast<hipResourceType>(given.resType);
  const hipChannelFormatDesc texel = FormatOf(format, channels).value_or(hipChannelFormatDesc());
  if (type == hipResourceTypeLinear)
    return {type, {.linear = {data, texel, given.res.linear.sizeInBytes}}};
  if (type == hipResourceTypePitch2D)
    return {type, {.pitch2D = {data, texel, width, height, pitch}}};
  return {type, {.array = {given.res.array.hArray}}};
}

HIP_RESOURCE_DESC ToDriver(const hipResourceDesc& kept) {
  const auto& [data, texel, width, height, pitch] = kept.res.pitch2D;
  const auto channels = static_cast<unsigned>(ChannelsOf(texel));
  if (kept.resType == hipResourceTypeLinear)
    return {HIP_RESOURCE_TYPE_LINEAR,
            {.linear = {data, DriverFormatOf(texel), channels, kept.res.linear.sizeInBytes}},
            0};
  if (kept.resType == hipResourceTypePitch2D)
    return {HIP_RESOURCE_TYPE_PITCH2D,
            {.pitch2D = {data, DriverFormatOf(texel), channels, width, height, pitch}},
            0};
  return {HIP_RESOURCE_TYPE_ARRAY, {.array = {kept.res.array.array}}, 0};
}

// Copies the fields that the two forms have in common.
template <typename To, typename From>
To ConvertSampling(const From& from) {
  To to = {};
  for (size_t i = 0; i < std::size(to.addressMode); ++i)
    to.addressMode[i] =
        static_cast<std::remove_extent_t<decltype(to.addressMode)>>(from.addressMode[i]);
  std::ranges::copy(from.borderColor, to.borderColor);
  to.filterMode = static_cast<decltype(to.filterMode)>(from.filterMode);
  to.mipmapFilterMode = static_cast<decltype(to.filterMode)>(from.mipmapFilterMode);
  to.maxAnisotropy = from.maxAnisotropy;
  to.mipmapLevelBias = from.mipmapLevelBias;
  to.minMipmapLevelClamp = from.minMipmapLevelClamp;
  to.maxMipmapLevelClamp = from.maxMipmapLevelClamp;
  return to;
}

template <typename To, typename From>
To ConvertView(const From& from) {
  return {.format = static_cast<decltype(To::format)>(from.format),
          .width = from.width,
          .height = from.height,
          .depth = from.depth,
          .firstMipmapLevel = from.firstMipmapLevel,
          .lastMipmapLevel = from.lastMipmapLevel,
          .firstLayer = from.firstLayer,
          .lastLayer = from.lastLayer};
}

}  // namespace

extern "C" {

hipError_t hipCreateTextureObject(hipTextureObject_t* texture, const hipResourceDesc* resource,
                                  const hipTextureDesc* sampling, const hipResourceViewDesc* view) {
  return Api(__func__, texture, resource, sampling, view)
      .Needs(resource, sampling)
      .Store(texture, [&](Thread& thread) {
        return Texture{*resource, *sampling, view ? std::optional(*view) : std::nullopt}.Create(
            thread);
      });
}

hipError_t hipDestroyTextureObject(hipTextureObject_t texture) {
  return Api(__func__,
             texture)([&](Thread& thread) { return Texture::Destroy(thread.memory(), texture); });
}

hipError_t hipGetTextureObjectResourceDesc(hipResourceDesc* resource, hipTextureObject_t texture) {
  return Api(__func__, resource, texture).Store(resource, [&](Thread&) {
    return Texture::Find(texture).transform([](const auto& found) { return found->resource; });
  });
}

hipError_t hipGetTextureObjectTextureDesc(hipTextureDesc* sampling, hipTextureObject_t texture) {
  return Api(__func__, sampling, texture).Store(sampling, [&](Thread&) {
    return Texture::Find(texture).transform([](const auto& found) { return found->sampling; });
  });
}

hipError_t hipGetTextureObjectResourceViewDesc(hipResourceViewDesc* view,
                                               hipTextureObject_t texture) {
  return Api(__func__, view, texture).Store(view, [&](Thread&) {
    return Texture::Find(texture).transform(
        [](const auto& found) { return found->view.value_or(hipResourceViewDesc()); });
  });
}

hipError_t hipTexObjectCreate(hipTextureObject_t* texture, const HIP_RESOURCE_DESC* resource,
                              const HIP_TEXTURE_DESC* sampling,
                              const HIP_RESOURCE_VIEW_DESC* view) {
  return Api(__func__, texture, resource, sampling, view)
      .Needs(resource, sampling)
      .Store(texture, [&](Thread& thread) {
        Texture made = {.resource = FromDriver(*resource),
                        .sampling = ConvertSampling<hipTextureDesc>(*sampling)};
        SetFlags(made.sampling, made.sampling.normalizedCoords, sampling->flags);
        if (view) made.view = ConvertView<hipResourceViewDesc>(*view);
        // AMD's runtime has one code for all that can be wrong with each kind of memory.
        return made.Create(thread).or_else(
            resource->resType == HIP_RESOURCE_TYPE_LINEAR && !view
                ? Recode<void*>(Code::kInvalidValue, Code::kInvalidChannels)
                : Recode<void*>(Code::kInvalidChannels, Code::kInvalidValue));
      });
}

hipError_t hipTexObjectDestroy(hipTextureObject_t texture) {
  return hipDestroyTextureObject(texture);
}

hipError_t hipTexObjectGetResourceDesc(HIP_RESOURCE_DESC* resource, hipTextureObject_t texture) {
  return Api(__func__, resource, texture).Store(resource, [&](Thread&) {
    return Texture::Find(texture).transform(
        [](const auto& found) { return ToDriver(found->resource); });
  });
}

hipError_t hipTexObjectGetTextureDesc(HIP_TEXTURE_DESC* sampling, hipTextureObject_t texture) {
  return Api(__func__, sampling, texture).Store(sampling, [&](Thread&) {
    return Texture::Find(texture).transform([](const auto& found) {
      const hipTextureDesc& kept = found->sampling;
      auto converted = ConvertSampling<HIP_TEXTURE_DESC>(kept);
      converted.flags = FlagsOf(kept, kept.normalizedCoords);
      return converted;
    });
  });
}

hipError_t hipTexObjectGetResourceViewDesc(HIP_RESOURCE_VIEW_DESC* view,
                                           hipTextureObject_t texture) {
  return Api(__func__, view, texture).Store(view, [&](Thread&) {
    return Texture::Find(texture).transform([](const auto& found) {
      return ConvertView<HIP_RESOURCE_VIEW_DESC>(found->view.value_or(hipResourceViewDesc()));
    });
  });
}

hipError_t hipCreateSurfaceObject(hipSurfaceObject_t* surface, const hipResourceDesc* resource) {
  return Api(__func__, surface, resource)
      .Needs(resource)
      .Store(surface, [&](Thread& thread) -> Result<void*> {
        if (resource->resType != hipResourceTypeArray)
          return InvalidValue("a surface is of an array, not of type {}", +resource->resType);
        return Texture{.resource = *resource}.Create(thread);
      });
}

hipError_t hipDestroySurfaceObject(hipSurfaceObject_t surface) {
  return Api(__func__,
             surface)([&](Thread& thread) { return Texture::Destroy(thread.memory(), surface); });
}

}  // extern "C"
}  // namespace tripod::hip
