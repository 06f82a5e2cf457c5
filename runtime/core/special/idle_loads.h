// Loads special code at a moment when that holds nothing up.

#ifndef TRIPOD_RUNTIME_CORE_SPECIAL_IDLE_LOADS_H_
#define TRIPOD_RUNTIME_CORE_SPECIAL_IDLE_LOADS_H_

#include <functional>

#include "runtime/core/device.h"

namespace tripod {

// Some drivers load code only once all running kernels have ended, and meanwhile let no other
// thread call them. That would never end if a kernel were waiting for the host. So there, `load`
// runs in the first RunIdleLoads that finds the device idle. Elsewhere it runs in the next.
void LoadWhenIdle(Device& device, std::function<void()> load);

// For each launch. It costs next to nothing unless there are loads. If `patient`, it gives the
// device a second to become idle.
void RunIdleLoads(Device& device, bool patient = false);

}  // namespace tripod

#endif  // TRIPOD_RUNTIME_CORE_SPECIAL_IDLE_LOADS_H_
