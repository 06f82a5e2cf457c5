// Runs special and general code in turn, to see whether the special code is worth keeping.

#include "runtime/core/special/trial.h"

#include <algorithm>
#include <array>

namespace tripod {
namespace {

// Which launches take the special code. The first warms it up, and is not timed. Each code gets odd
// and even launches, which may differ in their work.
constexpr std::array kTurns = {true, false, true, true, false, false, true};
constexpr double kSlower = 1.02;

}  // namespace

bool Trial::has_turns() const { return taken_ < kTurns.size(); }

Trial::Turn Trial::Take() {
  const size_t turn = taken_++;
  return {.is_special = kTurns[turn], .is_timed = turn != 0};
}

Verdict Trial::Add(bool is_special, double milliseconds) {
  (is_special ? special_times_ : general_times_).push_back(milliseconds);
  if (special_times_.size() + general_times_.size() < kTurns.size() - 1) return Verdict::kUntried;
  const bool is_slower =
      std::ranges::min(special_times_) > kSlower * std::ranges::min(general_times_);
  return is_slower ? Verdict::kDropped : Verdict::kKept;
}

}  // namespace tripod
