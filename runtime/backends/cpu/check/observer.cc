// Follows the blocks of observed kernels, one at a time, and runs the checks on them.

#include "runtime/backends/cpu/check/observer.h"

#include <cstdlib>

#include "runtime/check/allocations.h"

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

constexpr uint32_t kFoundRowShift = 4;
using RowStarts = std::array<uint64_t, (64 >> kFoundRowShift)>;

// Addresses that the compiler cannot follow, such as clamped ones, mostly step evenly all the
// same. Every check is much quicker on rows.
bool FindRows(const Observation& seen, uint32_t lanes, Observation& in_rows, RowStarts& starts) {
  if (seen.row_shift != 0 || seen.mask != UINT64_MAX >> (64 - lanes)) return false;
  constexpr uint32_t kRow = 1 << kFoundRowShift;
  const uint64_t stride = seen.bases[1] - seen.bases[0];
  if (stride != 0 && stride != seen.site->bytes) return false;
  bool is_one_row = true;
  for (uint32_t first = 0; first < lanes; first += kRow) {
    const uint64_t* row = seen.bases + first;
    uint64_t differences = 0;
    for (uint32_t i = 1; i < kRow; ++i) differences |= (row[i] - row[i - 1]) ^ stride;
    if (differences != 0) return false;
    starts[first / kRow] = row[0];
    is_one_row &= row[0] == starts[0] + (first * stride);
  }
  in_rows = seen;
  in_rows.bases = starts.data();
  in_rows.stride = static_cast<int64_t>(stride);
  in_rows.row_shift = is_one_row ? std::countr_zero(lanes) : kFoundRowShift;
  return true;
}

}  // namespace

void Observer::BeginLaunch(const Grid& grid, Block& block) {
  constexpr std::chrono::seconds kLongestReplay(2);
  running_ = {.grid = &grid, .block = &block};
  checks_ = grid.checks;
  if (grid.is_replay) deadline_ = Clock::now() + kLongestReplay;
  bounds_.BeginLaunch();
  block.hidden = check::hidden_region;
  block.valid = bounds_.valid();
  block.seen = &last_;
}

void Observer::Begin() {
  last_ = {};
  if (Has(check::kMemory)) bounds_.ForgetFreed();
  if (Has(check::kInit)) unset_.Begin(running_);
  if (Has(check::kRace)) shared_races_.Begin();
  if (checks_.KeepsHistory()) global_races_.Begin(running_);
  lane_races_.Forget();
  if (Has(check::kSync)) sync_points_.Begin(running_);
}

Status Observer::CheckDeadline() const {
  if (Clock::now() > deadline_) return Fail(Code::kLaunchTimeOut, "the fault did not happen again");
  return {};
}

[[gnu::always_inline]] inline Status Observer::ObserveAccess() {
  Observation in_rows;
  RowStarts starts;
  const Observation& seen =
      FindRows(last_, running_.grid->warp_size, in_rows, starts) ? in_rows : last_;
  // The kernel itself checks the bounds of variables.
  if (Has(check::kMemory) && seen.site->object_bytes == 0) {
    if (Status valid = bounds_.Check(running_, seen); !valid) return valid;
  }
  if (Has(check::kRace)) shared_races_.Check(running_, seen);
  if (checks_.KeepsHistory()) global_races_.Check(running_, seen);
  if (Has(check::kWarp)) lane_races_.Check(running_, seen);
  return {};
}

Status Observer::Observe() {
  if (running_.grid->is_replay) return CheckDeadline();  // A replay has no checks.
  const Site::Kind kind = last_.site->kind;
  if (Has(check::kMemory)) bounds_.ForgetFreed();
  // The other kinds may come between a store's observation and the store.
  if (kind <= Site::kWrite || kind >= Site::kFence) global_races_.AfterStore(running_);
  if (kind <= Site::kWrite) return ObserveAccess();
  if (kind == Site::kOverrun)
    return Has(check::kMemory) ? BoundsCheck::Overrun(running_, last_) : Status();
  if (kind == Site::kMisaligned && Has(check::kMemory)) BoundsCheck::Misaligned(running_, last_);
  if (kind >= Site::kUnsetLoad && kind <= Site::kUnsetStore) unset_.Check(running_, last_);
  if (kind == Site::kFence) {
    shared_races_.Fence(last_.warp);
    if (checks_.KeepsHistory()) global_races_.Fence(running_, last_);
  }
  if (kind == Site::kBarrier) {
    shared_races_.Arrive(last_.warp);
    global_races_.Arrive(last_.warp);
  }
  if (kind >= Site::kFence && kind <= Site::kNamedLanes) lane_races_.Forget();
  if (kind >= Site::kBarrier && Has(check::kSync)) sync_points_.Check(running_, last_);
  return {};
}

void Observer::End() {
  if (running_.grid->fault->IsSet()) return;
  global_races_.AfterStore(running_);
  if (Has(check::kSync)) sync_points_.End(running_);
}

void* Observer::Allocate(size_t bytes) const {
  if (!checks_.NeedsArena()) return std::malloc(bytes);
  return check::Allocate(std::max<size_t>(bytes, 1), check::Arena::kHeap,
                         running_.ActorOf(*last_.site));
}

Status Observer::Release(void* pointer, uint32_t thread) {
  if (!pointer || running_.grid->is_replay) return {};
  if (!checks_.NeedsArena()) {
    std::free(pointer);
    return {};
  }
  global_races_.AfterStore(running_);
  if (!check::Free(pointer, /*of_heap=*/true, running_.ActorOf(*last_.site))) {
    return Fail(Code::kIllegalAddress, "{}{}: frees memory {}", running_.Name(thread),
                At(*last_.site),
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
