// Cooperative launches.

#ifndef TRIPOD_RUNTIME_BACKENDS_AMD_COOPERATION_H_
#define TRIPOD_RUNTIME_BACKENDS_AMD_COOPERATION_H_

#include <array>
#include <memory>
#include <mutex>

#include "runtime/backends/amd/helpers.h"
#include "runtime/backends/amd/timeline.h"

namespace tripod::amd {

// Two grids that each held a part of the GPU would wait for ever, so they take turns on one ring.
class Cooperation {
 public:
  Cooperation(Context& context, Helpers& helpers) : context_(context), helpers_(helpers) {}

  Status Enqueue(Timeline& from, const backend::Launch& launch);

  // No work is left.
  void Reset();

 private:
  Context& context_;
  Helpers& helpers_;
  std::mutex mutex_;                                    // Guards the rest.
  std::array<std::unique_ptr<Timeline>, 2> timelines_;  // Without the hardware's barrier, and with.
  std::shared_ptr<Signal> last_;
};

}  // namespace tripod::amd

#endif  // TRIPOD_RUNTIME_BACKENDS_AMD_COOPERATION_H_
