// A device, with the streams and modules that live on it, and the order among its streams.

#include "runtime/core/device.h"

namespace tripod {
namespace {

uint64_t NewEpoch() {
  static std::atomic<uint64_t> last = 0;
  return ++last;
}

// Makes `waiter` wait for the work in `leader`, if any has come since `followed` submissions.
Status Follow(backend::Queue& waiter, backend::Queue& leader, uint64_t submitted,
              uint64_t& followed) {
  if (std::exchange(followed, submitted) == submitted) return {};
  return leader.IsIdle().and_then([&](bool idle) -> Status {
    if (idle) return {};
    return leader.Record(/*timed=*/false).and_then([&](const auto& signal) {
      return waiter.Await(signal);
    });
  });
}

}  // namespace

Status Stream::Order() {
  if (kind_ == Kind::kNonBlocking || device_.blocking_streams_ == 0) return {};
  return device_.OrderAgainstNullStream(*this);
}

Status Stream::Synchronize() {
  return Order().and_then([&] { return queue_->Synchronize(); });
}

Result<bool> Stream::IsIdle() {
  return Order().and_then([&] { return queue_->IsIdle(); });
}

Device::Device(int ordinal, std::unique_ptr<backend::Device> backend)
    : ordinal_(ordinal), backend_(std::move(backend)), epoch_(NewEpoch()) {}

Status Device::OrderAgainstNullStream(Stream& stream) {
  const std::scoped_lock lock(mutex_);
  if (!null_stream_) return {};
  Stream& null = *null_stream_;
  if (&stream != &null)
    return Follow(*stream.queue_, *null.queue_, null.submitted_, stream.follows_null_);
  for (const auto& other : streams_) {
    if (other->kind() != Stream::Kind::kBlocking) continue;
    const Status ordered =
        Follow(*null.queue_, *other->queue_, other->submitted_, other->followed_by_null_);
    if (!ordered) return Propagate(ordered);
  }
  return {};
}

Result<std::shared_ptr<Stream>> Device::AddStream(Stream::Kind kind) {
  return backend_->CreateQueue().transform([&](std::unique_ptr<backend::Queue> queue) {
    if (kind == Stream::Kind::kBlocking) ++blocking_streams_;
    return streams_.emplace_back(std::make_shared<Stream>(*this, kind, std::move(queue)));
  });
}

Result<std::shared_ptr<Stream>> Device::NullStream() {
  const std::scoped_lock lock(mutex_);
  if (null_stream_) return null_stream_;
  return AddStream(Stream::Kind::kNull).transform([&](const auto& stream) {
    return null_stream_ = stream;
  });
}

Result<std::shared_ptr<Stream>> Device::CreateStream(Stream::Kind kind) {
  const std::scoped_lock lock(mutex_);
  return AddStream(kind);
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

Status Device::Synchronize() {
  std::unique_lock lock(mutex_);
  const std::vector<std::shared_ptr<Stream>> streams = streams_;
  lock.unlock();
  Status status;
  for (const auto& stream : streams) {
    if (Status waited = stream->queue_->Synchronize(); status) status = std::move(waited);
  }
  lock.lock();
  ReapStreams();
  return status;
}

Status Device::Reset() {
  const std::scoped_lock lock(mutex_);
  null_stream_.reset();
  streams_.clear();
  destroyed_.clear();
  modules_.clear();
  blocking_streams_ = 0;
  epoch_ = NewEpoch();
  return backend_->Reset();
}

}  // namespace tripod
