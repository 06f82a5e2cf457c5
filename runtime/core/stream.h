// A stream: a queue, and its place in the order that the null stream imposes.

#ifndef TRIPOD_RUNTIME_CORE_STREAM_H_
#define TRIPOD_RUNTIME_CORE_STREAM_H_

#include <atomic>
#include <cstdint>
#include <memory>
#include <utility>

#include "runtime/core/backend/queue.h"

namespace tripod {

class Device;

class Stream {
 public:
  // Work in the null stream comes after earlier work in blocking streams, and the other way round.
  enum class Kind : uint8_t { kNull, kBlocking, kNonBlocking };

  Stream(Device& device, Kind kind, std::unique_ptr<backend::Queue> queue)
      : device_(device), kind_(kind), queue_(std::move(queue)) {}

  [[nodiscard]] Device& device() const { return device_; }
  [[nodiscard]] Kind kind() const { return kind_; }

  // Calls `enqueue` with the queue, once that waits for what it must.
  template <typename Enqueue>
  auto Submit(Enqueue enqueue) {
    auto result = Order().and_then([&] { return enqueue(*queue_); });
    submitted_.fetch_add(1, std::memory_order_release);
    return result;
  }

  Status Synchronize();
  Result<bool> IsIdle();

 private:
  friend class Device;

  Status Order();

  Device& device_;
  Kind kind_;
  std::unique_ptr<backend::Queue> queue_;
  std::atomic<uint64_t> submitted_ = 0;

  // Of a blocking stream, under its device's mutex: how many of its submissions the null stream
  // follows, and how many of the null stream's it follows.
  uint64_t followed_by_null_ = 0;
  uint64_t follows_null_ = 0;
};

}  // namespace tripod

#endif  // TRIPOD_RUNTIME_CORE_STREAM_H_
