// Finds the host's accesses to pinned and managed memory that a stream may still be using.

#ifndef TRIPOD_RUNTIME_CHECK_HOST_WATCH_H_
#define TRIPOD_RUNTIME_CHECK_HOST_WATCH_H_

#include <cstdint>

#include "runtime/check/call_stack.h"
#include "runtime/check/clocks.h"

// Such memory has two addresses: the program's, and the one that devices use. The first is
// protected from an operation's submission until the host has waited for that. The host's first
// access to each page then faults, joins the history, and goes on.
namespace tripod::check::host_watch {

// Does nothing for other memory. If the operation only reads, so may the host.
void Protect(const Operation& operation, uint64_t address, uint64_t bytes, bool writes);

// The host has waited for all that `clock` knows of.
void Release(const Clock& clock);

// For an allocation that is about to be freed.
void Forget(uint64_t address, uint64_t bytes);

// For a fault of the host's. Returns whether the access may now be tried again.
bool Admit(uint64_t address, bool writes, const CallStack& stack);

}  // namespace tripod::check::host_watch

#endif  // TRIPOD_RUNTIME_CHECK_HOST_WATCH_H_
