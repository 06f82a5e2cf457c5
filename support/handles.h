// The objects behind one kind of API handle.

#ifndef TRIPOD_SUPPORT_HANDLES_H_
#define TRIPOD_SUPPORT_HANDLES_H_

#include <algorithm>
#include <atomic>
#include <bit>
#include <memory>
#include <mutex>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>
#include "support/result.h"
#include "support/spin_lock.h"

namespace tripod {

// The process's one T. It is never destroyed, since static destructors may still call HIP.
template <typename T>
T& Lasting() {
  static auto& object = *new T;
  return object;
}

// No address is this high, so a handle is never taken for a pointer, or for one of another kind.
inline constinit std::atomic<uintptr_t> last_handle = uintptr_t{0x7b} << 56;

// Handles are serial numbers, so a stale one is an error and never names a newer object.
template <typename Handle, typename T>
class HandleTable {
 public:
  explicit HandleTable(const char* noun, Code stale = Code::kInvalidHandle)
      : noun_(noun), stale_(stale) {}

  Handle Add(std::shared_ptr<T> object) {
    const auto handle = std::bit_cast<Handle>(++last_handle);
    Put(handle, std::move(object));
    return handle;
  }
  void Put(Handle handle, std::shared_ptr<T> object) {
    const std::scoped_lock lock(mutex_);
    objects_[handle] = std::move(object);
  }

  Result<std::shared_ptr<T>> Find(Handle handle) { return Look(handle, /*remove=*/false); }
  Result<std::shared_ptr<T>> Remove(Handle handle) { return Look(handle, /*remove=*/true); }
  Status Erase(Handle handle) {
    return Remove(handle).transform([](const auto&) {});
  }

  // Null if it has none any longer.
  Handle HandleOf(const T& object) {
    const std::scoped_lock lock(mutex_);
    const auto found =
        std::ranges::find(objects_, &object, [](const auto& entry) { return entry.second.get(); });
    return found == objects_.end() ? nullptr : found->first;
  }

  std::vector<std::pair<Handle, std::shared_ptr<T>>> All() {
    const std::scoped_lock lock(mutex_);
    return {objects_.begin(), objects_.end()};
  }

 private:
  Result<std::shared_ptr<T>> Look(Handle handle, bool remove) {
    const std::scoped_lock lock(mutex_);
    const auto found = objects_.find(handle);
    if (found == objects_.end())
      return Fail(stale_, "{} is not a live {}", static_cast<const void*>(handle), noun_);
    std::shared_ptr<T> object = found->second;
    if (remove) objects_.erase(found);
    return object;
  }

  const char* noun_;
  Code stale_;
  SpinLock mutex_;
  boost::unordered_flat_map<Handle, std::shared_ptr<T>> objects_;
};

// For or_else, where HIP gives the same cause another code.
template <typename T = void>
auto Recode(Code from, Code to) {
  return [=](Error error) -> Result<T> {
    if (error.code == from) error.code = to;
    return std::unexpected(std::move(error));
  };
}

}  // namespace tripod

#endif  // TRIPOD_SUPPORT_HANDLES_H_
