// Catches the faults of kernels, and leaves the program its own.

#ifndef TRIPOD_RUNTIME_BACKENDS_CPU_SIGNALS_H_
#define TRIPOD_RUNTIME_BACKENDS_CPU_SIGNALS_H_

#include <ucontext.h>

#include <csignal>

#include "runtime/backends/cpu/mapping.h"

namespace tripod::cpu {

// Returns whether the fault was its to deal with.
using FaultClaim = bool (*)(const siginfo_t& signal, ucontext_t& context);

// Puts `claim` in front of the program's handlers of faults, unless it is there already. Call it
// again whenever the program may have installed one. `claim` is always the same.
void CatchFaults(FaultClaim claim);

// Gives the calling thread a stack for signals unless it has one, since a kernel may use up its
// own.
class SignalStack {
 public:
  SignalStack();
  SignalStack(const SignalStack&) = delete;
  ~SignalStack();

 private:
  Mapping pages_;
};

}  // namespace tripod::cpu

#endif  // TRIPOD_RUNTIME_BACKENDS_CPU_SIGNALS_H_
