// How a warp's lanes lie in the block.

#ifndef TRIPOD_COMPILER_ANALYSIS_WARP_GEOMETRY_H_
#define TRIPOD_COMPILER_ANALYSIS_WARP_GEOMETRY_H_

namespace tripod {

// A warp's lanes form rows of equal length, each within one row of the block.
struct WarpGeometry {
  unsigned lanes;
  unsigned row_lanes;

  [[nodiscard]] unsigned rows() const { return lanes / row_lanes; }
};

}  // namespace tripod

#endif  // TRIPOD_COMPILER_ANALYSIS_WARP_GEOMETRY_H_
