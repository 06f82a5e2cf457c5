// The process's memory pools.

#ifndef TRIPOD_RUNTIME_HIP_POOLS_H_
#define TRIPOD_RUNTIME_HIP_POOLS_H_

#include <hip/detail/api.h>

#include <map>

#include "runtime/core/pool.h"
#include "runtime/hip/thread.h"

namespace tripod::hip {

struct PoolState {
  enum Origin : uint8_t { kDefault, kCreated, kShareable, kImported };

  std::shared_ptr<Pool> pool;
  Origin origin;
  // These are only remembered, under the mutex of Pools.
  std::map<hipMemPoolAttr, int> policies;
  std::map<const Device*, hipMemAccessFlags> access;
};

struct Pools {
  hipMemPool_t Create(const Thread& thread, Device& device, size_t capacity,
                      PoolState::Origin origin);
  hipMemPool_t DefaultOf(const Thread& thread, Device& device);
  hipMemPool_t CurrentOf(const Thread& thread, Device& device);

  HandleTable<hipMemPool_t, PoolState> table{"pool", Code::kInvalidValue};
  std::recursive_mutex mutex;  // Guards the maps.
  std::map<const Device*, hipMemPool_t> defaults;
  std::map<const Device*, hipMemPool_t> chosen;
};

// For when the host has waited: each pool gives back what it holds above its threshold.
void TrimPools();
void ResetPools(const Device& device);

}  // namespace tripod::hip

#endif  // TRIPOD_RUNTIME_HIP_POOLS_H_
