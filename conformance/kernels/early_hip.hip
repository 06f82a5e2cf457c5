// Programs in the style of HIP's first years.

#include "conformance/harness.h"

namespace tripod::conformance {
namespace {

template <typename T>
__global__ void Square(hipLaunchParm /*lp*/, T* out, const T* in, size_t count) {
  const size_t i = hipBlockIdx_x * hipBlockDim_x + hipThreadIdx_x;
  if (i < count) out[i] = in[i] * in[i];
}

template <int kA, int kB>
__global__ void Fill(hipLaunchParm /*lp*/, int* out) {
  HIP_DYNAMIC_SHARED(int, cells)
  cells[hipThreadIdx_x] = kA * static_cast<int>(hipThreadIdx_x) + kB;
  __syncthreads();
  out[hipThreadIdx_x] = cells[3 - hipThreadIdx_x];
}

__global__ void Nothing(hipLaunchParm /*lp*/) {}

TEST(EarlyHip, TheOldLaunchDeducesAndConvertsArguments) {
  const Buffer<float> in(std::vector<float>{1, 2, 3, 4});
  const Buffer<float> out(4);
  hipLaunchKernel(Square, dim3(2), dim3(2), 0, 0, out.data(), in.data(),
                  4);  // NOLINT(modernize-use-nullptr)
  hipLaunchKernel(HIP_KERNEL_NAME(Square<float>), 1, 4, 0, nullptr, out.data(), out.data(), 2);
  hipLaunchKernel(Nothing, 1, 1, 0, nullptr);
  EXPECT_EQ(hipGetLastError(), CUDA_SUCCESS);
  EXPECT_EQ(out.Read(), (std::vector<float>{1, 16, 9, 16}));
}

TEST(EarlyHip, OldAndNewLaunchesMix) {
  const Buffer<int> out(4);
  hipLaunchKernel(HIP_KERNEL_NAME(Fill<2, 1>), 1, 4, 16, nullptr, out.data());
  EXPECT_EQ(out.Read(), (std::vector{7, 5, 3, 1}));
  hipLaunchKernelGGL(HIP_KERNEL_NAME(Fill<3, 0>), 1, 4, 16, nullptr, 0, out.data());
  EXPECT_EQ(out.Read(), (std::vector{9, 6, 3, 0}));
  hipLaunchParm unused = 0;
  int* data = out.data();
  void* arguments[] = {&unused, static_cast<void*>(&data)};
  EXPECT_OK(
      hipLaunchKernel(reinterpret_cast<const void*>(Fill<1, 1>), 1, 4, arguments, 16, nullptr));
  EXPECT_EQ(out.Read(), (std::vector{4, 3, 2, 1}));
}

TEST(EarlyHip, TheTwelveCoordinates) {
  const auto same = OnDevice<int>(dim3(2, 3, 4), dim3(5, 6, 7), [] __device__(unsigned i) {
    const unsigned block =
        (hipBlockIdx_z * hipGridDim_y + hipBlockIdx_y) * hipGridDim_x + hipBlockIdx_x;
    const unsigned thread =
        (hipThreadIdx_z * hipBlockDim_y + hipThreadIdx_y) * hipBlockDim_x + hipThreadIdx_x;
    return block == i / 210 && thread == i % 210 && hipBlockDim_z == 7 && hipGridDim_z == 4;
  });
  EXPECT_EQ(same, std::vector(24 * 210, 1));
}

}  // namespace
}  // namespace tripod::conformance
