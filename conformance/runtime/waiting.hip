// What a thread does while it waits for the device.

#include <chrono>
#include <ctime>
#include <thread>

#include "conformance/harness.h"

namespace tripod::conformance {
namespace {

using std::chrono_literals::operator""ms;

constexpr auto kPause = 200ms;

std::chrono::nanoseconds ThreadTime() {
  timespec time = {};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

// The stream pauses before the event. A thread that spins uses all of that time.
template <typename Wait>
void ExpectToSleep(unsigned event_flags, Wait wait) {
  const OwnedStream stream;
  hipEvent_t event = nullptr;
  ASSERT_OK(hipEventCreateWithFlags(&event, event_flags));
  EXPECT_OK(hipLaunchHostFunc(stream, [](void*) { std::this_thread::sleep_for(kPause); }, nullptr));
  EXPECT_OK(hipEventRecord(event, stream));
  const auto before = ThreadTime();
  EXPECT_OK(wait(event));
  EXPECT_LT(ThreadTime() - before, kPause / 2);
  EXPECT_OK(hipEventDestroy(event));
}

TEST(Waiting, SleepsForABlockingEvent) { ExpectToSleep(hipEventBlockingSync, hipEventSynchronize); }

TEST(Waiting, SleepsOnABlockingDevice) {
  ASSERT_OK(hipSetDeviceFlags(hipDeviceScheduleBlockingSync));
  ExpectToSleep(hipEventDefault, [](hipEvent_t) { return hipDeviceSynchronize(); });
  ExpectToSleep(hipEventDefault, hipEventSynchronize);
  EXPECT_OK(hipSetDeviceFlags(hipDeviceScheduleSpin));
}

}  // namespace
}  // namespace tripod::conformance
