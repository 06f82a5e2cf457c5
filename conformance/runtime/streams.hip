// Streams and events.

#include <chrono>
#include <thread>

#include "conformance/harness.h"

namespace tripod::conformance {
namespace {

__global__ void Append(unsigned* digits, unsigned digit) {
  digits[blockIdx.x] = digits[blockIdx.x] * 10 + digit;
}

// A number to which kernels append digits, which shows the order in which they ran.
class Streams : public testing::Test {
 protected:
  // Loading a kernel may wait for the device, which a Gate would be holding up.
  Streams() {
    Add(nullptr, 0);
    EXPECT_OK(hipDeviceSynchronize());
  }

  void Add(hipStream_t stream, unsigned digit) {
    Append<<<1, 1, 0, stream>>>(digits_.data(), digit);
  }

  unsigned Number() {
    EXPECT_OK(hipDeviceSynchronize());
    return digits_.Read()[0];
  }

 private:
  Buffer<unsigned> digits_{1};
};

TEST_F(Streams, RunInOrderAfterTheCallsReturn) {
  const OwnedStream stream;
  Gate gate(stream);
  for (const unsigned digit : {1, 2, 3}) Add(stream, digit);
  EXPECT_EQ(hipStreamQuery(stream), hipErrorNotReady);
  EXPECT_OK(hipGetLastError());
  gate.Open();
  EXPECT_EQ(Number(), 123U);
  EXPECT_OK(hipStreamQuery(stream));
}

// Each cell comes from a distant block, and was in this block's cache two launches ago.
__global__ void Mirror(unsigned* __restrict__ to, const unsigned* __restrict__ from) {
  const unsigned i = ThreadInGrid();
  to[i] = from[(gridDim.x * blockDim.x) - 1 - i] + 1;
}

// The gate lets the launches queue up, so that each follows the last as closely as it can.
TEST_F(Streams, AKernelSeesAllThatTheOneBeforeItWrote) {
  constexpr unsigned kThreads = 128;
  constexpr unsigned kIterations = 100;
  for (const unsigned blocks : {2, 150}) {
    const auto cells = Tabulate(blocks * kThreads, [](unsigned i) { return i; });
    const Buffer<unsigned> even(cells);
    const Buffer<unsigned> odd(cells);
    const OwnedStream stream;
    Mirror<<<blocks, kThreads, 0, stream>>>(odd.data(), even.data());
    Gate gate(stream);
    for (unsigned iteration = 0; iteration < kIterations; ++iteration) {
      Mirror<<<blocks, kThreads, 0, stream>>>(odd.data(), even.data());
      Mirror<<<blocks, kThreads, 0, stream>>>(even.data(), odd.data());
    }
    gate.Open();
    EXPECT_OK(hipStreamSynchronize(stream));
    EXPECT_EQ(even.Read(),
              Tabulate(blocks * kThreads, [](unsigned i) { return i + (2 * kIterations); }));
  }
}

TEST_F(Streams, TheNullStreamTakesTurnsWithBlockingOnes) {
  const OwnedStream first;
  const OwnedStream second;
  Gate gate(first);
  Add(first, 1);
  Add(nullptr, 2);
  Add(second, 3);
  Add(hipStreamLegacy, 4);
  Add(hipStreamPerThread, 5);
  gate.Open();
  EXPECT_EQ(Number(), 12345U);
}

TEST_F(Streams, OneIsIdleWhileTheNullStreamIsBusy) {
  const OwnedStream stream;
  const Gate gate(nullptr);
  EXPECT_OK(hipStreamQuery(stream));
  EXPECT_OK(hipStreamSynchronize(stream));
}

TEST_F(Streams, ANonBlockingOneOvertakesTheNullStream) {
  const OwnedStream stream(hipStreamNonBlocking);
  Gate gate(nullptr);
  Add(nullptr, 2);
  Add(stream, 1);
  ASSERT_OK(hipStreamSynchronize(stream));
  gate.Open();
  EXPECT_EQ(Number(), 12U);
}

TEST_F(Streams, OneWaitsForAnEventAsItWasRecorded) {
  const OwnedStream leader(hipStreamNonBlocking);
  const OwnedStream follower(hipStreamNonBlocking);
  hipEvent_t event = nullptr;
  ASSERT_OK(hipEventCreateWithFlags(&event, hipEventDisableTiming));
  EXPECT_OK(hipEventQuery(event));
  Gate gate(leader);
  Add(leader, 1);
  ASSERT_OK(hipEventRecord(event, leader));
  ASSERT_OK(hipStreamWaitEvent(follower, event));
  Add(follower, 2);
  EXPECT_EQ(hipEventQuery(event), hipErrorNotReady);
  EXPECT_OK(hipEventDestroy(event));
  gate.Open();
  EXPECT_EQ(Number(), 12U);
  EXPECT_EQ(hipEventQuery(event), hipErrorInvalidHandle);
}

TEST_F(Streams, ADestroyedOneFinishesItsWork) {
  hipStream_t stream = nullptr;
  ASSERT_OK(hipStreamCreate(&stream));
  Gate gate(nullptr);
  Add(stream, 7);
  ASSERT_OK(hipStreamDestroy(stream));
  gate.Open();
  EXPECT_EQ(Number(), 7U);
  EXPECT_EQ(hipStreamDestroy(stream), hipErrorInvalidHandle);
  EXPECT_EQ(hipStreamCreateWithFlags(&stream, 0x40), hipErrorInvalidValue);
}

TEST_F(Streams, ACallbackGetsItsStreamAndStatus) {
  const OwnedStream stream;
  std::pair<hipStream_t, hipError_t> seen = {nullptr, hipErrorUnknown};
  const hipStreamCallback_t note = [](hipStream_t on, hipError_t status, void* data) {
    *static_cast<decltype(seen)*>(data) = {on, status};
  };
  ASSERT_OK(hipStreamAddCallback(stream, note, &seen, 0));
  ASSERT_OK(hipStreamSynchronize(stream));
  EXPECT_EQ(seen.first, stream);
  EXPECT_OK(seen.second);
}

TEST_F(Streams, EventsEncloseTheWorkBetweenThem) {
  hipEvent_t start = nullptr;
  hipEvent_t stop = nullptr;
  ASSERT_OK(hipEventCreate(&start));
  ASSERT_OK(hipEventCreate(&stop));
  float milliseconds = 0;
  EXPECT_EQ(hipEventElapsedTime(&milliseconds, start, stop), hipErrorInvalidHandle);

  ASSERT_OK(hipEventRecord(start));
  ASSERT_OK(hipEventSynchronize(start));
  Gate gate(nullptr);
  ASSERT_OK(hipEventRecord(stop));
  EXPECT_EQ(hipEventElapsedTime(&milliseconds, start, stop), hipErrorNotReady);
  std::this_thread::sleep_for(std::chrono::milliseconds(5));
  gate.Open();
  ASSERT_OK(hipEventSynchronize(stop));
  ASSERT_OK(hipEventElapsedTime(&milliseconds, start, stop));
  EXPECT_GE(milliseconds, 4.9);
  EXPECT_OK(hipEventDestroy(start));
  EXPECT_OK(hipEventDestroy(stop));
}

TEST_F(Streams, ManyThreadsKeepTheirOwnOrder) {
  std::vector<std::jthread> threads;
  threads.reserve(6);
  for (unsigned index = 0; index < 6; ++index) {
    threads.emplace_back([index] {
      const OwnedStream stream(index % 2);
      const unsigned blocks = 1 + index * 7;
      const Buffer<unsigned> digits(blocks);
      unsigned expected = 0;
      for (unsigned step = 0; step < 2000; ++step) {
        // Multiplying by ten forgets old digits, so the number is checked before it can.
        Append<<<blocks, 1, 0, stream>>>(digits.data(), step);
        expected = expected * 10 + step;
        if (step % 20 != index) continue;
        ASSERT_OK(hipStreamSynchronize(stream));
        ASSERT_EQ(digits.Read(), std::vector(blocks, expected));
      }
    });
  }
}

}  // namespace
}  // namespace tripod::conformance
