// What kernels need of the runtime: printf, assert, a heap and a stack.

#ifndef TRIPOD_RUNTIME_BACKENDS_AMD_SERVICES_H_
#define TRIPOD_RUNTIME_BACKENDS_AMD_SERVICES_H_

#include <array>
#include <atomic>
#include <mutex>
#include <optional>

#include "device_lib/targets/amdgpu_abi.h"
#include "runtime/backends/amd/agent.h"
#include "runtime/backends/printer.h"

namespace tripod::amd {

// Each part is set up when a kernel first needs it.
class Services {
 public:
  // A wave of 64 has just under 8 MiB of scratch memory on the processors that allow least.
  static constexpr size_t kMostStackBytes = ((8 << 20) - 1024) / 64;

  explicit Services(const Agent& agent) : agent_(agent) {}

  backend::Printer& printer() { return printer_; }

  [[nodiscard]] size_t limit(backend::Limit which) const {
    return limits_.at(std::to_underlying(which));
  }
  Status SetLimit(backend::Limit which, size_t bytes);

  // Addresses for the hidden arguments.
  Result<void*> Channels();
  Result<void*> Heap(bool native);
  // Cooperative launches take turns, so they all have the same.
  Result<void*> GridSync();

  // The message of the assertion that failed, if one has.
  [[nodiscard]] std::optional<std::string> FailedAssertion() const;

  // No kernel is running.
  void Reset();

 private:
  struct OnHost {
    PrintRing ring;
    amdgpu::Assertion assertion;
  };

  Result<OwnedMemory> MakeChannels();
  Result<OwnedMemory> MakeHeap();

  const Agent& agent_;
  backend::Printer printer_;
  std::array<std::atomic<size_t>, 3> limits_ = {1024, sizeof(PrintRing::words), 8 << 20};
  std::atomic<OnHost*> host_ = nullptr;  // Never freed, since the printer's thread reads it.

  std::mutex mutex_;  // Guards the rest.
  OwnedMemory channels_;
  OwnedMemory grid_sync_;
  OwnedMemory heap_;
  OwnedMemory native_heap_;
};

}  // namespace tripod::amd

#endif  // TRIPOD_RUNTIME_BACKENDS_AMD_SERVICES_H_
