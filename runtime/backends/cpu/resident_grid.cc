// Runs all blocks of a cooperative launch at once.

#include "runtime/backends/cpu/resident_grid.h"

#include <sched.h>

#include <mutex>

namespace tripod::cpu {
namespace {

// Executors are kept, because mapping their stacks takes far longer than a short kernel.
class Spares {
 public:
  static Spares& Get() {
    static auto& spares = *new Spares;
    return spares;
  }

  std::unique_ptr<Executor> Take() {
    const std::scoped_lock lock(mutex_);
    if (executors_.empty()) return std::make_unique<Executor>();
    std::unique_ptr<Executor> executor = std::move(executors_.back());
    executors_.pop_back();
    return executor;
  }

  void Return(std::unique_ptr<Executor> executor) {
    const std::scoped_lock lock(mutex_);
    executors_.push_back(std::move(executor));
  }

 private:
  std::mutex mutex_;
  std::vector<std::unique_ptr<Executor>> executors_;
};

}  // namespace

ResidentGrid::ResidentGrid(const Grid& grid, uint64_t shares)
    : grid_(grid), blocks_(grid.blocks()), taken_(shares) {}

bool ResidentGrid::Advance(uint64_t index) {
  Resident& block = blocks_[index];
  if (block.ended) return false;
  if (block.running.exchange(true, std::memory_order_acquire)) return true;
  bool alive = true;
  if (!block.executor) {
    block.executor = Spares::Get().Take();
    alive = block.executor->Start(grid_, index);
  }
  if (alive && block.executor->Resume()) {
    block.running.store(false, std::memory_order_release);
    return true;
  }
  Spares::Get().Return(std::move(block.executor));
  block.ended = true;
  return false;
}

void ResidentGrid::Run(uint64_t share) {
  constexpr uint32_t kIterationsPerYield = 256;
  taken_[share] = true;
  for (uint32_t iteration = 1;; ++iteration) {
    bool alive = false;
    for (uint64_t each = 0; each < taken_.size(); ++each) {
      const uint64_t end = (each + 1) * blocks_.size() / taken_.size();
      for (uint64_t i = each * blocks_.size() / taken_.size();
           i < end && (each == share || !taken_[each]); ++i) {
        alive |= Advance(i);
      }
    }
    if (!alive) return;
    if (iteration % kIterationsPerYield == 0) sched_yield();
  }
}

}  // namespace tripod::cpu
