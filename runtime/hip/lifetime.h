// Forks of the process, and its end.

#ifndef TRIPOD_RUNTIME_HIP_LIFETIME_H_
#define TRIPOD_RUNTIME_HIP_LIFETIME_H_

#include "runtime/core/platform.h"

namespace tripod::hip {

// From now on, forks are followed, and with TRIPOD_CHECK=memory leaks are reported at exit.
void WatchLifetime(Platform& platform);

// Whether this process was forked from one whose devices it cannot go on with: a GPU's driver does
// not allow it, and work that was in flight has lost its threads.
bool IsStranded();

// Waits for all devices, but not for work that may never end. Returns whether they are idle.
bool AwaitDevicesBriefly();

}  // namespace tripod::hip

#endif  // TRIPOD_RUNTIME_HIP_LIFETIME_H_
