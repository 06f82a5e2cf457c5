// What an observed kernel tells the CPU back end. Such code is never stored in a binary, so this
// has no version.

#ifndef TRIPOD_DEVICE_LIB_TARGETS_CPU_SITES_H_
#define TRIPOD_DEVICE_LIB_TARGETS_CPU_SITES_H_

#include <stdint.h>

namespace tripod::cpu {

// What a kernel is compiled to report, as the bits of Unit::observed.
enum Observed : uint8_t {
  kFaults = 1,       // What may be out of bounds or race in shared memory, and barriers.
  kAllAccesses = 2,  // To memory that other threads can reach.
  kUnsetValues = 4   // It tracks which bits were never set.
};

// A place in a kernel at which a warp reports, with a value for each of its lanes.
struct Site {
  enum Kind : uint32_t {  // NOLINT(performance-enum-size): kernels store it as a word.
    kRead,                // The value is the address.
    kWrite,               // The same. Atomic updates are writes.
    kOverrun,             // An access is about to leave `object`. The value is its offset.
    kMisaligned,          // The value is an address that is no multiple of `bytes`.
    kUnsetLoad,           // The value is an address from which unset bits have come.
    kStrayShuffle,        // The value is a lane outside the mask, whose value was asked for.
    kUnsetUse,            // Unset bits decide what `object` says.
    kUnsetStore,          // The value is an address to which unset bits have gone.
    kCall,                // Of a function that was not inlined, malloc or free.
    kFence,               // One that releases earlier accesses.
    kBarrier,             // Of the block.
    kNamedLanes,          // A _sync function. The value is its mask.
    kJoin  // Where threads go on together, whether or not they met at certain barriers.
  };
  enum Flag : uint16_t {
    kAtomic = 1,  // Or volatile.
    kConstant = 2,
    kStaticShared = 4,
    kDynamicShared = 8,
    kMayRace = 16,      // In shared memory.
    kVolatile = 32,     // And not atomic.
    kUpdate = 64,       // A write that reads too.
    kDeviceWide = 128,  // A fence, or an access by a kernel that has such a fence.
    kRawBytes = 256     // An unset store that may be a structure's padding.
  };

  Kind kind;
  uint32_t flags;
  uint64_t bytes;
  // A bit that stands for this barrier, or those of the barriers that this join follows. Likewise
  // one for this source of unset bits, or those of the sources that reach this use or store.
  uint64_t bits;
  const char* place;  // FILE:LINE, or empty without -g.
  // Where an unset local variable that reaches this use or store is declared, or else null.
  const char* local;
  const char* object;
  uint64_t object_bytes;
  uint32_t range;          // Of a read or a write: its index in Block::valid.
  mutable uint32_t actor;  // The runtime's number for it, or 0 so far.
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

// With kUnsetValues, each bit of hidden and of shared memory has another this far on, which says
// whether it is set.
inline constexpr uint64_t kHiddenShadow = uint64_t{2} << kHiddenBits;
inline constexpr uint64_t kSharedShadow = (256 << 10) + 2048;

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
