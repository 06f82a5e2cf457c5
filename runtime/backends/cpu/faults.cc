// Turns a kernel's signal into its device's error.

#include <algorithm>
#include <memory>

#include "runtime/backends/cpu/executor.h"
#include "runtime/check/arena.h"
#include "runtime/check/host_watch.h"

namespace tripod::cpu {
namespace {

// Returns whether the access may be tried again.
bool CheckHostAccess(const siginfo_t& signal, const ucontext_t& context) {
  constexpr greg_t kWasWrite = 2;
  const auto address = reinterpret_cast<uintptr_t>(signal.si_addr);
  if (!check::IsHidden(address)) return false;
  const greg_t* registers = context.uc_mcontext.gregs;
  const bool writes = (registers[REG_ERR] & kWasWrite) != 0;
  const auto stack = check::CallStack::From(std::bit_cast<void*>(registers[REG_RIP]));
  if (check::host_watch::Admit(address, writes, stack)) return true;
  const std::string place = stack.Place();
  check::Report({check::kMemory,
                 std::format("host code{} {} device memory, {}", check::At(place),
                             writes ? "writes" : "reads", check::Arena::Get()->Describe(address)),
                 {{"", place}}});
  check::ExitIfFound();
  return false;
}

}  // namespace

void Executor::CatchFaults() {
  cpu::CatchFaults([](const siginfo_t& signal, ucontext_t& context) {
    Executor* self = Running();
    if (!self) return CheckHostAccess(signal, context);
    // The handler returns as if the kernel had switched to the scheduler.
    self->signal_ = {.number = signal.si_signo, .address = signal.si_addr};
    const Continuation& scheduler = self->scheduler_.continuation;
    greg_t* registers = context.uc_mcontext.gregs;
    registers[REG_RSP] = std::bit_cast<greg_t>(scheduler.stack);
    registers[REG_RIP] = std::bit_cast<greg_t>(scheduler.code);
    registers[REG_RBP] = std::bit_cast<greg_t>(scheduler.rbp);
    registers[REG_RBX] = std::bit_cast<greg_t>(scheduler.rbx);
    registers[REG_RDI] = std::bit_cast<greg_t>(&self->scheduler_);
    return true;
  });
}

bool Executor::HasOverflowed() const {
  return std::ranges::any_of(stacks_,
                             [&](const Mapping& stack) { return stack.Guards(signal_.address); });
}

// Fast code does not keep track of which lane an access is for. So the block runs again, observed,
// until it faults again.
std::optional<std::string> Executor::FindCulprit() const {
  if (grid_->is_observed)
    return observer_->Culprit(reinterpret_cast<uintptr_t>(signal_.address), HasOverflowed());
  Fault fault;
  Grid replay = *grid_;
  replay.kernel = (*grid_->load_observed)();
  replay.fault = &fault;
  replay.is_observed = replay.is_replay = true;
  if (!replay.kernel) return {};
  const uint64_t index = running().index();
  const auto again = std::make_unique<Executor>();
  again->Run(replay, index, index + 1);
  return again->signal_.number != 0 ? again->FindCulprit() : std::nullopt;
}

void Executor::ReportSignal() {
  Error error = {.code = Code::kIllegalAddress,
                 .message = std::format("illegal address {}", signal_.address)};
  if (signal_.number == SIGILL) error = {Code::kLaunchFailure, "illegal instruction"};
  if (HasOverflowed()) {
    error.message =
        std::format("stack overflow: a thread has {} KiB", kStackBytes / grid_->warp_size >> 10);
  }
  // The other blocks stop first, since finding the thread may take the compiler.
  if (!grid_->fault->Set(error) || grid_->is_replay) return;
  error.message = std::format("{}: {}", FindCulprit().value_or(running().Name()), error.message);
  grid_->fault->Explain(error.message);
  Announce(error);
}

}  // namespace tripod::cpu
