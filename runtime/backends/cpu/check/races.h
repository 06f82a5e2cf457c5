// Finds accesses to shared memory by two warps with no barrier between them.

#ifndef TRIPOD_RUNTIME_BACKENDS_CPU_CHECK_RACES_H_
#define TRIPOD_RUNTIME_BACKENDS_CPU_CHECK_RACES_H_

#include <array>
#include <vector>

#include "runtime/backends/cpu/check/running_block.h"

namespace tripod::cpu {

// Two atomic or volatile accesses do not race, nor do stores of one constant from one place. A
// fence and then an atomic or volatile write hand a warp's earlier accesses over to the others.
class RaceCheck {
 public:
  void Begin();
  void Check(const RunningBlock& running, const Observation& seen);

 private:
  // The first read, or write, of a word since the last barrier.
  struct Use {
    const Site* site;
    uint32_t stamp;
    uint16_t thread;
    uint8_t warp;
    uint8_t bytes;  // A bit for each of the word's.
  };
  struct Word {
    Use read;
    Use write;
  };
  struct WarpState {
    uint32_t stamp;  // Uses with an earlier one are ordered before what any warp does now.
    uint32_t barriers;
    bool fenced;
  };

  void StartInterval(uint32_t barriers);
  [[nodiscard]] bool IsOpen(const Use& use) const { return use.stamp >= warps_[use.warp].stamp; }
  void Note(const RunningBlock& running, Word& word, const Use& use, uint64_t offset);

  std::vector<Word> words_;
  std::array<WarpState, kMostWarps> warps_ = {};
  uint32_t last_stamp_ = 0;
  uint32_t barriers_ = 0;
};

}  // namespace tripod::cpu

#endif  // TRIPOD_RUNTIME_BACKENDS_CPU_CHECK_RACES_H_
