// The ring in host memory through which a GPU's printf reaches the runtime.

#ifndef TRIPOD_DEVICE_LIB_TARGETS_PRINT_CHANNEL_H_
#define TRIPOD_DEVICE_LIB_TARGETS_PRINT_CHANNEL_H_

#include <stdint.h>

namespace tripod {

// A thread reserves a run of cells, waits until the host has freed them, fills them, and then
// publishes the run's length. The host prints runs in order. A run holds the offset of the format,
// the values, the format and the strings, to which the values point.
struct PrintRing {
  static constexpr uint32_t kCellBytes = 32;
  static constexpr uint32_t kCells = 1 << 16;
  // A run does not wrap around. It goes on past the end, and leaves the first cells unused.
  static constexpr uint32_t kLongestRun = kCells / 2;

  alignas(128) uint64_t printed;  // Cells, since the start.
  // By a run's first cell: its length or 0, and then what printf returns.
  alignas(128) uint32_t lengths[kCells];
  int32_t results[kCells];
  uint64_t words[(kCells + kLongestRun) * kCellBytes / sizeof(uint64_t)];
};

// On NVIDIA, a module that prints has one of these, under kPrintChannelSymbol, for the runtime to
// fill in.
struct PrintChannel {
  PrintRing* ring;
  uint64_t* reserved;  // Cells, since the start. It is in the GPU's memory.
};
inline constexpr char kPrintChannelSymbol[] = "__tripod_print_channel";

}  // namespace tripod

#endif  // TRIPOD_DEVICE_LIB_TARGETS_PRINT_CHANNEL_H_
