// NVIDIA GPUs as devices.

#include "runtime/backends/nvidia/device.h"

#include <algorithm>
#include <bit>
#include <forward_list>

#include "runtime/backends/nvidia/address_space.h"
#include "runtime/backends/nvidia/allocator.h"
#include "runtime/backends/nvidia/graph.h"
#include "runtime/backends/nvidia/module.h"
#include "runtime/backends/nvidia/queue.h"

namespace tripod::nvidia {
namespace {

Result<backend::DeviceInfo> Describe(CUdevice device, const AmdProcessor& processor) {
  Status status;
  const auto check = [&](CUresult result) {
    if (status) status = Check(result, "describing a GPU");
  };
  const auto get = [&](CUdevice_attribute attribute) {
    int value = 0;
    check(Cuda().cuDeviceGetAttribute(&value, attribute, device));
    return value;
  };
  const auto extent = [&](auto... attributes) {
    return backend::Extent{static_cast<uint32_t>(get(attributes))...};
  };
  std::array<char, 256> name = {};
  CUuuid uuid = {};
  size_t memory_bytes = 0;
  check(Cuda().cuDeviceGetName(name.data(), name.size() - 1, device));
  check(Cuda().cuDeviceGetUuid(&uuid, device));
  check(Cuda().cuDeviceTotalMem(&memory_bytes, device));

  backend::DeviceInfo info = {
      .backend = "nvidia",
      .name = name.data(),
      .target = {.processor = &processor},
      .uuid = std::to_array(uuid.bytes),
      .memory_bytes = memory_bytes,
      .constant_bytes = get(CU_DEVICE_ATTRIBUTE_TOTAL_CONSTANT_MEMORY),
      .l2_bytes = get(CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE),
      .memory_clock_khz = get(CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE),
      .memory_bus_bits = get(CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH),
      .compute_units = get(CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT),
      .clock_khz = get(CU_DEVICE_ATTRIBUTE_CLOCK_RATE),
      .warp_size = get(CU_DEVICE_ATTRIBUTE_WARP_SIZE),
      .threads_per_unit = get(CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR),
      .blocks_per_unit = get(CU_DEVICE_ATTRIBUTE_MAX_BLOCKS_PER_MULTIPROCESSOR),
      .registers_per_block = get(CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_BLOCK),
      .shared_bytes_per_block = get(CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN),
      .shared_bytes_per_unit = get(CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR),
      .max_block = extent(CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_X, CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Y,
                          CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Z),
      .max_grid = extent(CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_X, CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Y,
                         CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Z),
      .pci_domain = get(CU_DEVICE_ATTRIBUTE_PCI_DOMAIN_ID),
      .pci_bus = get(CU_DEVICE_ATTRIBUTE_PCI_BUS_ID),
      .pci_device = get(CU_DEVICE_ATTRIBUTE_PCI_DEVICE_ID),
      // Asking for the range would create a context. The driver brings a priority into it.
      .greatest_priority = -5,
      .has_fine_grain = false,
      .stages_pageable_copies = true,
      .loading_waits = true,
      .native_calls = backend::NativeCalls::kOnCudaStream};
  return status.transform([&] { return info; });
}

// Best first. None if the GPU is too old.
std::vector<std::string> TargetsOf(CUdevice device) {
  int major = 0;
  int minor = 0;
  Cuda().cuDeviceGetAttribute(&major, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, device);
  Cuda().cuDeviceGetAttribute(&minor, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, device);
  return PtxTargetsFor((10 * major) + minor);
}

class Device final : public backend::Device {
 public:
  Device(CUdevice device, backend::DeviceInfo info)
      : info_(std::move(info)),
        targets_(TargetsOf(device)),
        life_(&lives_.emplace_front(device, info_)) {}

  [[nodiscard]] const backend::DeviceInfo& info() const override { return info_; }

  backend::Allocator& allocator() override { return *life_.load()->allocator; }
  backend::AddressSpace& address_space() override { return *life_.load()->address_space; }

  Status SetWaiting(backend::Waiting waiting) override {
    return context().SetScheduling(static_cast<unsigned>(waiting));
  }

  Result<size_t> GetLimit(backend::Limit limit) override {
    size_t bytes = 0;
    return context()
        .Run("reading a limit",
             [&] { return Cuda().cuCtxGetLimit(&bytes, static_cast<CUlimit>(limit)); })
        .transform([&] { return bytes; });
  }
  Status SetLimit(backend::Limit limit, size_t bytes) override {
    return context().Run("setting a limit",
                         [&] { return Cuda().cuCtxSetLimit(static_cast<CUlimit>(limit), bytes); });
  }

