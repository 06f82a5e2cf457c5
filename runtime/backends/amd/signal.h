// Signals. Each is one of ROCR's, which goes from 1 to 0.

#ifndef TRIPOD_RUNTIME_BACKENDS_AMD_SIGNAL_H_
#define TRIPOD_RUNTIME_BACKENDS_AMD_SIGNAL_H_

#include <memory>
#include <mutex>
#include <vector>

#include "runtime/backends/amd/hsa.h"
#include "runtime/backends/fault.h"
#include "runtime/backends/printer.h"
#include "runtime/core/backend/signal.h"

namespace tripod::amd {

class SignalPool;

// Whoever gives one to the GPU holds it until the GPU is done with it.
class Signal final : public backend::Signal {
 public:
  Signal(SignalPool& pool, hsa_signal_t handle, uint64_t generation)
      : pool_(pool), handle_(handle), generation_(generation) {}
  Signal(const Signal&) = delete;
  ~Signal() override;

  [[nodiscard]] hsa_signal_t handle() const { return handle_; }
  [[nodiscard]] bool fired() const { return Hsa().hsa_signal_load_scacquire(handle_) <= 0; }
  void Fire() const { Hsa().hsa_signal_store_screlease(handle_, 0); }

  Result<bool> HasFired() override;
  Status Wait() override;
  Result<std::chrono::duration<double, std::milli>> Since(const backend::Signal& earlier) override;

 private:
  [[nodiscard]] Result<uint64_t> Time() const;

  SignalPool& pool_;
  hsa_signal_t handle_;
  uint64_t generation_;
};

// Creating a signal calls the kernel's driver, so they are recycled, and never destroyed.
class SignalPool {
 public:
  SignalPool(hsa_agent_t agent, const Fault& fault, backend::Printer& printer)
      : agent_(agent), fault_(fault), printer_(printer) {}

  Result<std::shared_ptr<Signal>> Take();

  // After a fault, frees whatever waits for this GPU. A copy may yet end and touch its signal, so
  // those in use are not recycled.
  void FireAll();

 private:
  friend class Signal;

  hsa_agent_t agent_;
  const Fault& fault_;
  backend::Printer& printer_;

  std::mutex mutex_;  // Guards the rest.
  std::vector<hsa_signal_t> all_;
  std::vector<hsa_signal_t> spare_;
  uint64_t generation_ = 0;
};

}  // namespace tripod::amd

#endif  // TRIPOD_RUNTIME_BACKENDS_AMD_SIGNAL_H_
