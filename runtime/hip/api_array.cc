// Making arrays, and asking about them.

#include "runtime/hip/api.h"
#include "runtime/hip/array.h"

namespace tripod::hip {
namespace {

Result<hipArray_t> Create(const Thread& thread, const HIP_ARRAY3D_DESCRIPTOR& wanted) {
  return FormatOf(wanted.Format, wanted.NumChannels)
      .and_then([&](const hipChannelFormatDesc& format) {
        return Array::Create(thread, format, {wanted.Width, wanted.Height, wanted.Depth},
                             wanted.Flags);
      })
      .or_else(Recode<hipArray_t>(Code::kInvalidChannels, Code::kInvalidValue));
}

Result<HIP_ARRAY3D_DESCRIPTOR> Describe(hipArray_t handle) {
  return Array::Find(handle).transform([](const auto& array) {
    const auto [width, height, depth] = array->extent;
    return HIP_ARRAY3D_DESCRIPTOR{width,
                                  height,
                                  depth,
                                  DriverFormatOf(array->format),
                                  static_cast<unsigned>(ChannelsOf(array->format)),
                                  array->flags};
  });
}

}  // namespace

extern "C" {

hipChannelFormatDesc hipCreateChannelDesc(int x, int y, int z, int w, hipChannelFormatKind kind) {
  return {x, y, z, w, kind};
}

hipError_t hipMallocArray(hipArray_t* array, const hipChannelFormatDesc* format, size_t width,
                          size_t height, unsigned flags) {
  return Api(__func__, array, format, width, height, flags)
      .Needs(format)
      .Flags(flags, hipArraySurfaceLoadStore | hipArrayTextureGather)
      .Unsafe()
      .Store(array, [&](Thread& thread) {
        return Array::Create(thread, *format, {width, height, 0}, flags);
      });
}

hipError_t hipMalloc3DArray(hipArray_t* array, const hipChannelFormatDesc* format, hipExtent extent,
                            unsigned flags) {
  return Api(__func__, array, format, extent, flags)
      .Needs(format)
      .Unsafe()
      .Store(array, [&](Thread& thread) { return Array::Create(thread, *format, extent, flags); });
}

hipError_t hipArrayCreate(hipArray_t* array, const HIP_ARRAY_DESCRIPTOR* wanted) {
  return Api(__func__, array, wanted).Needs(wanted).Unsafe().Store(array, [&](Thread& thread) {
    return Create(thread,
                  {wanted->Width, wanted->Height, 0, wanted->Format, wanted->NumChannels, 0});
  });
}

hipError_t hipArray3DCreate(hipArray_t* array, const HIP_ARRAY3D_DESCRIPTOR* wanted) {
  return Api(__func__, array, wanted).Needs(wanted).Unsafe().Store(array, [&](Thread& thread) {
    return Create(thread, *wanted);
  });
}

hipError_t hipFreeArray(hipArray_t array) {
  return Api(__func__, array).Needs(array).Unsafe()([&](Thread& thread) {
    return Array::Destroy(thread, array);
  });
}

hipError_t hipArrayDestroy(hipArray_t array) { return hipFreeArray(array); }

hipError_t hipArrayGetInfo(hipChannelFormatDesc* format, hipExtent* extent, unsigned* flags,
                           hipArray_t array) {
  return Api(__func__, format, extent, flags, array)([&](Thread&) {
    return Array::Find(array).transform([&](const auto& found) {
      StoreIfWanted(format, found->format);
      StoreIfWanted(extent, found->extent);
      StoreIfWanted(flags, found->flags);
    });
  });
}

hipError_t hipGetChannelDesc(hipChannelFormatDesc* format, hipArray_const_t array) {
  return Api(__func__, format, array).Store(format, [&](Thread&) {
    return Array::Find(array).transform([](const auto& found) { return found->format; });
  });
}

hipError_t hipArrayGetDescriptor(HIP_ARRAY_DESCRIPTOR* descriptor, hipArray_t array) {
  return Api(__func__, descriptor, array).Store(descriptor, [&](Thread&) {
    return Describe(array).transform([](const auto& all) {
      return HIP_ARRAY_DESCRIPTOR{all.Width, all.Height, all.Format, all.NumChannels};
    });
  });
}

hipError_t hipArray3DGetDescriptor(HIP_ARRAY3D_DESCRIPTOR* descriptor, hipArray_t array) {
  return Api(__func__, descriptor, array).Store(descriptor, [&](Thread&) {
    return Describe(array);
  });
}

}  // extern "C"
}  // namespace tripod::hip
