// Splits a warp's access into lines of memory.

#ifndef TRIPOD_RUNTIME_BACKENDS_CPU_CHECK_LINES_H_
#define TRIPOD_RUNTIME_BACKENDS_CPU_CHECK_LINES_H_

#include <algorithm>
#include <array>
#include <utility>

#include "runtime/backends/cpu/check/running_block.h"
#include "runtime/check/history.h"

namespace tripod::cpu {

using check::kLineBytes;

// The part in one line of an access by lanes whose addresses ascend.
struct LinePart {
  // The lane that accesses this byte of the line.
  [[nodiscard]] uint32_t LaneAt(int byte, const Site& site) const {
    const uint64_t before = skipped + std::popcount(bytes & ~(UINT64_MAX << byte));
    uint64_t left = lanes;
    for (uint64_t i = 0; i < before / site.bytes; ++i) left &= left - 1;
    return std::countr_zero(left);
  }

  uint64_t lanes;
  uint64_t bytes;    // A bit for each of the line's.
  uint32_t skipped;  // How many bytes lie before the line.
};

// Calls visit(address of the line, part).
template <typename Visit>
class LineSplitter {
 public:
  LineSplitter(const Observation& seen, Visit visit)
      : seen_(seen), size_(seen.site->bytes), visit_(visit) {}

  [[gnu::always_inline]] void Run() {
    if (seen_.row_shift != 0 && (seen_.stride == 0 || std::cmp_equal(seen_.stride, size_)))
      return AddRows();
    std::array<uint64_t, 64> addresses;
    if (seen_.row_shift != 0)
      ForEachLane(seen_, [&](uint32_t lane, uint64_t address) { addresses[lane] = address; });
    AddScattered(seen_.row_shift == 0 ? seen_.bases : addresses.data());
  }

 private:
  // `count` is from 1 to 64.
  static uint64_t LowBits(uint64_t count) { return UINT64_MAX >> (64 - count); }

  [[gnu::always_inline]] void AddRun(uint64_t lanes, uint64_t start, uint64_t bytes) {
    for (uint64_t done = 0; done < bytes;) {
      const uint64_t byte = (start + done) % kLineBytes;
      const uint64_t count = std::min(bytes - done, kLineBytes - byte);
      visit_(start + done - byte,
             LinePart{lanes, LowBits(count) << byte, static_cast<uint32_t>(done)});
      done += count;
    }
  }

  // Lanes that follow each other in a row use the next element, or the same.
  void AddRows() {
    const int row_lanes = 1 << seen_.row_shift;
    for (uint64_t left = seen_.mask; left != 0;) {
      const int lane = std::countr_zero(left);
      const int count =
          std::min(std::countr_one(left >> lane), row_lanes - (lane & (row_lanes - 1)));
      const uint64_t lanes = LowBits(count) << lane;
      AddRun(lanes, ValueOf(seen_, lane), size_ + ((count - 1) * seen_.stride));
      left ^= lanes;
    }
  }

  void AddScattered(const uint64_t* addresses) {
    const uint64_t element = LowBits(std::min<uint64_t>(size_, kLineBytes));
    for (uint64_t left = seen_.mask; left != 0;) {
      const uint64_t before = left;
      const uint64_t start = addresses[std::countr_zero(left)];
      left &= left - 1;
      uint64_t byte = start % kLineBytes;
      if (byte + size_ > kLineBytes) [[unlikely]] {
        AddRun(before ^ left, start, size_);
        continue;
      }
      const uint64_t line = start - byte;
      uint64_t lanes = before ^ left;
      uint64_t bytes = element << byte;
      for (; left != 0; left &= left - 1) {
        const uint64_t next = addresses[std::countr_zero(left)] - line;
        if (next == byte) continue;
        if (next > kLineBytes - size_ || next < byte + size_) break;
        byte = next;
        bytes |= element << byte;
        lanes |= left & -left;
      }
      visit_(line, LinePart{lanes, bytes, 0});
    }
  }

  const Observation& seen_;
  uint64_t size_;
  Visit visit_;
};

}  // namespace tripod::cpu

#endif  // TRIPOD_RUNTIME_BACKENDS_CPU_CHECK_LINES_H_
