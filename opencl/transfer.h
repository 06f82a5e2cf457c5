// Copies and fills of boxes of bytes.

#ifndef TRIPOD_OPENCL_TRANSFER_H_
#define TRIPOD_OPENCL_TRANSFER_H_

#include <array>
#include <span>

#include "runtime/core/stream.h"

namespace tripod::opencl {

// Bytes in a row, rows, and slices.
using Box = std::array<size_t, 3>;

// A box's corner, and the steps from it.
struct Place {
  [[nodiscard]] Place At(const Box& origin) const {
    return {start + origin[0] + (origin[1] * row) + (origin[2] * slice), row, slice};
  }
  // From the first byte of `box` to just past its last.
  [[nodiscard]] size_t Span(const Box& box) const {
    return box[0] + ((box[1] - 1) * row) + ((box[2] - 1) * slice);
  }

  std::byte* start;
  size_t row = 0;
  size_t slice = 0;
};

inline Place PlaceOf(const void* start, size_t row = 0, size_t slice = 0) {
  return {static_cast<std::byte*>(const_cast<void*>(start)), row, slice};
}

bool Overlap(const Place& one, const Place& other, const Box& box);

Status Copy(Stream& stream, const Place& to, const Place& from, const Box& box);

// The pattern's size is a power of two, and divides a row's.
Status Fill(Stream& stream, const Place& to, std::span<const std::byte> pattern, const Box& box);

}  // namespace tripod::opencl

#endif  // TRIPOD_OPENCL_TRANSFER_H_
