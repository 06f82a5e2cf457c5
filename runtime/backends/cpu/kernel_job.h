// A launch as a job for the workers.

#ifndef TRIPOD_RUNTIME_BACKENDS_CPU_KERNEL_JOB_H_
#define TRIPOD_RUNTIME_BACKENDS_CPU_KERNEL_JOB_H_

#include <chrono>
#include <mutex>
#include <optional>
#include <vector>

#include "runtime/backends/cpu/module.h"
#include "runtime/backends/cpu/resident_grid.h"
#include "runtime/backends/cpu/worker_pool.h"
#include "runtime/core/backend/device.h"

namespace tripod::cpu {

// How many blocks a compute unit holds at once, or 0 if not even one fits.
int Occupancy(const backend::DeviceInfo& device, const backend::Kernel& kernel, int threads,
              size_t dynamic_shared_bytes);

class KernelJob final : public Job {
 public:
  KernelJob(const Kernel& kernel, const backend::Launch& launch, const backend::DeviceInfo& device,
            Fault& fault, std::shared_ptr<LaunchOrder> order);

  void Run(uint64_t first, uint64_t end) override;

 private:
  struct alignas(64) Line {
    std::byte bytes[64];
  };

  // For a launch whose code is chosen as its first blocks start.
  struct Late {
    backend::Launch launch;
    std::once_flag chosen;
    backend::LateChoice::Answer answer;
    std::chrono::steady_clock::time_point start;
    std::atomic<uint64_t> items_left;
  };

  void ChooseCode();
  void RunItems(uint64_t first, uint64_t end);

  // The arguments, and then the counter of a cooperative launch.
  std::vector<Line> lines_;
  std::atomic<bool> seems_stuck_ = false;
  std::shared_ptr<LaunchOrder> order_;
  Grid grid_;
  std::optional<ResidentGrid> resident_;
  std::optional<Late> late_;
};

}  // namespace tripod::cpu

#endif  // TRIPOD_RUNTIME_BACKENDS_CPU_KERNEL_JOB_H_
