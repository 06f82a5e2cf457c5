// malloc and free on AMD GPUs. A block is a run of cells, claimed by setting their bits, so no
// thread waits for another and freed neighbours join by themselves. Its first 16 bytes hold its
// length.

#include <stddef.h>

#include "device_lib/targets/amdgpu.h"

namespace tripod::amdgpu {
namespace {

constexpr size_t kHeaderBytes = 16;
constexpr uint64_t kWordBits = 64;

uint64_t& WordOf(Heap& heap, uint64_t cell) {
  return reinterpret_cast<uint64_t*>(&heap + 1)[cell / kWordBits];
}

uint64_t NextWord(uint64_t cell) { return (cell | (kWordBits - 1)) + 1; }

// The bits of the cells from `cell` to `end` that lie in the first one's word.
uint64_t MaskOf(uint64_t cell, uint64_t end) {
  return (end - cell < kWordBits ? (uint64_t{1} << (end - cell)) - 1 : ~uint64_t{0})
         << cell % kWordBits;
}

void Clear(uint64_t& word, uint64_t mask) {
  __scoped_atomic_fetch_and(&word, ~mask, __ATOMIC_RELEASE, __MEMORY_SCOPE_DEVICE);
}

void Release(Heap& heap, uint64_t cell, uint64_t end) {
  for (; cell < end; cell = NextWord(cell)) Clear(WordOf(heap, cell), MaskOf(cell, end));
}

// Returns `first` if the cells are now the caller's, and otherwise the next start worth trying.
uint64_t Claim(Heap& heap, uint64_t first, uint64_t end) {
  for (uint64_t cell = first; cell < end; cell = NextWord(cell)) {
    uint64_t& word = WordOf(heap, cell);
    const uint64_t mask = MaskOf(cell, end);
    uint64_t taken = __scoped_atomic_load_n(&word, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE) & mask;
    if (taken == 0) {
      taken = __scoped_atomic_fetch_or(&word, mask, __ATOMIC_ACQUIRE, __MEMORY_SCOPE_DEVICE) & mask;
      if (taken == 0) continue;
      Clear(word, mask & ~taken);
    }
    Release(heap, first, cell);
    return NextWord(cell) - __builtin_clzll(taken);
  }
  return first;
}

}  // namespace

extern "C" [[gnu::noinline]] void* malloc(size_t bytes) {
  Heap& heap = *Hidden().heap;
  if (bytes / Heap::kCellBytes >= heap.cell_count) return nullptr;
  const uint64_t count = (bytes + kHeaderBytes + Heap::kCellBytes - 1) / Heap::kCellBytes;
  const uint64_t start =
      __scoped_atomic_fetch_add(&heap.next, count, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE) %
      heap.cell_count;
  bool wrapped = false;
  for (uint64_t cell = start; !wrapped || cell < start;) {
    if (cell + count > heap.cell_count) {
      if (wrapped) break;
      wrapped = true;
      cell = 0;
    } else if (const uint64_t next = Claim(heap, cell, cell + count); next != cell) {
      cell = next;
    } else {
      char* block = heap.cells + (cell * Heap::kCellBytes);
      *reinterpret_cast<uint64_t*>(block) = count;
      return block + kHeaderBytes;
    }
  }
  return nullptr;
}

extern "C" [[gnu::noinline]] void free(void* pointer) {
  if (!pointer) return;
  Heap& heap = *Hidden().heap;
  const char* block = static_cast<char*>(pointer) - kHeaderBytes;
  const uint64_t first = (block - heap.cells) / Heap::kCellBytes;
  Release(heap, first, first + *reinterpret_cast<const uint64_t*>(block));
}

}  // namespace tripod::amdgpu
