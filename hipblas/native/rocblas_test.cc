// The route to rocBLAS, on the CPU, with a stand-in for that library.

#include <gtest/gtest.h>

#include <vector>

#include "hipblas/handle.h"

extern "C" int rocblas_double_products;

namespace tripod::blas {
namespace {

TEST(Rocblas, TakesLargeProductsAndWhatItRefusesComesBack) {
  constexpr int kM = 170;
  constexpr int kN = 50;
  constexpr int kK = 190;
  hipblasHandle_t handle = nullptr;
  ASSERT_EQ(hipblasCreate(&handle), HIPBLAS_STATUS_SUCCESS);
  static_cast<Handle*>(handle)->traits = {false, TripodDeviceTraits::kThroughHip};
  std::vector<float> a(2 * kK * kK);
  for (size_t i = 0; i < a.size(); ++i) a[i] = static_cast<float>(i % 7);
  const float alpha = 2;
  const float beta = 3;
  const auto multiply = [&](int k) {
    std::vector<float> c(2 * kK * kN, 1);
    EXPECT_EQ(hipblasSgemmStridedBatched(handle, HIPBLAS_OP_T, HIPBLAS_OP_N, kM, kN, k, &alpha,
                                         a.data(), kK, kK * kK, a.data(), kK + 1, 5, &beta,
                                         c.data(), kK, kK * kN, 2),
              HIPBLAS_STATUS_SUCCESS);
    EXPECT_EQ(hipDeviceSynchronize(), hipSuccess);
    return c;
  };
  const std::vector<float> theirs = multiply(kK);
  EXPECT_EQ(rocblas_double_products, 1);
  multiply(1);
  hipblasSetPointerMode(handle, HIPBLAS_POINTER_MODE_DEVICE);
  EXPECT_EQ(multiply(kK), theirs);
  EXPECT_EQ(rocblas_double_products, 1);
  hipblasDestroy(handle);
}

}  // namespace
}  // namespace tripod::blas
