// What a back end cannot do. The suite skips these tests there, and docs/functions.md lists all.

#ifndef TRIPOD_CONFORMANCE_EXCEPTIONS_H_
#define TRIPOD_CONFORMANCE_EXCEPTIONS_H_

#include <cstdint>

namespace tripod::conformance {

struct Exception {
  enum Kind : uint8_t {
    kLimit,  // It follows from the hardware, and will stay.
    kBug,    // It should be mended, and its row deleted.
  };

  Kind kind;
  const char* backend;  // As in TRIPOD_BACKENDS.
  const char* tests;    // A pattern for Suite.Name, or empty if no test shows it.
  const char* reason;
};

// clang-format off
inline constexpr Exception kExceptions[] = {
    {Exception::kLimit, "amd", "Locks.*WhereLanesRunApart", "A warp runs in step, so a lane cannot wait for another of its warp."},
    {Exception::kLimit, "cpu", "Locks.*WhereLanesRunApart", "A warp runs in step, so a lane cannot wait for another of its warp."},
    {Exception::kLimit, "nvidia", "", "A read past the end of shared memory faults, where AMD's GPUs give zero."},
    {Exception::kLimit, "nvidia", "", "A kernel's first launch waits for all queued work, unless it was [loaded ahead](runtime.md#first-launches-on-nvidia)."},
    {Exception::kLimit, "nvidia", "", "Warps have 32 lanes, so code for a processor of 64 does not run."},

    {Exception::kBug, "nvidia", "", "In a kernel that votes or shuffles, a recursive function hangs if it holds a spin lock, or returns while its warp waits at a barrier in it."},
};
// clang-format on

}  // namespace tripod::conformance

#endif  // TRIPOD_CONFORMANCE_EXCEPTIONS_H_
