// Copies, fills and operations on words, done by the calling thread.

#include "runtime/backends/cpu/transfers.h"

#include <algorithm>
#include <atomic>
#include <cstring>
#include <type_traits>

#include "runtime/check/hidden.h"

namespace tripod::cpu {
namespace {

// Equal parts of neighbouring rows of one slice.
struct Tile {
  size_t slice;
  size_t row;
  size_t column;
  size_t rows;
  size_t bytes;
};

template <typename Visit>
void ForEachTile(size_t width, size_t height, size_t first, size_t end, Visit visit) {
  while (first < end) {
    Tile tile = {first / width / height, first / width % height, first % width, 1, 0};
    tile.bytes = std::min(width - tile.column, end - first);
    if (tile.bytes == width) tile.rows = std::min(height - tile.row, (end - first) / width);
    visit(tile);
    first += tile.rows * tile.bytes;
  }
}

// The sizes of one number become constants, since a call for each row of a column would take most
// of the time.
template <typename Visit>
void WithSize(size_t bytes, Visit visit) {
  if (bytes == 4) return visit(std::integral_constant<size_t, 4>());
  if (bytes == 8) return visit(std::integral_constant<size_t, 8>());
  if (bytes == 16) return visit(std::integral_constant<size_t, 16>());
  visit(bytes);
}

template <typename Word>
void FillTile(const backend::Fill& fill, const Tile& tile) {
  const size_t pitch = fill.pitch;
  const auto value = static_cast<Word>(fill.value);
  std::byte* start =
      static_cast<std::byte*>(check::Reveal(fill.destination)) + (tile.row * pitch) + tile.column;
  WithSize(tile.bytes, [=, rows = tile.rows](auto bytes) {
    for (size_t row = 0; row < rows; ++row)
      std::fill_n(reinterpret_cast<Word*>(start + (row * pitch)), bytes / sizeof(Word), value);
  });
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
  ForEachTile(copy.width, copy.rows, first, end, [copy](Tile tile) {
    std::byte* to = check::Reveal(copy.to.Row(tile.row, tile.slice)) + tile.column;
    const std::byte* from = check::Reveal(copy.from.Row(tile.row, tile.slice)) + tile.column;
    WithSize(tile.bytes, [=](auto bytes) {
      for (size_t row = 0; row < tile.rows; ++row)
        std::memmove(to + (row * copy.to.pitch), from + (row * copy.from.pitch), bytes);
    });
  });
}

void FillRange(const backend::Fill& fill, size_t first, size_t end) {
  ForEachTile(fill.count * fill.value_bytes, fill.rows, first, end, [&](const Tile& tile) {
    if (fill.value_bytes == 1) FillTile<uint8_t>(fill, tile);
    if (fill.value_bytes == 2) FillTile<uint16_t>(fill, tile);
    if (fill.value_bytes == 4) FillTile<uint32_t>(fill, tile);
  });
}

bool TryWordOperation(const backend::WordOperation& operation) {
  return operation.wide ? Try<uint64_t>(operation) : Try<uint32_t>(operation);
}

}  // namespace tripod::cpu
