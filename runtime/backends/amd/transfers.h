// A queue's copies and fills.

#ifndef TRIPOD_RUNTIME_BACKENDS_AMD_TRANSFERS_H_
#define TRIPOD_RUNTIME_BACKENDS_AMD_TRANSFERS_H_

#include <mutex>
#include <optional>

#include "runtime/backends/amd/helpers.h"
#include "runtime/backends/amd/timeline.h"

namespace tripod::amd {

// A kernel does most. Large runs that leave the GPU go to a DMA engine, and pageable memory goes
// through pinned chunks. What the GPU cannot reach is copied while the host waits.
class Transfers {
 public:
  Transfers(Context& context, Helpers& helpers, Timeline& timeline)
      : context_(context), helpers_(helpers), timeline_(timeline) {}

  Status Enqueue(backend::Copy copy);
  Status Enqueue(const backend::Fill& fill);

 private:
  // Maps the memory for this GPU if need be, and gives the region the GPU's address of it. Returns
  // the agent that has the memory, if it can be reached.
  std::optional<hsa_agent_t> Reach(backend::Region& region) const;

  Status Direct(const backend::Copy& copy, hsa_agent_t to, hsa_agent_t from,
                const Timeline::Held& held = {});
  Status Move(const backend::Copy& copy, uint32_t pattern, const Timeline::Held& held);
  Status Upload(const backend::Copy& copy, hsa_agent_t to);
  Status Download(const backend::Copy& copy, hsa_agent_t from);
  Status WhileHostWaits(const backend::Copy& copy);
  Result<std::shared_ptr<std::byte>> Stage(size_t bytes);

  Context& context_;
  Helpers& helpers_;
  Timeline& timeline_;
  std::mutex mutex_;  // Guards `staging_`.
  Arena staging_{context_.staging};
};

}  // namespace tripod::amd

#endif  // TRIPOD_RUNTIME_BACKENDS_AMD_TRANSFERS_H_
