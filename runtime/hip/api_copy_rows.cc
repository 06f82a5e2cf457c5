// Copies in two and three dimensions.

#include "runtime/hip/api.h"
#include "runtime/hip/array.h"
#include "runtime/hip/transfers.h"

namespace tripod::hip {
namespace {

Result<CopyWork> PlanRows(const Thread& thread, const hip_Memcpy2D& copy) {
  return Plan(thread, HIP_MEMCPY3D{.srcXInBytes = copy.srcXInBytes,
                                   .srcY = copy.srcY,
                                   .srcMemoryType = copy.srcMemoryType,
                                   .srcHost = copy.srcHost,
                                   .srcDevice = copy.srcDevice,
                                   .srcArray = copy.srcArray,
                                   .srcPitch = copy.srcPitch,
                                   .dstXInBytes = copy.dstXInBytes,
                                   .dstY = copy.dstY,
                                   .dstMemoryType = copy.dstMemoryType,
                                   .dstHost = copy.dstHost,
                                   .dstDevice = copy.dstDevice,
                                   .dstArray = copy.dstArray,
                                   .dstPitch = copy.dstPitch,
                                   .WidthInBytes = copy.WidthInBytes,
                                   .Height = copy.Height,
                                   .Depth = 1});
}

Result<CopyWork> PlanRows(const Thread& thread, const hipMemcpy3DPeerParms& copy) {
  return Both(
      thread.GetDevice(copy.dstDevice), thread.GetDevice(copy.srcDevice), [&](Device*, Device*) {
        return Plan(thread,
                    hipMemcpy3DParms{copy.srcArray, copy.srcPos, copy.srcPtr, copy.dstArray,
                                     copy.dstPos, copy.dstPtr, copy.extent, hipMemcpyDefault});
      });
}

// Widths count texels if either end is an array.
Result<CopyWork> PlanRows(const Thread& thread, const hipMemcpy3DBatchOp& batched) {
  hipMemcpy3DParms copy = {.extent = batched.extent, .kind = hipMemcpyDefault};
  size_t texel_bytes = 1;
  for (const hipMemcpy3DOperand& end : {batched.src, batched.dst}) {
    const auto array =
        Array::Find(end.type == hipMemcpyOperandTypeArray ? end.op.array.array : nullptr);
    if (array) texel_bytes = (*array)->texel_bytes;
  }
  const auto convert = [&](const hipMemcpy3DOperand& end, hipArray_t& array, hipPos& at,
                           hipPitchedPtr& rows) {
    if (end.type == hipMemcpyOperandTypeArray) {
      array = end.op.array.array;
      at = {end.op.array.offset.x, end.op.array.offset.y, end.op.array.offset.z};
    } else if (end.type == hipMemcpyOperandTypePointer) {
      const auto& [start, width, height, hint] = end.op.ptr;
      rows = {.ptr = start,
              .pitch = (width == 0 ? copy.extent.width : width) * texel_bytes,
              .ysize = height == 0 ? copy.extent.height : height};
    }
  };
  convert(batched.src, copy.srcArray, copy.srcPos, copy.srcPtr);
  convert(batched.dst, copy.dstArray, copy.dstPos, copy.dstPtr);
  return Plan(thread, copy);
}

}  // namespace

extern "C" {

hipError_t hipMemcpy2D(void* to, size_t to_pitch, const void* from, size_t from_pitch, size_t width,
                       size_t height, hipMemcpyKind kind) {
  return Api(__func__, to, to_pitch, from, from_pitch, width, height, kind)([&](Thread& thread) {
    return Transfer(
        thread, Plan(thread, End{to, to_pitch}, End{from, from_pitch}, {width, height, 1}, kind));
  });
}

hipError_t hipMemcpy2DAsync(void* to, size_t to_pitch, const void* from, size_t from_pitch,
                            size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream) {
  return Api(__func__, to, to_pitch, from, from_pitch, width, height, kind,
             stream)([&](Thread& thread) {
    return Transfer(
        thread, Plan(thread, End{to, to_pitch}, End{from, from_pitch}, {width, height, 1}, kind),
        stream, Wait::kNo);
  });
}

hipError_t hipMemcpy2DToArray(hipArray_t to, size_t x, size_t y, const void* from, size_t pitch,
                              size_t width, size_t height, hipMemcpyKind kind) {
  return Api(__func__, to, x, y, from, pitch, width, height, kind)([&](Thread& thread) {
    return Transfer(thread,
                    Plan(thread, End::Of(to, x, y), End{from, pitch}, {width, height, 1}, kind));
  });
}

hipError_t hipMemcpy2DToArrayAsync(hipArray_t to, size_t x, size_t y, const void* from,
                                   size_t pitch, size_t width, size_t height, hipMemcpyKind kind,
                                   hipStream_t stream) {
  return Api(__func__, to, x, y, from, pitch, width, height, kind, stream)([&](Thread& thread) {
    return Transfer(thread,
                    Plan(thread, End::Of(to, x, y), End{from, pitch}, {width, height, 1}, kind),
                    stream, Wait::kNo);
  });
}

hipError_t hipMemcpy2DFromArray(void* to, size_t pitch, hipArray_const_t from, size_t x, size_t y,
                                size_t width, size_t height, hipMemcpyKind kind) {
  return Api(__func__, to, pitch, from, x, y, width, height, kind)([&](Thread& thread) {
    return Transfer(thread,
                    Plan(thread, End{to, pitch}, End::Of(from, x, y), {width, height, 1}, kind));
  });
}

hipError_t hipMemcpy2DFromArrayAsync(void* to, size_t pitch, hipArray_const_t from, size_t x,
                                     size_t y, size_t width, size_t height, hipMemcpyKind kind,
                                     hipStream_t stream) {
  return Api(__func__, to, pitch, from, x, y, width, height, kind, stream)([&](Thread& thread) {
    return Transfer(thread,
                    Plan(thread, End{to, pitch}, End::Of(from, x, y), {width, height, 1}, kind),
                    stream, Wait::kNo);
  });
}

hipError_t hipMemcpy2DArrayToArray(hipArray_t to, size_t to_x, size_t to_y, hipArray_const_t from,
                                   size_t from_x, size_t from_y, size_t width, size_t height,
                                   hipMemcpyKind kind) {
  return Api(__func__, to, to_x, to_y, from, from_x, from_y, width, height,
             kind)([&](Thread& thread) {
    return Transfer(thread, Plan(thread, End::Of(to, to_x, to_y), End::Of(from, from_x, from_y),
                                 {width, height, 1}, kind));
  });
}

hipError_t hipMemcpyParam2D(const hip_Memcpy2D* copy) {
  return Api(__func__, copy).Needs(copy)([&](Thread& thread) {
    return Transfer(thread, PlanRows(thread, *copy));
  });
}

hipError_t hipMemcpyParam2DAsync(const hip_Memcpy2D* copy, hipStream_t stream) {
  return Api(__func__, copy, stream).Needs(copy)([&](Thread& thread) {
    return Transfer(thread, PlanRows(thread, *copy), stream, Wait::kNo);
  });
}

hipError_t hipDrvMemcpy2DUnaligned(const hip_Memcpy2D* copy) { return hipMemcpyParam2D(copy); }

hipError_t hipMemcpy3D(const hipMemcpy3DParms* copy) {
  return Api(__func__, copy).Needs(copy)([&](Thread& thread) {
    return Transfer(thread, Plan(thread, *copy));
  });
}

hipError_t hipMemcpy3DAsync(const hipMemcpy3DParms* copy, hipStream_t stream) {
  return Api(__func__, copy, stream).Needs(copy)([&](Thread& thread) {
    return Transfer(thread, Plan(thread, *copy), stream, Wait::kNo);
  });
}

hipError_t hipDrvMemcpy3D(const HIP_MEMCPY3D* copy) {
  return Api(__func__, copy).Needs(copy)([&](Thread& thread) {
    return Transfer(thread, Plan(thread, *copy));
  });
}

hipError_t hipDrvMemcpy3DAsync(const HIP_MEMCPY3D* copy, hipStream_t stream) {
  return Api(__func__, copy, stream).Needs(copy)([&](Thread& thread) {
    return Transfer(thread, Plan(thread, *copy), stream, Wait::kNo);
  });
}

hipError_t hipMemcpy3DPeer(hipMemcpy3DPeerParms* copy) {
  return Api(__func__, copy).Needs(copy)([&](Thread& thread) {
    return Transfer(thread, PlanRows(thread, *copy));
  });
}

hipError_t hipMemcpy3DPeerAsync(hipMemcpy3DPeerParms* copy, hipStream_t stream) {
  return Api(__func__, copy, stream).Needs(copy)([&](Thread& thread) {
    return Transfer(thread, PlanRows(thread, *copy), stream, Wait::kNo);
  });
}

hipError_t hipMemcpy3DBatchAsync(size_t count, hipMemcpy3DBatchOp* copies, size_t* failed,
                                 unsigned long long flags, hipStream_t stream) {
  return Api(__func__, count, copies, failed, flags, stream)
      .Positive(count)
      .Needs(copies)
      .Flags(flags, 0)([&](Thread& thread) {
        return TransferBatch(
            thread, count, [&](size_t i) { return PlanRows(thread, copies[i]); }, failed, stream);
      });
}

}  // extern "C"
}  // namespace tripod::hip
