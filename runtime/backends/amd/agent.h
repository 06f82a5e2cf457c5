// A GPU as ROCR describes it, and the pools of memory that it uses.

#ifndef TRIPOD_RUNTIME_BACKENDS_AMD_AGENT_H_
#define TRIPOD_RUNTIME_BACKENDS_AMD_AGENT_H_

#include <memory>
#include <vector>

#include "formats/amd_target.h"
#include "runtime/backends/amd/hsa.h"
#include "runtime/core/backend/device.h"

inline bool operator==(hsa_agent_t a, hsa_agent_t b) { return a.handle == b.handle; }

namespace tripod::amd {

enum class Pool : uint8_t {
  kDevice,    // Coarse-grained: coherent only between kernels.
  kHost,      // Fine-grained: coherent while they run.
  kArguments  // The same, and fit for kernels' arguments.
};

struct FreeMemory {
  void operator()(void* pointer) const { Hsa().hsa_amd_memory_pool_free(pointer); }
};
using OwnedMemory = std::unique_ptr<void, FreeMemory>;

struct Agent {
  // Every GPU that can reach the memory may.
  [[nodiscard]] Result<OwnedMemory> Allocate(size_t bytes, Pool pool) const;
  // The same, filled with zeros.
  [[nodiscard]] Result<OwnedMemory> AllocateZeros(size_t bytes, Pool pool) const;

  [[nodiscard]] hsa_amd_memory_pool_t pool(Pool which) const {
    return pools.at(std::to_underlying(which));
  }

  hsa_agent_t handle = {};
  hsa_agent_t cpu = {};  // The nearest.
  AmdTarget target;
  backend::DeviceInfo info;

  std::array<hsa_amd_memory_pool_t, 3> pools = {};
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

// Copies between any two places and waits for that, but for no queue of the program's.
inline Status CopyNow(void* to, const void* from, size_t bytes) {
  return Check(Hsa().hsa_memory_copy(to, from, bytes), "copying");
}

}  // namespace tripod::amd

#endif  // TRIPOD_RUNTIME_BACKENDS_AMD_AGENT_H_
