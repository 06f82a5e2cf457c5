// Copies and fills.

#include "runtime/hip/api.h"
#include "runtime/hip/transfers.h"

namespace tripod::hip {
extern "C" {

hipError_t hipMemcpy(void* destination, const void* source, size_t bytes, hipMemcpyKind kind) {
  return Api(__func__, destination, source, bytes, kind)([&](Thread& thread) {
    return Copy(thread, {destination, source, bytes}, kind, nullptr, Wait::kYes);
  });
}

hipError_t hipMemcpyAsync(void* destination, const void* source, size_t bytes, hipMemcpyKind kind,
                          hipStream_t stream) {
  return Api(__func__, destination, source, bytes, kind, stream)([&](Thread& thread) {
    return Copy(thread, {destination, source, bytes}, kind, stream, Wait::kNo);
  });
}

hipError_t hipMemcpyWithStream(void* destination, const void* source, size_t bytes,
                               hipMemcpyKind kind, hipStream_t stream) {
  return Api(__func__, destination, source, bytes, kind, stream)([&](Thread& thread) {
    return Copy(thread, {destination, source, bytes}, kind, stream, Wait::kYes);
  });
}

hipError_t hipMemcpyHtoD(hipDeviceptr_t destination, const void* source, size_t bytes) {
  return hipMemcpy(destination, source, bytes, hipMemcpyHostToDevice);
}

hipError_t hipMemcpyDtoH(void* destination, hipDeviceptr_t source, size_t bytes) {
  return hipMemcpy(destination, source, bytes, hipMemcpyDeviceToHost);
}

hipError_t hipMemcpyDtoD(hipDeviceptr_t destination, hipDeviceptr_t source, size_t bytes) {
  return hipMemcpy(destination, source, bytes, hipMemcpyDeviceToDevice);
}

hipError_t hipMemcpy2D(void* destination, size_t destination_pitch, const void* source,
                       size_t source_pitch, size_t width, size_t height, hipMemcpyKind kind) {
  return Api(__func__, destination, destination_pitch, source, source_pitch, width, height,
             kind)([&](Thread& thread) {
    return Copy(thread, {destination, source, width, height, destination_pitch, source_pitch}, kind,
                nullptr, Wait::kYes);
  });
}

hipError_t hipMemcpy2DAsync(void* destination, size_t destination_pitch, const void* source,
                            size_t source_pitch, size_t width, size_t height, hipMemcpyKind kind,
                            hipStream_t stream) {
  return Api(__func__, destination, destination_pitch, source, source_pitch, width, height, kind,
             stream)([&](Thread& thread) {
    return Copy(thread, {destination, source, width, height, destination_pitch, source_pitch}, kind,
                stream, Wait::kNo);
  });
}

hipError_t hipMemset(void* destination, int value, size_t bytes) {
  return Api(__func__, destination, value, bytes)([&](Thread& thread) {
    return Fill(thread, {destination, static_cast<uint8_t>(value), 1, bytes}, nullptr, Wait::kYes);
  });
}

hipError_t hipMemsetAsync(void* destination, int value, size_t bytes, hipStream_t stream) {
  return Api(__func__, destination, value, bytes, stream)([&](Thread& thread) {
    return Fill(thread, {destination, static_cast<uint8_t>(value), 1, bytes}, stream, Wait::kNo);
  });
}

hipError_t hipMemsetD8(hipDeviceptr_t destination, unsigned char value, size_t count) {
  return hipMemset(destination, value, count);
}

hipError_t hipMemsetD16(hipDeviceptr_t destination, unsigned short value, size_t count) {
  return Api(__func__, destination, value, count)([&](Thread& thread) {
    return Fill(thread, {destination, value, sizeof(value), count}, nullptr, Wait::kYes);
  });
}

hipError_t hipMemsetD32(hipDeviceptr_t destination, int value, size_t count) {
  return Api(__func__, destination, value, count)([&](Thread& thread) {
    return Fill(thread, {destination, static_cast<uint32_t>(value), sizeof(value), count}, nullptr,
                Wait::kYes);
  });
}

}  // extern "C"
}  // namespace tripod::hip
