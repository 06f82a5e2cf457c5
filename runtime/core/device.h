// A device, with the streams and modules that live on it.

#ifndef TRIPOD_RUNTIME_CORE_DEVICE_H_
#define TRIPOD_RUNTIME_CORE_DEVICE_H_

#include <atomic>
#include <memory>
#include <mutex>
#include <vector>

#include "runtime/core/backend/device.h"
#include "runtime/core/stream.h"

namespace tripod {

class Memory;

class Device {
 public:
  Device(int ordinal, std::unique_ptr<backend::Device> backend, const Memory& memory);

  [[nodiscard]] int ordinal() const { return ordinal_; }
  [[nodiscard]] const backend::DeviceInfo& info() const { return info_; }
  [[nodiscard]] backend::Device& backend() const { return *backend_; }

  // The allocations of all devices.
  [[nodiscard]] const Memory& memory() const { return memory_; }

  // Never zero, and unlike that of any other device, or of this one before a reset.
  [[nodiscard]] uint64_t epoch() const { return epoch_; }

  // Whether kernels here can be let use the memory of another device.
  [[nodiscard]] bool CanAccess(const Device& peer) const {
    return this != &peer && info_.backend == peer.info_.backend &&
           backend_->CanAccess(peer.backend());
  }

  Result<std::shared_ptr<Stream>> NullStream();
  // For brief work of the runtime's own, which waits for no other stream.
  Result<std::shared_ptr<Stream>> SideStream();
  Result<std::shared_ptr<Stream>> CreateStream(Stream::Kind kind, int priority = 0);
  // Returns at once. The stream's work goes on.
  void DestroyStream(const std::shared_ptr<Stream>& stream);

  std::weak_ptr<backend::Module> CreateModule(const backend::CodeSource& source);
  // Waits for the device first. `module` may be null.
  void DestroyModule(const std::shared_ptr<backend::Module>& module);

  [[nodiscard]] std::vector<std::shared_ptr<Stream>> streams();
  // Waits for every stream.
  Status Synchronize();
  // Whether no stream has work. After a fault none has.
  bool IsIdle();

  // Drops every stream and module. The device is idle, and its memory has been freed.
  Status Reset();

 private:
  friend class Stream;

  Result<std::shared_ptr<Stream>> AddStream(Stream::Kind kind, int priority);
  void ReapStreams();
  Status OrderAgainstNullStream(Stream& stream);
  Status PassBarrier(Stream& stream);

  int ordinal_;
  std::unique_ptr<backend::Device> backend_;
  const backend::DeviceInfo& info_ = backend_->info();
  const Memory& memory_;
  std::atomic<uint64_t> epoch_;
  std::atomic<int> blocking_streams_ = 0;
  std::atomic<uint64_t> barriers_ = 0;
  std::atomic<uint64_t> null_submissions_ = 0;

  std::mutex mutex_;  // Guards the rest. It is never held while waiting for the device.
  std::shared_ptr<Stream> null_stream_;
  std::shared_ptr<Stream> side_stream_;
  std::shared_ptr<backend::Signal> barrier_;        // The latest of Stream::PrecedeAll.
  std::vector<std::shared_ptr<Stream>> streams_;    // All of them.
  std::vector<std::shared_ptr<Stream>> destroyed_;  // Those to drop once they are idle.
  std::vector<std::shared_ptr<backend::Module>> modules_;
};

}  // namespace tripod

#endif  // TRIPOD_RUNTIME_CORE_DEVICE_H_
