// What the tests against the double share.

#ifndef TRIPOD_RUNTIME_BACKENDS_AMD_TESTS_FIXTURE_H_
#define TRIPOD_RUNTIME_BACKENDS_AMD_TESTS_FIXTURE_H_

#include <gtest/gtest.h>
#include <hip/hip_runtime_api.h>

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "runtime/backends/amd/tests/double.h"

#define EXPECT_OK(call) EXPECT_EQ((call), hipSuccess)

namespace tripod::hsa_double {

// Each test starts on the first GPU, and ends with every GPU that works reset.
class Amd : public testing::Test {
 protected:
  static void SetUpTestSuite();
  void TearDown() override;

  template <typename T = int>
  static T* OnDevice(size_t count = 1) {
    void* pointer = nullptr;
    EXPECT_OK(hipMalloc(&pointer, count * sizeof(T)));
    return static_cast<T*>(pointer);
  }
  template <typename T = int>
  static T* Pinned(size_t count = 1) {
    void* pointer = nullptr;
    EXPECT_OK(hipHostMalloc(&pointer, count * sizeof(T), 0));
    return static_cast<T*>(pointer);
  }
  static hipStream_t NewStream(int priority = 0);
  static int AttributeOf(int device, hipDeviceAttribute_t attribute) {
    int value = -1;
    EXPECT_OK(hipDeviceGetAttribute(&value, attribute, device));
    return value;
  }

  // For variables that the runtime reads as it starts. A test does nothing before it calls this.
  static void InNewProcess(const std::map<std::string, std::string>& settings, void (*test)());

  // Waits for the current GPU, and gives what has run since the last call.
  static std::vector<Dispatch> Finish();
  static std::vector<std::string> Names(const std::vector<Dispatch>& dispatches);
};

}  // namespace tripod::hsa_double

#endif  // TRIPOD_RUNTIME_BACKENDS_AMD_TESTS_FIXTURE_H_
