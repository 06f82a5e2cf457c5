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

void Observer::BeginLaunch(const Grid& grid, Block& block) {
  constexpr std::chrono::seconds kLongestReplay(2);
  running_ = {.grid = &grid, .block = &block};
  if (grid.is_replay) deadline_ = Clock::now() + kLongestReplay;
  bounds_.BeginLaunch();
  block.hidden = check::hidden_region;
  block.valid = bounds_.valid();
  block.seen = &last_;
}

void Observer::Begin() {
  const check::Checks& checks = running_.grid->checks;
  last_ = {};
  if (checks.memory) bounds_.ForgetFreed();
  if (checks.race) races_.Begin();
  if (checks.sync) meetings_.Begin(running_);
}

Status Observer::CheckDeadline() const {
  if (Clock::now() > deadline_) return Fail(Code::kLaunchTimeOut, "the fault did not happen again");
  return {};
}

Status Observer::ObserveOther() {
  const check::Checks& checks = running_.grid->checks;
  const Site::Kind kind = last_.site->kind;
  if (kind == Site::kFence) races_.Fence(last_.warp);
  if (kind == Site::kOverrun && checks.memory) return BoundsCheck::Overrun(running_, last_);
  if (kind > Site::kWrite) return {};
  Status status = checks.memory ? bounds_.Check(running_, last_) : Status();
  if (status && checks.race) races_.Check(running_, last_);
  return status;
}

void Observer::End() {
  if (running_.grid->checks.sync && !running_.grid->fault->IsSet()) meetings_.End(running_);
}

void* Observer::Allocate(size_t bytes) const {
  if (!running_.grid->checks.memory) return std::malloc(bytes);
  return check::Arena::Get()->Allocate(std::max<size_t>(bytes, 1), /*hidden=*/true, {});
}

Status Observer::Release(void* pointer, uint32_t thread) {
  if (!pointer || running_.grid->is_replay) return {};
  if (!running_.grid->checks.memory) {
    std::free(pointer);
    return {};
  }
  if (!check::Arena::Get()->Free(pointer, {})) {
    return Fail(Code::kIllegalAddress, "{}: frees memory {}", running_.Name(thread),
                check::Arena::Get()->Describe(reinterpret_cast<uintptr_t>(pointer)));
  }
  bounds_.ForgetFreed();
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