  bool CanAccess(backend::Device& peer) override {
    int can = 0;
    Cuda().cuDeviceCanAccessPeer(&can, context().device(),
                                 static_cast<Device&>(peer).context().device());
    return can != 0;
  }
  Status SetAccess(backend::Device& peer, bool allowed) override {
    Context& other = static_cast<Device&>(peer).context();
    return other.Open().and_then([&] {
      return context().Run("setting peer access", [&] {
        return allowed ? Cuda().cuCtxEnablePeerAccess(other.handle(), 0)
                       : Cuda().cuCtxDisablePeerAccess(other.handle());
      });
    });
  }

  Status AccessPools(backend::Device& peer) override {
    Context& owner = static_cast<Device&>(peer).context();
    const CUmemAccessDesc access = {
        .location = {.type = CU_MEM_LOCATION_TYPE_DEVICE, .id = context().device()},
        .flags = CU_MEM_ACCESS_FLAGS_PROT_READWRITE};
    return owner.Run("setting access to a pool", [&] {
      CUmemoryPool pool = nullptr;
      const CUresult result = Cuda().cuDeviceGetMemPool(&pool, owner.device());
      return result == CUDA_SUCCESS ? Cuda().cuMemPoolSetAccess(pool, &access, 1) : result;
    });
  }

  Result<int> Occupancy(const backend::Kernel& kernel, int threads,
                        size_t dynamic_shared_bytes) override {
    const auto& code = static_cast<const Kernel&>(kernel);
    int blocks = 0;
    return context()
        .Run("finding the occupancy",
             [&] {
               return Cuda().cuOccupancyMaxActiveBlocksPerMultiprocessor(
                   &blocks, code.function, threads, code.DynamicBytes(dynamic_shared_bytes));
             })
        .transform([&] { return blocks; });
  }

  Result<std::unique_ptr<backend::Queue>> CreateQueue(int priority) override {
    return nvidia::CreateQueue(context(), priority);
  }

  // What the driver refuses as a graph, it may still take step by step.
  std::unique_ptr<backend::Graph> CreateGraph(std::span<const backend::GraphStep> steps) override {
    auto graph = std::make_unique<Graph>(context());
    return graph->Build(steps) ? std::move(graph) : nullptr;
  }

  std::unique_ptr<backend::Module> CreateModule(const backend::CodeSource& source) override {
    return nvidia::CreateModule(context(), info_, source, targets_);
  }

  Result<std::string> Assemble(std::string code) override {
    return nvidia::Assemble(context(), std::move(code));
  }

  Status Reset() override {
    if (Status restored = SetWaiting(backend::Waiting::kAuto); !restored) return restored;
    if (!context().handle()) return {};
    Status usable = context().Run("after a fault, NVIDIA's driver needs a new process",
                                  Cuda().cuCtxSynchronize);
    if (!context().is_lost()) return usable;
    life_ = &lives_.emplace_front(context().device(), info_);
    return {};
  }

 private:
  // What lasts until other code resets the GPU.
  struct Life {
    Life(CUdevice device, const backend::DeviceInfo& info)
        : context(device),
          allocator(CreateAllocator(context, info.memory_bytes)),
          address_space(CreateAddressSpace(context)) {}

    Context context;
    std::unique_ptr<backend::Allocator> allocator;
    std::unique_ptr<backend::AddressSpace> address_space;
  };

  [[nodiscard]] Context& context() const { return life_.load()->context; }

  backend::DeviceInfo info_;
  std::vector<std::string> targets_;
  std::forward_list<Life> lives_;  // Signals and graphs may still refer to the earlier ones.
  std::atomic<Life*> life_;
};

}  // namespace

Result<backend::Devices> OpenDevices(const Processors& wanted) {
  const auto fits = std::ranges::find(wanted, 32U, &AmdProcessor::wave_size);
  const AmdProcessor& processor = fits == wanted.end() ? *StandIns().front() : **fits;
  int count = 0;
  const Status started = LoadDriver().and_then(
      [&] { return Check(Cuda().cuDeviceGetCount(&count), "counting GPUs"); });
  if (!started) return Propagate(started);

  backend::Devices devices;
  for (int ordinal = 0; ordinal < count; ++ordinal) {
    CUdevice device = 0;
    const auto info = Check(Cuda().cuDeviceGet(&device, ordinal), "opening a GPU").and_then([&] {
      return Describe(device, processor);
    });
    if (!info) return Propagate(info);
    if (!TargetsOf(device).empty()) devices.push_back(std::make_unique<Device>(device, *info));
  }
  if (devices.empty())
    return Fail(Code::kNoDevice, "none of the {} GPUs has compute capability 7.0 or later", count);
  return devices;
}

}  // namespace tripod::nvidia
