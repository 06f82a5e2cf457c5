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

uint64_t CountResident(const Kernel& kernel, const backend::Launch& launch,
                       const backend::DeviceInfo& device) {
  if (kernel.descriptor->polls == 0) return 0;
  const auto threads = static_cast<int>(launch.block[0] * launch.block[1] * launch.block[2]);
  return uint64_t{1} * device.compute_units *
         Occupancy(device, kernel, threads, launch.shared_bytes);
}

}  // namespace

int Occupancy(const backend::DeviceInfo& device, const backend::Kernel& kernel, int threads,
              size_t dynamic_shared_bytes) {
  if (threads > int{kMaxBlockThreads} || dynamic_shared_bytes > kSharedBytes ||
      kernel.shared_bytes + dynamic_shared_bytes > kSharedBytes)
    return 0;
  const int warps = (threads + device.warp_size - 1) / device.warp_size;
  const int shared_bytes =
      std::max(1, static_cast<int>(kernel.shared_bytes + dynamic_shared_bytes));
  return std::min({device.blocks_per_unit, device.threads_per_unit / device.warp_size / warps,
                   device.shared_bytes_per_unit / shared_bytes});
}

// A block that polls may wait for the one before it, so those are handed out singly.
KernelJob::KernelJob(const Kernel& kernel, const backend::Launch& launch,
                     const backend::DeviceInfo& device, Fault& fault,
                     std::shared_ptr<LaunchOrder> order)
    : Job(CountItems(kernel, launch, device), kernel.descriptor->polls != 0 ? 1 : UINT64_MAX,
          CountResident(kernel, launch, device)),
      lines_(((launch.arguments.size() + sizeof(Line) - 1) / sizeof(Line)) +
             (launch.cooperative ? 1 : 0)),
      order_(std::move(order)),
      grid_{.kernel = kernel.descriptor,
            .name = kernel.name,
            .arguments = lines_.data(),
            .argument_bytes = std::span(lines_).size_bytes(),
            .size = launch.grid,
            .block = launch.block,
            .warp_size = static_cast<uint32_t>(device.warp_size),
            .units = static_cast<uint32_t>(device.compute_units),
            .counter = launch.cooperative ? reinterpret_cast<uint32_t*>(&lines_.back()) : nullptr,
            .fault = &fault,
            .seems_stuck = &seems_stuck_,
            .dynamic_shared_bytes = launch.shared_bytes,
            .checks = *check::Wanted(),
            .order = order_.get(),
            .is_observed = check::Wanted()->any(),
            .load_observed = &kernel.load_observed} {
  Executor::CatchFaults();
  std::ranges::copy(launch.arguments, reinterpret_cast<std::byte*>(lines_.data()));
  if (IsResident(kernel, launch)) resident_.emplace(grid_, CountItems(kernel, launch, device));
  if (!launch.late_choice) return;
  late_.emplace(launch);
  late_->launch.arguments = std::as_bytes(std::span(lines_)).first(launch.arguments.size());
  late_->items_left = CountItems(kernel, launch, device);
}

// Code that polls less than the general code can run in its place.
void KernelJob::ChooseCode() {
  late_->answer = late_->launch.late_choice->ChooseAgain(late_->launch);
  const auto* special = static_cast<const Kernel*>(late_->answer.special);
  if (special && special->descriptor->polls <= grid_.kernel->polls)
    grid_.kernel = special->descriptor;
  late_->start = std::chrono::steady_clock::now();
}

void KernelJob::Run(uint64_t first, uint64_t end) {
  if (!late_) return RunItems(first, end);
  std::call_once(late_->chosen, &KernelJob::ChooseCode, this);
  RunItems(first, end);
  if (!late_->answer.report || late_->items_left.fetch_sub(end - first) != end - first) return;
  late_->answer.report(
      std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - late_->start)
          .count());
}

void KernelJob::RunItems(uint64_t first, uint64_t end) {
  if (resident_) return resident_->Run(first);
  Executor::OfThisThread().Run(grid_, first, end);
}

}  // namespace tripod::cpu
