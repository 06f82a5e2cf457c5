// Code objects of another tool chain's, and the hostcalls of AMD's device library.

#include <atomic>
#include <bit>
#include <fstream>
#include <iterator>
#include <span>
#include <thread>

#include "runtime/backends/amd/tests/fixture.h"

namespace tripod::hsa_double {
namespace {

constexpr size_t kHostcall = 16 + 80;
constexpr char kFolder[] = "runtime/backends/amd/tests/";

hipError_t Load(const std::string& file, hipModule_t* module) {
  return hipModuleLoad(module, (kFolder + file).c_str());
}

void Launch(hipModule_t module, bool cooperative = false, hipError_t expected = hipSuccess) {
  hipFunction_t kernel = nullptr;
  EXPECT_OK(hipModuleGetFunction(&kernel, module, "Native"));
  char tag = 3;
  void* out = nullptr;
  void* arguments[] = {&tag, static_cast<void*>(&out)};
  EXPECT_EQ(cooperative
                ? hipModuleLaunchCooperativeKernel(kernel, 5, 1, 1, 64, 1, 1, 0, nullptr, arguments)
                : hipModuleLaunchKernel(kernel, 5, 1, 1, 64, 1, 1, 0, nullptr, arguments, nullptr),
            expected);
}

// A wave's side of one hostcall, for its lane 5.
using Slot = std::array<uint64_t, 8>;
Slot Call(const Dispatch& run, uint32_t service, const Slot& sent) {
  enum : uint8_t { kHeaders, kPayloads, kDoorbell, kFree, kReady, kMask };
  uint64_t* buffer = run.Reach(run.Argument<uint64_t*>(kHostcall), 6);
  const uint64_t top = buffer[kFree];
  const uint64_t index = top & buffer[kMask];
  uint64_t* header = run.Reach(std::bit_cast<uint64_t*>(buffer[kHeaders]) + (3 * index), 3);
  Slot& slot = *run.Reach(std::bit_cast<Slot*>(buffer[kPayloads]) + (64 * index) + 5);
  buffer[kFree] = std::exchange(header[0], 0);
  header[1] = 1 << 5;
  header[2] = uint64_t{1} << 32 | service;
  slot = sent;
  std::atomic_ref(buffer[kReady]).store(top);
  const hsa_signal_t doorbell = {buffer[kDoorbell]};
  hsa_signal_store_screlease(doorbell, hsa_signal_load_scacquire(doorbell) + 1);
  while (std::atomic_ref(header[2]) >> 32 != 0) std::this_thread::yield();
  return slot;
}

uint64_t Word(std::string_view text) {
  uint64_t word = 0;
  text.copy(reinterpret_cast<char*>(&word), sizeof(word));
  return word;
}

// The bundle has gfx942:xnack+, gfx942:xnack-, gfx90a and gfx11-generic.
TEST_F(Amd, ANativeBundleGivesEachGpuTheCodeThatSuitsIt) {
  DefineKernel("Native", {});
  for (const int device : {0, 1, 2}) {
    EXPECT_OK(hipSetDevice(device));
    hipModule_t module = nullptr;
    EXPECT_OK(Load("native.bundle", &module));
    Launch(module);
    EXPECT_EQ(Finish().at(0).Argument<char>(0), 3);
    void* address = nullptr;
    size_t bytes = 0;
    int value = 0;
    EXPECT_OK(hipModuleGetGlobal(&address, &bytes, module, "counter"));
    EXPECT_OK(hipMemcpy(&value, address, bytes, hipMemcpyDefault));
    EXPECT_EQ(value, 9);
    EXPECT_OK(hipModuleUnload(module));
    TakeDispatches();
  }
}

TEST_F(Amd, ACodeObjectLoadsByItselfOnItsOwnProcessor) {
  std::ifstream file(kFolder + std::string("native.hsaco"), std::ios::binary);
  const std::string bytes(std::istreambuf_iterator<char>(file), {});
  hipModule_t module = nullptr;
  EXPECT_EQ(hipModuleLoadData(&module, bytes.data()), hipErrorNoBinaryForGpu);
  EXPECT_OK(hipSetDevice(1));
  EXPECT_OK(hipModuleLoadData(&module, bytes.data()));
  EXPECT_OK(hipModuleUnload(module));
}

TEST_F(Amd, OnlyOlderGpusStartTheHardwaresBarrier) {
  DefineKernel("Native", [](const Dispatch& run) {
    EXPECT_EQ(run.Reach(run.Argument<uint32_t*>(kHostcall + 8), 11)[10], 5U);
    return HSA_STATUS_SUCCESS;
  });
  for (const int device : {0, 1}) {
    EXPECT_OK(hipSetDevice(device));
    hipModule_t module = nullptr;
    EXPECT_OK(Load("native.bundle", &module));
    Launch(module, /*cooperative=*/true);
    const std::vector<Dispatch> runs = Finish();
    EXPECT_EQ(runs.at(1).kernel, device == 1 ? "tripod_start_barrier" : "Native");
    EXPECT_EQ(runs.back().queue->type,
              device == 1 ? HSA_QUEUE_TYPE_COOPERATIVE : HSA_QUEUE_TYPE_MULTI);
    EXPECT_OK(hipModuleUnload(module));
  }
}

TEST_F(Amd, HostcallsNeedPcieAtomics) {
  EXPECT_OK(hipSetDevice(kGpuWithoutAtomics));
  hipModule_t module = nullptr;
  EXPECT_OK(Load("native.bundle", &module));
  Launch(module, /*cooperative=*/false, hipErrorNotSupported);
  EXPECT_TRUE(Finish().empty());
  EXPECT_OK(hipModuleUnload(module));
}

TEST_F(Amd, HostcallsPrintAndAllocate) {
  DefineKernel("Native", [](const Dispatch& run) {
    constexpr uint32_t kPrint = 2;
    constexpr uint32_t kMemory = 3;
    const uint64_t id =
        Call(run, kPrint, {1 | 4 << 5, 0, Word("%*d %.2s"), Word(" %g%%\n"), 4})[0] & ~0xffULL;
    EXPECT_EQ(Call(run, kPrint,
                   {id | 2 | 4 << 5, 42, Word("long tex"), 't', std::bit_cast<uint64_t>(0.5)})[0],
              13U);
    const uint64_t slab = Call(run, kMemory, {0, 2 << 20})[0];
    EXPECT_EQ(slab % (2 << 20), 0U);
    run.Reach(std::bit_cast<char*>(slab), 2 << 20);
    const size_t before = Count().allocations;
    Call(run, kMemory, {slab});
    EXPECT_EQ(Count().allocations, before - 1);
    EXPECT_EQ(std::ranges::max(std::span(
                  run.Reach(run.Argument<uint8_t*>(kHostcall + 16), 128 << 10), 128 << 10)),
              0);
    return HSA_STATUS_SUCCESS;
  });
  hipModule_t module = nullptr;
  EXPECT_OK(Load("native.bundle", &module));
  testing::internal::CaptureStdout();
  Launch(module);
  Finish();
  EXPECT_EQ(testing::internal::GetCapturedStdout(), "  42 lo 0.5%\n");
  EXPECT_OK(hipModuleUnload(module));
}

}  // namespace
}  // namespace tripod::hsa_double
