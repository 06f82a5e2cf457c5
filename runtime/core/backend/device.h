// A device, as its back end offers it. All methods may be called from any thread.

#ifndef TRIPOD_RUNTIME_CORE_BACKEND_DEVICE_H_
#define TRIPOD_RUNTIME_CORE_BACKEND_DEVICE_H_

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "formats/amd_target.h"
#include "runtime/core/backend/address_space.h"
#include "runtime/core/backend/allocator.h"
#include "runtime/core/backend/module.h"
#include "runtime/core/backend/queue.h"
#include "support/result.h"

namespace tripod::backend {

// How a library that is made for the hardware reaches it.
enum class NativeCalls : uint8_t {
  kNone,
  kOnWorkers,     // As host code, on the threads that run kernels.
  kOnCudaStream,  // Through CUDA's driver.
  kThroughHip     // With AMD's code objects, as any other program does.
};

struct DeviceInfo {
  std::string backend;  // Devices of one back end can wait for each other's signals.
  std::string name;
  // What it is, or presents itself as. It runs the images that were compiled for this.
  AmdTarget target;
  std::array<char, 16> uuid = {};

  uint64_t memory_bytes = 0;
  int constant_bytes = 0;
  int l2_bytes = 0;
  int memory_clock_khz = 0;
  int memory_bus_bits = 0;

  int compute_units = 0;
  int clock_khz = 0;
  int wall_clock_khz = 1000000;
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
  // Of queues. A lower number goes first.
  int least_priority = 0;
  int greatest_priority = 0;

  // Its memory is the host's: either can use any pointer of the other.
  bool shares_host_memory = false;
  // If it does not: whether its atomics on the host's memory are atomic with the host's, whether
  // the host can map all of its memory, and whether it finds registered memory at the host's
  // addresses.
  bool has_host_atomics = false;
  bool has_large_bar = false;
  bool registers_in_place = true;
  // It can allocate memory of its own with Coherence::kFine.
  bool has_fine_grain = true;
  // The checker follows its memory: what is freed, what the host uses, and which stream uses what.
  bool checks_memory = false;
  // Queue::Copy is done with memory that is not pinned by the time it returns.
  bool stages_pageable_copies = false;
  // Loading a kernel waits for those that are running.
  bool loading_waits = false;
  // Its queues honour Launch::late_choice.
  bool chooses_late = false;
  // A warp is a vector of a CPU's, and one thread runs all of a block.
  bool runs_lanes_as_vectors = false;
  NativeCalls native_calls = NativeCalls::kNone;
};

enum class Limit : uint8_t { kStackBytes, kPrintBytes, kHeapBytes };

// What a thread does while it waits for a device, with the values of hipDeviceSchedule*.
enum class Waiting : uint8_t { kAuto = 0, kSpin = 1, kYield = 2, kSleep = 4 };

class Device {
 public:
  virtual ~Device() = default;

  [[nodiscard]] virtual const DeviceInfo& info() const = 0;

  virtual Allocator& allocator() = 0;
  virtual AddressSpace& address_space() = 0;

  virtual Result<size_t> GetLimit(Limit limit) = 0;
  virtual Status SetLimit(Limit limit, size_t bytes) = 0;

  // Until a reset. A back end whose threads soon sleep in any case may ignore it.
  virtual Status SetWaiting(Waiting /*waiting*/) { return {}; }

  // Whether kernels here can be let use the memory of `peer`, which is of the same back end.
  virtual bool CanAccess(Device& peer) = 0;
  virtual Status SetAccess(Device& peer, bool allowed) = 0;
  // Lets them use all of its MemoryKind::kPooled, whatever SetAccess says.
  virtual Status AccessPools(Device& peer) { return SetAccess(peer, /*allowed=*/true); }

  // How many blocks of a kernel fit one compute unit at once.
  virtual Result<int> Occupancy(const Kernel& kernel, int threads, size_t dynamic_shared_bytes) = 0;

  virtual Result<std::unique_ptr<Queue>> CreateQueue(int priority) = 0;

  // Null if the back end has no faster way to run these steps than one by one.
  virtual std::unique_ptr<Graph> CreateGraph(std::span<const GraphStep> steps) = 0;

  // Loads nothing yet. `source` outlives the module.
  virtual std::unique_ptr<Module> CreateModule(const CodeSource& source) = 0;

  // Does the slow part of loading a unit's code, which waits for no kernel and holds up no other
  // thread. The result serves any device of this name.
  virtual Result<std::string> Assemble(std::string code) { return code; }

  // What the one of a vendor's own code objects that suits this device holds. Nothing if the back
  // end runs no such code.
  virtual std::optional<Result<Manifest>> DescribeNative(std::span<const BundleEntry> /*entries*/) {
    return {};
  }

  // Recovers from a kernel's fault, if the device can. No queue, module or allocation is left;
  // signals may be.
  virtual Status Reset() = 0;
};

using Devices = std::vector<std::unique_ptr<Device>>;

struct Backend {
  const char* name;
  bool is_gpu;
  // Gives at least one device, or says why there is none. One that is not AMD's presents the first
  // of `wanted` that it can.
  Result<Devices> (*open)(const Processors& wanted);
};

}  // namespace tripod::backend

#endif  // TRIPOD_RUNTIME_CORE_BACKEND_DEVICE_H_
