// Device variables.

#include "runtime/hip/api.h"
#include "runtime/hip/registry.h"
#include "runtime/hip/transfers.h"

namespace tripod::hip {
namespace {

Result<std::span<std::byte>> FindVariable(const Thread& thread, const void* symbol) {
  // The address of a __managed__ variable is that of its memory.
  const std::optional<Allocation> found = thread.memory().Find(symbol);
  if (found && found->is_variable && found->kind == backend::MemoryKind::kManaged &&
      found->start == symbol)
    return std::span(found->start, found->bytes);
  return Registry::Get().FindVariable(thread.memory(), thread.device(), symbol);
}

// `wrong_kind` is the one between host and device that goes the other way.
Result<std::byte*> FindRange(const Thread& thread, const void* symbol, size_t bytes, size_t offset,
                             hipMemcpyKind kind, hipMemcpyKind wrong_kind) {
  if (kind == wrong_kind || kind == hipMemcpyHostToHost) {
    return Fail(Code::kInvalidCopyDirection, "kind {} takes the variable for host memory", +kind);
  }
  return FindVariable(thread, symbol)
      .and_then([&](std::span<std::byte> variable) -> Result<std::byte*> {
        if (offset > variable.size() || bytes > variable.size() - offset) {
          return InvalidValue("{} bytes at offset {} overrun a variable of {}", bytes, offset,
                              variable.size());
        }
        return variable.data() + offset;
      });
}

Status CopyTo(const Thread& thread, const void* symbol, const void* source, size_t bytes,
              size_t offset, hipMemcpyKind kind, hipStream_t stream, Wait wait) {
  return FindRange(thread, symbol, bytes, offset, kind, hipMemcpyDeviceToHost)
      .and_then([&](std::byte* start) {
        return Copy(thread, {start, source, bytes}, kind, stream, wait);
      });
}

Status CopyFrom(const Thread& thread, void* destination, const void* symbol, size_t bytes,
                size_t offset, hipMemcpyKind kind, hipStream_t stream, Wait wait) {
  return FindRange(thread, symbol, bytes, offset, kind, hipMemcpyHostToDevice)
      .and_then([&](std::byte* start) {
        return Copy(thread, {destination, start, bytes}, kind, stream, wait);
      });
}

}  // namespace

extern "C" {

hipError_t hipGetSymbolAddress(void** pointer, const void* symbol) {
  return Api(__func__, pointer, symbol)([&](Thread& thread) -> Status {
    if (!pointer) return InvalidValue("pointer is null");
    return FindVariable(thread, symbol).transform([&](std::span<std::byte> variable) {
      *pointer = variable.data();
    });
  });
}

hipError_t hipGetSymbolSize(size_t* bytes, const void* symbol) {
  return Api(__func__, bytes, symbol)([&](Thread& thread) -> Status {
    if (!bytes) return InvalidValue("bytes is null");
    return FindVariable(thread, symbol).transform([&](std::span<std::byte> variable) {
      *bytes = variable.size();
    });
  });
}

hipError_t hipMemcpyToSymbol(const void* symbol, const void* source, size_t bytes, size_t offset,
                             hipMemcpyKind kind) {
  return Api(__func__, symbol, source, bytes, offset, kind)([&](Thread& thread) {
    return CopyTo(thread, symbol, source, bytes, offset, kind, nullptr, Wait::kYes);
  });
}

hipError_t hipMemcpyToSymbolAsync(const void* symbol, const void* source, size_t bytes,
                                  size_t offset, hipMemcpyKind kind, hipStream_t stream) {
  return Api(__func__, symbol, source, bytes, offset, kind, stream)([&](Thread& thread) {
    return CopyTo(thread, symbol, source, bytes, offset, kind, stream, Wait::kNo);
  });
}

hipError_t hipMemcpyFromSymbol(void* destination, const void* symbol, size_t bytes, size_t offset,
                               hipMemcpyKind kind) {
  return Api(__func__, destination, symbol, bytes, offset, kind)([&](Thread& thread) {
    return CopyFrom(thread, destination, symbol, bytes, offset, kind, nullptr, Wait::kYes);
  });
}

hipError_t hipMemcpyFromSymbolAsync(void* destination, const void* symbol, size_t bytes,
                                    size_t offset, hipMemcpyKind kind, hipStream_t stream) {
  return Api(__func__, destination, symbol, bytes, offset, kind, stream)([&](Thread& thread) {
    return CopyFrom(thread, destination, symbol, bytes, offset, kind, stream, Wait::kNo);
  });
}

}  // extern "C"
}  // namespace tripod::hip
