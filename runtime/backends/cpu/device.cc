// The CPU as a device.

#include "runtime/backends/cpu/device.h"

#include <algorithm>
#include <charconv>
#include <utility>

#include "runtime/backends/cpu/address_space.h"
#include "runtime/backends/cpu/allocator.h"
#include "runtime/backends/cpu/checked_queue.h"
#include "runtime/backends/cpu/executor.h"
#include "runtime/backends/cpu/grid.h"
#include "runtime/backends/cpu/host.h"
#include "runtime/backends/cpu/kernel_job.h"
#include "runtime/backends/cpu/module.h"
#include "runtime/backends/cpu/queue.h"
#include "runtime/check/allocations.h"
#include "support/environment.h"

namespace tripod::cpu {
namespace {

backend::DeviceInfo Describe(const Host& host, const AmdProcessor& processor, int number) {
  std::array<char, 16> uuid = {};
  std::format_to_n(uuid.begin(), uuid.size(), "c{:015x}", number);
  // The limits that programs compute with are a typical GPU's.
  constexpr int kRegisters = 65536;
  constexpr uint32_t kGridHeight = 65535;
  return {.backend = "cpu",
          .name = host.name,
          .target = {.processor = &processor},
          .uuid = uuid,
          .memory_bytes = host.memory_bytes,
          .constant_bytes = INT32_MAX,
          .l2_bytes = host.l2_bytes,
          .compute_units = host.cores,
          .clock_khz = host.clock_khz,
          .warp_size = static_cast<int>(processor.wave_size()),
          .threads_per_unit = 2 * kMaxBlockThreads,
          .blocks_per_unit = 32,
          .registers_per_block = kRegisters,
          .shared_bytes_per_block = kSharedBytes,
          .shared_bytes_per_unit = 4 * kSharedBytes,
          .max_block = {kMaxBlockThreads, kMaxBlockThreads, kMaxBlockThreads},
          .max_grid = {INT32_MAX, kGridHeight, kGridHeight},
          .pci_device = number,
          .least_priority = 1,
          .greatest_priority = -1,
          .shares_host_memory = true,
          .checks_memory = check::Wanted()->NeedsArena(),
          .chooses_late = true,
          .runs_lanes_as_vectors = true,
          // The checker sees only what kernels do.
          .native_calls = check::Wanted()->NeedsArena() ? backend::NativeCalls::kNone
                                                        : backend::NativeCalls::kOnWorkers};
}

// What the CPU's devices share, HIP's and OpenCL's. Its threads never end, so it is never
// destroyed.
struct Machine {
  explicit Machine(const Host& host)
      : targets(host.targets), allocator(host.memory_bytes), pool(host.cores) {
    pool.SurviveForks();
  }

  std::vector<std::string> targets;
  Allocator allocator;
  std::unique_ptr<backend::AddressSpace> address_space = CreateAddressSpace(allocator);
  WorkerPool pool;
};

class Device final : public backend::Device {
 public:
  Device(Machine& machine, backend::DeviceInfo info) : machine_(machine), info_(std::move(info)) {}

  [[nodiscard]] const backend::DeviceInfo& info() const override { return info_; }
  backend::Allocator& allocator() override { return machine_.allocator; }
  backend::AddressSpace& address_space() override { return *machine_.address_space; }

  // The heap and printf are the C library's, with no limit, so those two are only remembered.
  Result<size_t> GetLimit(backend::Limit limit) override {
    return limits_[std::to_underlying(limit)].load();
  }
  Status SetLimit(backend::Limit limit, size_t bytes) override {
    const size_t most =
        limit == backend::Limit::kStackBytes ? kStackBytes / info_.warp_size : info_.memory_bytes;
    if (bytes > most) return InvalidValue("{} bytes are more than the device's {}", bytes, most);
    limits_[std::to_underlying(limit)] = bytes;
    return {};
  }

  bool CanAccess(backend::Device& /*peer*/) override { return true; }
  Status SetAccess(backend::Device& /*peer*/, bool /*allowed*/) override { return {}; }

  Result<int> Occupancy(const backend::Kernel& kernel, int threads,
                        size_t dynamic_shared_bytes) override {
    return cpu::Occupancy(info_, kernel, threads, dynamic_shared_bytes);
  }

  Result<std::unique_ptr<backend::Queue>> CreateQueue(int priority) override {
    std::unique_ptr<Queue> queue = cpu::CreateQueue(machine_.pool, fault_, info_, priority);
    if (info_.checks_memory) return WithChecks(std::move(queue));
    return queue;
  }

  std::unique_ptr<backend::Graph> CreateGraph(
      std::span<const backend::GraphStep> /*steps*/) override {
    return nullptr;
  }

  std::unique_ptr<backend::Module> CreateModule(const backend::CodeSource& source) override {
    return cpu::CreateModule(source, machine_.targets, info_.warp_size);
  }

  Status Reset() override {
    fault_.Clear();
    return {};
  }

 private:
  Machine& machine_;
  backend::DeviceInfo info_;
  std::array<std::atomic<size_t>, 3> limits_ = {1 << 10, 1 << 20, 8 << 20};
  Fault fault_;
};

// Leaves `value` as it is if the variable is not set.
Status ReadCount(const char* variable, int most, int& value) {
  const std::string text = Setting(variable);
  if (text.empty()) return {};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error == std::errc() && end == text.data() + text.size() && value >= 1 && value <= most)
    return {};
  return InvalidValue("{} is '{}', but must be from 1 to {}", variable, text, most);
}

Status ApplySettings(Host& host) {
  constexpr int kMostThreads = 4096;
  if (Status read = ReadCount("TRIPOD_CPU_THREADS", kMostThreads, host.cores); !read) return read;
  if (const std::string target = Setting("TRIPOD_CPU_ARCH"); !target.empty()) {
    if (!IsCpuTarget(target))
      return InvalidValue("TRIPOD_CPU_ARCH is '{}', but must be x86-64, or x86-64-v2 to x86-64-v4",
                          target);
    // The levels' names sort as they do.
    std::erase_if(host.targets, [&](const std::string& each) { return each > target; });
  }
  return {};
}

Status StartChecks() {
  return check::Start().transform([] {
    if (check::Arena::Get()) Executor::CatchFaults();
  });
}

}  // namespace

Result<backend::Devices> OpenDevices(const Processors& wanted) {
  const std::string lanes = Setting("TRIPOD_CPU_WARP_SIZE");
  if (!lanes.empty() && lanes != "32" && lanes != "64") {
    return InvalidValue("TRIPOD_CPU_WARP_SIZE is '{}', but must be 32 or 64", lanes);
  }
  const auto fits = std::ranges::find(
      wanted, lanes, [](const AmdProcessor* each) { return std::to_string(each->wave_size()); });
  const AmdProcessor& processor = fits == wanted.end() ? *wanted.front() : **fits;
  Host host = DescribeHost();
  constexpr int kMostDevices = 32;
  int count = 1;
  return ApplySettings(host)
      .and_then(StartChecks)
      .and_then([&] { return ReadCount("TRIPOD_CPU_DEVICES", kMostDevices, count); })
      .transform([&] {
        static Machine& machine = *new Machine(host);
        backend::Devices devices;
        for (int i = 0; i < count; ++i)
          devices.push_back(std::make_unique<Device>(machine, Describe(host, processor, i)));
        return devices;
      });
}

}  // namespace tripod::cpu
