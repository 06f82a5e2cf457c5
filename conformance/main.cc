// Runs the suite on device 0, and fails if there is none.

#include <gtest/gtest.h>
#include <hip/hip_runtime_api.h>

#include <cstdio>

namespace {

// Tests of errors leave one behind, which the next test must not find.
class ClearLastError : public testing::EmptyTestEventListener {
  void OnTestStart(const testing::TestInfo& /*test*/) override { hipGetLastError(); }
};

}  // namespace

int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  hipDeviceProp_t device;
  if (hipGetDeviceProperties(&device, 0) != hipSuccess) return 1;
  std::printf("Device: %s (%s), warps of %d\n", device.name, device.gcnArchName, device.warpSize);
  testing::UnitTest::GetInstance()->listeners().Append(new ClearLastError);
  return RUN_ALL_TESTS();
}
