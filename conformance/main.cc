// Runs the suite on device 0, and fails if there is none.

#include <gtest/gtest.h>
#include <hip/hip_runtime_api.h>

#include <fnmatch.h>

#include <cstdio>
#include <string>

#include "conformance/exceptions.h"

namespace {

using tripod::conformance::Exception;

std::string BackendOf(const hipDeviceProp_t& device) {
  if (std::string(device.name).starts_with("NVIDIA")) return "nvidia";
  return device.integrated != 0 ? "cpu" : "amd";
}

class Preparer : public testing::EmptyTestEventListener {
 public:
  explicit Preparer(std::string backend) : backend_(std::move(backend)) {}

 private:
  void OnTestStart(const testing::TestInfo& test) override {
    // Tests of errors leave one behind, which the next test must not find.
    hipGetLastError();
    const std::string name = std::string(test.test_suite_name()) + "." + test.name();
    for (const Exception& each : tripod::conformance::kExceptions) {
      if (each.backend == backend_ && fnmatch(each.tests, name.c_str(), 0) == 0)
        GTEST_SKIP() << (each.kind == Exception::kBug ? "skipped for a known bug: " : "skipped: ")
                     << each.reason;
    }
  }

  std::string backend_;
};

}  // namespace

int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  hipDeviceProp_t device;
  if (hipGetDeviceProperties(&device, 0) != hipSuccess) return 1;
  std::printf("Device: %s (%s), warps of %d\n", device.name, device.gcnArchName, device.warpSize);
  testing::UnitTest::GetInstance()->listeners().Append(new Preparer(BackendOf(device)));
  return RUN_ALL_TESTS();
}
