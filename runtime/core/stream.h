// A stream: a queue, and its place in the order that the null stream imposes.

#ifndef TRIPOD_RUNTIME_CORE_STREAM_H_
#define TRIPOD_RUNTIME_CORE_STREAM_H_

#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <utility>

#include "runtime/core/attributes.h"
#include "runtime/core/backend/queue.h"
#include "support/spin_lock.h"

namespace tripod {

class Device;

class Stream : public std::enable_shared_from_this<Stream> {
 public:
  // Work in the null stream comes after earlier work in blocking streams, and the other way around.
  enum class Kind : uint8_t { kNull, kBlocking, kNonBlocking };

  // A place in the work of one stream.
  struct Position {
    uint64_t stream = 0;  // Its id.
    uint64_t submissions = 0;
  };

  Stream(Device& device, Kind kind, int priority, std::unique_ptr<backend::Queue> queue);

  [[nodiscard]] Device& device() const { return device_; }
  [[nodiscard]] Kind kind() const { return kind_; }
  [[nodiscard]] int priority() const { return priority_; }
  // Unlike that of any other stream of the process.
  [[nodiscard]] uint64_t id() const { return id_; }

  // For what need not wait for other streams.
  [[nodiscard]] backend::Queue& queue() const { return *queue_; }
  // Makes the queue wait for what it must.
  Status Order(bool with_null_stream = true);

  // Calls `enqueue` with the queue, once that waits for what it must.
  template <typename Enqueue>
  auto Submit(Enqueue enqueue) {
    auto result = Order().and_then([&] { return enqueue(*queue_); });
    submissions_.fetch_add(1, std::memory_order_release);
    return result;
  }

  // After the work so far.
  [[nodiscard]] Position position() const { return {id_, submissions_}; }
  // Notes that the queue has been made to wait for that place. Only the latest is kept.
  void NoteAwaited(Position awaited) {
    const std::scoped_lock lock(awaited_mutex_);
    awaited_ = awaited;
  }
  // Whether later work here is known to come after that place.
  [[nodiscard]] bool Follows(Position earlier) {
    const std::scoped_lock lock(awaited_mutex_);
    return awaited_.stream == earlier.stream && awaited_.submissions >= earlier.submissions;
  }

  // Puts the work so far ahead of all later work on the device, without waiting for it.
  Status PrecedeAll();

  // The null stream answers for the blocking ones too, but they only for themselves.
  Status Synchronize();
  Result<bool> IsIdle();

  // See graph/capture.h. GraphLock guards changes of the first, and all use of the second.
  std::atomic<bool> is_capturing = false;
  LaunchAttributes attributes;

 private:
  friend class Device;

  Device& device_;
  Kind kind_;
  int priority_;
  uint64_t id_;
  std::unique_ptr<backend::Queue> queue_;
  std::atomic<uint64_t> own_submissions_ = 0;
  std::atomic<uint64_t>& submissions_;  // The null stream's are its device's.
  std::atomic<uint64_t> barriers_passed_ = 0;
  SpinLock awaited_mutex_;
  Position awaited_;

  // Of a blocking stream, under its device's mutex: how many of its submissions the null stream
  // follows, and how many of the null stream's it follows.
  std::atomic<uint64_t> followed_by_null_ = 0;
  std::atomic<uint64_t> follows_null_ = 0;
};

}  // namespace tripod

#endif  // TRIPOD_RUNTIME_CORE_STREAM_H_
