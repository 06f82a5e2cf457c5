// Copies of one run of bytes.

#include "runtime/hip/api.h"
#include "runtime/hip/array.h"
#include "runtime/hip/transfers.h"

namespace tripod::hip {
namespace {

// The run may go on into later rows.
Result<void*> FindInArray(hipArray_const_t handle, size_t x, size_t y, size_t bytes) {
  return Array::Find(handle)
      .or_else(Recode<std::shared_ptr<Array>>(Code::kInvalidHandle, Code::kInvalidValue))
      .and_then([&](const auto& array) -> Result<void*> {
        const size_t offset = (y * array->row_bytes()) + x;
        if (x <= array->row_bytes() && y < array->rows() && bytes <= array->bytes() - offset)
          return array->data + offset;
        return InvalidValue("{} bytes at ({}, {}) overrun an array of {}", bytes, x, y,
                            array->bytes());
      });
}

// For the driver's calls, which are meant for arrays of one row.
Result<void*> FindInRow(hipArray_const_t handle, size_t x, size_t bytes) {
  const auto array = Array::Find(handle);
  if (array && bytes > (*array)->row_bytes())
    return InvalidValue("{} bytes overrun a row of {}", bytes, (*array)->row_bytes());
  return FindInArray(handle, x, 0, bytes);
}

Result<void*> FindAllocated(const Thread& thread, void* pointer) {
  if (thread.memory().Find(pointer)) return pointer;
  return InvalidValue("{} is not in an allocation", pointer);
}

Status Copy(const Thread& thread, Result<void*> to, Result<const void*> from, size_t bytes,
            hipMemcpyKind kind = hipMemcpyDefault, hipStream_t stream = nullptr,
            Wait wait = Wait::kIfHostCanTell) {
  return Both(std::move(to), std::move(from), [&](void* destination, const void* source) {
    return Transfer(thread, Plan(thread, destination, source, bytes, kind), stream, wait);
  });
}

Status CopyToPeer(const Thread& thread, void* to, int to_device, const void* from, int from_device,
                  size_t bytes, hipStream_t stream, Wait wait) {
  return Both(thread.GetDevice(to_device), thread.GetDevice(from_device), [&](Device*, Device*) {
    return Transfer(thread, Plan(thread, to, from, bytes), stream, wait);
  });
}

}  // namespace

extern "C" {

hipError_t hipMemcpy(void* to, const void* from, size_t bytes, hipMemcpyKind kind) {
  return Api(__func__, to, from, bytes, kind)(
      [&](Thread& thread) { return Transfer(thread, Plan(thread, to, from, bytes, kind)); });
}

hipError_t hipMemcpyAsync(void* to, const void* from, size_t bytes, hipMemcpyKind kind,
                          hipStream_t stream) {
  return Api(__func__, to, from, bytes, kind, stream)([&](Thread& thread) {
    return Transfer(thread, Plan(thread, to, from, bytes, kind), stream, Wait::kNo);
  });
}

hipError_t hipMemcpyWithStream(void* to, const void* from, size_t bytes, hipMemcpyKind kind,
                               hipStream_t stream) {
  return Api(__func__, to, from, bytes, kind, stream)([&](Thread& thread) {
    return Transfer(thread, Plan(thread, to, from, bytes, kind), stream, Wait::kYes);
  });
}

hipError_t hipMemcpyHtoD(hipDeviceptr_t to, const void* from, size_t bytes) {
  return hipMemcpy(to, from, bytes, hipMemcpyHostToDevice);
}

hipError_t hipMemcpyDtoH(void* to, hipDeviceptr_t from, size_t bytes) {
  return hipMemcpy(to, from, bytes, hipMemcpyDeviceToHost);
}

hipError_t hipMemcpyDtoD(hipDeviceptr_t to, hipDeviceptr_t from, size_t bytes) {
  return hipMemcpy(to, from, bytes, hipMemcpyDeviceToDevice);
}

hipError_t hipMemcpyHtoDAsync(hipDeviceptr_t to, const void* from, size_t bytes,
                              hipStream_t stream) {
  return hipMemcpyAsync(to, from, bytes, hipMemcpyHostToDevice, stream);
}

hipError_t hipMemcpyDtoHAsync(void* to, hipDeviceptr_t from, size_t bytes, hipStream_t stream) {
  return hipMemcpyAsync(to, from, bytes, hipMemcpyDeviceToHost, stream);
}

hipError_t hipMemcpyDtoDAsync(hipDeviceptr_t to, hipDeviceptr_t from, size_t bytes,
                              hipStream_t stream) {
  return hipMemcpyAsync(to, from, bytes, hipMemcpyDeviceToDevice, stream);
}

hipError_t hipMemcpyPeer(void* to, int to_device, const void* from, int from_device, size_t bytes) {
  return Api(__func__, to, to_device, from, from_device, bytes)([&](Thread& thread) {
    return CopyToPeer(thread, to, to_device, from, from_device, bytes, nullptr,
                      Wait::kIfHostCanTell);
  });
}

hipError_t hipMemcpyPeerAsync(void* to, int to_device, const void* from, int from_device,
                              size_t bytes, hipStream_t stream) {
  return Api(__func__, to, to_device, from, from_device, bytes, stream)([&](Thread& thread) {
    return CopyToPeer(thread, to, to_device, from, from_device, bytes, stream, Wait::kNo);
  });
}

hipError_t hipMemcpyBatchAsync(void** to, void** from, size_t* sizes, size_t count,
                               hipMemcpyAttributes* attributes, size_t* attribute_starts,
                               size_t attribute_count, size_t* failed, hipStream_t stream) {
  return Api(__func__, to, from, sizes, count, attributes, attribute_starts, attribute_count,
             failed, stream)
      .Needs(to, from, sizes)
      .Positive(count)([&](Thread& thread) -> Status {
        if (attribute_count > count || (attribute_count != 0 && (!attributes || !attribute_starts)))
          return InvalidValue("there are not {} attributes", attribute_count);
        return TransferBatch(
            thread, count, [&](size_t i) { return Plan(thread, to[i], from[i], sizes[i]); }, failed,
            stream);
      });
}

hipError_t hipMemcpyToSymbol(const void* symbol, const void* from, size_t bytes, size_t offset,
                             hipMemcpyKind kind) {
  return Api(__func__, symbol, from, bytes, offset, kind)([&](Thread& thread) {
    return Transfer(thread, PlanToSymbol(thread, symbol, from, bytes, offset, kind));
  });
}

hipError_t hipMemcpyToSymbolAsync(const void* symbol, const void* from, size_t bytes, size_t offset,
                                  hipMemcpyKind kind, hipStream_t stream) {
  return Api(__func__, symbol, from, bytes, offset, kind, stream)([&](Thread& thread) {
    return Transfer(thread, PlanToSymbol(thread, symbol, from, bytes, offset, kind), stream,
                    Wait::kNo);
  });
}

hipError_t hipMemcpyFromSymbol(void* to, const void* symbol, size_t bytes, size_t offset,
                               hipMemcpyKind kind) {
  return Api(__func__, to, symbol, bytes, offset, kind)([&](Thread& thread) {
    return Transfer(thread, PlanFromSymbol(thread, to, symbol, bytes, offset, kind));
  });
}

hipError_t hipMemcpyFromSymbolAsync(void* to, const void* symbol, size_t bytes, size_t offset,
                                    hipMemcpyKind kind, hipStream_t stream) {
  return Api(__func__, to, symbol, bytes, offset, kind, stream)([&](Thread& thread) {
    return Transfer(thread, PlanFromSymbol(thread, to, symbol, bytes, offset, kind), stream,
                    Wait::kNo);
  });
}

hipError_t hipMemcpyToArray(hipArray_t to, size_t x, size_t y, const void* from, size_t bytes,
                            hipMemcpyKind kind) {
  return Api(__func__, to, x, y, from, bytes, kind)([&](Thread& thread) {
    return Copy(thread, FindInArray(to, x, y, bytes), from, bytes, kind);
  });
}

hipError_t hipMemcpyFromArray(void* to, hipArray_const_t from, size_t x, size_t y, size_t bytes,
                              hipMemcpyKind kind) {
  return Api(__func__, to, from, x, y, bytes, kind)([&](Thread& thread) {
    return Copy(thread, to, FindInArray(from, x, y, bytes), bytes, kind);
  });
}

hipError_t hipMemcpyHtoA(hipArray_t to, size_t offset, const void* from, size_t bytes) {
  return Api(__func__, to, offset, from, bytes)(
      [&](Thread& thread) { return Copy(thread, FindInRow(to, offset, bytes), from, bytes); });
}

hipError_t hipMemcpyDtoA(hipArray_t to, size_t offset, hipDeviceptr_t from, size_t bytes) {
  return Api(__func__, to, offset, from, bytes)([&](Thread& thread) {
    return Copy(thread, FindInArray(to, offset, 0, bytes), FindAllocated(thread, from), bytes);
  });
}

hipError_t hipMemcpyAtoH(void* to, hipArray_t from, size_t offset, size_t bytes) {
  return Api(__func__, to, from, offset, bytes)(
      [&](Thread& thread) { return Copy(thread, to, FindInRow(from, offset, bytes), bytes); });
}

hipError_t hipMemcpyAtoD(hipDeviceptr_t to, hipArray_t from, size_t offset, size_t bytes) {
  return Api(__func__, to, from, offset, bytes)([&](Thread& thread) {
    return Copy(thread, FindAllocated(thread, to), FindInArray(from, offset, 0, bytes), bytes);
  });
}

hipError_t hipMemcpyAtoA(hipArray_t to, size_t to_offset, hipArray_t from, size_t from_offset,
                         size_t bytes) {
  return Api(__func__, to, to_offset, from, from_offset, bytes)([&](Thread& thread) {
    return Copy(thread, FindInArray(to, to_offset, 0, bytes),
                FindInArray(from, from_offset, 0, bytes), bytes);
  });
}

hipError_t hipMemcpyHtoAAsync(hipArray_t to, size_t offset, const void* from, size_t bytes,
                              hipStream_t stream) {
  return Api(__func__, to, offset, from, bytes, stream)([&](Thread& thread) {
    return Copy(thread, FindInArray(to, offset, 0, bytes), from, bytes, hipMemcpyDefault, stream,
                Wait::kNo);
  });
}

hipError_t hipMemcpyAtoHAsync(void* to, hipArray_t from, size_t offset, size_t bytes,
                              hipStream_t stream) {
  return Api(__func__, to, from, offset, bytes, stream)([&](Thread& thread) {
    return Copy(thread, to, FindInArray(from, offset, 0, bytes), bytes, hipMemcpyDefault, stream,
                Wait::kNo);
  });
}

}  // extern "C"
}  // namespace tripod::hip
