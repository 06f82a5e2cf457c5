// The memory of graphs' allocation nodes.

#ifndef TRIPOD_RUNTIME_CORE_GRAPH_MEMORY_H_
#define TRIPOD_RUNTIME_CORE_GRAPH_MEMORY_H_

#include <set>

#include "runtime/core/memory.h"
#include "runtime/core/usage.h"

namespace tripod {

class GraphAllocation;

// One device's.
class GraphMemory {
 public:
  GraphMemory(Memory& memory, Device& device) : memory_(memory), device_(device) {}

  Result<std::shared_ptr<GraphAllocation>> Reserve(size_t bytes);
  // Gives the pages of all that is not allocated back to the device.
  Status Trim();

  template <typename Visit>
  auto WithUsage(Visit visit) {
    const std::scoped_lock lock(mutex_);
    return visit(usage_);
  }

 private:
  friend class GraphAllocation;

  Memory& memory_;
  Device& device_;
  std::mutex mutex_;  // Guards the rest, and the state of the allocations.
  std::set<GraphAllocation*> allocations_;
  MemoryUsage usage_;
};

// Its address is fixed from the start. It gets pages when a graph that allocates it is launched,
// and keeps them for the next launch. It outlives its graphs while it is allocated.
class GraphAllocation final : public MemoryOwner,
                              public std::enable_shared_from_this<GraphAllocation> {
 public:
  GraphAllocation(GraphMemory& home, void* start, size_t bytes, size_t mapped_bytes)
      : home_(home), start_(start), bytes_(bytes), mapped_bytes_(mapped_bytes) {}
  GraphAllocation(const GraphAllocation&) = delete;
  ~GraphAllocation() override;

  // Changes whenever any of them gets new pages.
  static uint64_t mappings() { return mappings_; }

  [[nodiscard]] void* start() const { return start_; }
  [[nodiscard]] size_t bytes() const { return bytes_; }
  [[nodiscard]] Device& device() const { return home_.device_; }

  Status Acquire();
  Status Release(void* start, Stream* stream) override;

 private:
  friend class GraphMemory;

  void DropPages();

  static constinit inline std::atomic<uint64_t> mappings_ = 0;

  GraphMemory& home_;
  void* start_;
  size_t bytes_;
  size_t mapped_bytes_;
  std::unique_ptr<backend::Pages> pages_;
  std::shared_ptr<GraphAllocation> self_;  // While it is allocated.
};

}  // namespace tripod

#endif  // TRIPOD_RUNTIME_CORE_GRAPH_MEMORY_H_
