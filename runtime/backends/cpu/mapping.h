// Anonymous pages.

#ifndef TRIPOD_RUNTIME_BACKENDS_CPU_MAPPING_H_
#define TRIPOD_RUNTIME_BACKENDS_CPU_MAPPING_H_

#include <sys/mman.h>

#include <cstddef>
#include <cstdint>
#include <utility>

namespace tripod::cpu {

// Address space that takes memory only as it is touched, above a guard page.
class Mapping {
 public:
  Mapping() = default;

  // Check `start()` afterwards: it is null on failure.
  explicit Mapping(size_t bytes, size_t alignment = 1) : bytes_(bytes) {
    const size_t room = kGuard + bytes + alignment - 1;
    void* pages = mmap(nullptr, room, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (pages == MAP_FAILED) return;
    const size_t before = -(reinterpret_cast<uintptr_t>(pages) + kGuard) % alignment;
    start_ = static_cast<std::byte*>(pages) + before + kGuard;
    if (alignment > 1) {
      munmap(pages, before);
      munmap(start_ + bytes, alignment - 1 - before);
    }
    mprotect(start_ - kGuard, kGuard, PROT_NONE);
    madvise(start_, bytes, MADV_NOHUGEPAGE);
  }

  Mapping(const Mapping&) = delete;
  Mapping& operator=(Mapping&& other) noexcept {
    std::swap(start_, other.start_);
    std::swap(bytes_, other.bytes_);
    return *this;
  }

  ~Mapping() {
    if (start_) munmap(start_ - kGuard, kGuard + bytes_);
  }

  [[nodiscard]] std::byte* start() const { return start_; }
  [[nodiscard]] bool Guards(const void* address) const {
    return start_ && address < start_ && address >= start_ - kGuard;
  }

 private:
  static constexpr size_t kGuard = 4096;

  std::byte* start_ = nullptr;
  size_t bytes_ = 0;
};

}  // namespace tripod::cpu

#endif  // TRIPOD_RUNTIME_BACKENDS_CPU_MAPPING_H_
