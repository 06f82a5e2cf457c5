// Copies and fills of boxes of bytes.

#include "opencl/transfer.h"

#include <algorithm>
#include <cstring>

#include "runtime/core/run.h"

namespace tripod::opencl {

// Walks the rows of both in order of address.
bool Overlap(const Place& one, const Place& other, const Box& box) {
  if (one.start + one.Span(box) <= other.start || other.start + other.Span(box) <= one.start)
    return false;
  const auto row = [&](const Place& place, size_t i) {
    return place.At({0, i % box[1], i / box[1]}).start;
  };
  for (size_t i = 0, j = 0; std::max(i, j) < box[1] * box[2];) {
    const ptrdiff_t apart = row(other, j) - row(one, i);
    if (static_cast<size_t>(std::abs(apart)) < box[0]) return true;
    ++(apart > 0 ? i : j);
  }
  return false;
}

Status Copy(Stream& stream, const Place& to, const Place& from, const Box& box) {
  const auto region = [&](const Place& place) -> backend::Region {
    const size_t row = std::max(place.row, box[0]);
    return {.start = place.start, .pitch = row, .height = std::max(place.slice / row, box[1])};
  };
  const auto is_whole_rows = [&](const Place& place) {
    return place.slice == region(place).pitch * region(place).height;
  };
  if (box[2] == 1 || (is_whole_rows(to) && is_whole_rows(from)))
    return Run(stream, CopyWork{.copy = {region(to), region(from), box[0], box[1], box[2]}});
  Status status;
  for (size_t slice = 0; status && slice < box[2]; ++slice)
    status = Copy(stream, to.At({0, 0, slice}), from.At({0, 0, slice}), {box[0], box[1], 1});
  return status;
}

// A back end fills with up to a word. A longer pattern is written once, and then doubled along each
// axis.
Status Fill(Stream& stream, const Place& to, std::span<const std::byte> pattern, const Box& box) {
  if (box[0] == 0) return {};
  const auto half = [&] { return pattern.size() / 2; };
  while (half() > 0 && std::ranges::equal(pattern.first(half()), pattern.last(half())))
    pattern = pattern.first(half());
  size_t unit = std::min<size_t>(pattern.size(), sizeof(uint32_t));
  while (reinterpret_cast<uintptr_t>(to.start) % unit != 0) unit /= 2;
  Box done = {unit == pattern.size() ? box[0] : pattern.size(), 1, 1};
  Status status;
  for (size_t at = 0; status && at < pattern.size(); at += unit) {
    backend::Fill fill = {.destination = to.start + at,
                          .value_bytes = static_cast<uint32_t>(unit),
                          .count = done[0] / pattern.size()};
    std::memcpy(&fill.value, &pattern[at], unit);
    status = Run(stream, FillWork{.fill = fill});
  }
  for (size_t axis = 0; axis < box.size(); ++axis) {
    while (status && done[axis] < box[axis]) {
      Box origin = {};
      Box part = done;
      origin[axis] = done[axis];
      part[axis] = std::min(done[axis], box[axis] - done[axis]);
      status = Copy(stream, to.At(origin), to, part);
      done[axis] += part[axis];
    }
  }
  return status;
}

}  // namespace tripod::opencl
