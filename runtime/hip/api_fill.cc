// Fills.

#include "runtime/core/transfer.h"
#include "runtime/hip/api.h"
#include "runtime/hip/transfers.h"

namespace tripod::hip {
namespace {

template <typename Value>
backend::Fill FillOf(void* to, Value value, size_t count, size_t rows = 1, size_t pitch = 0) {
  return {to, value, sizeof(Value), count, rows, pitch};
}

// Here the width is in bytes.
template <typename Value>
Status FillRows(const Thread& thread, void* to, size_t pitch, Value value, size_t width,
                size_t height, hipStream_t stream = nullptr, Wait wait = Wait::kIfHostCanTell) {
  if (pitch < width && height != 0)
    return InvalidValue("the pitch {} is less than the width {}", pitch, width);
  return Transfer(thread, FillOf(to, value, width / sizeof(Value), height, pitch), stream, wait);
}

Status FillSlices(const Thread& thread, const hipPitchedPtr& to, uint8_t value,
                  const hipExtent& extent, hipStream_t stream, Wait wait) {
  const auto [width, height, depth] = extent;
  size_t rows = 0;
  if (width == 0 || height == 0 || depth == 0) return {};
  if ((depth > 1 && height > to.ysize) || __builtin_mul_overflow(depth - 1, to.ysize, &rows) ||
      __builtin_add_overflow(rows, height, &rows)) {
    return InvalidValue("{} slices of {} rows do not fit slices of {}", depth, height, to.ysize);
  }
  if (depth == 1 || height == to.ysize)
    return FillRows(thread, to.ptr, to.pitch, value, width, rows, stream, wait);
  Status status = PlanFill(thread.platform(), FillOf(to.ptr, value, width, rows, to.pitch))
                      .transform([](const FillWork&) {});
  const backend::Region region = {to.ptr, to.pitch, to.ysize};
  for (size_t z = 0; status && z < depth; ++z)
    status = FillRows(thread, region.Row(0, z), to.pitch, value, width, height, stream,
                      z + 1 == depth ? wait : Wait::kNo);
  return status;
}

}  // namespace

extern "C" {

hipError_t hipMemset(void* to, int value, size_t bytes) {
  return Api(__func__, to, value, bytes)(
      [&](Thread& thread) { return Transfer(thread, FillOf<uint8_t>(to, value, bytes)); });
}

hipError_t hipMemsetAsync(void* to, int value, size_t bytes, hipStream_t stream) {
  return Api(__func__, to, value, bytes, stream)([&](Thread& thread) {
    return Transfer(thread, FillOf<uint8_t>(to, value, bytes), stream, Wait::kNo);
  });
}

hipError_t hipMemsetD8(hipDeviceptr_t to, unsigned char value, size_t count) {
  return hipMemset(to, value, count);
}

hipError_t hipMemsetD8Async(hipDeviceptr_t to, unsigned char value, size_t count,
                            hipStream_t stream) {
  return hipMemsetAsync(to, value, count, stream);
}

hipError_t hipMemsetD16(hipDeviceptr_t to, unsigned short value, size_t count) {
  return Api(__func__, to, value,
             count)([&](Thread& thread) { return Transfer(thread, FillOf(to, value, count)); });
}

hipError_t hipMemsetD16Async(hipDeviceptr_t to, unsigned short value, size_t count,
                             hipStream_t stream) {
  return Api(__func__, to, value, count, stream)([&](Thread& thread) {
    return Transfer(thread, FillOf(to, value, count), stream, Wait::kNo);
  });
}

hipError_t hipMemsetD32(hipDeviceptr_t to, int value, size_t count) {
  return Api(__func__, to, value, count)(
      [&](Thread& thread) { return Transfer(thread, FillOf<uint32_t>(to, value, count)); });
}

hipError_t hipMemsetD32Async(hipDeviceptr_t to, int value, size_t count, hipStream_t stream) {
  return Api(__func__, to, value, count, stream)([&](Thread& thread) {
    return Transfer(thread, FillOf<uint32_t>(to, value, count), stream, Wait::kNo);
  });
}

hipError_t hipMemset2D(void* to, size_t pitch, int value, size_t width, size_t height) {
  return Api(__func__, to, pitch, value, width, height)(
      [&](Thread& thread) { return FillRows<uint8_t>(thread, to, pitch, value, width, height); });
}

hipError_t hipMemset2DAsync(void* to, size_t pitch, int value, size_t width, size_t height,
                            hipStream_t stream) {
  return Api(__func__, to, pitch, value, width, height, stream)([&](Thread& thread) {
    return FillRows<uint8_t>(thread, to, pitch, value, width, height, stream, Wait::kNo);
  });
}

hipError_t hipMemsetD2D8(hipDeviceptr_t to, size_t pitch, unsigned char value, size_t width,
                         size_t height) {
  return hipMemset2D(to, pitch, value, width, height);
}

hipError_t hipMemsetD2D8Async(hipDeviceptr_t to, size_t pitch, unsigned char value, size_t width,
                              size_t height, hipStream_t stream) {
  return hipMemset2DAsync(to, pitch, value, width, height, stream);
}

hipError_t hipMemsetD2D16(hipDeviceptr_t to, size_t pitch, unsigned short value, size_t width,
                          size_t height) {
  return Api(__func__, to, pitch, value, width, height)(
      [&](Thread& thread) { return FillRows(thread, to, pitch, value, width, height); });
}

hipError_t hipMemsetD2D16Async(hipDeviceptr_t to, size_t pitch, unsigned short value, size_t width,
                               size_t height, hipStream_t stream) {
  return Api(__func__, to, pitch, value, width, height, stream)([&](Thread& thread) {
    return FillRows(thread, to, pitch, value, width, height, stream, Wait::kNo);
  });
}

hipError_t hipMemsetD2D32(hipDeviceptr_t to, size_t pitch, unsigned value, size_t width,
                          size_t height) {
  return Api(__func__, to, pitch, value, width, height)(
      [&](Thread& thread) { return FillRows(thread, to, pitch, value, width, height); });
}

hipError_t hipMemsetD2D32Async(hipDeviceptr_t to, size_t pitch, unsigned value, size_t width,
                               size_t height, hipStream_t stream) {
  return Api(__func__, to, pitch, value, width, height, stream)([&](Thread& thread) {
    return FillRows(thread, to, pitch, value, width, height, stream, Wait::kNo);
  });
}

hipError_t hipMemset3D(hipPitchedPtr to, int value, hipExtent extent) {
  return Api(__func__, to, value, extent)([&](Thread& thread) {
    return FillSlices(thread, to, value, extent, nullptr, Wait::kIfHostCanTell);
  });
}

hipError_t hipMemset3DAsync(hipPitchedPtr to, int value, hipExtent extent, hipStream_t stream) {
  return Api(__func__, to, value, extent, stream)(
      [&](Thread& thread) { return FillSlices(thread, to, value, extent, stream, Wait::kNo); });
}

}  // extern "C"
}  // namespace tripod::hip
