// An in-order run of packets on a ring, and what must live until the GPU is done with them.

#ifndef TRIPOD_RUNTIME_BACKENDS_AMD_TIMELINE_H_
#define TRIPOD_RUNTIME_BACKENDS_AMD_TIMELINE_H_

#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <vector>

#include "runtime/backends/amd/context.h"
#include "runtime/core/backend/commands.h"

namespace tripod::amd {

// Kernels carry no signals. A barrier packet gets one when somebody asks, or much is being held.
// Methods may be called from any thread, and only Synchronize waits for more than room in the ring.
class Timeline {
 public:
  using Lease = std::function<Result<std::shared_ptr<Ring>>()>;
  using Held = std::shared_ptr<const void>;

  // It takes its ring at its first packet.
  Timeline(Context& context, Lease lease) : context_(context), lease_(std::move(lease)) {}

  // `held` lives until the kernel has ended.
  Status Dispatch(const backend::Launch& launch, const Held& held = {});

  Status Await(const std::shared_ptr<Signal>& signal);
  // Fires `signal` once all earlier work is done and visible.
  Status Fire(const std::shared_ptr<Signal>& signal);
  Result<std::shared_ptr<Signal>> Record();
  // The same, but it may be an older signal that says as much, or null if there is no work.
  Result<std::shared_ptr<Signal>> End();
  Status Synchronize();

  // For work that runs elsewhere. `start` has it wait for the first signal and fire the second.
  using Start =
      std::function<Status(const std::shared_ptr<Signal>&, const std::shared_ptr<Signal>&)>;
  Status Detour(const Start& start, const Held& held = {});

 private:
  struct Stretch {
    std::shared_ptr<Signal> end;
    std::vector<Held> held;
  };

  // These need the lock.
  Status Connect();
  void Hold(const Held& held);
  Status Close(const std::shared_ptr<Signal>& signal);
  Result<std::shared_ptr<Signal>> Close();
  Status CloseIfLong();
  Status Follow(const std::shared_ptr<Signal>& signal);

  Context& context_;
  Lease lease_;
  std::mutex mutex_;  // Guards the rest.
  std::shared_ptr<Ring> ring_;
  Arena arguments_{context_.arguments};
  std::deque<Stretch> closed_;
  std::vector<Held> held_;  // Since the last signal. Every packet holds something.
};

}  // namespace tripod::amd

#endif  // TRIPOD_RUNTIME_BACKENDS_AMD_TIMELINE_H_
