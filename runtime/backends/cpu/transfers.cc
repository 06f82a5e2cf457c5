// Copies, fills and operations on words, done by the calling thread.

#include "runtime/backends/cpu/transfers.h"

#include <algorithm>
#include <atomic>
#include <cstring>

#include "runtime/check/hidden.h"

namespace tripod::cpu {
namespace {

// Calls visit(row, column, bytes) for each part of a row.
template <typename Visit>
void ForEachRun(size_t width, size_t first, size_t end, Visit visit) {
  while (first < end) {
    const size_t bytes = std::min(width - (first % width), end - first);
    visit(first / width, first % width, bytes);
    first += bytes;
  }
}

template <typename Word>
bool Try(const backend::WordOperation& operation) {
  using Kind = backend::WordOperation;
  const std::atomic_ref cell(*static_cast<Word*>(check::Reveal(operation.address)));
  const auto value = static_cast<Word>(operation.value);
  const auto mask = static_cast<Word>(operation.mask);
  switch (operation.kind) {
    case Kind::kAtLeast:
      return (cell & mask) >= value;
    case Kind::kEqual:
      return (cell & mask) == value;
    case Kind::kAnd:
      return (cell & mask & value) != 0;
    case Kind::kNor:
      return (~(cell | value) & mask) != 0;
    default:
      cell = value;
      return true;
  }
}

}  // namespace

void CopyRange(const backend::Copy& copy, size_t first, size_t end) {
  ForEachRun(copy.width, first, end, [&](size_t row, size_t column, size_t bytes) {
    std::memmove(check::Reveal(copy.to.Row(row % copy.rows, row / copy.rows)) + column,
                 check::Reveal(copy.from.Row(row % copy.rows, row / copy.rows)) + column, bytes);
  });
}

void FillRange(const backend::Fill& fill, size_t first, size_t end) {
  ForEachRun(
      fill.count * fill.value_bytes, first, end, [&](size_t row, size_t column, size_t bytes) {
        std::byte* start =
            static_cast<std::byte*>(check::Reveal(fill.destination)) + (row * fill.pitch) + column;
        const auto repeat = [&](auto value) {
          std::fill_n(reinterpret_cast<decltype(value)*>(start), bytes / sizeof(value), value);
        };
        if (fill.value_bytes == 1) repeat(static_cast<uint8_t>(fill.value));
        if (fill.value_bytes == 2) repeat(static_cast<uint16_t>(fill.value));
        if (fill.value_bytes == 4) repeat(fill.value);
      });
}

bool TryWordOperation(const backend::WordOperation& operation) {
  return operation.wide ? Try<uint64_t>(operation) : Try<uint32_t>(operation);
}

}  // namespace tripod::cpu
