// A device, with the streams and modules that live on it, and the order among its streams.

#include "runtime/core/device.h"

#include <algorithm>

namespace tripod {
namespace {

uint64_t NewSerial() {
  static std::atomic<uint64_t> last = 0;
  return ++last;
}

// Makes `waiter` wait for the work in `leader`, if any has come since `followed` submissions.
Status Follow(const backend::DeviceInfo& device, backend::Queue& waiter, backend::Queue& leader,
              uint64_t submitted, std::atomic<uint64_t>& followed) {
  if (followed == submitted) return {};
  // To the checker, asking would count as the host's wait.
  return (device.checks_memory ? Result<bool>(false) : leader.IsIdle())
      .and_then([&](bool idle) -> Status {
        if (idle) return {};
        return leader.Record(/*timed=*/false).and_then([&](const auto& signal) {
          return waiter.Await(signal);
        });
      })
      .transform([&] { followed = submitted; });
}

}  // namespace

Stream::Stream(Device& device, Kind kind, int priority, std::unique_ptr<backend::Queue> queue)
    : device_(device),
      kind_(kind),
      priority_(priority),
      id_(NewSerial()),
      queue_(std::move(queue)),
      submissions_(kind == Kind::kNull ? device.null_submissions_ : own_submissions_) {}

Status Stream::Order(bool with_null_stream) {
  if (barriers_passed_ != device_.barriers_) {
    if (Status passed = device_.PassBarrier(*this); !passed) return passed;
  }
  if (!with_null_stream || kind_ == Kind::kNonBlocking || device_.blocking_streams_ == 0) return {};
  if (kind_ == Kind::kBlocking && follows_null_ == device_.null_submissions_) return {};
  return device_.OrderAgainstNullStream(*this);
}

Status Stream::PrecedeAll() {
  // Each barrier comes after the one before, so a stream need only wait for the latest.
  const std::scoped_lock lock(device_.mutex_);
  const bool is_behind = barriers_passed_ != device_.barriers_ && device_.barrier_;
  return (is_behind ? queue_->Await(device_.barrier_) : Status())
      .and_then([&] { return queue_->Record(/*timed=*/false); })
      .transform([&](std::shared_ptr<backend::Signal> signal) {
        device_.barrier_ = std::move(signal);
        barriers_passed_ = ++device_.barriers_;
      });
}

Status Stream::Synchronize() {
  return Order(kind_ == Kind::kNull).and_then([&] { return queue_->Synchronize(); });
}

Result<bool> Stream::IsIdle() {
  return Order(kind_ == Kind::kNull).and_then([&] { return queue_->IsIdle(); });
}

Device::Device(int ordinal, std::unique_ptr<backend::Device> backend, const Memory& memory)
    : ordinal_(ordinal), backend_(std::move(backend)), memory_(memory), epoch_(NewSerial()) {}

Status Device::PassBarrier(Stream& stream) {
  const std::scoped_lock lock(mutex_);
  if (barrier_ && !info_.checks_memory && barrier_->HasFired().value_or(true)) barrier_.reset();
  Status status = barrier_ ? stream.queue_->Await(barrier_) : Status();
  stream.barriers_passed_ = barriers_.load();
  return status;
}

Status Device::OrderAgainstNullStream(Stream& stream) {
  const std::scoped_lock lock(mutex_);
  if (!null_stream_) return {};
  Stream& null = *null_stream_;
  if (&stream != &null)
    return Follow(info_, *stream.queue_, *null.queue_, null.submissions_, stream.follows_null_);
  for (const auto& other : streams_) {
    if (other->kind() != Stream::Kind::kBlocking) continue;
    const Status ordered =
        Follow(info_, *null.queue_, *other->queue_, other->submissions_, other->followed_by_null_);
    if (!ordered) return Propagate(ordered);
  }
  return {};
}

Result<std::shared_ptr<Stream>> Device::AddStream(Stream::Kind kind, int priority) {
  priority = std::clamp(priority, info().greatest_priority, info().least_priority);
  return backend_->CreateQueue(priority).transform([&](std::unique_ptr<backend::Queue> queue) {
    if (kind == Stream::Kind::kBlocking) ++blocking_streams_;
    return streams_.emplace_back(std::make_shared<Stream>(*this, kind, priority, std::move(queue)));
  });
}

Result<std::shared_ptr<Stream>> Device::NullStream() {
  const std::scoped_lock lock(mutex_);
  if (null_stream_) return null_stream_;
  return AddStream(Stream::Kind::kNull, 0).transform([&](const auto& stream) {
    return null_stream_ = stream;
  });
}

Result<std::shared_ptr<Stream>> Device::SideStream() {
  const std::scoped_lock lock(mutex_);
  if (side_stream_) return side_stream_;
  return AddStream(Stream::Kind::kNonBlocking, 0).transform([&](const auto& stream) {
    return side_stream_ = stream;
  });
}

Result<std::shared_ptr<Stream>> Device::CreateStream(Stream::Kind kind, int priority) {
  const std::scoped_lock lock(mutex_);
  return AddStream(kind, priority);
}

void Device::DestroyStream(const std::shared_ptr<Stream>& stream) {
  const std::scoped_lock lock(mutex_);
  destroyed_.push_back(stream);
  ReapStreams();
}

void Device::ReapStreams() {
  std::erase_if(destroyed_, [&](const std::shared_ptr<Stream>& stream) {
    if (!stream->queue_->IsIdle().value_or(false)) return false;
    if (std::erase(streams_, stream) != 0 && stream->kind() == Stream::Kind::kBlocking)
      --blocking_streams_;
    return true;
  });
}

std::weak_ptr<backend::Module> Device::CreateModule(const backend::CodeSource& source) {
  const std::scoped_lock lock(mutex_);
  return modules_.emplace_back(backend_->CreateModule(source));
}

void Device::DestroyModule(const std::shared_ptr<backend::Module>& module) {
  if (!module) return;
  // After a fault nothing runs, so the module can go either way.
  std::ignore = Synchronize();
  const std::scoped_lock lock(mutex_);
  std::erase(modules_, module);
}

std::vector<std::shared_ptr<Stream>> Device::streams() {
  const std::scoped_lock lock(mutex_);
  return streams_;
}

Status Device::Synchronize() {
  Status status;
  for (const auto& stream : streams()) {
    if (Status waited = stream->queue_->Synchronize(); status) status = std::move(waited);
  }
  const std::scoped_lock lock(mutex_);
  ReapStreams();
  return status;
}

bool Device::IsIdle() {
  return std::ranges::all_of(
      streams(), [](const auto& stream) { return stream->queue_->IsIdle().value_or(true); });
}

Status Device::Reset() {
  const std::scoped_lock lock(mutex_);
  null_stream_.reset();
  side_stream_.reset();
  barrier_.reset();
  streams_.clear();
  destroyed_.clear();
  modules_.clear();
  blocking_streams_ = 0;
  epoch_ = NewSerial();
  return backend_->Reset();
}

}  // namespace tripod
