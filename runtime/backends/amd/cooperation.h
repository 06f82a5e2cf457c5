// Cooperative launches.

#ifndef TRIPOD_RUNTIME_BACKENDS_AMD_COOPERATION_H_
#define TRIPOD_RUNTIME_BACKENDS_AMD_COOPERATION_H_

#include <array>
#include <memory>
#include <mutex>

#include "runtime/backends/amd/helpers.h"
#include "runtime/backends/amd/timeline.h"
#include "runtime/backends/amd/transfers.h"

namespace tripod::amd {

// Two grids that each held a part of the GPU would wait for ever, so they take turns on one ring.
class Cooperation {
 public:
  Cooperation(Context& context, Helpers& helpers) : context_(context), helpers_(helpers) {}

  Status Enqueue(Timeline& from, const backend::Launch& launch);

  // No work is left.
  void Reset();

 private:
  struct Side {
    Side(Context& context, Helpers& helpers, bool in_hardware)
        : timeline(context,
                   [&context, in_hardware] { return context.rings.LeaseCooperative(in_hardware); }),
          transfers(context, helpers, timeline) {}

    Timeline timeline;
    Transfers transfers;
  };

  // Clears the barrier's counters, which the last grid may have left in any state.
  Status StartGridSync(Side& side, uint32_t blocks);

  Context& context_;
  Helpers& helpers_;
  std::mutex mutex_;                            // Guards the rest.
  std::array<std::unique_ptr<Side>, 2> sides_;  // Without the hardware's barrier, and with.
  std::shared_ptr<Signal> last_;
};

}  // namespace tripod::amd

#endif  // TRIPOD_RUNTIME_BACKENDS_AMD_COOPERATION_H_
