// Launches: packets, arguments, order, lifetimes and faults.

#include <hip/hip_cooperative_groups.h>
#include <hip/hip_runtime.h>

#include <cassert>
#include <set>

#include "device_lib/targets/amdgpu_abi.h"
#include "runtime/backends/amd/tests/fixture.h"

struct Large {
  int values[1000];
};

__device__ int variable = 5;

[[gnu::noinline]] __device__ int Depth(const volatile int* from, int n) {
  return n == 0 ? 0 : Depth(from, n - 1) ^ (from[n] + Depth(from, n / 2));
}

extern "C" {
__global__ void Mixed(char a, __int128 b, short c, int* out) {
  extern __shared__ int dynamic[];
  __shared__ int fixed[100];
  fixed[threadIdx.x] = a + static_cast<int>(b >> 64) + c;
  __syncthreads();
  *out = fixed[blockDim.y] + dynamic[gridDim.z];
}
__global__ void Step(int /*number*/) {}
__global__ void Wide(Large /*large*/) {}
__global__ void Recursive(int* out) { *out = Depth(out, *out); }
__global__ void Together(int* /*unused*/) { cooperative_groups::this_grid().sync(); }
__global__ void Checked(void** out) { *out = malloc(1), assert(*out); }
}

namespace tripod::hsa_double {
namespace {

using amdgpu::HiddenArguments;

std::vector<int> Numbers(const std::vector<Dispatch>& dispatches) {
  std::vector<int> numbers;
  numbers.reserve(dispatches.size());
  for (const Dispatch& each : dispatches) numbers.push_back(each.Argument<int>(0));
  return numbers;
}

TEST_F(Amd, ArgumentsLieWhereTheCodeReadsThem) {
  for (const int device : {0, 2, 4, 5, 6, 7}) {
    EXPECT_OK(hipSetDevice(device));
    int* out = OnDevice();
    Mixed<<<dim3(5, 6, 7), dim3(2, 3, 4), 24>>>(1, __int128{2} << 64, 3, out);
    const Dispatch run = Finish().at(0);
    EXPECT_EQ(run.gpu, device);
    EXPECT_EQ(run.Argument<char>(0), 1);
    EXPECT_EQ(run.Argument<uint64_t>(16), 2U);
    EXPECT_EQ(run.Argument<short>(24), 3);
    EXPECT_EQ(run.Argument<int*>(32), out);
    const auto hidden = run.Argument<HiddenArguments>(40);
    EXPECT_EQ(std::to_array(hidden.block_count), (std::array{5U, 6U, 7U}));
    EXPECT_EQ(std::to_array(hidden.group_size), (std::array<uint16_t, 3>{2, 3, 4}));
    EXPECT_EQ(run.packet.grid_size_z, 28U);
    EXPECT_EQ(run.packet.group_segment_size, 424U);
  }
}

Placement ArgumentsOn(int device) {
  EXPECT_OK(hipSetDevice(device));
  Step<<<1, 1>>>(0);
  EXPECT_OK(hipDeviceSynchronize());
  return PlacementOf(TakeDispatches().at(0).packet.kernarg_address);
}

TEST_F(Amd, ArgumentsAreInTheMemoryOfAnMi300) {
  EXPECT_EQ(ArgumentsOn(0), (Placement{0, kCoarse}));
  for (const int device : {1, 2, kGpuWithSmallBar})
    EXPECT_EQ(ArgumentsOn(device), (Placement{kHost, kArguments})) << device;
}

TEST_F(Amd, AVariableMovesTheArguments) {
  InNewProcess({{"HIP_FORCE_DEV_KERNARG", "0"}}, [] { EXPECT_EQ(ArgumentsOn(0).gpu, kHost); });
  InNewProcess({{"HIP_FORCE_DEV_KERNARG", "1"}}, [] {
    EXPECT_EQ(ArgumentsOn(1).gpu, 1);
    EXPECT_EQ(ArgumentsOn(2).gpu, kHost);
  });
}

// The double checks when the system's scope is needed.
TEST_F(Amd, KernelsInARowAcquireAtTheAgentsScope) {
  int* device = OnDevice(2);
  const int* pinned = Pinned();
  const auto run = [&] {
    Step<<<1, 1>>>(0);
    Step<<<1, 1>>>(1);
    EXPECT_OK(hipMemcpyAsync(device, device + 1, sizeof(int), hipMemcpyDefault));
    EXPECT_OK(hipMemcpyAsync(device, pinned, sizeof(int), hipMemcpyDefault));
    Step<<<1, 1>>>(2);
    std::vector<int> scopes;
    for (const Dispatch& each : Finish())
      scopes.push_back(each.packet.header >> HSA_PACKET_HEADER_SCACQUIRE_FENCE_SCOPE & 3);
    return scopes;
  };
  run();  // It loads the code.
  EXPECT_EQ(run(),
            (std::vector<int>{HSA_FENCE_SCOPE_SYSTEM, HSA_FENCE_SCOPE_AGENT, HSA_FENCE_SCOPE_AGENT,
                              HSA_FENCE_SCOPE_SYSTEM, HSA_FENCE_SCOPE_AGENT}));
}

TEST_F(Amd, AStreamsWordIsFencedFromItsKernels) {
  auto* word = Pinned<uint32_t>();
  Step<<<1, 1>>>(0);
  const size_t before = Count().barriers;
  EXPECT_OK(hipStreamWriteValue32(nullptr, word, 1, 0));
  EXPECT_EQ(Count().barriers, before + 1);
  EXPECT_OK(hipStreamWaitValue32(nullptr, word, 1, hipStreamWaitValueEq));
  EXPECT_EQ(Count().barriers, before + 2);
}

TEST_F(Amd, AGfx950HasMoreSharedMemory) {
  for (const int device : {0, 4}) {
    EXPECT_OK(hipSetDevice(device));
    Step<<<1, 1, 160 << 10>>>(0);
    EXPECT_EQ(hipGetLastError() == hipSuccess, device == 4);
    EXPECT_EQ(Finish().size(), device == 4 ? 1U : 0U);
  }
}

TEST_F(Amd, AGridBeyondThePacketIsRefused) {
  Step<<<1 << 23, 512>>>(0);
  EXPECT_EQ(hipGetLastError(), hipErrorInvalidConfiguration);
  EXPECT_TRUE(Finish().empty());
}

TEST_F(Amd, OnlyADynamicStackGetsTheLimit) {
  EXPECT_OK(hipDeviceSetLimit(hipLimitStackSize, 5000));
  Recursive<<<1, 1>>>(OnDevice());
  Step<<<1, 1>>>(0);
  const std::vector<Dispatch> runs = Finish();
  EXPECT_GE(runs.at(0).packet.private_segment_size, 5000U);
  EXPECT_EQ(runs.at(1).packet.private_segment_size, 0U);
  EXPECT_EQ(hipDeviceSetLimit(hipLimitStackSize, 1 << 20), hipErrorInvalidValue);
}

// The double checks that no argument changes, and no signal is reused, before its packet has run.
TEST_F(Amd, ArgumentsAndSignalsAreRecycledOnlyOnceUsed) {
  const auto flood = [] {
    for (int i = 0; i < 2000; ++i) {
      if (i % 50 == 0) Pause(true);
      Wide<<<1, 1>>>(Large{{i}});
      if (i % 50 == 40) Pause(false);
      if (i % 50 == 49) EXPECT_OK(hipDeviceSynchronize());
    }
    const std::vector<int> numbers = Numbers(Finish());
    EXPECT_TRUE(numbers.size() == 2000 && std::ranges::is_sorted(numbers));
  };
  flood();
  const Census before = Count();
  flood();
  EXPECT_LE(Count().allocations, before.allocations + 2);
  EXPECT_LE(Count().signals, before.signals + 2);
}

TEST_F(Amd, AFullRingHoldsTheHostBack) {
  for (unsigned i = 0; i < 20 * kPackets; ++i) Step<<<1, 1>>>(static_cast<int>(i));
  const std::vector<int> numbers = Numbers(Finish());
  EXPECT_TRUE(numbers.size() == size_t{20} * kPackets && std::ranges::is_sorted(numbers));
}

TEST_F(Amd, EventsOrderStreamsAndGpusAndMayBeDestroyedEarly) {
  Pause(true);
  hipEvent_t event = nullptr;
  for (int i = 0; i < 12; ++i) {
    EXPECT_OK(hipSetDevice(i % 3));
    hipStream_t stream = NewStream();
    if (event) EXPECT_OK(hipStreamWaitEvent(stream, event, 0));
    if (event) EXPECT_OK(hipEventDestroy(event));
    Step<<<1, 1, 0, stream>>>(i);
    EXPECT_OK(hipEventCreate(&event));
    EXPECT_OK(hipEventRecord(event, stream));
    EXPECT_OK(hipStreamDestroy(stream));
  }
  EXPECT_EQ(hipEventQuery(event), hipErrorNotReady);
  Pause(false);
  EXPECT_EQ(Numbers(Finish()), (std::vector{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}));
}

TEST_F(Amd, EventsAreTimedByTheGpu) {
  std::array<hipEvent_t, 2> events = {};
  for (hipEvent_t& event : events) {
    for (int i = 0; i < 3; ++i) Step<<<1, 1>>>(i);
    EXPECT_OK(hipEventCreate(&event));
    EXPECT_OK(hipEventRecord(event));
  }
  Finish();
  float milliseconds = 0;
  EXPECT_OK(hipEventElapsedTime(&milliseconds, events[0], events[1]));
  EXPECT_EQ(milliseconds, 3);
}

TEST_F(Amd, AHostFunctionHoldsOnlyItsOwnStream) {
  std::atomic<bool> open = false;
  hipStream_t held = NewStream();
  hipStream_t other = NewStream();
  EXPECT_OK(hipLaunchHostFunc(
      held, [](void* flag) { static_cast<std::atomic<bool>*>(flag)->wait(false); }, &open));
  Step<<<1, 1, 0, held>>>(2);
  Step<<<1, 1, 0, other>>>(1);
  EXPECT_OK(hipStreamSynchronize(other));
  open = true;
  open.notify_all();
  EXPECT_EQ(Numbers(Finish()), (std::vector{1, 2}));
}

TEST_F(Amd, StreamsShareRingsBeyondTheLimitButNotAcrossPriorities) {
  for (int i = 0; i < 30; ++i) Step<<<1, 1, 0, NewStream((i % 3) - 1)>>>(i % 3);
  std::set<hsa_queue_t*> rings;
  for (const Dispatch& run : Finish()) {
    rings.insert(run.queue);
    EXPECT_EQ(run.priority, HSA_AMD_QUEUE_PRIORITY_HIGH - run.Argument<int>(0));
  }
  EXPECT_EQ(rings.size(), 12U);
}

TEST_F(Amd, CooperativeGridsTakeTurnsAndStartFromZero) {
  const auto* kernel = reinterpret_cast<const void*>(Together);
  int* unused = nullptr;
  void* arguments[] = {static_cast<void*>(&unused)};
  DefineKernel("Together", [](const Dispatch& run) {
    amdgpu::GridSync* sync = run.Argument<HiddenArguments>(8).grid_sync;
    EXPECT_EQ(PlacementOf(sync), (Placement{run.gpu, kCoarse}));
    auto& counter = run.Reach(sync)->counters[0];
    EXPECT_EQ(std::exchange(counter, 77), 0U);
    return HSA_STATUS_SUCCESS;
  });
  int each = 0;
  EXPECT_OK(hipOccupancyMaxActiveBlocksPerMultiprocessor(&each, kernel, 256, 20000));
  EXPECT_EQ(each, 3);
  EXPECT_EQ(hipLaunchCooperativeKernel(kernel, 3 * kComputeUnits, 256, arguments, 20000, nullptr),
            hipErrorCooperativeLaunchTooLarge);
  for (int i = 0; i < 2; ++i)
    EXPECT_OK(hipLaunchCooperativeKernel(kernel, 18, 256, arguments, 20000, NewStream()));
  const std::vector<Dispatch> runs = Finish();
  ASSERT_EQ(Names(runs),
            (std::vector<std::string>{"tripod_move", "Together", "tripod_move", "Together"}));
  EXPECT_EQ(runs[1].queue, runs[3].queue);
}

TEST_F(Amd, AVariableOfAnotherGpuIsCopiedAllTheSame) {
  void* address = nullptr;
  EXPECT_OK(hipGetSymbolAddress(&address, variable));
  EXPECT_OK(hipSetDevice(1));
  int* copy = OnDevice();
  int value = 0;
  EXPECT_OK(hipMemcpy(copy, address, sizeof(int), hipMemcpyDefault));
  EXPECT_OK(hipMemcpy(&value, copy, sizeof(int), hipMemcpyDefault));
  EXPECT_EQ(value, 5);
}

TEST_F(Amd, AFailedAssertionStopsTheGpuUntilItIsReset) {
  DefineKernel("Checked", [](const Dispatch& run) {
    const auto hidden = run.Argument<HiddenArguments>(8);
    const amdgpu::Heap& heap = *run.Reach(hidden.heap);
    EXPECT_EQ(heap.cell_count * amdgpu::Heap::kCellBytes, 8U << 20);
    run.Reach(heap.cells, 8 << 20);
    *run.Reach(run.Reach(hidden.services)->assertion) = {
        .complete = 1, .line = 12, .condition = "it holds"};
    return HSA_STATUS_ERROR_EXCEPTION;
  });
  hipEvent_t after = nullptr;
  EXPECT_OK(hipEventCreate(&after));
  Pause(true);
  Checked<<<1, 1>>>(nullptr);
  Step<<<1, 1>>>(1);
  EXPECT_OK(hipEventRecord(after));
  EXPECT_OK(hipSetDevice(1));
  EXPECT_OK(hipStreamWaitEvent(nullptr, after, 0));
  testing::internal::CaptureStderr();
  Pause(false);
  EXPECT_OK(hipDeviceSynchronize());
  EXPECT_OK(hipSetDevice(0));
  EXPECT_EQ(hipDeviceSynchronize(), hipErrorAssert);
  EXPECT_PRED_FORMAT2(testing::IsSubstring, ":12: : Assertion `it holds' failed",
                      testing::internal::GetCapturedStderr());
  EXPECT_OK(hipDeviceReset());
  Step<<<1, 1>>>(2);
  const std::vector<Dispatch> runs = Finish();
  EXPECT_EQ(Names(runs), (std::vector<std::string>{"Checked", "Step"}));
  EXPECT_EQ(runs.back().Argument<int>(0), 2);
}

TEST_F(Amd, AMemoryFaultIsReportedAndLasts) {
  EXPECT_OK(hipSetDevice(3));
  Pause(true);
  Step<<<1, 1>>>(0);
  RaiseMemoryFault(3, 0x1000);
  EXPECT_EQ(hipDeviceSynchronize(), hipErrorIllegalAddress);
  EXPECT_EQ(hipDeviceReset(), hipErrorIllegalAddress);
}

// Each call of each function fails in turn. The error comes out, and the next try works.
TEST_F(Amd, FailuresOfRocrLeaveNothingBehind) {
  DefineKernel("Checked", {});
  const auto work = [] {
    std::vector<char> bytes(1 << 20);
    void* memory = nullptr;
    hipHostMalloc(&memory, 1);
    hipMalloc(&memory, bytes.size());
    hipStream_t stream = NewStream(-1);
    if (memory) hipMemcpyAsync(memory, bytes.data(), bytes.size(), hipMemcpyDefault, stream);
    if (memory) hipMemsetAsync(memory, 0, 1, stream);
    Checked<<<1, 1, 0, stream>>>(nullptr);
    const hipError_t error = hipGetLastError();
    EXPECT_OK(hipDeviceReset());
    return error;
  };
  EXPECT_OK(work());
  const Census before = Count();
  for (const char* name :
       {"hsa_amd_memory_pool_allocate", "hsa_amd_agents_allow_access", "hsa_amd_memory_async_copy",
        "hsa_amd_memory_fill", "hsa_memory_copy", "hsa_queue_create", "hsa_amd_queue_set_priority",
        "hsa_amd_profiling_set_profiler_enabled", "hsa_code_object_reader_create_from_memory",
        "hsa_executable_create_alt", "hsa_executable_load_agent_code_object",
        "hsa_executable_freeze", "hsa_executable_get_symbol_by_name"}) {
    for (int spared = 0;; ++spared) {
      FailOnce(name, HSA_STATUS_ERROR_OUT_OF_RESOURCES, spared);
      const hipError_t error = work();
      const bool failed = HasFailed();
      EXPECT_EQ(error, failed ? hipErrorOutOfMemory : hipSuccess) << name << ' ' << spared;
      EXPECT_TRUE(failed || spared > 0) << name << " is never called";
      if (!failed) break;
    }
    EXPECT_EQ(Count().allocations, before.allocations) << name;
    EXPECT_EQ(Count().queues, before.queues) << name;
    EXPECT_EQ(Count().executables, before.executables) << name;
  }
}

}  // namespace
}  // namespace tripod::hsa_double
