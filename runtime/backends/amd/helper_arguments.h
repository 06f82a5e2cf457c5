// The arguments of the kernels that the runtime launches for itself.

#ifndef TRIPOD_RUNTIME_BACKENDS_AMD_HELPER_ARGUMENTS_H_
#define TRIPOD_RUNTIME_BACKENDS_AMD_HELPER_ARGUMENTS_H_

#include <stdint.h>

namespace tripod::amd {

// A thread moves this many bytes at a time.
inline constexpr uint32_t kMoveBytes = 16;
inline constexpr uint32_t kMoveThreads = 256;

// A copy, or with no source a fill.
struct MoveArguments {
  char* to;
  const char* from;
  uint64_t width;
  uint64_t rows;
  uint64_t slices;
  uint64_t to_pitch;
  uint64_t to_slice_pitch;
  uint64_t from_pitch;
  uint64_t from_slice_pitch;
  uint32_t pattern;
};

// As backend::WordOperation.
struct WordArguments {
  enum Kind : uint8_t { kAtLeast, kEqual, kAnd, kNor, kWrite };

  Kind kind;
  bool wide;
  void* address;
  uint64_t value;
  uint64_t mask;
};

}  // namespace tripod::amd

#endif  // TRIPOD_RUNTIME_BACKENDS_AMD_HELPER_ARGUMENTS_H_
