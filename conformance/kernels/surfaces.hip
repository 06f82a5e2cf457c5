// Surface objects: every shape, and what lies outside them.

#include <algorithm>
#include <vector>

#include "conformance/array.h"
#include "conformance/harness.h"

namespace tripod::conformance {
namespace {

// What an array of 0, 1, 2... holds after one thread has run `change` on its surface.
template <typename Change>
std::vector<int> Changed(hipExtent extent, unsigned flags, Change change) {
  const unsigned size = extent.width * std::max(extent.height, 1UL) * std::max(extent.depth, 1UL);
  const Array<int> array(Ramp<int>(size), extent, flags | hipArraySurfaceLoadStore);
  const hipResourceDesc resource = array.resource();
  hipSurfaceObject_t surface = {};
  EXPECT_OK(hipCreateSurfaceObject(&surface, &resource));
  OnDevice<int>(1, 1, [=] __device__(unsigned) { return change(surface), 0; });
  EXPECT_OK(hipDestroySurfaceObject(surface));
  return array.Read();
}

void ExpectTripled(unsigned cell, const std::vector<int>& values) {
  std::vector<int> expected = Ramp<int>(values.size());
  expected.at(cell) *= 3;
  EXPECT_EQ(values, expected);
}

#define TRIPLE(name, ...)                                                       \
  [] __device__(hipSurfaceObject_t s) {                                         \
    int value = 0;                                                              \
    name##read(&value, s, __VA_ARGS__);                                         \
    name##write(value + (2 * name##read<int>(s, __VA_ARGS__)), s, __VA_ARGS__); \
  }

TEST(Surfaces, ReadAndWriteOneCellOfEachShape) {
  constexpr int kX = 3 * sizeof(int);
  ExpectTripled(3, Changed({5, 0, 0}, 0, TRIPLE(surf1D, kX)));
  ExpectTripled(13, Changed({5, 4, 0}, 0, TRIPLE(surf2D, kX, 2)));
  ExpectTripled(33, Changed({5, 4, 3}, 0, TRIPLE(surf3D, kX, 2, 1)));
  ExpectTripled(13, Changed({5, 0, 3}, hipArrayLayered, TRIPLE(surf1DLayered, kX, 2)));
  ExpectTripled(33, Changed({5, 4, 3}, hipArrayLayered, TRIPLE(surf2DLayered, kX, 2, 1)));
  ExpectTripled(113, Changed({5, 5, 6}, hipArrayCubemap, TRIPLE(surfCubemap, kX, 2, 4)));
#ifdef __HIP__
  ExpectTripled(263, Changed({5, 5, 12}, hipArrayCubemap | hipArrayLayered,
                             TRIPLE(surfCubemapLayered, kX, 2, 4, 1)));
  const auto by_pointer = [] __device__(hipSurfaceObject_t s) {
    int value = 3 * 263;
    surfCubemapLayeredwrite(&value, s, kX, 2, 4, 1);
  };
  ExpectTripled(263, Changed({5, 5, 12}, hipArrayCubemap | hipArrayLayered, by_pointer));
#endif
}

TEST(Surfaces, TheOutsideIsZeroOrTheEdge) {
  const auto change = [] __device__(hipSurfaceObject_t s) {
    surf2Dwrite(surf2Dread<int>(s, 8, 1) + 10, s, 0, 0);
    surf2Dwrite(surf2Dread<int>(s, 8, 5, hipBoundaryModeClamp) + 10, s, 4, 0);
    surf2Dwrite(99, s, 8, 0);
    surf2Dwrite(99, s, 0, -1);
  };
  EXPECT_EQ(Changed({2, 2, 0}, 0, change), (std::vector{10, 13, 2, 3}));
}

}  // namespace
}  // namespace tripod::conformance
