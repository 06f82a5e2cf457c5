// Memory that other processes of the same user can map.

#ifndef TRIPOD_SUPPORT_SHARED_FILE_H_
#define TRIPOD_SUPPORT_SHARED_FILE_H_

#include <cstdint>
#include <utility>

#include "support/result.h"

namespace tripod {

class SharedFile {
 public:
  // Holds while the file's creator keeps it.
  struct Name {
    int32_t process;
    int32_t descriptor;
    uint64_t inode;
  };

  // It is zeroed, and takes memory only as it is touched.
  static Result<SharedFile> Create(size_t bytes);
  static Result<SharedFile> Open(const Name& name);
  // Leaves `descriptor` open.
  static Result<SharedFile> Duplicate(int descriptor);

  SharedFile(SharedFile&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
  ~SharedFile();

  [[nodiscard]] Name name() const;
  [[nodiscard]] int descriptor() const { return descriptor_; }
  int Release() { return std::exchange(descriptor_, -1); }

  // Maps the first `bytes`, over what is at `address` unless that is null.
  [[nodiscard]] Result<void*> Map(size_t bytes, void* address = nullptr) const;

 private:
  explicit SharedFile(int descriptor) : descriptor_(descriptor) {}

  int descriptor_;
};

}  // namespace tripod

#endif  // TRIPOD_SUPPORT_SHARED_FILE_H_
