// A GPU as ROCR describes it, and the pools of memory that it uses.

#ifndef TRIPOD_RUNTIME_BACKENDS_AMD_AGENT_H_
#define TRIPOD_RUNTIME_BACKENDS_AMD_AGENT_H_

#include <memory>
#include <span>
#include <vector>

#include "formats/amd_target.h"
#include "runtime/backends/amd/foreign_writes.h"
#include "runtime/backends/amd/hsa.h"
#include "runtime/core/backend/device.h"

inline bool operator==(hsa_agent_t a, hsa_agent_t b) { return a.handle == b.handle; }

namespace tripod::amd {

// Coarse-grained memory is coherent only between kernels, and fine-grained memory while they run.
// Where ROCR lacks a pool, one that is at least as coherent stands in, if need be the host's.
enum class Pool : uint8_t {
  kDevice,  // Coarse-grained.
  kDeviceFine,
  kDeviceUncached,
  kHost,  // Fine-grained.
  kHostCoarse,
  kArguments,  // The host writes it, and kernels read it.
  kCount
};

struct FreeMemory {
  void operator()(void* pointer) const { Hsa().hsa_amd_memory_pool_free(pointer); }
};
using OwnedMemory = std::unique_ptr<void, FreeMemory>;

struct Agent {
  struct PoolInfo {
    hsa_amd_memory_pool_t handle = {};
    bool on_host = false;
  };

  // Every GPU may use the host's memory, and only this one its own.
  [[nodiscard]] Result<OwnedMemory> Allocate(size_t bytes, Pool pool) const;
  // The same, filled with zeros.
  [[nodiscard]] Result<OwnedMemory> AllocateZeros(size_t bytes, Pool pool) const;

  [[nodiscard]] hsa_amd_memory_pool_t pool(Pool which) const {
    return pools.at(std::to_underlying(which)).handle;
  }
  [[nodiscard]] bool IsOnHost(Pool which) const {
    return pools.at(std::to_underlying(which)).on_host;
  }

  hsa_agent_t handle = {};
  hsa_agent_t cpu = {};  // The nearest.
  AmdTarget target;
  backend::DeviceInfo info;

  std::array<PoolInfo, std::to_underlying(Pool::kCount)> pools = {};
  // The host's writes to kernels' arguments cross PCIe, where a doorbell may overtake them.
  bool arguments_are_posted = false;
  size_t page_bytes = 0;
  std::vector<hsa_agent_t> all_gpus;
  std::vector<hsa_agent_t> peers;  // Those that can reach this one's memory, itself among them.

  uint32_t waves_per_simd = 0;
  uint32_t most_packets = 0;  // In a queue.
  // Those on which the blocks of a cooperative launch are sure to run at once.
  uint32_t cooperative_units = 0;
  bool has_cooperative_queue = false;
};

// A compute unit, which on RDNA means a workgroup processor, has this many SIMDs.
inline constexpr uint32_t kSimds = 4;

// Gives at least one, or says why there is none.
Result<std::vector<Agent>> FindAgents();

// Maps an allocation for these agents and its owner, and for no others.
inline Status SetUsers(void* start, std::span<const hsa_agent_t> users) {
  return Check(Hsa().hsa_amd_agents_allow_access(users.size(), users.data(), nullptr, start),
               "mapping memory");
}

// Copies between any two places and waits for that, but for no queue of the program's.
inline Status CopyNow(void* to, const void* from, size_t bytes) {
  return Check(Hsa().hsa_memory_copy(to, from, bytes), "copying").transform(ForeignWrites::Note);
}

}  // namespace tripod::amd

#endif  // TRIPOD_RUNTIME_BACKENDS_AMD_AGENT_H_
