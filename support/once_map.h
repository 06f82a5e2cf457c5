// A map whose values are slow to make, and are each made once.

#ifndef TRIPOD_SUPPORT_ONCE_MAP_H_
#define TRIPOD_SUPPORT_ONCE_MAP_H_

#include <map>
#include <mutex>
#include <optional>

#include "support/result.h"

namespace tripod {

// Safe for threads. One that makes a value holds up only those that want the same key.
template <typename Key, typename Value>
class OnceMap {
 public:
  // `make` returns a Result<Value>. A value stays where it is, and a failure is not kept.
  template <typename Make>
  Result<const Value*> Get(const Key& key, Make make) {
    Slot& slot = SlotOf(key);
    const std::scoped_lock lock(slot.mutex);
    if (slot.value) return &*slot.value;
    return make().transform(
        [&](Value&& made) -> const Value* { return &slot.value.emplace(std::move(made)); });
  }

 private:
  struct Slot {
    std::mutex mutex;
    std::optional<Value> value;
  };

  Slot& SlotOf(const Key& key) {
    const std::scoped_lock lock(mutex_);
    return slots_[key];
  }

  std::mutex mutex_;
  std::map<Key, Slot> slots_;
};

}  // namespace tripod

#endif  // TRIPOD_SUPPORT_ONCE_MAP_H_
