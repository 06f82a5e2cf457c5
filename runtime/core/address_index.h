// Finds the range that holds an address, in a time that does not grow with their number.

#ifndef TRIPOD_RUNTIME_CORE_ADDRESS_INDEX_H_
#define TRIPOD_RUNTIME_CORE_ADDRESS_INDEX_H_

#include <algorithm>
#include <array>
#include <boost/container/small_vector.hpp>
#include <boost/unordered/unordered_flat_map.hpp>
#include <cstdint>

namespace tripod {

// A T has a `start` and `bytes`, stays where it is, and overlaps no other. Each level cuts the
// addresses into cells, 16 times as wide as those of the level below. A range goes to the lowest
// level whose cells are as wide as it is, so it touches two cells at most, and a cell has few.
template <typename T>
class AddressIndex {
 public:
  void Add(const T& range) {
    ForCells(range, [&](Cells& cells, uintptr_t cell) {
      cells[cell].push_back({Number(range.start), range.bytes, &range});
    });
  }

  void Remove(const T& range) {
    ForCells(range, [&](Cells& cells, uintptr_t cell) {
      auto& entries = cells[cell];
      entries.erase(std::ranges::find(entries, &range, &Entry::range));
      if (entries.empty()) cells.erase(cell);
    });
  }

  [[nodiscard]] const T* Find(const void* pointer) const {
    for (size_t level = 0; level < levels_.size(); ++level) {
      if (levels_[level].empty()) continue;
      const auto cell = levels_[level].find(Number(pointer) >> Shift(level));
      if (cell == levels_[level].end()) continue;
      for (const Entry& entry : cell->second) {
        if (Number(pointer) - entry.start < entry.bytes) return entry.range;
      }
    }
    return nullptr;
  }

 private:
  struct Entry {
    uintptr_t start;
    size_t bytes;
    const T* range;
  };
  using Cells = boost::unordered_flat_map<uintptr_t, boost::container::small_vector<Entry, 1>>;

  static uintptr_t Number(const void* pointer) { return reinterpret_cast<uintptr_t>(pointer); }
  static size_t Shift(size_t level) { return 8 + (4 * level); }

  template <typename Use>
  void ForCells(const T& range, Use use) {
    if (range.bytes == 0) return;
    size_t level = 0;
    while (level + 1 < levels_.size() && (range.bytes - 1) >> Shift(level) != 0) ++level;
    const uintptr_t last = (Number(range.start) + range.bytes - 1) >> Shift(level);
    for (uintptr_t cell = Number(range.start) >> Shift(level); cell <= last; ++cell) {
      use(levels_[level], cell);
    }
  }

  std::array<Cells, 10> levels_;
};

}  // namespace tripod

#endif  // TRIPOD_RUNTIME_CORE_ADDRESS_INDEX_H_
