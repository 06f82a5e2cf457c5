// Which GPUs show, and what they say of themselves.

#include "runtime/backends/amd/tests/fixture.h"

namespace tripod::hsa_double {
namespace {

std::vector<std::string> Targets() {
  int count = 0;
  hipGetDeviceCount(&count);
  std::vector<std::string> targets;
  for (int device = 0; device < count; ++device) {
    hipDeviceProp_t properties;
    EXPECT_OK(hipGetDeviceProperties(&properties, device));
    targets.emplace_back(properties.gcnArchName);
  }
  return targets;
}

TEST_F(Amd, DevicesAreAsTheAgentsSay) {
  for (int device = 0; device < std::ssize(kGpus); ++device) {
    hipDeviceProp_t properties;
    EXPECT_OK(hipGetDeviceProperties(&properties, device));
    EXPECT_STREQ(properties.gcnArchName, kGpus[device]);
    EXPECT_EQ(properties.major, (std::array{9, 9, 11, 12, 9, 11, 11, 12}[device]));
    EXPECT_EQ(properties.minor, (std::array{4, 0, 0, 0, 5, 5, 5, 0}[device]));
    EXPECT_EQ(properties.warpSize, properties.major == 9 ? 64 : 32);
    EXPECT_EQ(properties.multiProcessorCount, properties.major == 9 ? 8 : 4);
    EXPECT_EQ(properties.sharedMemPerBlock, (device == 4 ? 160U : 64U) << 10);
    EXPECT_EQ(properties.isLargeBar, device == kGpuWithSmallBar ? 0 : 1);
    EXPECT_EQ(properties.hostNativeAtomicSupported, device == kGpuWithoutAtomics ? 0 : 1);
    int value = 0;
    EXPECT_OK(hipDeviceCanAccessPeer(&value, device, 0));
    EXPECT_EQ(value, device == 1 ? 1 : 0);
    EXPECT_EQ(AttributeOf(device, hipDeviceAttributeWallClockRate), 100'000);
  }
}

TEST_F(Amd, CudasListChoosesGpus) {
  InNewProcess({{"CUDA_VISIBLE_DEVICES", "2,GPU-0000000000000002,99,1"}},
               [] { EXPECT_EQ(Targets(), (std::vector<std::string>{kGpus[2], kGpus[0]})); });
  InNewProcess({{"CUDA_VISIBLE_DEVICES", "-1"}}, [] { EXPECT_EQ(hipInit(0), hipErrorNoDevice); });
}

TEST_F(Amd, CudasListIsIgnoredIfEmptyOrBesideHips) {
  InNewProcess({{"CUDA_VISIBLE_DEVICES", ""}},
               [] { EXPECT_EQ(Targets().size(), std::size(kGpus)); });
  InNewProcess({{"CUDA_VISIBLE_DEVICES", "1"}, {"HIP_VISIBLE_DEVICES", "2"}},
               [] { EXPECT_EQ(Targets(), std::vector<std::string>{kGpus[2]}); });
}

}  // namespace
}  // namespace tripod::hsa_double
