// The process's memory pools.

#include "runtime/hip/pools.h"

namespace tripod::hip {
namespace {

constinit std::atomic<bool> any_pool = false;

}  // namespace

hipMemPool_t Pools::Create(const Thread& thread, Device& device, size_t capacity,
                           PoolState::Origin origin) {
  any_pool = true;
  return table.Add(std::make_shared<PoolState>(
      PoolState{.pool = std::make_shared<Pool>(thread.memory(), device, capacity,
                                               origin == PoolState::kShareable),
                .origin = origin,
                .access = {{&device, hipMemAccessFlagsProtReadWrite}}}));
}

hipMemPool_t Pools::DefaultOf(const Thread& thread, Device& device) {
  const std::scoped_lock lock(mutex);
  hipMemPool_t& pool = defaults[&device];
  if (!pool) pool = Create(thread, device, 0, PoolState::kDefault);
  return pool;
}

hipMemPool_t Pools::CurrentOf(const Thread& thread, Device& device) {
  const std::scoped_lock lock(mutex);
  hipMemPool_t& pool = chosen[&device];
  if (!pool) pool = DefaultOf(thread, device);
  return pool;
}

void TrimPools() {
  if (!any_pool) return;
  for (const auto& entry : Lasting<Pools>().table.All()) entry.second->pool->TrimToThreshold();
}

void ResetPools(const Device& device) {
  auto& pools = Lasting<Pools>();
  const std::scoped_lock lock(pools.mutex);
  pools.chosen.erase(&device);
  for (const auto& entry : pools.table.All()) {
    if (&entry.second->pool->device() == &device) entry.second->pool->TrimTo(0);
  }
}

}  // namespace tripod::hip
