// Catches the faults of kernels, and leaves the program its own.

#include "runtime/backends/cpu/signals.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <mutex>
#include <utility>

namespace tripod::cpu {
namespace {

using Action = struct sigaction;
using Handler = void (*)(int, siginfo_t*, void*);

constexpr std::array kSignals = {SIGSEGV, SIGBUS, SIGILL};
constexpr size_t kStackBytes = 1 << 20;

// Each action of the program's gets a handler of ours that stands for it. So the program may keep
// one of ours to call it or to put it back, and that means what it did when it was taken.
constexpr size_t kLayers = 32;
struct Layer {
  int signal;
  Action covered;
};
std::array<Layer, kLayers> layers;
std::atomic<FaultClaim> current_claim;

// Does what the system would have done with `action`.
void Forward(const Action& action, int signal, siginfo_t* info, ucontext_t* context) {
  const bool was_sent = info->si_code <= 0;
  if (action.sa_handler == SIG_IGN && was_sent) return;
  const bool is_fatal = action.sa_handler == SIG_DFL || action.sa_handler == SIG_IGN;
  if (is_fatal || (action.sa_flags & SA_RESETHAND) != 0) std::signal(signal, SIG_DFL);
  if (is_fatal) {
    if (was_sent) raise(signal);  // A fault happens again by itself.
    return;
  }
  sigset_t blocked = action.sa_mask;
  if ((action.sa_flags & SA_NODEFER) == 0) sigaddset(&blocked, signal);
  pthread_sigmask(SIG_BLOCK, &blocked, nullptr);
  if ((action.sa_flags & SA_SIGINFO) != 0) return action.sa_sigaction(signal, info, context);
  action.sa_handler(signal);
}

template <size_t kLayer>
void Handle(int signal, siginfo_t* info, void* opaque) {
  auto* context = static_cast<ucontext_t*>(opaque);
  if (info->si_code > 0 && current_claim.load()(*info, *context)) return;
  Forward(layers[kLayer].covered, signal, info, context);
}

constexpr auto kHandlers = []<size_t... kAll>(std::index_sequence<kAll...>) {
  return std::array<Handler, kLayers>{Handle<kAll>...};
}(std::make_index_sequence<kLayers>());

bool IsCaught(int signal, Action& action) {
  sigaction(signal, nullptr, &action);
  return std::ranges::contains(kHandlers, action.sa_sigaction);
}

void Cover(int signal) {
  Action action;
  if (IsCaught(signal, action)) return;
  Layer* layer = std::ranges::find_if(layers, [&](const Layer& each) {
    return each.signal == 0 ||
           (each.signal == signal && each.covered.sa_handler == action.sa_handler &&
            each.covered.sa_flags == action.sa_flags);
  });
  if (layer == layers.end()) return;
  if (layer->signal == 0) *layer = {.signal = signal, .covered = action};
  Action ours = {};
  ours.sa_sigaction = kHandlers[layer - layers.begin()];
  ours.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER | (action.sa_flags & SA_RESTART);
  sigaction(signal, &ours, nullptr);
}

}  // namespace

void CatchFaults(FaultClaim claim) {
  // Each launch pays for this system call, so the first signal stands for the others.
  if (Action action; IsCaught(kSignals.front(), action)) return;
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  current_claim = claim;
  for (const int signal : kSignals) Cover(signal);
}

SignalStack::SignalStack() {
  if (stack_t present; sigaltstack(nullptr, &present) != 0 || present.ss_flags != SS_DISABLE)
    return;
  pages_ = Mapping(kStackBytes);
  const stack_t stack = {.ss_sp = pages_.start(), .ss_size = kStackBytes};
  if (pages_.start()) sigaltstack(&stack, nullptr);
}

SignalStack::~SignalStack() {
  constexpr stack_t kNone = {.ss_flags = SS_DISABLE};
  if (stack_t present; sigaltstack(nullptr, &present) == 0 && present.ss_sp == pages_.start())
    sigaltstack(&kNone, nullptr);
}

}  // namespace tripod::cpu
