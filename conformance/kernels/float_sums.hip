// Atomic additions of floats give what some order of IEEE's additions would.

#include <bit>
#include <cstdint>
#include <limits>

#include "conformance/harness.h"

namespace tripod::conformance {
namespace {

template <typename T>
__global__ void AddAll(T* cell, T value) {
  atomicAdd(cell, value);
}

template <typename T>
__global__ void AddToEach(T* cells, T* olds, const T* values) {
  olds[threadIdx.x] = atomicAdd(&cells[threadIdx.x], values[threadIdx.x]);
}

template <typename T>
T Sum(T start, T value, unsigned threads) {
  const Buffer<T> cell(std::vector{start});
  AddAll<<<1, threads>>>(cell.data(), value);
  return cell.Read()[0];
}

template <typename T>
class FloatSums : public testing::Test {};
using Floats = testing::Types<float, double>;
TYPED_TEST_SUITE(FloatSums, Floats);

TYPED_TEST(FloatSums, DoNotOverflowWhereNoOrderWould) {
  using Limits = std::numeric_limits<TypeParam>;
  const TypeParam huge = std::ldexp(TypeParam{1}, Limits::max_exponent - 1);
  EXPECT_EQ(Sum(-huge, huge, 2), huge);
  // Each is lost in the rounding, though their sum would not be.
  EXPECT_EQ(Sum(Limits::max(), huge * Limits::epsilon() / 4, 64), Limits::max());
  EXPECT_EQ(Sum(huge, huge, 2), Limits::infinity());
}

TYPED_TEST(FloatSums, KeepSubnormals) {
  const TypeParam tiny = std::numeric_limits<TypeParam>::denorm_min();
  EXPECT_EQ(Sum(tiny, tiny, 1), 2 * tiny);
  EXPECT_EQ(Sum(tiny, tiny, 200), 201 * tiny);
  EXPECT_EQ(Sum(tiny, TypeParam{0}, 200), tiny);
}

TEST(FloatSums, AreExactAroundTheSubnormals) {
  std::vector<float> cells;
  std::vector<float> values;
  constexpr float kNumbers[] = {
      0,         0x1p-149F, 0x1.fffffcp-127F, 0x1p-126F,        0x1.8p-126F,
      0x1p-103F, 0x1p-102F, 0x1.000002p-103F, 0x1.fffffep-102F, 0x1p-101F,
      1};
  for (const float cell : kNumbers) {
    for (const float value : kNumbers) {
      cells.insert(cells.end(), {cell, cell, -cell, -cell});
      values.insert(values.end(), {value, -value, value, -value});
    }
  }
  const Buffer<float> sums(cells);
  const Buffer<float> olds(cells.size());
  const Buffer<float> addends(values);
  AddToEach<<<1, cells.size()>>>(sums.data(), olds.data(), addends.data());
  const auto bits = [](float x) { return std::bit_cast<uint32_t>(x); };
  const std::vector<float> found = sums.Read();
  const std::vector<float> returned = olds.Read();
  for (size_t i = 0; i < cells.size(); ++i) {
    EXPECT_EQ(bits(found[i]), bits(cells[i] + values[i])) << cells[i] << " + " << values[i];
    EXPECT_EQ(bits(returned[i]), bits(cells[i])) << cells[i] << " + " << values[i];
  }
}

}  // namespace
}  // namespace tripod::conformance
