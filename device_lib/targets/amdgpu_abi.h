// What kernels on an AMD GPU share with the runtime. Precompiled code relies on it, so it may only
// grow at its ends.

#ifndef TRIPOD_DEVICE_LIB_TARGETS_AMDGPU_ABI_H_
#define TRIPOD_DEVICE_LIB_TARGETS_AMDGPU_ABI_H_

#include "device_lib/targets/print_channel.h"

namespace tripod::amdgpu {

// The hidden arguments of code objects v5 and v6, as far as the library reads them.
struct HiddenArguments {
  uint32_t block_count[3];
  uint16_t group_size[3];
  char unread[62];
  struct Services* services;  // Where AMD's own library expects its hostcall buffer.
  struct GridSync* grid_sync;
  struct Heap* heap;
};

// The first assertion that failed. It is in the host's memory.
struct Assertion {
  static constexpr uint32_t kLongestText = 1024;

  uint32_t complete;
  uint32_t line;
  uint32_t block[3];
  uint32_t thread[3];
  char condition[kLongestText];
  char file[kLongestText];
  char function[kLongestText];
};

// In the GPU's memory.
struct Services {
  PrintChannel print;
  Assertion* assertion;
  uint32_t failures;
  uint64_t print_cells;  // What `print.reserved` points to.
};

// For a cooperative launch. The layout is that of AMD's own library.
struct GridSync {
  void* of_all_grids;
  uint32_t grid;
  uint32_t grids;
  uint64_t threads_before;
  uint64_t threads;
  uint32_t counters[2];
  uint32_t blocks;
};

// In the GPU's memory. A bit for each cell follows, set while it is in use.
struct Heap {
  static constexpr uint32_t kCellBytes = 32;

  char* cells;
  uint64_t cell_count;
  uint64_t next;  // Where a search starts, modulo the count.
};

}  // namespace tripod::amdgpu

#endif  // TRIPOD_DEVICE_LIB_TARGETS_AMDGPU_ABI_H_
