// The GPU's hardware queues: rings of AQL packets.

#ifndef TRIPOD_RUNTIME_BACKENDS_AMD_RING_H_
#define TRIPOD_RUNTIME_BACKENDS_AMD_RING_H_

#include <array>
#include <functional>
#include <memory>
#include <mutex>
#include <vector>

#include "runtime/backends/amd/agent.h"
#include "runtime/backends/amd/hostcall.h"
#include "runtime/backends/fault.h"

namespace tripod::amd {

// Each packet waits for the one before it.
class Ring {
 public:
  Ring(const Agent& agent, const Fault& fault, hsa_queue_t* queue)
      : agent_(agent), fault_(fault), queue_(queue) {}
  Ring(const Ring&) = delete;
  ~Ring() { Hsa().hsa_queue_destroy(queue_); }

  [[nodiscard]] hsa_queue_t* queue() const { return queue_; }

  // The kernel sees the ForeignWrites so far, and later ones on this GPU see what it writes. The
  // packet's header is set here. These two wait while the ring is full.
  Status Dispatch(const hsa_kernel_dispatch_packet_t& packet);
  // Waits for `awaited`, makes all earlier work visible everywhere, and fires `done`. Either may be
  // null.
  Status Barrier(hsa_signal_t awaited, hsa_signal_t done);

  Result<void*> HostcallBuffer();

 private:
  using Packet = std::array<uint32_t, 16>;

  // This needs the lock.
  Status Push(const Packet& packet);

  const Agent& agent_;
  const Fault& fault_;
  hsa_queue_t* queue_;
  std::mutex mutex_;       // Keeps the doorbell's values in order, and guards the rest.
  uint64_t acquired_ = 0;  // How many ForeignWrites a packet has acquired.
  std::unique_ptr<Hostcall> hostcall_;
};

// A GPU runs only a few dozen rings without taking turns, so beyond a limit streams share them.
class RingPool {
 public:
  // `failed` is called, on a thread of ROCR's, when a ring has stopped for an error.
  RingPool(const Agent& agent, const Fault& fault, std::function<void(hsa_status_t)> failed);

  // The priority is -1, 0 or 1.
  Result<std::shared_ptr<Ring>> Lease(int priority);
  // One that no stream has, and if `global_sync`, one whose kernels may use the hardware's barrier.
  Result<std::shared_ptr<Ring>> LeaseCooperative(bool global_sync);

  // Ends all work.
  void Stop();
  void Clear();

 private:
  Result<std::shared_ptr<Ring>> Lease(size_t kind, size_t most, hsa_queue_type_t type,
                                      int priority);

  const Agent& agent_;
  const Fault& fault_;
  std::function<void(hsa_status_t)> failed_;
  size_t most_;
  std::mutex mutex_;                                         // Guards `rings_`.
  std::array<std::vector<std::shared_ptr<Ring>>, 5> rings_;  // By priority, then the cooperative.
};

}  // namespace tripod::amd

#endif  // TRIPOD_RUNTIME_BACKENDS_AMD_RING_H_
