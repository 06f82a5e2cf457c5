// Finds accesses to global memory by two warps, blocks or streams that nothing puts in order.

#ifndef TRIPOD_RUNTIME_BACKENDS_CPU_CHECK_GLOBAL_RACES_H_
#define TRIPOD_RUNTIME_BACKENDS_CPU_CHECK_GLOBAL_RACES_H_

#include <array>
#include <vector>

#include "runtime/backends/cpu/check/launch_order.h"
#include "runtime/backends/cpu/check/lines.h"
#include "runtime/backends/cpu/check/recent_reads.h"

namespace tripod::cpu {

// An access is handed over if its block has made a fence since, and the other block has made an
// atomic or volatile read. Which flag that was is not asked, so no correct handover is reported.
class GlobalRaceCheck {
 public:
  GlobalRaceCheck();

  void Begin(const RunningBlock& running);
  void Arrive(uint32_t warp) {
    ++barriers_[warp];
    recent_.Forget();
  }
  void Fence(const RunningBlock& running, const Observation& seen);
  // Of a read or a write.
  void Check(const RunningBlock& running, const Observation& seen);
  // The block's last store has happened.
  void AfterStore(const RunningBlock& running) {
    storing_.store(0, std::memory_order_release);
    if (!rewrites_.empty()) [[unlikely]]
      JudgeRewrites(running);
  }

 private:
  struct Race {
    check::Use later;
    check::Use earlier;
    uint64_t address;
    uint32_t thread;
    const Site* site;
  };
  // A store over another warp's. It is no race if it leaves the bytes as they were.
  struct Rewrite {
    Race race;
    uint64_t line;
    std::array<std::byte, kLineBytes> before;
  };

  [[nodiscard]] bool Precedes(const RunningBlock& running, const check::Use& earlier,
                              const check::Use& use) const;
  check::Use UseOf(const RunningBlock& running, const Observation& seen);
  void Note(const RunningBlock& running, const Observation& seen, const check::Use& use,
            uint64_t line, const LinePart& part);
  void Clash(const RunningBlock& running, const Race& race);
  void JudgeRewrites(const RunningBlock& running);
  static void Report(const RunningBlock& running, const Race& race);

  std::atomic<uint64_t>& storing_;
  std::array<uint32_t, kMostWarps> barriers_ = {};
  Published within_block_ = {};
  uint32_t block_ = 0;
  bool has_acquired_ = false;
  std::vector<Rewrite> rewrites_;
  RecentReads recent_;
};

}  // namespace tripod::cpu

#endif  // TRIPOD_RUNTIME_BACKENDS_CPU_CHECK_GLOBAL_RACES_H_
