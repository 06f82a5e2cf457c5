// What the warps of a block have done to its shared memory since the last barrier.

#ifndef TRIPOD_RUNTIME_BACKENDS_CPU_CHECK_SHARED_USES_H_
#define TRIPOD_RUNTIME_BACKENDS_CPU_CHECK_SHARED_USES_H_

#include <array>
#include <span>
#include <vector>

#include "runtime/backends/cpu/check/lines.h"

namespace tripod::cpu {

// Warps take turns. A line of memory has a bit for each byte and kind of use, which shows at once
// that a use cannot race with those of earlier turns. Only otherwise are the line's uses searched.
// Of those, it keeps each that was the first of its kind for some byte.
class SharedUses {
 public:
  struct Access {
    const Site* site;
    uint32_t warp;
    uint32_t lane;
  };
  struct Race {
    Access later;
    Access earlier;
    uint32_t offset;
  };

  void Forget() { first_turn_ = ++turn_; }
  void ForgetThoseOf(uint32_t warp) { latest_first_turn_ = first_turns_[warp] = ++turn_; }

  // Notes a read or a write, where it is to the shared memory at `shared`. Two atomic or volatile
  // accesses do not race, nor do stores of one constant from one place. The result lasts until the
  // next call.
  std::span<const Race> Add(const Observation& seen, uint64_t shared);

 private:
  enum Kind : uint8_t { kRead, kWrite, kAtomicRead, kAtomicWrite, kKinds };

  struct Use : LinePart {
    const Site* site;
    uint32_t warp;

    [[nodiscard]] Access At(int byte) const { return {site, warp, LaneAt(byte, *site)}; }
  };
  struct Line {
    uint64_t turn;  // The last in which it was used.
    std::array<uint64_t, kKinds> used;
    std::array<uint64_t, kKinds> doubtful;  // Where a use in this turn may race.
    std::vector<Use> uses;
  };

  static unsigned KindOf(const Site& site);

  void AddToLine(const Site& site, uint32_t index, const LinePart& part);
  void BeginTurn(Line& line) const;
  void DropForgotten(Line& line) const;
  void FindRaces(uint32_t index, const Use& use);

  std::vector<Line> lines_ = std::vector<Line>(kSharedBytes / kLineBytes);
  std::vector<Race> races_;
  uint64_t turn_ = 0;
  uint32_t warp_ = 0;  // Whose turn it is.
  unsigned kind_ = 0;  // Of what is being added.
  // Uses in earlier turns are forgotten: all warps', and each one's.
  uint64_t first_turn_ = 0;
  std::array<uint64_t, kMostWarps> first_turns_ = {};
  uint64_t latest_first_turn_ = 0;
};

}  // namespace tripod::cpu

#endif  // TRIPOD_RUNTIME_BACKENDS_CPU_CHECK_SHARED_USES_H_
