// What the tests against the double share, and the host's versions of the runtime's own kernels.

#include "runtime/backends/amd/tests/fixture.h"

#include <atomic>
#include <cstdlib>
#include <iostream>
#include <thread>

#include "runtime/backends/amd/helper_arguments.h"

namespace tripod::hsa_double {
namespace {

hsa_status_t Move(const Dispatch& dispatch) {
  const auto move = dispatch.Argument<amd::MoveArguments>(0);
  for (size_t z = 0; z < move.slices; ++z) {
    for (size_t y = 0; y < move.rows; ++y) {
      char* to =
          dispatch.Reach(move.to + (z * move.to_slice_pitch) + (y * move.to_pitch), move.width);
      if (move.from) {
        std::memcpy(
            to,
            dispatch.ReachBytes(move.from + (z * move.from_slice_pitch) + (y * move.from_pitch),
                                move.width),
            move.width);
      }
      for (size_t x = 0; !move.from && x < move.width; ++x)
        to[x] = static_cast<char>(move.pattern >> x % 4 * 8);
    }
  }
  return HSA_STATUS_SUCCESS;
}

}  // namespace

void Amd::SetUpTestSuite() {
  setenv("TRIPOD_BACKENDS", "amd", 1);
  unsetenv("CUDA_VISIBLE_DEVICES");
  DefineKernel("tripod_move", Move);
}

void Amd::TearDown() {
  Pause(false);
  HasFailed();
  for (const int device : {7, 6, 5, 4, 2, 1, 0}) {
    EXPECT_OK(hipSetDevice(device));
    EXPECT_OK(hipDeviceReset());
  }
  hipGetLastError();
  TakeDispatches();
}

void Amd::InNewProcess(const std::map<std::string, std::string>& settings, void (*test)()) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  const auto run = [&] {
    for (const auto& [name, value] : settings) setenv(name.c_str(), value.c_str(), 1);
    test();
    const testing::TestResult& result =
        *testing::UnitTest::GetInstance()->current_test_info()->result();
    for (int i = 0; i < result.total_part_count(); ++i) std::cerr << result.GetTestPartResult(i);
    std::_Exit(HasFailure() ? 1 : 0);
  };
  EXPECT_EXIT(run(), testing::ExitedWithCode(0), "");
}

hipStream_t Amd::NewStream(int priority) {
  hipStream_t stream = nullptr;
  EXPECT_OK(hipStreamCreateWithPriority(&stream, hipStreamNonBlocking, priority));
  return stream;
}

std::vector<Dispatch> Amd::Finish() {
  EXPECT_OK(hipDeviceSynchronize());
  return TakeDispatches();
}

std::vector<std::string> Amd::Names(const std::vector<Dispatch>& dispatches) {
  std::vector<std::string> names(dispatches.size());
  std::ranges::transform(dispatches, names.begin(), &Dispatch::kernel);
  return names;
}

}  // namespace tripod::hsa_double
