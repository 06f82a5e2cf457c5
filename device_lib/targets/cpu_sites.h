// What an observed kernel tells the CPU back end. Such code is never stored in a binary, so this
// has no version.

#ifndef TRIPOD_DEVICE_LIB_TARGETS_CPU_SITES_H_
#define TRIPOD_DEVICE_LIB_TARGETS_CPU_SITES_H_

#include <stdint.h>

namespace tripod::cpu {

// A place in a kernel at which a warp reports, with a value for each of its lanes.
struct Site {
  enum Kind : uint32_t {  // NOLINT(performance-enum-size): kernels store it as a word.
    kRead,                // The value is the address.
    kWrite,               // The same. Atomic updates are writes.
    kOverrun,             // An access is about to leave `object`. The value is its offset.
    kCall,                // Of a function that was not inlined.
    kFence,               // One that releases earlier accesses.
    kBarrier,             // Of the block.
    kNamedLanes,          // A _sync function. The value is its mask.
    kJoin  // Where threads go on together, whether or not they met at certain barriers.
  };
  enum Flag : uint8_t {
    kAtomic = 1,  // Or volatile.
    kConstant = 2,
    kStaticShared = 4,
    kDynamicShared = 8,
    kMayRace = 16
  };

  Kind kind;
  uint32_t flags;
  uint64_t bytes;
  // A bit that stands for this barrier, or those of the barriers that this join follows.
  uint64_t barriers;
  const char* place;  // FILE:LINE, or empty without -g.
  const char* object;
  uint64_t object_bytes;
  uint64_t range;  // Of a read or a write: its index in Block::valid.
};

struct Range {
  uint64_t start = 0;
  uint64_t bytes = 0;

  [[nodiscard]] bool Holds(uint64_t address, uint64_t size) const {
    return address - start < bytes && size <= bytes - (address - start);
  }
};

// Where the runtime has found an access valid, it notes the whole allocation in Block::valid, and
// plain accesses within that are not reported. The first range is for dynamic shared memory alone.
inline constexpr unsigned kValidRanges = 32;

// Addresses of device memory lie in a region of this many bits that nothing may touch. Its contents
// are in the next region.
inline constexpr unsigned kHiddenBits = 40;

// A lane's value is its row's base, plus `stride` for each lane before it in the row.
struct Observation {
  const Site* site;
  uint64_t mask;
  const uint64_t* bases;
  int64_t stride;
  uint32_t row_shift;  // A row has 2 to this power of lanes.
  uint32_t warp;
};

}  // namespace tripod::cpu

#endif  // TRIPOD_DEVICE_LIB_TARGETS_CPU_SITES_H_
