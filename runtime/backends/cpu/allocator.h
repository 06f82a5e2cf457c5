// Device memory on the CPU.

#ifndef TRIPOD_RUNTIME_BACKENDS_CPU_ALLOCATOR_H_
#define TRIPOD_RUNTIME_BACKENDS_CPU_ALLOCATOR_H_

#include <atomic>
#include <cstddef>
#include <cstdint>

#include "support/result.h"

namespace tripod::cpu {

// Refuses to go beyond `capacity`, as a GPU would, instead of leaving that to the OOM killer.
class Allocator {
 public:
  explicit Allocator(uint64_t capacity) : free_bytes_(capacity) {}

  Result<void*> Allocate(size_t bytes);
  void Free(void* pointer, size_t bytes);

  [[nodiscard]] uint64_t free_bytes() const { return free_bytes_; }

 private:
  void* MapHugePages(size_t bytes);

  std::atomic<uint64_t> free_bytes_;
  std::atomic<size_t> mappings_ = 0;
};

}  // namespace tripod::cpu

#endif  // TRIPOD_RUNTIME_BACKENDS_CPU_ALLOCATOR_H_
