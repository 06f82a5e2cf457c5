// Copies and fills: their routes, their order and the rights that they need.

#include <numeric>
#include <random>

#include "runtime/backends/amd/tests/fixture.h"

namespace tripod::hsa_double {
namespace {

using Texts = std::vector<std::string>;

TEST_F(Amd, OnlyLargeCopiesThatLeaveTheGpuUseTheEngine) {
  constexpr size_t kBytes = 1 << 20;
  char* host = Pinned<char>(kBytes);
  char* device = OnDevice<char>(2 * kBytes);
  std::memset(host, 1, kBytes);
  Pause(true);
  EXPECT_OK(hipMemcpyAsync(device, host, kBytes, hipMemcpyDefault));
  EXPECT_OK(hipMemsetAsync(device + 1, 2, 1));
  EXPECT_OK(hipMemcpyAsync(device + kBytes, device, kBytes, hipMemcpyDefault));
  EXPECT_OK(hipMemcpyAsync(host, device + kBytes, kBytes, hipMemcpyDefault));
  EXPECT_OK(hipMemcpyAsync(host + 3, device + 1, 1, hipMemcpyDefault));
  Pause(false);
  EXPECT_EQ(Names(Finish()),
            (Texts{"engine", "tripod_move", "tripod_move", "engine", "tripod_move"}));
  EXPECT_EQ(std::string(host, 5), "\1\2\1\2\1");
}

TEST_F(Amd, PageableMemoryIsReadBeforeTheCallReturns) {
  int* device = OnDevice(40);
  Pause(true);
  for (int i = 0; i < 40; ++i)
    EXPECT_OK(hipMemcpyAsync(device + i, &i, sizeof(i), hipMemcpyDefault));
  Pause(false);
  std::vector<int> found(40);
  std::vector<int> expected(40);
  std::ranges::iota(expected, 0);
  EXPECT_OK(hipMemcpy(found.data(), device, sizeof(int[40]), hipMemcpyDefault));
  EXPECT_EQ(found, expected);
}

// From each kind of memory to each other, by a GPU that reaches both, one or neither.
TEST_F(Amd, BoxesArriveWholeByEveryRoute) {
  std::mt19937 random(8);
  for (const hipExtent box :
       {hipExtent{11 << 20, 1, 1}, hipExtent{999, 2500, 1}, hipExtent{7, 3, 2}}) {
    const size_t pitch = box.width + 5;
    const size_t bytes = pitch * box.height * box.depth;
    std::vector<char> source(bytes);
    std::vector<char> registered(bytes);
    std::vector<char> pageable(bytes);
    std::vector<char> found(bytes);
    for (size_t i = 0; i < bytes; ++i)
      source[i] = static_cast<char>(i % pitch < box.width ? random() : 0);
    EXPECT_OK(hipHostRegister(registered.data(), bytes, 0));
    std::vector<char*> stops = {source.data(), Pinned<char>(bytes), pageable.data()};
    for (const int device : {0, 1, 2, 0}) {
      EXPECT_OK(hipSetDevice(device));
      stops.push_back(OnDevice<char>(bytes));
    }
    stops.insert(stops.end(), {registered.data(), OnDevice<char>(bytes), found.data()});
    for (size_t i = 1; i < stops.size(); ++i) {
      const hipMemcpy3DParms copy = {.srcPtr = {stops[i - 1], pitch, box.width, box.height},
                                     .dstPtr = {stops[i], pitch, box.width, box.height},
                                     .extent = box,
                                     .kind = hipMemcpyDefault};
      EXPECT_OK(hipMemcpy3D(&copy));
    }
    EXPECT_TRUE(found == source) << box.width;
    EXPECT_OK(hipHostUnregister(registered.data()));
  }
}

TEST_F(Amd, FillsReachAnyGpu) {
  for (const int owner : {0, 1, 2}) {
    EXPECT_OK(hipSetDevice(owner));
    auto* cells = OnDevice<uint16_t>(4);
    EXPECT_OK(hipSetDevice(0));
    EXPECT_OK(hipMemset(cells, 0x107, sizeof(uint16_t[4])));
    EXPECT_OK(hipMemsetD16(cells + 1, 0x1234, 2));
    std::array<uint16_t, 4> found = {};
    EXPECT_OK(hipMemcpy(found.data(), cells, sizeof(found), hipMemcpyDefault));
    EXPECT_EQ(found, (std::array<uint16_t, 4>{0x707, 0x1234, 0x1234, 0x707}));
  }
}

TEST_F(Amd, MemoryIsSharedWhole) {
  hipIpcMemHandle_t handle;
  EXPECT_OK(hipIpcGetMemHandle(&handle, OnDevice(1001)));
  FailOnce("hsa_amd_ipc_memory_create", HSA_STATUS_ERROR_INVALID_ARGUMENT);
  EXPECT_EQ(hipIpcGetMemHandle(&handle, OnDevice()), hipErrorInvalidValue);
}

TEST_F(Amd, WithoutItsOptionalFunctionsThereIsNoVirtualMemory) {
  void* start = nullptr;
  EXPECT_EQ(hipMemAddressReserve(&start, 1 << 21, 0, nullptr, 0), hipErrorNotSupported);
}

}  // namespace
}  // namespace tripod::hsa_double
