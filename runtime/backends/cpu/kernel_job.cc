// A launch as a job for the workers.

#include "runtime/backends/cpu/kernel_job.h"

#include <algorithm>

namespace tripod::cpu {
namespace {

// Blocks that never poll cannot tell whether the others run at the same time.
bool IsResident(const Kernel& kernel, const backend::Launch& launch) {
  return launch.cooperative && kernel.descriptor->polls != 0;
}

// The blocks, or the shares of a resident grid.
uint64_t CountItems(const Kernel& kernel, const backend::Launch& launch,
                    const backend::DeviceInfo& device) {
  const uint64_t blocks = uint64_t{launch.grid[0]} * launch.grid[1] * launch.grid[2];
  return IsResident(kernel, launch) ? std::min<uint64_t>(blocks, device.compute_units) : blocks;
}

}  // namespace

// A block that polls may wait for the one before it, so those are handed out singly.
KernelJob::KernelJob(const Kernel& kernel, const backend::Launch& launch,
                     const backend::DeviceInfo& device, Fault& fault)
    : Job(CountItems(kernel, launch, device), kernel.descriptor->polls != 0 ? 1 : UINT64_MAX),
      lines_(((launch.arguments.size() + sizeof(Line) - 1) / sizeof(Line)) +
             (launch.cooperative ? 1 : 0)),
      grid_{.kernel = kernel.descriptor,
            .name = kernel.name,
            .arguments = lines_.data(),
            .size = launch.grid,
            .block = launch.block,
            .warp_size = static_cast<uint32_t>(device.warp_size),
            .units = static_cast<uint32_t>(device.compute_units),
            .counter = launch.cooperative ? reinterpret_cast<uint32_t*>(&lines_.back()) : nullptr,
            .fault = &fault,
            .dynamic_shared_bytes = launch.shared_bytes,
            .checks = *check::Wanted(),
            .is_observed = check::Wanted()->any(),
            .load_observed = &kernel.load_observed} {
  Executor::CatchFaults();
  std::ranges::copy(launch.arguments, reinterpret_cast<std::byte*>(lines_.data()));
  if (IsResident(kernel, launch)) resident_.emplace(grid_, CountItems(kernel, launch, device));
}

void KernelJob::Run(uint64_t first, uint64_t end) {
  if (resident_) return resident_->Run(first);
  Executor::OfThisThread().Run(grid_, first, end);
}

}  // namespace tripod::cpu
