// Many threads give many streams a seeded mix of work, and check all that it leaves.
//
// STRESS_OPERATIONS and STRESS_SEED choose how many operations there are, and which.

#include <unistd.h>

#include <array>
#include <atomic>
#include <barrier>
#include <cstdlib>
#include <fstream>
#include <random>
#include <thread>

#include "conformance/harness.h"

namespace tripod::conformance {
namespace {

constexpr int kThreads = 16;
constexpr int kStreamsEach = 4;
constexpr unsigned kCells = 256;
constexpr size_t kBytes = kCells * sizeof(unsigned);
using Cells = std::array<unsigned, kCells>;

// Each step is one-to-one, so a wrong value stays wrong until it is read.
__global__ void Scramble(unsigned* cells, unsigned key) {
  const unsigned i = ThreadInGrid();
  cells[i] = cells[i] * 5 + (key ^ i);
}

__global__ void AddReversed(unsigned* cells, const unsigned* other) {
  __shared__ unsigned tile[kCells];
  tile[threadIdx.x] = other[threadIdx.x];
  __syncthreads();
  cells[threadIdx.x] += tile[kCells - 1 - threadIdx.x];
}

// A stream, its memory, and what that must hold once the stream's work is done.
class Lane {
 public:
  Lane() {
    EXPECT_OK(hipStreamCreateWithFlags(&stream_, hipStreamNonBlocking));
    EXPECT_OK(hipEventCreateWithFlags(&event_, hipEventDisableTiming));
    EXPECT_OK(hipMalloc(&cells_, kBytes));
    EXPECT_OK(hipHostMalloc(&pinned_, kBytes));
    EXPECT_OK(hipMemsetAsync(cells_, 0, kBytes, stream_));
    hipGraph_t graph = nullptr;
    EXPECT_OK(hipStreamBeginCapture(stream_, hipStreamCaptureModeThreadLocal));
    for (const unsigned key : kGraphKeys) Scramble<<<2, kCells / 2, 0, stream_>>>(cells_, key);
    EXPECT_OK(hipStreamEndCapture(stream_, &graph));
    EXPECT_OK(hipGraphInstantiate(&graph_, graph, nullptr, nullptr, 0));
    EXPECT_OK(hipGraphDestroy(graph));
  }
  Lane(const Lane&) = delete;
  ~Lane() {
    Verify();
    EXPECT_OK(hipGraphExecDestroy(graph_));
    EXPECT_OK(hipEventDestroy(event_));
    EXPECT_OK(hipStreamDestroy(stream_));
    EXPECT_OK(hipFree(cells_));
    EXPECT_OK(hipHostFree(pinned_));
  }

  void Do(unsigned choice, unsigned key, Lane& other) {
    if (choice < 400) {
      Scramble<<<2, kCells / 2, 0, stream_>>>(cells_, key);
      ExpectScrambled(key);
    } else if (choice < 500) {
      EXPECT_OK(hipGraphLaunch(graph_, stream_));
      for (const unsigned each : kGraphKeys) ExpectScrambled(each);
    } else if (choice < 650) {
      AddFrom(other);
    } else if (choice < 800) {
      AddTemporary(key);
    } else if (choice < 830) {
      EXPECT_OK(hipLaunchHostFunc(
          stream_, [](void* calls) { ++*static_cast<std::atomic<int>*>(calls); }, &calls_));
      ++expected_calls_;
    } else if (choice < 997) {
      Verify();
    } else if (choice < 999) {
      ReplaceStream();
    } else {
      ReplaceMemory();
    }
  }

 private:
  static constexpr std::array kGraphKeys = {11U, 12U};

  void ExpectScrambled(unsigned key) {
    for (unsigned i = 0; i < kCells; ++i) expected_[i] = expected_[i] * 5 + (key ^ i);
  }

  void Follow(Lane& other) {
    EXPECT_OK(hipEventRecord(other.event_, other.stream_));
    EXPECT_OK(hipStreamWaitEvent(stream_, other.event_, 0));
  }

  void AddFrom(Lane& other) {
    Follow(other);
    AddReversed<<<1, kCells, 0, stream_>>>(cells_, other.cells_);
    other.Follow(*this);
    for (unsigned i = 0; i < kCells; ++i) expected_[i] += other.expected_[kCells - 1 - i];
  }

  void AddTemporary(unsigned key) {
    unsigned* temporary = nullptr;
    ASSERT_OK(hipMallocAsync(&temporary, kBytes << key % 4, stream_));
    EXPECT_OK(hipMemsetD32Async(temporary, static_cast<int>(key), kCells, stream_));
    AddReversed<<<1, kCells, 0, stream_>>>(cells_, temporary);
    EXPECT_OK(hipFreeAsync(temporary, stream_));
    for (unsigned& cell : expected_) cell += key;
  }

  void Verify() {
    EXPECT_OK(hipMemcpyAsync(pinned_, cells_, kBytes, hipMemcpyDeviceToHost, stream_));
    EXPECT_OK(hipStreamSynchronize(stream_));
    EXPECT_OK(hipGetLastError());
    EXPECT_TRUE(*pinned_ == expected_);
    EXPECT_EQ(calls_, expected_calls_);
  }

  // The old stream still has work.
  void ReplaceStream() {
    EXPECT_OK(hipEventRecord(event_, stream_));
    EXPECT_OK(hipStreamDestroy(stream_));
    EXPECT_OK(hipStreamCreateWithFlags(&stream_, hipStreamNonBlocking));
    EXPECT_OK(hipStreamWaitEvent(stream_, event_, 0));
  }

  void ReplaceMemory() {
    Verify();
    EXPECT_OK(hipHostFree(pinned_));
    EXPECT_OK(hipHostMalloc(&pinned_, kBytes));
  }

  hipStream_t stream_ = nullptr;
  hipEvent_t event_ = nullptr;
  hipGraphExec_t graph_ = nullptr;
  unsigned* cells_ = nullptr;
  Cells* pinned_ = nullptr;
  Cells expected_ = {};
  std::atomic<int> calls_ = 0;
  int expected_calls_ = 0;
};

uint64_t Setting(const char* name, uint64_t otherwise) {
  const char* text = std::getenv(name);
  return text ? std::stoull(text) : otherwise;
}

void PrintResidentMemory() noexcept {
  long pages = 0;
  std::ifstream("/proc/self/statm") >> pages >> pages;
  std::printf("resident: %.1f MB\n", static_cast<double>(pages * getpagesize()) / 1e6);
}

TEST(Stress, EveryResultIsRight) {
  constexpr int kPhases = 5;
  const uint64_t each = Setting("STRESS_OPERATIONS", 20'000) / kThreads / kPhases;
  std::barrier phase(kThreads, PrintResidentMemory);
  std::vector<std::jthread> threads;
  threads.reserve(kThreads);
  for (int thread = 0; thread < kThreads; ++thread) {
    threads.emplace_back([&, thread] {
      std::mt19937 random((Setting("STRESS_SEED", 1) * kThreads) + thread);
      std::array<Lane, kStreamsEach> lanes;
      for (int done = 0; done < kPhases; ++done) {
        phase.arrive_and_wait();
        for (uint64_t i = 0; i < each && !HasFailure(); ++i) {
          const unsigned own = random() % kStreamsEach;
          const unsigned other = (own + 1 + random() % (kStreamsEach - 1)) % kStreamsEach;
          const unsigned choice = random() % 1000;
          lanes[own].Do(choice, random(), lanes[other]);
        }
      }
      phase.arrive_and_wait();
    });
  }
}

}  // namespace
}  // namespace tripod::conformance
