// A unit: the piece of an image that is lowered, cached and loaded as one.

#include "compiler/bundle/unit.h"

#include <format>
#include <numeric>

namespace tripod {

std::string Unit::Key() const {
  std::string key = kernel.empty() ? std::format("#{}", group) : kernel;
  if (warp_size != 0) key += std::format(" warp={} row={}", warp_size, row_lanes);
  if (block[0] != 0) key += std::format(" block={}x{}x{}", block[0], block[1], block[2]);
  return key;
}

uint32_t RowLanes(const std::array<uint32_t, 3>& block, uint32_t warp_size) {
  // Scalar work is repeated for each row, which stops paying beyond this many.
  constexpr uint32_t kMostRows = 8;
  if (block[1] == 1 && block[2] == 1) return warp_size;
  const uint32_t lanes = std::gcd(block[0], warp_size);
  return lanes * kMostRows >= warp_size ? lanes : 1;
}

std::array<uint32_t, 3> GeneralRowLanes(uint32_t warp_size) { return {warp_size, 16, 1}; }

}  // namespace tripod
