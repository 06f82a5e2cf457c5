// Memory that the host writes and a queue lends to its commands: kernels' arguments, and copies on
// their way.

#ifndef TRIPOD_RUNTIME_BACKENDS_AMD_ARENA_H_
#define TRIPOD_RUNTIME_BACKENDS_AMD_ARENA_H_

#include <memory>
#include <mutex>
#include <vector>

#include "runtime/backends/amd/agent.h"

namespace tripod::amd {

// Chunks of one size. A chunk comes back when its last user lets go of it.
class ChunkPool {
 public:
  ChunkPool(const Agent& agent, Pool pool, size_t chunk_bytes)
      : agent_(agent), pool_(pool), chunk_bytes_(chunk_bytes) {}

  [[nodiscard]] size_t chunk_bytes() const { return chunk_bytes_; }

  Result<std::shared_ptr<std::byte>> Take();

 private:
  const Agent& agent_;
  Pool pool_;
  size_t chunk_bytes_;
  std::mutex mutex_;  // Guards `spare_`.
  std::vector<OwnedMemory> spare_;
};

// Cuts chunks up in order. Calls do not overlap.
class Arena {
 public:
  explicit Arena(ChunkPool& pool) : pool_(pool) {}

  // At most a chunk, aligned to 256 bytes. The result holds its whole chunk.
  Result<std::shared_ptr<std::byte>> Take(size_t bytes);

 private:
  ChunkPool& pool_;
  std::shared_ptr<std::byte> chunk_;
  size_t used_ = 0;
};

}  // namespace tripod::amd

#endif  // TRIPOD_RUNTIME_BACKENDS_AMD_ARENA_H_
