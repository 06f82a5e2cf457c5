// Turns LLVM's fatal errors, which would end the process, into results.

#ifndef TRIPOD_COMPILER_IR_GUARD_H_
#define TRIPOD_COMPILER_IR_GUARD_H_

#include <functional>

#include "support/result.h"

namespace tripod {

// Runs `work`. After a fatal error its frames are dropped with no destructor run, so it leaks what
// it had built, and must hold no lock. Guards may nest.
Status RunGuarded(const std::function<void()>& work);

// The same on a new thread, since clang and LLVM recurse deeply and the caller's stack may be
// small.
Status RunGuardedOnLargeStack(const std::function<void()>& work);

// Runs `work` in that way for each index below `count`, on all cores. Gives the failure of the
// lowest index, after which no more are started.
Status RunInParallel(size_t count, const std::function<Status(size_t)>& work);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_IR_GUARD_H_
