// The objects behind one kind of API handle.

#ifndef TRIPOD_RUNTIME_HIP_HANDLES_H_
#define TRIPOD_RUNTIME_HIP_HANDLES_H_

#include <memory>
#include <mutex>
#include <unordered_map>

#include "support/result.h"

namespace tripod::hip {

// Handles are serial numbers, so a stale one is an error and never names a newer object.
template <typename Handle, typename T>
class HandleTable {
 public:
  explicit HandleTable(const char* noun) : noun_(noun) {}

  Handle Add(std::shared_ptr<T> object) {
    const std::scoped_lock lock(mutex_);
    objects_[++last_] = std::move(object);
    return std::bit_cast<Handle>(last_);
  }

  Result<std::shared_ptr<T>> Find(Handle handle) { return Look(handle, /*remove=*/false); }
  Result<std::shared_ptr<T>> Remove(Handle handle) { return Look(handle, /*remove=*/true); }

  template <typename Predicate>
  void RemoveIf(Predicate predicate) {
    const std::scoped_lock lock(mutex_);
    std::erase_if(objects_, [&](const auto& entry) { return predicate(*entry.second); });
  }

 private:
  Result<std::shared_ptr<T>> Look(Handle handle, bool remove) {
    const std::scoped_lock lock(mutex_);
    const auto found = objects_.find(std::bit_cast<uintptr_t>(handle));
    if (found == objects_.end()) {
      return Fail(Code::kInvalidHandle, "{} is not a live {}", static_cast<void*>(handle), noun_);
    }
    return remove ? std::move(objects_.extract(found).mapped()) : found->second;
  }

  const char* noun_;
  std::mutex mutex_;
  uintptr_t last_ = 0x1000;  // Clear of the special handles.
  std::unordered_map<uintptr_t, std::shared_ptr<T>> objects_;
};

}  // namespace tripod::hip

#endif  // TRIPOD_RUNTIME_HIP_HANDLES_H_
