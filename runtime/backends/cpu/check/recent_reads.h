// The reads that a block has noted in the history since its last barrier.

#ifndef TRIPOD_RUNTIME_BACKENDS_CPU_CHECK_RECENT_READS_H_
#define TRIPOD_RUNTIME_BACKENDS_CPU_CHECK_RECENT_READS_H_

#include <array>
#include <cstdint>

#include "runtime/check/history.h"

namespace tripod::cpu {

// A read adds nothing to the history if its warp has noted those bytes, or two warps have, since
// a writer cannot be both. Stencils and products read each line many times.
class RecentReads {
 public:
  void Forget() { ++interval_; }
  void ForgetLine(uint64_t line) { EntryOf(line).interval = 0; }

  // Whether the read must be noted.
  bool Add(uint64_t line, uint64_t bytes, uint32_t warp) {
    Entry& entry = EntryOf(line);
    if (entry.line != line || entry.interval != interval_) {
      entry = {.line = line, .interval = interval_, .warp = warp, .by_warp = bytes};
      return true;
    }
    if (entry.warp != warp) {
      entry.warp = warp;
      entry.by_others |= entry.by_warp;
      entry.by_warp = 0;
    }
    if ((bytes & ~(entry.by_warp | entry.twice)) == 0) return false;
    entry.twice |= bytes & entry.by_others;
    entry.by_warp |= bytes;
    return true;
  }

 private:
  struct Entry {
    uint64_t line;
    uint64_t interval;
    uint32_t warp;     // The latest reader.
    uint64_t by_warp;  // These have a bit for each byte.
    uint64_t by_others;
    uint64_t twice;
  };
  static constexpr int kIndexBits = 8;

  // Rows that are a power of two apart must not share an entry.
  Entry& EntryOf(uint64_t line) {
    return entries_[line / check::kLineBytes * 0x9e3779b97f4a7c15 >> (64 - kIndexBits)];
  }

  std::array<Entry, 1 << kIndexBits> entries_ = {};
  uint64_t interval_ = 1;
};

}  // namespace tripod::cpu

#endif  // TRIPOD_RUNTIME_BACKENDS_CPU_CHECK_RECENT_READS_H_
