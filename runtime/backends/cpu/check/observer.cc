// Follows the blocks of observed kernels, one at a time, and runs the checks on them.

#include "runtime/backends/cpu/check/observer.h"

#include <cstdlib>

namespace tripod::cpu {
namespace {

// The processor does not say which address it was if the high bits of one are not all alike.
bool IsSameFault(uint64_t access, uint64_t bytes, uint64_t fault) {
  constexpr int kPageBits = 12;
  constexpr int kAddressBits = 47;
  const auto contents = reinterpret_cast<uintptr_t>(
      check::Reveal(reinterpret_cast<void*>(access)));  // NOLINT(performance-no-int-to-ptr)
  return contents >> kPageBits == fault >> kPageBits ||
         (contents + bytes - 1) >> kPageBits == fault >> kPageBits ||
         (fault == 0 && access >> kAddressBits != 0);
}

}  // namespace

void Observer::Begin(const RunningBlock& running) {
  constexpr std::chrono::seconds kLongestReplay(2);
  running_ = running;
  last_ = {};
  if (running.grid->is_replay) deadline_ = Clock::now() + kLongestReplay;
  if (running.grid->checks.race) races_.Begin();
  if (running.grid->checks.sync) meetings_.Begin();
}

Status Observer::Observe(const Observation& seen) {
  last_ = seen;
  if (running_.grid->is_replay && Clock::now() > deadline_)
    return Fail(Code::kLaunchTimeOut, "the fault did not happen again");
  const check::Checks& checks = running_.grid->checks;
  if (checks.memory && seen.site->kind <= Site::kOverrun) {
    if (Status status = bounds_.Check(running_, seen); !status) return status;
  }
  if (checks.race) races_.Check(running_, seen);
  if (checks.sync && seen.site->kind >= Site::kBarrier) meetings_.Check(running_, seen);
  return {};
}

void Observer::End() {
  if (running_.grid->checks.sync && !running_.grid->fault->IsSet()) meetings_.End(running_);
}

void* Observer::Allocate(size_t bytes) const {
  if (!running_.grid->checks.memory) return std::malloc(bytes);
  return check::Arena::Get()->Allocate(std::max<size_t>(bytes, 1), /*hidden=*/true, {});
}

Status Observer::Release(void* pointer, uint32_t thread) const {
  if (!pointer || running_.grid->is_replay) return {};
  if (!running_.grid->checks.memory) {
    std::free(pointer);
  } else if (!check::Arena::Get()->Free(pointer, {})) {
    return Fail(Code::kIllegalAddress, "{}: frees memory {}", running_.Name(thread),
                check::Arena::Get()->Describe(reinterpret_cast<uintptr_t>(pointer)));
  }
  return {};
}

std::optional<std::string> Observer::Culprit(uint64_t address, bool is_overflow) const {
  if (!last_.site) return {};
  const Site& site = *last_.site;
  // A function that is called by pointer may not be observed.
  const bool is_any = is_overflow || site.kind == Site::kOverrun ||
                      (site.kind == Site::kCall && std::has_single_bit(last_.mask));
  uint64_t lanes = is_any ? last_.mask : 0;
  if (!is_any && site.kind <= Site::kWrite) {
    ForEachLane(last_, [&](uint32_t lane, uint64_t access) {
      if (IsSameFault(access, site.bytes, address)) lanes |= uint64_t{1} << lane;
    });
  }
  if (lanes == 0) return {};
  return running_.Name(running_.ThreadOf(last_.warp, lanes)) + At(site);
}

}  // namespace tripod::cpu
