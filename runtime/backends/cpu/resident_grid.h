// Runs all blocks of a cooperative launch at once.

#ifndef TRIPOD_RUNTIME_BACKENDS_CPU_RESIDENT_GRID_H_
#define TRIPOD_RUNTIME_BACKENDS_CPU_RESIDENT_GRID_H_

#include <atomic>
#include <memory>
#include <vector>

#include "runtime/backends/cpu/executor.h"

namespace tripod::cpu {

// The blocks are cut into shares, one for each thread that may come. A thread cycles through its
// own share and those that nobody has come for, so the grid ends however few threads there are.
class ResidentGrid {
 public:
  // `grid` outlives this.
  ResidentGrid(const Grid& grid, uint64_t shares);

  // Returns when no block needs this thread any more.
  void Run(uint64_t share);

 private:
  struct alignas(64) Resident {
    std::atomic<bool> running = false;  // Guards `executor`.
    std::atomic<bool> ended = false;
    std::unique_ptr<Executor> executor;
  };

  // Runs a block for a while, if no other thread is. Returns false if it has ended.
  bool Advance(uint64_t index);

  const Grid& grid_;
  std::vector<Resident> blocks_;
  std::vector<std::atomic<bool>> taken_;
};

}  // namespace tripod::cpu

#endif  // TRIPOD_RUNTIME_BACKENDS_CPU_RESIDENT_GRID_H_
