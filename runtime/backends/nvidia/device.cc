// NVIDIA GPUs as devices.

#include "runtime/backends/nvidia/device.h"

#include <bit>

#include "runtime/backends/nvidia/module.h"
#include "runtime/backends/nvidia/queue.h"

namespace tripod::nvidia {
namespace {

using backend::MemoryKind;

Result<backend::DeviceInfo> Describe(CUdevice device) {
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
  const int major = get(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR);
  const int minor = get(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR);

  backend::DeviceInfo info = {
      .backend = "nvidia",
      .name = name.data(),
      .architecture = std::format("sm_{}{}", major, minor),
      .uuid = std::to_array(uuid.bytes),
      .major = major,
      .minor = minor,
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
      .stages_pageable_copies = true};
  return status.transform([&] { return info; });
}

class Device final : public backend::Device {
 public:
  Device(CUdevice device, backend::DeviceInfo info) : info_(std::move(info)), context_(device) {}

  [[nodiscard]] const backend::DeviceInfo& info() const override { return info_; }

  Result<void*> Allocate(size_t bytes, MemoryKind kind) override {
    void* host = nullptr;
    CUdeviceptr address = 0;
    return context_
        .Run("allocating",
             [&] {
               if (kind == MemoryKind::kDevice) return Cuda().cuMemAlloc(&address, bytes);
               if (kind == MemoryKind::kManaged)
                 return Cuda().cuMemAllocManaged(&address, bytes, CU_MEM_ATTACH_GLOBAL);
               return Cuda().cuMemHostAlloc(&host, bytes,
                                            CU_MEMHOSTALLOC_PORTABLE | CU_MEMHOSTALLOC_DEVICEMAP);
             })
        .transform([&] { return host ? host : std::bit_cast<void*>(address); });
  }

  Status Free(void* pointer, size_t /*bytes*/, MemoryKind kind) override {
    return context_.Run("freeing", [&] {
      return kind == MemoryKind::kHost ? Cuda().cuMemFreeHost(pointer)
                                       : Cuda().cuMemFree(reinterpret_cast<CUdeviceptr>(pointer));
    });
  }

  Result<uint64_t> FreeBytes() override {
    size_t available = 0;
    size_t total = 0;
    return context_.Run("measuring memory", [&] { return Cuda().cuMemGetInfo(&available, &total); })
        .transform([&] { return available; });
  }

  Result<int> Occupancy(const backend::Kernel& kernel, int threads,
                        size_t dynamic_shared_bytes) override {
    int blocks = 0;
    return context_
        .Run("finding the occupancy",
             [&] {
               return Cuda().cuOccupancyMaxActiveBlocksPerMultiprocessor(
                   &blocks, static_cast<const Kernel&>(kernel).function, threads,
                   dynamic_shared_bytes);
             })
        .transform([&] { return blocks; });
  }

  Result<std::unique_ptr<backend::Queue>> CreateQueue() override {
    return nvidia::CreateQueue(context_);
  }

  std::unique_ptr<backend::Module> CreateModule(const backend::CodeSource& source) override {
    return nvidia::CreateModule(context_, info_, source);
  }

  Status Reset() override { return context_.CheckUsable(); }

 private:
  backend::DeviceInfo info_;
  Context context_;
};

}  // namespace

Result<backend::Devices> OpenDevices() {
  int count = 0;
  const Status started = LoadDriver().and_then(
      [&] { return Check(Cuda().cuDeviceGetCount(&count), "counting GPUs"); });
  if (!started) return Propagate(started);

  backend::Devices devices;
  for (int ordinal = 0; ordinal < count; ++ordinal) {
    CUdevice device = 0;
    const auto info = Check(Cuda().cuDeviceGet(&device, ordinal), "opening a GPU").and_then([&] {
      return Describe(device);
    });
    if (!info) return Propagate(info);
    if (!PtxTargetsFor((10 * info->major) + info->minor).empty())
      devices.push_back(std::make_unique<Device>(device, *info));
  }
  if (devices.empty())
    return Fail(Code::kNoDevice, "none of the {} GPUs has compute capability 7.0 or later", count);
  return devices;
}

}  // namespace tripod::nvidia
