// Device memory on the CPU.

#include "runtime/backends/cpu/allocator.h"

#include <sys/mman.h>

#include <bit>
#include <cstdlib>
#include <cstring>

#include "runtime/check/allocations.h"
#include "runtime/check/lent_memory.h"
#include "runtime/check/unset_memory.h"
#include "support/align.h"

namespace tripod::cpu {
namespace {

constexpr size_t kAlignment = 256;
constexpr size_t kPage = 4096;
constexpr size_t kHugePage = 2 << 20;
constexpr size_t kOffsets = kPage / kAlignment;

std::span<std::byte> PagesOf(void* pointer, size_t bytes) {
  const size_t offset = reinterpret_cast<uintptr_t>(pointer) % kPage;
  return {static_cast<std::byte*>(pointer) - offset, AlignUp(offset + bytes, kPage)};
}

// Unlike memset, calloc leaves the pages that are new to the process untouched. The word before the
// pages holds what it gave.
std::byte* AllocateZeroedPages(size_t bytes) {
  auto* block = static_cast<std::byte*>(std::calloc(AlignUp(bytes, kPage) + kPage, 1));
  if (!block) return nullptr;
  std::byte* pages = block + (kPage - (reinterpret_cast<uintptr_t>(block) % kPage));
  reinterpret_cast<std::byte**>(pages)[-1] = block;
  return pages;
}

void FreePages(std::byte* pages) { std::free(reinterpret_cast<std::byte**>(pages)[-1]); }

struct Handle {
  SharedFile::Name file;
  size_t offset;
  size_t bytes;
  std::array<char, sizeof(backend::SharedHandle) - sizeof(file) - (2 * sizeof(size_t))> unused;
};

uint32_t CallerIfChecked() {
  return check::Arena::Get() ? check::Actor::OfHost("a call", check::CallStack::Here()) : 0;
}

}  // namespace

// Arrays start at different offsets in their first page. Otherwise a kernel that walks several in
// step would find them in the same cache sets, and its loads would seem to alias its stores.
void* Allocator::MapHugePages(size_t bytes) {
  constexpr size_t kStep = kPage + (5 * kAlignment);
  const size_t offset = count_++ % kOffsets * kStep;
  const size_t length = AlignUp(offset + bytes, kHugePage);
  void* pages =
      mmap(nullptr, length + kHugePage, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (pages == MAP_FAILED) return nullptr;
  const size_t before = -reinterpret_cast<uintptr_t>(pages) % kHugePage;
  std::byte* start = static_cast<std::byte*>(pages) + before;
  munmap(pages, before);
  munmap(start + length, kHugePage - before);
  // A last page that is mostly unused stays small.
  madvise(start, (offset + bytes + (kHugePage / 2)) & -kHugePage, MADV_HUGEPAGE);
  return start + offset;
}

Status Allocator::Take(size_t bytes) {
  uint64_t available = free_bytes_;
  do {
    if (bytes > available)
      return Fail(Code::kOutOfMemory, "{} bytes were asked for, and {} are free", bytes, available);
  } while (!free_bytes_.compare_exchange_weak(available, available - bytes));
  return {};
}

// A GPU's fresh memory is zero, and what the host shares starts a page. Programs rely on both.
Result<void*> Allocator::Allocate(size_t bytes, backend::MemoryKind kind) {
  if (const Status taken = Take(bytes); !taken) return Propagate(taken);
  if (check::Arena::Get()) {
    const bool is_own =
        kind == backend::MemoryKind::kDevice || kind == backend::MemoryKind::kPooled;
    if (void* pointer = check::Allocate(
            bytes, is_own ? check::Arena::kDevice : check::Arena::kShared, CallerIfChecked()))
      return pointer;
  } else if (bytes >= kHugePage) {
    if (void* pointer = MapHugePages(bytes)) return pointer;
  } else {
    const size_t offset = bytes < kPage || kind != backend::MemoryKind::kDevice
                              ? 0
                              : count_++ * 5 % kOffsets * kAlignment;
    if (std::byte* pages = AllocateZeroedPages(offset + bytes)) return pages + offset;
  }
  Return(bytes);
  return Fail(Code::kOutOfMemory, "the system refused {} bytes", bytes);
}

Status Allocator::Free(void* pointer, size_t bytes, backend::MemoryKind /*kind*/) {
  Release(pointer, bytes, CallerIfChecked());
  return {};
}

std::function<void()> Allocator::PlanFree(void* pointer, size_t bytes) {
  return [=, this, caller = CallerIfChecked()] { Release(pointer, bytes, caller); };
}

void Allocator::Release(void* pointer, size_t bytes, uint32_t caller) {
  const std::span<std::byte> pages = PagesOf(check::Reveal(pointer), bytes);
  if (const std::scoped_lock lock(mutex_); shared_.erase(pointer) != 0) {
    std::ignore = mmap(pages.data(), pages.size(), PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1, 0);
  }
  Return(bytes);
  if (check::Arena::Get()) {
    check::Free(pointer, /*of_heap=*/false, caller);
  } else if (bytes < kHugePage) {
    FreePages(pages.data());
  } else {
    const size_t offset = reinterpret_cast<uintptr_t>(pointer) % kHugePage;
    munmap(static_cast<std::byte*>(pointer) - offset, AlignUp(offset + bytes, kHugePage));
  }
}

Status Allocator::Write(void* destination, const void* source, size_t bytes) {
  std::memcpy(check::Reveal(destination), source, bytes);
  check::unset_memory::MarkAsSet(destination, bytes);
  return {};
}

// A GPU's driver would fail to pin pages that are not mapped.
Status Allocator::Register(void* pointer, size_t bytes) {
  const std::span<std::byte> pages = PagesOf(pointer, bytes);
  if (msync(pages.data(), pages.size(), MS_ASYNC) != 0)
    return InvalidValue("some of the {} bytes at {} are not the process's memory", bytes, pointer);
  check::lent_memory::Add(pointer, bytes);
  return {};
}

Status Allocator::Unregister(void* pointer) {
  check::lent_memory::Remove(pointer);
  return {};
}

// The pages move into a file, at the same address.
Result<backend::SharedHandle> Allocator::Share(void* pointer, size_t bytes) {
  const std::span<std::byte> pages = PagesOf(check::Reveal(pointer), bytes);
  const std::scoped_lock lock(mutex_);
  if (!shared_.contains(pointer)) {
    Result<SharedFile> file = SharedFile::Create(pages.size());
    const Result<void*> copy =
        file.and_then([&](const SharedFile& created) { return created.Map(pages.size()); });
    if (!copy) return Propagate(copy);
    std::memcpy(*copy, pages.data(), pages.size());
    munmap(*copy, pages.size());
    if (const auto moved = file->Map(pages.size(), pages.data()); !moved) return Propagate(moved);
    check::unset_memory::MarkAsSet(pointer, bytes);  // The other process's stores are not seen.
    shared_.emplace(pointer, *std::move(file));
  }
  const size_t offset = reinterpret_cast<uintptr_t>(pointer) % kPage;
  return std::bit_cast<backend::SharedHandle>(
      Handle{.file = shared_.at(pointer).name(), .offset = offset, .bytes = bytes});
}

Result<std::span<std::byte>> Allocator::Open(const backend::SharedHandle& handle) {
  const auto fields = std::bit_cast<Handle>(handle);
  return SharedFile::Open(fields.file)
      .and_then([&](const SharedFile& file) { return file.Map(fields.offset + fields.bytes); })
      .transform([&](void* pages) {
        const std::span opened(static_cast<std::byte*>(pages) + fields.offset, fields.bytes);
        check::lent_memory::Add(opened.data(), opened.size());
        return opened;
      });
}

Status Allocator::Close(std::span<std::byte> opened) {
  const std::span<std::byte> pages = PagesOf(opened.data(), opened.size());
  check::lent_memory::Remove(opened.data());
  munmap(pages.data(), pages.size());
  return {};
}

}  // namespace tripod::cpu
