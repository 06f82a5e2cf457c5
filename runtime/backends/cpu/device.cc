// The CPU as a device.

#include "runtime/backends/cpu/device.h"

#include <algorithm>
#include <charconv>

#include "runtime/backends/cpu/allocator.h"
#include "runtime/backends/cpu/grid.h"
#include "runtime/backends/cpu/host.h"
#include "runtime/backends/cpu/module.h"
#include "runtime/backends/cpu/queue.h"
#include "support/environment.h"

namespace tripod::cpu {
namespace {

backend::DeviceInfo Describe(const Host& host, int warp_size) {
  // The limits that programs compute with are a typical GPU's.
  constexpr int kRegisters = 65536;
  constexpr uint32_t kGridHeight = 65535;
  return {.backend = "cpu",
          .name = host.name,
          .architecture = host.targets.front(),
          .major = 9,
          .memory_bytes = host.memory_bytes,
          .constant_bytes = INT32_MAX,
          .l2_bytes = host.l2_bytes,
          .compute_units = host.cores,
          .clock_khz = host.clock_khz,
          .warp_size = warp_size,
          .threads_per_unit = 2 * kMaxBlockThreads,
          .blocks_per_unit = 32,
          .registers_per_block = kRegisters,
          .shared_bytes_per_block = kSharedBytes,
          .shared_bytes_per_unit = 4 * kSharedBytes,
          .max_block = {kMaxBlockThreads, kMaxBlockThreads, kMaxBlockThreads},
          .max_grid = {INT32_MAX, kGridHeight, kGridHeight},
          .shares_host_memory = true};
}

class Device final : public backend::Device {
 public:
  Device(const Host& host, int warp_size)
      : info_(Describe(host, warp_size)),
        targets_(host.targets),
        allocator_(host.memory_bytes),
        pool_(*new WorkerPool(host.cores)) {}

  [[nodiscard]] const backend::DeviceInfo& info() const override { return info_; }

  Result<void*> Allocate(size_t bytes, backend::MemoryKind /*kind*/) override {
    return allocator_.Allocate(bytes);
  }

  Status Free(void* pointer, size_t bytes, backend::MemoryKind /*kind*/) override {
    allocator_.Free(pointer, bytes);
    return {};
  }

  Result<uint64_t> FreeBytes() override { return allocator_.free_bytes(); }

  Result<int> Occupancy(const backend::Kernel& kernel, int threads,
                        size_t dynamic_shared_bytes) override {
    if (threads > int{kMaxBlockThreads} || dynamic_shared_bytes > kSharedBytes ||
        kernel.shared_bytes + dynamic_shared_bytes > kSharedBytes)
      return 0;
    const int warps = (threads + info_.warp_size - 1) / info_.warp_size;
    const int shared_bytes =
        std::max(1, static_cast<int>(kernel.shared_bytes + dynamic_shared_bytes));
    return std::min({info_.blocks_per_unit, info_.threads_per_unit / info_.warp_size / warps,
                     info_.shared_bytes_per_unit / shared_bytes});
  }

  Result<std::unique_ptr<backend::Queue>> CreateQueue() override {
    return cpu::CreateQueue(pool_, fault_, info_);
  }

  std::unique_ptr<backend::Module> CreateModule(const backend::CodeSource& source) override {
    return cpu::CreateModule(source, targets_, info_.warp_size);
  }

  Status Reset() override {
    fault_.Clear();
    return {};
  }

 private:
  backend::DeviceInfo info_;
  std::vector<std::string> targets_;
  Allocator allocator_;
  WorkerPool& pool_;
  Fault fault_;
};

Status ApplySettings(Host& host) {
  constexpr int kMostThreads = 4096;
  if (const std::string_view text = Environment("TRIPOD_CPU_THREADS"); !text.empty()) {
    const auto [end, error] = std::from_chars(text.begin(), text.end(), host.cores);
    if (error != std::errc() || end != text.end() || host.cores < 1 || host.cores > kMostThreads) {
      return InvalidValue("TRIPOD_CPU_THREADS is '{}', but must be from 1 to {}", text,
                          kMostThreads);
    }
  }
  if (const std::string_view target = Environment("TRIPOD_CPU_ARCH"); !target.empty()) {
    const auto found = std::ranges::find(host.targets, target);
    if (found == host.targets.end()) {
      return InvalidValue("TRIPOD_CPU_ARCH is '{}', but this processor runs x86-64 up to {}",
                          target, host.targets.front());
    }
    host.targets.erase(host.targets.begin(), found);
  }
  return {};
}

}  // namespace

Result<backend::Devices> OpenDevices() {
  const std::string_view lanes = Environment("TRIPOD_CPU_WARP_SIZE");
  if (!lanes.empty() && lanes != "32" && lanes != "64") {
    return InvalidValue("TRIPOD_CPU_WARP_SIZE is '{}', but must be 32 or 64", lanes);
  }
  Host host = DescribeHost();
  return ApplySettings(host).transform([&] {
    backend::Devices devices;
    devices.push_back(std::make_unique<Device>(host, lanes == "64" ? 64 : 32));
    return devices;
  });
}

}  // namespace tripod::cpu
