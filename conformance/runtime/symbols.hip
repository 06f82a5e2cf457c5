// Device variables.

#include "conformance/harness.h"

namespace tripod::conformance {
namespace {

__device__ int counter = 5;
__device__ int* pointer_to_counter = &counter;
__constant__ float weights[4] = {1, 2, 3, 4};

TEST(Symbols, KernelsAndTheHostShareOneCopy) {
  OnDevice<int>(1, 1, [] __device__(unsigned) { return counter *= 2; });
  OnDevice<int>(1, 1, [] __device__(unsigned) { return *pointer_to_counter += 1; });
  int value = 0;
  ASSERT_OK(hipMemcpyFromSymbol(&value, HIP_SYMBOL(counter), sizeof(value)));
  EXPECT_EQ(value, 11);

  void* address = nullptr;
  ASSERT_OK(hipGetSymbolAddress(&address, counter));
  ASSERT_OK(hipMemsetD32(address, 30, 1));
  EXPECT_EQ(OnDevice<int>(1, 1, [] __device__(unsigned) { return counter; })[0], 30);

  ASSERT_OK(hipDeviceReset());
  ASSERT_OK(hipMemcpyFromSymbol(&value, counter, sizeof(value)));
  EXPECT_EQ(value, 5);
}

TEST(Symbols, TheHostChangesAConstant) {
  const float value = 30;
  ASSERT_OK(hipMemcpyToSymbolAsync(weights, &value, sizeof(value), 2 * sizeof(float),
                                   hipMemcpyHostToDevice));
  EXPECT_EQ(OnDevice<float>(1, 4, [] __device__(unsigned i) { return weights[i] + weights[2]; }),
            (std::vector<float>{31, 32, 60, 34}));
}

TEST(Symbols, SizesAreKnownAndChecked) {
  size_t bytes = 0;
  ASSERT_OK(hipGetSymbolSize(&bytes, weights));
  EXPECT_EQ(bytes, 16U);
  EXPECT_EQ(hipMemcpyToSymbol(weights, &bytes, 8, 12), hipErrorInvalidValue);
  EXPECT_EQ(hipMemcpyToSymbol(weights, &bytes, 8, 0, hipMemcpyDeviceToHost),
            hipErrorInvalidMemcpyDirection);
  EXPECT_EQ(hipGetSymbolSize(&bytes, bytes), hipErrorInvalidSymbol);
}

}  // namespace
}  // namespace tripod::conformance
