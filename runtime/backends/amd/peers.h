// Which GPUs have each other's memory mapped.

#ifndef TRIPOD_RUNTIME_BACKENDS_AMD_PEERS_H_
#define TRIPOD_RUNTIME_BACKENDS_AMD_PEERS_H_

#include <map>
#include <mutex>
#include <vector>

#include "runtime/backends/amd/agent.h"

namespace tripod::amd {

// A mapping costs a call of the driver and a peer's page tables, so it waits until the program
// enables that peer, or has it copy. It then lasts until the memory is freed.
class Peers {
 public:
  // There is one for the process.
  static Peers& Get();

  // The program's allocations in the memory of `owner`.
  Status Add(const Agent& owner, void* start, size_t bytes, bool is_pooled);
  void Remove(void* start);

  // For all that `owner` has and will have, or only for its pools. Those cannot be disabled.
  Status Enable(const Agent& owner, hsa_agent_t peer, bool only_pools);
  void Disable(const Agent& owner, hsa_agent_t peer);

  // For the one allocation around `pointer`. Returns whether the peer now has it mapped.
  bool Map(void* pointer, hsa_agent_t peer);

 private:
  struct Mapping {
    const Agent* owner;
    size_t bytes;
    bool is_pooled;
    std::vector<hsa_agent_t> users;
  };
  struct Grant {
    bool operator==(const Grant&) const = default;
    [[nodiscard]] bool Covers(const Mapping& mapping) const {
      return mapping.owner == owner && (mapping.is_pooled || !only_pools);
    }

    const Agent* owner;
    hsa_agent_t peer;
    bool only_pools;
  };

  static Status AddUser(void* start, Mapping& mapping, hsa_agent_t peer);

  std::mutex mutex_;  // Guards the rest, and keeps memory from being freed while it is mapped.
  std::map<std::byte*, Mapping> mappings_;
  std::vector<Grant> grants_;
};

}  // namespace tripod::amd

#endif  // TRIPOD_RUNTIME_BACKENDS_AMD_PEERS_H_
