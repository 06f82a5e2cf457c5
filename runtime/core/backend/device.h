// A device, as its back end offers it. All methods may be called from any thread.

#ifndef TRIPOD_RUNTIME_CORE_BACKEND_DEVICE_H_
#define TRIPOD_RUNTIME_CORE_BACKEND_DEVICE_H_

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "runtime/core/backend/module.h"
#include "runtime/core/backend/queue.h"
#include "support/result.h"

namespace tripod::backend {

struct DeviceInfo {
  std::string backend;  // Devices of one back end can wait for each other's signals.
  std::string name;
  std::string architecture;
  std::array<char, 16> uuid = {};
  int major = 0;
  int minor = 0;

  uint64_t memory_bytes = 0;
  int constant_bytes = 0;
  int l2_bytes = 0;
  int memory_clock_khz = 0;
  int memory_bus_bits = 0;

  int compute_units = 0;
  int clock_khz = 0;
  int warp_size = 0;
  int threads_per_unit = 0;
  int blocks_per_unit = 0;
  int registers_per_block = 0;
  int shared_bytes_per_block = 0;
  int shared_bytes_per_unit = 0;
  Extent max_block = {};
  Extent max_grid = {};

  int pci_domain = 0;
  int pci_bus = 0;
  int pci_device = 0;

  // Its memory is the host's: either can use any pointer of the other.
  bool shares_host_memory = false;
  // Queue::Copy is done with memory that is not pinned by the time it returns.
  bool stages_pageable_copies = false;
};

enum class MemoryKind : uint8_t { kDevice, kHost, kManaged };

class Device {
 public:
  virtual ~Device() = default;

  [[nodiscard]] virtual const DeviceInfo& info() const = 0;

  // Memory is aligned to 256 bytes, and has one address for the host and the device.
  virtual Result<void*> Allocate(size_t bytes, MemoryKind kind) = 0;
  virtual Status Free(void* pointer, size_t bytes, MemoryKind kind) = 0;
  virtual Result<uint64_t> FreeBytes() = 0;

  // How many blocks of a kernel fit one compute unit at once.
  virtual Result<int> Occupancy(const Kernel& kernel, int threads, size_t dynamic_shared_bytes) = 0;

  virtual Result<std::unique_ptr<Queue>> CreateQueue() = 0;

  // Loads nothing yet. `source` outlives the module.
  virtual std::unique_ptr<Module> CreateModule(const CodeSource& source) = 0;

  // Recovers from a kernel's fault, if the device can. No queue, module or allocation is left;
  // signals may be.
  virtual Status Reset() = 0;
};

using Devices = std::vector<std::unique_ptr<Device>>;

struct Backend {
  const char* name;
  bool is_gpu;
  // Gives at least one device, or says why there is none.
  Result<Devices> (*open)();
};

}  // namespace tripod::backend

#endif  // TRIPOD_RUNTIME_CORE_BACKEND_DEVICE_H_
