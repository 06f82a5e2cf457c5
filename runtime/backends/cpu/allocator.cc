// Device memory on the CPU.

#include "runtime/backends/cpu/allocator.h"

#include <sys/mman.h>

#include <cstdlib>

namespace tripod::cpu {
namespace {

constexpr size_t kAlignment = 256;
constexpr size_t kHugePage = 2 << 20;

constexpr size_t AlignUp(size_t value, size_t alignment) {
  return (value + alignment - 1) & -alignment;
}

}  // namespace

// Arrays start at different offsets in their first page. Otherwise a kernel that walks several in
// step would find them in the same cache sets, and its loads would seem to alias its stores.
void* Allocator::MapHugePages(size_t bytes) {
  constexpr size_t kOffsets = 16;
  constexpr size_t kStep = 4096 + (5 * kAlignment);
  const size_t offset = mappings_++ % kOffsets * kStep;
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

Result<void*> Allocator::Allocate(size_t bytes) {
  uint64_t available = free_bytes_;
  do {
    if (bytes > available)
      return Fail(Code::kOutOfMemory, "{} bytes were asked for, and {} are free", bytes, available);
  } while (!free_bytes_.compare_exchange_weak(available, available - bytes));

  void* pointer = bytes < kHugePage ? std::aligned_alloc(kAlignment, AlignUp(bytes, kAlignment))
                                    : MapHugePages(bytes);
  if (pointer) return pointer;
  free_bytes_ += bytes;
  return Fail(Code::kOutOfMemory, "the system refused {} bytes", bytes);
}

void Allocator::Free(void* pointer, size_t bytes) {
  free_bytes_ += bytes;
  if (bytes < kHugePage) return std::free(pointer);
  const size_t offset = reinterpret_cast<uintptr_t>(pointer) % kHugePage;
  munmap(static_cast<std::byte*>(pointer) - offset, AlignUp(offset + bytes, kHugePage));
}

}  // namespace tripod::cpu
