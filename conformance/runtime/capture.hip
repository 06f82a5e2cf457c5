// Graphs that are captured from streams.

#include <vector>
#include "conformance/graph.h"
#include "conformance/harness.h"

namespace tripod::conformance {
namespace {

class Capture : public testing::Test {
 protected:
  void SetUp() override {
    ASSERT_OK(hipEventCreate(&event_));
    ASSERT_OK(hipStreamBeginCapture(stream_, hipStreamCaptureModeGlobal));
  }
  void TearDown() override { EXPECT_OK(hipEventDestroy(event_)); }

  void Link(hipStream_t from, hipStream_t to) {
    EXPECT_OK(hipEventRecord(event_, from));
    EXPECT_OK(hipStreamWaitEvent(to, event_, 0));
  }

  const Buffer<int> cell_{1};
  const OwnedStream stream_;
  const OwnedStream side_;
  hipEvent_t event_ = nullptr;
  hipGraph_t graph_ = nullptr;
};

TEST_F(Capture, RecordsWorkAcrossStreamsWithoutRunningIt) {
  AppendDigit<<<1, 1, 0, stream_>>>(cell_.data(), 1);
  Link(stream_, side_);
  AppendDigit<<<1, 1, 0, side_>>>(cell_.data(), 2);
  Link(side_, stream_);
  AppendDigit<<<1, 1, 0, stream_>>>(cell_.data(), 3);
  ASSERT_OK(hipStreamEndCapture(stream_, &graph_));
  const Graph graph(graph_);
  EXPECT_EQ(cell_.Read()[0], 0);
  const Executable executable(graph);
  executable.Run();
  executable.Run();
  EXPECT_EQ(cell_.Read()[0], 123123);
}

TEST_F(Capture, TurnsOrderedAllocationsIntoNodes) {
  int* scratch = nullptr;
  ASSERT_OK(hipMallocAsync(&scratch, sizeof(int), stream_));
  ASSERT_OK(hipMemsetAsync(scratch, 0, sizeof(int), stream_));
  AppendDigit<<<1, 1, 0, stream_>>>(scratch, 7);
  ASSERT_OK(hipMemcpyAsync(cell_.data(), scratch, sizeof(int), hipMemcpyDefault, stream_));
  ASSERT_OK(hipFreeAsync(scratch, stream_));
  ASSERT_OK(hipStreamEndCapture(stream_, &graph_));
  Executable(Graph(graph_)).Run();
  EXPECT_EQ(cell_.Read()[0], 7);
}

TEST_F(Capture, CopiesWhatAHostFunctionHasWritten) {
  std::vector<int> values(1 << 21);
  const size_t bytes = values.size() * sizeof(int);
  int* scratch = nullptr;
  ASSERT_OK(hipMallocAsync(&scratch, bytes, stream_));
  ASSERT_OK(hipLaunchHostFunc(
      stream_, [](void* first) { *static_cast<int*>(first) = 4; }, values.data()));
  ASSERT_OK(hipMemcpyAsync(scratch, values.data(), bytes, hipMemcpyHostToDevice, stream_));
  AppendDigit<<<1, 1, 0, stream_>>>(scratch, 2);
  ASSERT_OK(hipMemcpyAsync(values.data(), scratch, bytes, hipMemcpyDeviceToHost, stream_));
  ASSERT_OK(hipFreeAsync(scratch, stream_));
  ASSERT_OK(hipStreamEndCapture(stream_, &graph_));
  Executable(Graph(graph_)).Run();
  EXPECT_EQ(values[0], 42);
}

TEST_F(Capture, RefusesABranchThatNeverJoins) {
  Link(stream_, side_);
  AppendDigit<<<1, 1, 0, side_>>>(cell_.data(), 1);
  EXPECT_EQ(hipStreamEndCapture(stream_, &graph_), hipErrorStreamCaptureUnjoined);
}

TEST_F(Capture, LetsTheProgramDropABranchThatHasJoined) {
  Link(stream_, side_);
  AppendDigit<<<1, 1, 0, side_>>>(cell_.data(), 1);
  Link(side_, stream_);
  ASSERT_OK(
      hipStreamUpdateCaptureDependencies(stream_, nullptr, 0, hipStreamSetCaptureDependencies));
  ASSERT_OK(hipStreamEndCapture(stream_, &graph_));
  Executable(Graph(graph_)).Run();
  EXPECT_EQ(cell_.Read()[0], 1);
}

TEST_F(Capture, IsSpoiltByAWaitAndLeavesTheStreamUsable) {
  EXPECT_EQ(hipStreamSynchronize(stream_), hipErrorStreamCaptureUnsupported);
  hipStreamCaptureStatus status = {};
  EXPECT_OK(hipStreamIsCapturing(stream_, &status));
  EXPECT_EQ(status, hipStreamCaptureStatusInvalidated);
  EXPECT_EQ(hipStreamEndCapture(stream_, &graph_), hipErrorStreamCaptureInvalidated);
  EXPECT_EQ(graph_, nullptr);
  AppendDigit<<<1, 1, 0, stream_>>>(cell_.data(), 1);
  EXPECT_EQ(cell_.Read()[0], 1);
}

TEST_F(Capture, AllowsAnAllocationOnlyInRelaxedMode) {
  hipStreamCaptureMode mode = hipStreamCaptureModeRelaxed;
  ASSERT_OK(hipThreadExchangeStreamCaptureMode(&mode));
  void* memory = nullptr;
  EXPECT_OK(hipMalloc(&memory, 8));
  ASSERT_OK(hipThreadExchangeStreamCaptureMode(&mode));
  void* refused = nullptr;
  EXPECT_EQ(hipMalloc(&refused, 8), hipErrorStreamCaptureUnsupported);
  EXPECT_EQ(hipStreamEndCapture(stream_, &graph_), hipErrorStreamCaptureInvalidated);
  EXPECT_OK(hipFree(memory));
}

}  // namespace
}  // namespace tripod::conformance
