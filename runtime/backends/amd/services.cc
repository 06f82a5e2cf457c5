// What kernels need of the runtime.

#include "runtime/backends/amd/services.h"

#include <climits>

namespace tripod::amd {
namespace {

template <typename Make>
Result<void*> Once(OwnedMemory& memory, Make make) {
  if (memory) return memory.get();
  return make().transform([&](OwnedMemory made) {
    memory = std::move(made);
    return memory.get();
  });
}

}  // namespace

Status Services::SetLimit(backend::Limit which, size_t bytes) {
  const size_t most =
      which == backend::Limit::kStackBytes ? kMostStackBytes : agent_.info.memory_bytes;
  if (bytes > most) return InvalidValue("{} bytes are more than the device's {}", bytes, most);
  const std::scoped_lock lock(mutex_);
  if (which == backend::Limit::kHeapBytes && heap_ && bytes != limit(which))
    return InvalidValue("the heap's size is fixed once a kernel that may call malloc is launched");
  limits_.at(std::to_underlying(which)) = bytes;
  return {};
}

Result<OwnedMemory> Services::MakeChannels() {
  if (!host_) {
    Result<OwnedMemory> memory = agent_.AllocateZeros(sizeof(OnHost), Pool::kHost);
    if (!memory) return memory;
    host_ = static_cast<OnHost*>(memory->release());
    printer_.Start(host_.load()->ring);
  }
  OnHost& host = *host_;
  return agent_.Allocate(sizeof(amdgpu::Services), Pool::kDevice).and_then([&](OwnedMemory memory) {
    auto* on_gpu = static_cast<amdgpu::Services*>(memory.get());
    const amdgpu::Services first = {.print = {.ring = &host.ring, .reserved = &on_gpu->print_cells},
                                    .assertion = &host.assertion,
                                    .print_cells = host.ring.printed};
    return CopyNow(on_gpu, &first, sizeof(first)).transform([&] { return std::move(memory); });
  });
}

Result<void*> Services::Channels() {
  const std::scoped_lock lock(mutex_);
  return Once(channels_, [&] { return MakeChannels(); });
}

Result<OwnedMemory> Services::MakeHeap() {
  using amdgpu::Heap;
  constexpr size_t kAlignment = 256;
  const size_t cells = limit(backend::Limit::kHeapBytes) / Heap::kCellBytes;
  const size_t start = (sizeof(Heap) + (cells / CHAR_BIT) + (2 * kAlignment)) & -kAlignment;
  return agent_.AllocateZeros(start + (cells * Heap::kCellBytes), Pool::kDevice)
      .and_then([&](OwnedMemory memory) {
        const Heap first = {.cells = static_cast<char*>(memory.get()) + start, .cell_count = cells};
        return CopyNow(memory.get(), &first, sizeof(first)).transform([&] {
          return std::move(memory);
        });
      });
}

// AMD's allocator starts from a block of zeros, and asks the host for the rest.
Result<void*> Services::Heap(bool native) {
  constexpr size_t kNativeBytes = 128 << 10;
  const std::scoped_lock lock(mutex_);
  if (native)
    return Once(native_heap_, [&] { return agent_.AllocateZeros(kNativeBytes, Pool::kDevice); });
  return Once(heap_, [&] { return MakeHeap(); });
}

Result<void*> Services::GridSync() {
  const std::scoped_lock lock(mutex_);
  return Once(grid_sync_, [&] { return agent_.Allocate(sizeof(amdgpu::GridSync), Pool::kDevice); });
}

std::optional<std::string> Services::FailedAssertion() const {
  OnHost* host = host_;
  if (!host || std::atomic_ref(host->assertion.complete) == 0) return {};
  const amdgpu::Assertion& failed = host->assertion;
  return std::format("{}:{}: {}: Assertion `{}' failed in block ({}, {}, {}), thread ({}, {}, {})",
                     +failed.file, failed.line, +failed.function, +failed.condition,
                     failed.block[0], failed.block[1], failed.block[2], failed.thread[0],
                     failed.thread[1], failed.thread[2]);
}

void Services::Reset() {
  const std::scoped_lock lock(mutex_);
  printer_.Abandon();
  if (OnHost* host = host_) host->assertion = {};
  channels_.reset();
  grid_sync_.reset();
  heap_.reset();
  native_heap_.reset();
}

}  // namespace tripod::amd
